#version 460
// Shapes one grid into a blade: a faceted, tapered, curled and swaying spike.

#include "layers/crown/gpu/blade_records.glsl"
#include "render/noise.glsl"
#include "render/project.glsl"

layout(constant_id = 3) const int seen_segments = 10;
const int segments = draws_shadows ? int(blade_shadow_segments) : seen_segments;

layout(location = 0) out vec3 position;
layout(location = 1) out vec4 coordinates;
layout(location = 2) out vec3 smooth_normal;
layout(location = 3) flat out int instance;
layout(location = 4) flat out BladeState state;

/// The share of a blade that is buried, so that a leaning one shows no gap at its root.
const float buried = 0.08;

/// The outline, from 1 at the root to 0 at the tip. A belly makes a flame's teardrop of it.
float girth_at(CrownLook look, Blade blade, float along) {
  const float left = max(1.0 - along, 1e-6);
  const float spike = pow(left, 0.85 * look.taper);
  const float teardrop = pow(left, 1.35 * look.taper) * (0.6 + 3.2 * max(along, 0.0));
  return mix(spike, teardrop, blade.belly);
}

/// How far the spine strays from the axis, inward and sideways, as a share of the length.
vec2 spine_at(CrownLook look, Blade blade, float along) {
  const float phase =
      2.2 * (along * blade.height - 0.8 * look.climbed) / look.scale + 40.0 * blade.seed;
  const vec2 wave = vec2(sin(phase), sin(0.71 * phase + 17.0 * blade.seed));
  const float hook = along * along * (0.4 + 0.6 * along);
  return vec2(blade.bend * hook, 0.0) + wave * look.sway * along * along * (0.5 + blade.belly);
}

void main() {
  instance = this_instance();
  const Blade blade = fetch_blade(instance);
  const CrownLook look = look_of(blade.crown.x);
  const int ring = gl_VertexIndex / int(blade_columns + 1U);
  const int column = gl_VertexIndex % int(blade_columns + 1U);
  const float corner = floor(float(column) * blade.facets / float(blade_columns));
  const float edge = column == int(blade_columns) ? 0.0 : corner;
  const float along = mix(-buried, 1.0, float(ring) / float(segments));

  // Each edge has its own place and its own notches, which are the same at any level of detail.
  const vec2 name = vec2(edge, floor(blade.seed * 4096.0));
  const vec4 rolls = cell_rolls(name) - 0.5;
  const float notches = value_noise(vec2(along * 6.5 + 9.0 * rolls.z, name.x + 8.0 * name.y)) - 0.5;
  const float angle = (edge + 0.5 * look.roughness * rolls.x) * tau / blade.facets;
  const float radius = blade.half_width * girth_at(look, blade, along) *
                       (1.0 + look.roughness * (0.6 * rolls.y + 0.9 * notches));
  const vec2 section = vec2(sin(angle) * blade.flatness, cos(angle)) * radius;

  const float turn = blade.roll + blade.twist * along;
  const mat2 turned = rotation_by(turn);
  const mat2x3 across = mat2x3(blade.inward, cross(blade.axis, blade.inward));
  position = blade.root + blade.axis * along * blade.height +
             across * (spine_at(look, blade, along) * blade.height + turned * section);
  smooth_normal = across * (turned * vec2(sin(angle), cos(angle) * blade.flatness));
  coordinates = vec4(section, along * blade.height, corner);
  state = state_of(blade);
  project(draws_shadows && look.casts_shadow == 0U ? blade.root : position);
}
