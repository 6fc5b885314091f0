#version 460
// Draws ground cues over the picture. A bright line between two dark ones reads against anything.
// Where the ground is in view, a cue drapes over it. Where something solid is in front, the cue is
// traced on the plane of the ground and hatched, so that it is not taken to lie on that thing.

#include "draw/ground_cue.shared.h"
#include "render/coverage.glsl"
#include "render/pixel_kernel.glsl"
#include "render/view.glsl"

layout(binding = 1) uniform Cues {
  GroundCue cues[cues_per_dispatch];
};
layout(binding = 2, rgba16f) uniform image2D picture;
layout(binding = 3) uniform sampler2D depth_map;
layout(binding = 4) uniform sampler2D shape_map;  ///< The G-buffer's, whose alpha marks the ground.
layout(push_constant) uniform Push {
  ivec2 first_pixel;
  uint cue_count;
  uint has_backdrop;  ///< Then the dark lines take a fixed share, which an alpha can stand for.
};

// In pixels of a picture 720 high.
const float least_half_line = 0.9;
const float dark_line = 1.6;
const float hatch_period = 9.0;

/// The dark lines bring whatever is behind them down to this much light.
const float dark_line_light = 0.02;

/// A point of a cue's figure.
struct Bearings {
  float outside;  ///< The signed distance from its outline.
  float share;    ///< How far out it is, from 0 to 1.
  float mark;     ///< The signed distance from the nearest tick or arrow.
};

float box_distance(vec2 point, vec2 half_size) {
  const vec2 beyond = abs(point) - half_size;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

Bearings bearings_on_lane(GroundCue cue, vec2 point) {
  const float spacing = cue.size / max(cue.marks, 1.0);
  const float along = (fract((point.y + 0.7 * abs(point.x)) / spacing - cue.phase) - 0.5) * spacing;
  const float width =
      1.2 * cue.line_width * smoothstep(0.0, 0.6, min(point.y, cue.size - point.y) / spacing);
  return Bearings(box_distance(point - vec2(0.0, 0.5 * cue.size), vec2(cue.extent, 0.5 * cue.size)),
                  point.y / cue.size, max(abs(along) - width, abs(point.x) - 0.55 * cue.extent));
}

Bearings bearings_on_curve(GroundCue cue, vec2 point) {
  const bool is_cone = cue.shape == cue_cone;
  const float range = max(length(point), 1e-6);
  const float angle = atan(point.x, point.y + 1e-9);
  const float inner = is_cone ? 0.0 : cue.extent;
  const float past_side = abs(angle) - cue.extent;
  const float side = range * sin(clamp(past_side, -0.5 * pi, 0.5 * pi));
  const float outside = max(range - cue.size, is_cone ? side : inner > 0.0 ? inner - range : -1e9);

  // Ticks are wedges that point inward from the rim.
  const float spacing = (is_cone ? 2.0 * cue.extent : tau) / max(cue.marks, 1.0);
  const float first = is_cone ? cue.extent : 0.0;
  const float across = abs(fract((angle + first) / spacing - cue.phase) - 0.5) * spacing * range;
  const float depth = min(5.0 * cue.line_width, 0.3 * (cue.size - inner));
  const float inward = cue.size - 2.0 * cue.line_width - range;
  return Bearings(outside, (range - inner) / max(cue.size - inner, 1e-6),
                  max(-inward, 0.9 * across - 0.4 * (depth - inward)));
}

Bearings bearings_of(GroundCue cue, vec3 position) {
  const vec2 point = (position - cue.centre).xz * mat2(cue.heading.y, -cue.heading.x, cue.heading);
  return cue.shape == cue_lane ? bearings_on_lane(cue, point) : bearings_on_curve(cue, point);
}

/// The depth at which a ray meets the plane of a cue, moved to pass through `point`.
float depth_on_plane(GroundCue cue, vec3 point, vec3 ray) {
  return dot(point - view.eye, cue.normal) / dot(ray, cue.normal);
}

/// How much each of the bearings changes from one pixel to the next.
vec3 steps_at(GroundCue cue, vec3 position, Bearings here, vec2 uv, vec2 size) {
  vec3 squares = vec3(0.0);
  for (int axis = 0; axis < 2; ++axis) {
    const vec3 ray = view_ray(uv + vec2(axis == 0, axis == 1) / size);
    const Bearings next = bearings_of(cue, view.eye + ray * depth_on_plane(cue, position, ray));
    const vec3 step =
        vec3(next.outside - here.outside, next.share - here.share, next.mark - here.mark);
    squares += step * step;
  }
  return max(sqrt(squares), 1e-6);
}

vec4 drawn_over(vec4 behind, GroundCue cue, vec3 position, bool is_covered, ivec2 pixel,
                vec2 size) {
  const Bearings here = bearings_of(cue, position);
  // At the plane's horizon a pixel is so long that it would reach the outline from anywhere.
  if (here.outside > cue.size + cue.line_width) {
    return behind;
  }
  const vec3 steps = steps_at(cue, position, here, centre_of(pixel, ivec2(size)), size);
  const float unit = max(size.y / 720.0, 1.0);
  const float half_line = max(0.5 * cue.line_width / steps.x, least_half_line * unit);
  const float off_line = abs(here.outside) / steps.x - half_line;
  const float inside = inside_of(here.outside, steps.x);
  const float tick = cue.marks > 0.0 ? inside_of(here.mark, steps.z) * inside : 0.0;

  const float hatch = abs(fract(float(pixel.x + pixel.y) / (hatch_period * unit)) - 0.5);
  const float stripes = is_covered ? smoothstep(0.12, 0.24, hatch) : 1.0;
  const float filled = cue.progress > 0.0 ? inside_of(here.share - cue.progress, steps.y) : 0.0;
  const float front = filled * (0.35 + 0.65 * exp(14.0 * min(here.share - cue.progress, 0.0)));
  const float halo = exp(min(here.outside, 0.0) / (6.0 * cue.line_width));
  const float wash = cue.fill * inside * (0.12 + 0.6 * halo + 1.3 * front) * stripes;
  const float line = max(inside_of(off_line, 1.0) * mix(0.35, 1.0, stripes), 0.7 * tick * stripes);

  const float dark = inside_of(off_line - dark_line * unit, 1.0);
  const float brightness = has_backdrop != 0U ? 1.0 : max(luminance(behind.rgb), 1e-6);
  const vec4 dimmed = mix(vec4(0.0, 0.0, 0.0, 1.0), behind, min(dark_line_light / brightness, 0.5));
  const vec4 washed =
      behind * (1.0 - saturate(wash)) + vec4(0.3 * cue.light * wash, saturate(wash));
  const vec4 ground = mix(washed, dimmed, dark);
  const float opacity = cue.opacity * (is_covered ? cue.covered : 1.0);
  return mix(behind, mix(ground, vec4(cue.light, 1.0), line), opacity);
}

void main() {
  const ivec2 pixel = first_pixel + this_pixel();
  const ivec2 size = imageSize(picture);
  if (is_outside(pixel, size)) {
    return;
  }
  const vec2 uv = centre_of(pixel, size);
  const vec3 ray = view_ray(uv);
  const float depth = min(texelFetch(depth_map, pixel, 0).x, 1e9);
  const vec3 seen = view.eye + ray * depth;
  const bool shows_ground = depth < 1e9 && textureLod(shape_map, uv, 0.0).a > 0.5;

  vec4 color = imageLoad(picture, pixel);
  for (uint index = 0U; index < cue_count; ++index) {
    const GroundCue cue = cues[index];
    const float plane_depth = depth_on_plane(cue, cue.centre, ray);
    const bool lands = shows_ground && abs(dot(seen - cue.centre, cue.normal)) < cue.reach;
    // Ground that rises in front of the cue covers it as anything else does.
    const bool drapes = lands && (plane_depth < 0.0 || depth > 0.9 * plane_depth ||
                                  bearings_of(cue, seen).outside < 2.0 * cue.line_width);
    if (drapes || plane_depth > view.near_distance) {
      const vec3 position = drapes ? seen : view.eye + ray * plane_depth;
      color = drawn_over(color, cue, position, !drapes && depth < plane_depth, pixel, vec2(size));
    }
  }
  imageStore(picture, pixel, color);
}
