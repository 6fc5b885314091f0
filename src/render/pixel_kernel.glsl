// For compute shaders that run once a pixel. A group is wide, so that the lanes of a software
// device walk along a row, and large, because that device pays a fixed price for each group.
#ifndef CANTRIP_RENDER_PIXEL_KERNEL_GLSL
#define CANTRIP_RENDER_PIXEL_KERNEL_GLSL

layout(local_size_x = 32, local_size_y = 8) in;

ivec2 this_pixel() {
  return ivec2(gl_GlobalInvocationID.xy);
}

bool is_outside(ivec2 pixel, ivec2 size) {
  return any(greaterThanEqual(pixel, size));
}

vec2 centre_of(ivec2 pixel, ivec2 size) {
  return (vec2(pixel) + 0.5) / vec2(size);
}

float luminance(vec3 color) {
  return dot(color, vec3(0.2126, 0.7152, 0.0722));
}

#endif
