// Reads a buffer in whichever way is fast. A GPU reads a storage buffer several times as fast as a
// texel buffer, and a software device reads a texel buffer many times as fast as a storage buffer.
#ifndef CANTRIP_RENDER_EFFECTS_BUFFER_READER_GLSL
#define CANTRIP_RENDER_EFFECTS_BUFFER_READER_GLSL

layout(constant_id = 0) const bool is_software = false;

/// Defines `Type name(uint index)`, where Type is uint or uvec4. Bind the buffer twice: as texels
/// at `slot`, and as storage at the next.
#define BUFFER_READER(Type, name, slot)                                                       \
  layout(binding = slot) uniform usamplerBuffer name##_texels;                                \
  layout(binding = slot + 1) readonly buffer name##_block {                                   \
    Type name##_storage[];                                                                    \
  };                                                                                          \
  Type name(uint index) {                                                                     \
    return is_software ? Type(texelFetch(name##_texels, int(index))) : name##_storage[index]; \
  }

#endif
