find_package(Vulkan 1.3 REQUIRED GLOBAL)

cantrip_layer(gpu USES core PRIVATE Vulkan::Vulkan)
