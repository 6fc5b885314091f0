find_package(Threads REQUIRED GLOBAL)

cantrip_layer(flash USES capture schema PRIVATE Threads::Threads)
