find_package(glm REQUIRED GLOBAL)
find_package(fmt REQUIRED GLOBAL)

cantrip_layer(core PUBLIC glm::glm fmt::fmt)
# Left to itself, GCC calls some vector operators, through the stack, in a large unit.
target_compile_definitions(cantrip_core PUBLIC GLM_FORCE_DEPTH_ZERO_TO_ONE GLM_FORCE_INLINE)
