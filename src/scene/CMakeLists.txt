cantrip_layer(scene USES layers action aim)

set(content ${PROJECT_SOURCE_DIR}/content)
file(GLOB_RECURSE content_files CONFIGURE_DEPENDS ${content}/*.json)
list(FILTER content_files EXCLUDE REGEX "/content/library/")
cantrip_embed(cantrip_scene embedded_content ${content} ${content_files})

# The starter library has art as well. It is large, so an edit to other content leaves it alone.
file(GLOB_RECURSE library_files CONFIGURE_DEPENDS ${content}/library/*)
list(FILTER library_files EXCLUDE REGEX "/\\.[^/]*$")
cantrip_embed(cantrip_scene embedded_library ${content} ${library_files})

set(CANTRIP_DEFAULT_SCENARIO sandbox CACHE STRING "The shipped scenario that plays unless another is named")
target_compile_definitions(cantrip_scene PRIVATE CANTRIP_DEFAULT_SCENARIO="${CANTRIP_DEFAULT_SCENARIO}")
