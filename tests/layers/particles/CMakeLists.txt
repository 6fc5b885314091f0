cantrip_tests(particles JOINS scene cantrip_layer_particles_gpu cantrip_author)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND CMAKE_OBJDUMP AND NOT CMAKE_CXX_FLAGS MATCHES "-m(arch|avx)")
  add_test(NAME ParticleLanes.NoOtherCodeNeedsAvx
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_avx2.sh ${CMAKE_OBJDUMP} $<TARGET_FILE:cantrip_layer_particles>)
endif()
