# cantrip_embed(TARGET FUNCTION BASE_DIR FILE...) links files into TARGET. It defines
#
#     std::span<const EmbeddedFile> cantrip::FUNCTION();
#
# whose entries (core/embedded.hpp) are named by their paths from BASE_DIR.
function(cantrip_embed target function base_dir)
  set(out ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/write_embedded.cmake)
  add_custom_command(OUTPUT ${out}
    COMMAND ${CMAKE_COMMAND} -DOUT=${out} -DFUNCTION=${function} -DBASE_DIR=${base_dir}
            "-DFILES=${ARGN}" -P ${script}
    DEPENDS ${ARGN} ${script}
    COMMENT "Embedding ${function}"
    VERBATIM)
  set_source_files_properties(${out} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${out})
endfunction()
