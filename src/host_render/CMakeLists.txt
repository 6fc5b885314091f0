cantrip_layer(host_render USES layers_gpu render PUBLIC Vulkan::Vulkan)
target_include_directories(cantrip_host_render PUBLIC ${PROJECT_SOURCE_DIR}/include)
add_library(cantrip::render ALIAS cantrip_host_render)
