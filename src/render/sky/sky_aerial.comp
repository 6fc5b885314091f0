#version 460
// The aerial perspective: the air between the eye and each cell of the view. The range of a slice
// goes as the square of its number.

#include "render/pixel_kernel.glsl"
#include "render/sky/scatter.glsl"

layout(binding = 4) uniform writeonly image3D added_table;
layout(binding = 5) uniform writeonly image3D kept_table;

layout(constant_id = 0) const int step_count = 10;

void main() {
  const ivec3 cell = ivec3(gl_GlobalInvocationID);
  const vec3 place = vec3(cell) / float(aerial_table_side - 1U);
  const Airlight air = march_air(sky.altitude, normalize(view_ray(place.xy)),
                                 aerial_table_reach * place.z * place.z, true, step_count);
  imageStore(added_table, cell, vec4(air.added, 1.0));
  imageStore(kept_table, cell, vec4(air.kept, 1.0));
}
