add_test(NAME BlenderScript.Logic
  COMMAND ${CANTRIP_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/logic_test.py)
add_test(NAME BlenderScript.InBlender
  COMMAND ${CANTRIP_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/blender_test.py $<TARGET_FILE:cantrip>)
set_tests_properties(BlenderScript.Logic PROPERTIES
  ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts/blender)
set_tests_properties(BlenderScript.InBlender PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
