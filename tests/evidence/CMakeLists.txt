cantrip_tests(evidence ONE_PROCESS cantrip_evidence)
target_compile_definitions(evidence_tests PRIVATE
  CANTRIP_PAGE_DRIVER="${CMAKE_CURRENT_SOURCE_DIR}/drive_page.html")
