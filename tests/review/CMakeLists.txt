cantrip_tests(review cantrip_review)
add_dependencies(review_tests cantrip)
target_compile_definitions(review_tests PRIVATE CANTRIP_PROGRAM="$<TARGET_FILE:cantrip>")
