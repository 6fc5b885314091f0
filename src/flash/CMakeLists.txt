find_package(Threads REQUIRED)

cantrip_layer(flash USES capture schema PRIVATE Threads::Threads)
