cantrip_layer(scenario USES fx audio)

set(content ${PROJECT_SOURCE_DIR}/content)
file(GLOB_RECURSE content_files CONFIGURE_DEPENDS ${content}/*.json)
list(FILTER content_files EXCLUDE REGEX "/content/library/")
cantrip_embed(cantrip_scenario embedded_content ${content} ${content_files})

# The starter library has art as well. It is large, so an edit to other content leaves it alone.
file(GLOB_RECURSE library_files CONFIGURE_DEPENDS ${content}/library/*)
list(FILTER library_files EXCLUDE REGEX "/\\.[^/]*$")
cantrip_embed(cantrip_scenario embedded_library ${content} ${library_files})
