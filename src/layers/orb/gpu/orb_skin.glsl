// The light that an orb makes itself. Points are on or in the unit sphere, and turn with its skin.
#ifndef CANTRIP_LAYERS_ORB_ORB_SKIN_GLSL
#define CANTRIP_LAYERS_ORB_ORB_SKIN_GLSL

#include "layers/orb/orb.shared.h"
#include "render/hexagons.glsl"
#include "render/noise.glsl"

layout(constant_id = 0) const int detail = 2;

/// Turns the lattice between octaves, so that they share no axis.
const mat3 next_lattice = mat3(0.0, 0.8, 0.6, -0.8, 0.36, -0.48, -0.6, -0.48, 0.64);

vec3 orb_flow(OrbDraw orb) {
  return vec3(8.0 * cos(orb.flow_angle), 8.0 * sin(orb.flow_angle), 61.0 * orb.seed);
}

/// Veins of cloud at a few depths along the ray, so that they slide past each other.
vec3 orb_charge(OrbDraw orb, vec3 point, vec3 inward) {
  const int depths = 1 + detail;
  const float chord = -2.0 * dot(point, inward);
  float sum = 0.0;
  for (int depth = 0; depth < depths; ++depth) {
    const vec3 inside = point + inward * chord * 0.45 * (float(depth) + 0.3) / float(depths);
    const vec3 place = next_lattice * inside * orb.charge_scale + orb_flow(orb);
    const float broad = value_noise(place);
    const float fine = value_noise(next_lattice * place * 2.3 + 2.5 * broad);
    const float vein = 1.0 - abs(2.0 * mix(broad, fine, 0.4) - 1.0);
    sum += pow(vein, 9.0) * broad * broad;
  }
  return orb.charge_color * sum * (2.0 / float(depths));
}

/// Like value noise, but straight between its lattice points, so its contours have corners.
float creased_noise(vec3 point) {
  const vec3 cell = floor(point);
  const vec3 inside = point - cell;
  const uint key = lattice_key(cell.xy) + uint(int(cell.z)) * lattice_steps.z;
  const vec4 corners = mix(corner_values(key), corner_values(key + lattice_steps.z), inside.z);
  return blend_corners(corners, inside.xy) - 0.5;
}

/// A strike's threads lie where this is 0.
float thread_field(OrbDraw orb, vec3 place) {
  const float broad = value_noise(place) - 0.5;
  const vec3 fine = next_lattice * place * 3.7;
  const float kinks = 0.42 * creased_noise(fine) + 0.2 * creased_noise(next_lattice * fine * 2.9);
  return broad + orb.net_jaggedness * kinks;
}

/// One strike of the net. `steps` lead to the next pixel across and the next one down.
vec3 orb_strike(OrbDraw orb, vec3 point, mat2x3 steps, int number, int count) {
  const float time = orb.strike_phase + float(number) / float(count);
  const float spent = fract(time);
  const vec4 rolls =
      cell_rolls(vec2(mod(floor(time), orb_strike_period), 4096.0 * orb.seed + float(number)));
  const float scale = orb.net_scale * (0.75 + 0.45 * float(number));
  const vec3 shift = 40.0 * rolls.xyz + orb.net_crawl * spent;
  const mat3 lattice = next_lattice * scale;
  const vec3 place = lattice * point + shift;

  const float field = thread_field(orb, place);
  const vec2 slope = vec2(thread_field(orb, place + lattice * steps[0]),
                          thread_field(orb, place + lattice * steps[1])) -
                     field;
  const float pixels_off = abs(field) / max(length(slope), 1e-6);

  // A strike spreads out from its strongest places, and its threads thin toward its edge.
  const float patches = value_noise(0.7 * next_lattice * place);
  const float reach = orb.net_cover * (0.75 + 0.25 * saturate(5.0 * spent));
  const float strength = smoothstep(0.0, 0.35, patches - mix(0.8, -0.1, reach));
  const float brightness = (1.0 - spent * spent) * (0.55 + 0.45 * rolls.w);

  const float pixel = min(length(steps[0]), length(steps[1]));
  const float half_width = 0.5 * orb.net_width * strength / (pixel * (1.0 + 0.4 * float(number)));
  const float drawn = max(half_width, 0.6);
  const float core = saturate(drawn + 0.5 - pixels_off) * half_width / drawn;
  const float off = abs(field) / (orb.net_width * scale);
  const float halo = strength * (0.22 * exp(-1.1 * off) + 0.012 * exp(-0.2 * off));
  return brightness *
         (orb.net_color * (halo + core) + orb.net_core_color * core * strength * brightness);
}

vec3 orb_net(OrbDraw orb, vec3 point, mat2x3 steps) {
  const int strikes = detail > 0 ? 3 : 2;
  vec3 sum = vec3(0.0);
  for (int number = 0; number < strikes; ++number) {
    sum += orb_strike(orb, point, steps, number, strikes);
  }
  return sum;
}

/// The panels of a Goldberg polyhedron. Mirrors fold the sphere into a sixth of one face of an
/// icosahedron, between a corner, the middle of an edge and the centre, and that is tiled.
Hexagon orb_panel(vec3 point, float count) {
  const vec3 mirror = vec3(-0.5, -0.809017, 0.309017);
  const mat3 wedge = mat3(0.618034, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.333333, 0.872678);
  for (int fold = 0; fold < 5; ++fold) {
    point.xy = abs(point.xy);
    point -= 2.0 * min(dot(point, mirror), 0.0) * mirror;
  }
  const vec3 weights = inverse(wedge) * point;
  const vec2 on_face = vec2(0.5 * (weights.y + weights.z), 0.288675 * weights.z);
  return hexagon_at(count * on_face / dot(weights, vec3(1.0)));
}

#endif
