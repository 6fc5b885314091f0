cantrip_layer(review COLD USES evidence author runtime platform)
target_compile_definitions(cantrip_review PRIVATE CANTRIP_VERSION="${PROJECT_VERSION}")
