#version 460
// Clears the sky and the ground. Marks have been painted on white ground and then on black, and
// what they let through is the difference (Smith and Blinn, "Blue Screen Matting", 1996).

#include "render/gbuffer.glsl"
#include "render/math.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 1) uniform sampler2D color_map;
layout(binding = 2) uniform sampler2D shape_map;
layout(binding = 3) uniform sampler2D emission_map;
layout(binding = 4) uniform sampler2D depth_map;
layout(binding = 5) uniform sampler2D albedos_on_white;
layout(binding = 6, rgba16f) uniform image2D picture;
layout(binding = 7) uniform writeonly image2D normals;
layout(push_constant) uniform Push {
  uint shows_marks;
};

/// Bare black ground still has a faint highlight, which is dropped below this much stain.
const float least_lit_stain = 0.125;

vec4 mark_of(Surface on_black, float albedo_on_white, vec3 lit) {
  const float stain = saturate(1.0 - albedo_on_white + luminance(on_black.albedo));
  return vec4(mix(on_black.emission, lit, saturate(stain / least_lit_stain)), stain);
}

void main() {
  const ivec2 pixel = this_pixel();
  if (is_outside(pixel, imageSize(picture))) {
    return;
  }
  vec4 color = vec4(0.0);
  vec3 normal = vec3(0.0);
  if (texelFetch(depth_map, pixel, 0).x < sky_depth) {
    const Surface surface = unpack_surface(PackedSurface(texelFetch(color_map, pixel, 0),
                                                         texelFetch(shape_map, pixel, 0),
                                                         texelFetch(emission_map, pixel, 0)));
    const vec3 lit = imageLoad(picture, pixel).rgb;
    const float on_white = texelFetch(albedos_on_white, pixel, 0).x;
    if (on_white < 0.0) {
      color = vec4(lit, 1.0);
    } else if (shows_marks != 0U) {
      color = mark_of(surface, on_white, lit);
    }
    normal = color.a * vec3(dot(surface.normal, view.right), dot(surface.normal, view.up), 1.0);
  }
  imageStore(picture, pixel, color);
  imageStore(normals, pixel, vec4(normal, 0.0));
}
