#version 460
// The ghost of a gate, which draws itself from the floor upward.

#include "draw/outlines.shared.h"
#include "render/aim/in_air.glsl"

layout(binding = 8) uniform StyleBlock {
  GateStyle style;
};

/// A place on the arch, measured from the edge of its opening.
struct OnArch {
  float outward;
  float from_crown;  ///< Along that edge.
  float radial;      ///< The size of a pixel in those two directions.
  float around;
};

OnArch on_arch(Place place) {
  const vec2 sprung = place.point - vec2(0.0, indicator.height);
  const Place bent = place_at(vec2(sprung.x, max(sprung.y, 0.0)), place.per_pixel);
  const float from_crown = abs(bent.turns) * pi * indicator.width + max(-sprung.y, 0.0);
  return OnArch(arch_distance(place.point, indicator.width, indicator.height), from_crown,
                bent.radial, bent.around);
}

/// The keystone stands proud of the other blocks.
float band_at(OnArch arch) {
  return style.ghost_band * (arch.from_crown < 0.5 * style.block_length ? 1.35 : 1.0);
}

/// Keeps what is below the height that the ghost has reached, and lights that height.
void reveal_upward(Place place) {
  const float top = indicator.height + 0.5 * indicator.width + 1.35 * style.ghost_band + 0.5;
  const float above = place.point.y - top * indicator.reveal;
  const float flare = style.draw_flare * falloff(above, 0.2) * within(indicator.reveal, 1.0, 0.1);
  ink.light += (4.0 * ink.light + ink.shade * tone(body)) * flare;
  fade_ink(within(above, 0.0, 0.05));
}

void draw_opening(Place place, OnArch arch) {
  const float inside = inside_of(arch.outward, arch.radial);
  const float rim = falloff(arch.outward, style.ghost_rim);
  const float low = falloff(place.point.y, 0.35 * indicator.height + 0.1);
  const float risen = place.point.y - style.rise_speed * indicator.clock;
  const float noise = value_noise(vec2(place.point.x / style.ray_width, 0.5 * risen));
  add_shade(inside * (0.25 + 0.5 * rim));
  add_light(inside * style.ghost_wash * (0.08 + 1.4 * rim + 0.5 * low), dim);
  add_light(inside * style.rays * 3.0 * pow(noise, 4.0) * (0.06 + low + 0.5 * rim), dim);
}

void draw_blocks(Place place, OnArch arch) {
  const float band = band_at(arch);
  const float inside = stripe(arch.outward - 0.5 * band, band, arch.radial);
  const float block = round(arch.from_crown / style.block_length);
  const float wave = block * style.block_length + 3.0 * style.rise_speed * indicator.clock;
  const float roll = cell_rolls(vec2(block, block > 0.0 ? sign(place.point.x) : 0.0)).x;
  const float lit = 0.35 + 0.6 * roll + 1.3 * pow(0.5 + 0.5 * cos(0.9 * wave), 6.0);
  const float joint = from_repeat(arch.from_crown - 0.5 * style.block_length, style.block_length);
  const float bevel = falloff(min(abs(joint), min(arch.outward, band - arch.outward)), 0.06);
  add_shade(inside);
  add_light(inside * style.block_wash * lit * (0.6 + 1.2 * bevel), dim);
  add_light(inside * style.keystone * (block == 0.0 ? 0.2 + 0.4 * bevel : 0.0), body);

  // A joint beside the keystone runs up the whole of its side.
  const float joint_length = style.ghost_band * (arch.from_crown < style.block_length ? 1.35 : 1.0);
  const float on_joint = stripe(arch.outward - 0.5 * joint_length, joint_length, arch.radial);
  add_paint(on_joint * stripe(joint, style.joint_width, arch.around), 0.45);
  add_line(arch.outward - band, 0.5 * style.ghost_line, arch.radial, 1.0, 0.5);
}

void draw_indicator(Place place) {
  const OnArch arch = on_arch(place);
  draw_opening(place, arch);
  draw_blocks(place, arch);
  add_light(0.35 * falloff(arch.outward, 0.07), body);
  add_line(arch.outward, style.ghost_line, arch.radial, 1.0, 0.88);
  reveal_upward(place);
}

void draw_far_face(Place place) {
  const OnArch arch = on_arch(place);
  add_line(arch.outward, 0.5 * style.ghost_line, arch.radial, 0.8, body);
  add_line(arch.outward - band_at(arch), 0.4 * style.ghost_line, arch.radial, 0.5, 0.2);
  reveal_upward(place);
}
