cantrip_layer(runtime USES layers action aim)
target_include_directories(cantrip_runtime PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_compile_features(cantrip_runtime PUBLIC cxx_std_20)
add_library(cantrip::fx ALIAS cantrip_runtime)
