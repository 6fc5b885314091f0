cantrip_layer(scene USES kits layers action aim gui)

set(CANTRIP_DEFAULT_SCENARIO sandbox CACHE STRING "The shipped scenario that plays unless another is named")
target_compile_definitions(cantrip_scene PRIVATE CANTRIP_DEFAULT_SCENARIO="${CANTRIP_DEFAULT_SCENARIO}")
