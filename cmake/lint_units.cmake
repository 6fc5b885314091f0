# Which libraries the linter reads together. A small one's time is nearly all in its headers.

# cantrip_lint_together(NAME [EACH prefix] OF layer...) makes one unit of the layers, with their GPU
# halves. The names in their anonymous namespaces must then differ. The build is not affected.
function(cantrip_lint_together name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EACH" "OF")
  list(TRANSFORM arg_OF PREPEND cantrip_${arg_EACH} OUTPUT_VARIABLE members)
  foreach(member ${members})
    if(TARGET ${member}_gpu)
      list(APPEND members ${member}_gpu)
    endif()
  endforeach()

  add_library(${name} OBJECT)
  foreach(member ${members})
    get_target_property(sources ${member} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(FILTER sources EXCLUDE REGEX "/build/lint/generated/")
    target_sources(${name} PRIVATE ${sources})
    target_link_libraries(${name} PRIVATE ${member} $<TARGET_PROPERTY:${member},LINK_LIBRARIES>)
    target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:${member},COMPILE_DEFINITIONS>)
    set_target_properties(${member} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endforeach()
endfunction()

# A library that is in none of these is linted by itself.
cantrip_lint_together(foundations OF core gpu platform schema audio anim draw gui scenario
  host_render)
cantrip_lint_together(effects OF expr fx aim render layers layer_particles_gpu)
cantrip_lint_together(authoring OF action runtime author capture evidence)
cantrip_lint_together(commands OF flash flipbook review cli kits)
cantrip_lint_together(benchmarks OF bench)

cantrip_lint_together(most_layers EACH layer_ OF aperture arch aura beam crown crust flame flash
  haze hoop impact indicator light mark mesh orbits pool projectile ring shake sprite stream trail)
cantrip_lint_together(more_layers EACH layer_ OF boulders orb platform ribbons)
cantrip_lint_together(other_layers EACH layer_ OF arcs blaze portal tentacles)
cantrip_lint_together(last_layers EACH layer_ OF curtain sound tower)

cantrip_lint_together(most_kits EACH kit_ OF flow landscape lantern layouts sky stage terrain water)
cantrip_lint_together(wood_kits EACH kit_ OF models baker imposter)
