cantrip_layer(scene USES layers anim)

set(content ${PROJECT_SOURCE_DIR}/content)
file(GLOB_RECURSE content_files CONFIGURE_DEPENDS ${content}/*.json)
cantrip_embed(cantrip_scene embedded_content ${content} ${content_files})

set(CANTRIP_DEFAULT_SCENARIO sandbox CACHE STRING "The shipped scenario that plays unless another is named")
target_compile_definitions(cantrip_scene PRIVATE CANTRIP_DEFAULT_SCENARIO="${CANTRIP_DEFAULT_SCENARIO}")
