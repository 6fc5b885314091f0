#version 460
// Spray and mist over whitewater. Each site of a patch throws one thing after another, as strongly
// as the water there is breaking now. Sites that are far apart give mist, and the closest drops.

#include "kits/flow/gpu/airborne.glsl"

layout(binding = 7) uniform samplerBuffer patch_buffer;
layout(binding = 8) uniform sampler2D traces;

/// The depth, up to a metre, times the speed cubed, at which spray starts and at which it is full.
const vec2 spray_churn = vec2(least_spray_churn, 160.0);

// Sites at least this many metres apart give mist, or else plumes, or else drops.
const float mist_spacing = 6.0;
const float plume_spacing = 0.75;

/// In seconds.
const float mist_life = 6.0;

struct Throw {
  uint key;
  float share;  ///< Of its life.
  float age;
  float spacing;
  vec2 place;  ///< Where it left the water.
  WaterAt water;
  float strength;
};

/// From 0 to 1. Water breaks where it is churned, and most where it runs into slower water or dry
/// land.
float breaking_at(vec2 place, WaterAt water) {
  const float speed = length(water.velocity);
  const float churn = min(water.depth, 1.0) * speed * speed * speed;
  const vec2 way = unit_or_zero(water.velocity);
  const WaterAt ahead = water_at(cells, shown.cell, place + way * 1.5 * shown.cell);
  const float onward =
      dot(ahead.velocity, way) * saturate(4.0 * ahead.depth / max(water.depth, 1e-4));
  const float checked = smoothstep(0.06, 0.45, 1.0 - onward / max(speed, 1e-3));
  const vec2 uv = 0.5 + place / (shown.cell * vec2(textureSize(traces, 0)));
  const float churned = textureLod(traces, uv, 0.0).w;
  return sqrt(smoothstep(spray_churn.x, spray_churn.y, churn)) * churned * mix(0.55, 1.0, checked);
}

Throw throw_of(SprayPatch square, uvec2 site, float usual_life) {
  const vec2 spot = square.corner / square.spacing + vec2(site);
  const uint site_key =
      hash(lattice_key(round(spot)), floatBitsToUint(square.spacing * usual_life));
  const vec4 habits = rolls_of(site_key, 0U);

  // A whole number of lives fits in the time after which `seconds` starts again.
  const float lives = round(shown.period / (usual_life * mix(0.75, 1.3, habits.x)));
  const float lived = shown.seconds * (lives / shown.period) + habits.y;
  const uint key = hash(site_key, uint(lived) % uint(lives));
  const vec2 place = (spot + rolls_of(key, 0U).xy) * square.spacing;
  const WaterAt water = water_at(cells, shown.cell, place);

  const float half_map = 0.5 * shown.cell * float(textureSize(cells, 0).x);
  const float range = distance(land.eye, vec3(place.x, shown.datum + water.level, place.y));
  const float strength = breaking_at(place, water) * float(reach_of(place) < half_map) *
                         (1.0 - smoothstep(0.55, 1.0, range / square.reach));
  return Throw(key, fract(lived), fract(lived) * shown.period / lives, square.spacing, place, water,
               strength);
}

/// It billows up, and falls behind the water that made it.
void emit_mist(uint index, Throw thrown, vec4 rolls) {
  const float size =
      clamp(1.6 * head_of(thrown.water), 2.5, 9.0) * mix(0.6, 1.7, rolls.x * rolls.x);
  const float radius = size * mix(0.6, 1.5, sqrt(thrown.share));
  const vec2 drift = thrown.water.velocity * 1.6 * (1.0 - exp(-thrown.age / 2.5)) +
                     (rolls.yz - 0.5) * size * thrown.share;
  const vec3 point =
      surface_point(thrown.place + drift) + upward * size * (0.25 + 1.3 * rolls.y * thrown.share);
  const float opacity = 0.19 * thrown.strength * swell_and_fade(thrown.share, 0.2, 0.25) *
                        thinned_near_eye(point, 2.0 * radius);
  PrimitiveLook look = spray_look(shape_smoke, point, radius, opacity);
  look.variant = thrown.key;
  look.erosion = 0.1 + 0.4 * thrown.share;
  const float angle = tau * rolls.w + (rolls.z - 0.5) * thrown.share;
  emit_sprite(index, turned_sprite(local_point(point), radius, angle), look);
}

/// Where something is that leaps from the water and goes along with it.
struct Leap {
  vec3 point;
  vec3 velocity;
};

Leap leap_of(Throw thrown, float height, vec2 aside) {
  const float life = thrown.age / max(thrown.share, 1e-6);
  const vec2 level = 0.45 * thrown.water.velocity + aside * 2.0 * height / max(life, 1e-3);
  const float arc = 4.0 * thrown.share * (1.0 - thrown.share);
  const float climb = 4.0 * height * (1.0 - 2.0 * thrown.share) / max(life, 1e-3);
  return Leap(surface_point(thrown.place + level * thrown.age) + upward * height * arc,
              on_level(level) + upward * climb);
}

/// Larger throws are rarer, and a weak site throws only now and then.
float boldness_of(Throw thrown, vec4 rolls) {
  return min(0.75 * thrown.spacing, 0.3 + head_of(thrown.water)) *
         (0.4 + rolls.x * rolls.x * thrown.strength);
}

float presence_of(Throw thrown, vec4 rolls) {
  return smoothstep(0.0, 0.5, thrown.strength - 0.6 * rolls.w) *
         swell_and_fade(thrown.share, 0.12, 0.45);
}

vec3 lean_of(Throw thrown, vec4 rolls) {
  return upward + 0.55 * on_level(unit_or_zero(thrown.water.velocity) + 2.0 * rolls.zy - 1.0);
}

/// A cloud of fine drops, which thins as it falls.
void emit_plume(uint index, Throw thrown, vec4 rolls) {
  const float size = boldness_of(thrown, rolls);
  const float radius = size * mix(0.6, 1.6, sqrt(thrown.share));
  const Leap leap = leap_of(thrown, size, rolls.yz - 0.5);
  const float opacity = 0.38 * presence_of(thrown, rolls) * thinned_near_eye(leap.point, radius);
  PrimitiveLook look = spray_look(shape_smoke, leap.point, radius, opacity);
  look.variant = thrown.key;
  look.erosion = mix(0.1, 0.7, thrown.share);
  emit_sprite(index, streaked_sprite(leap.point, radius, 0.4 * radius * lean_of(thrown, rolls)),
              look);
}

/// One half of a fan of jets that bursts up and falls to drops. `half_side` is -1 or 1.
void emit_fan(uint index, Throw thrown, vec4 rolls, float half_side) {
  const float size = boldness_of(thrown, rolls);
  const vec3 foot = leap_of(thrown, 0.0, vec2(0.0)).point - upward * 0.25 * size;
  const float rise = 0.3 + 1.7 * sin(0.75 * pi * pow(thrown.share, 0.7));
  const vec3 top = foot + lean_of(thrown, rolls) * size * rise;
  const vec3 aside = half_side * size * unit_or_zero(cross(top - foot, foot - land.eye));
  const float opacity = presence_of(thrown, rolls) * thinned_near_eye(foot, size);
  PrimitiveLook look = spray_look(shape_spray_wall, mix(foot, top, 0.5), 0.3 * size, 1.0);
  look.variant = thrown.key;
  look.erosion = mix(0.0, 0.5, thrown.share);
  look.turbulence = 0.5;
  look.phase = rolls.z + 0.25 * sqrt(thrown.share);
  emit_panel(index,
             Panel(local_point(foot), local_point(foot + 0.9 * aside), local_point(top),
                   local_point(mix(foot, top, 0.75) + (1.5 + thrown.share) * aside),
                   rolls.y + vec2(0.0, 0.55 * half_side), vec2(opacity, 0.0)),
             look);
}

void emit_drop(uint index, Throw thrown, vec4 rolls) {
  const float radius = mix(0.015, 0.05, rolls.x * rolls.x * rolls.x);
  const float height = min(0.4 * head_of(thrown.water), 1.6) * mix(0.25, 1.0, rolls.w * rolls.w);
  const Leap leap = leap_of(thrown, height, 2.0 * rolls.yz - 1.0);
  const float opacity = saturate(1.5 * thrown.strength) * swell_and_fade(thrown.share, 0.1, 0.7);
  emit_sprite(index, streaked_sprite(leap.point, radius, 0.015 * leap.velocity),
              spray_look(shape_streak, leap.point, radius, opacity));
}

void main() {
  const uint thread = gl_GlobalInvocationID.x;
  if (thread >= shown.threads) {
    return;
  }
  const uint sites = spray_side * spray_side;
  const vec4 row = texelFetch(patch_buffer, int(thread / sites));
  SprayPatch square = SprayPatch(row.xy, row.z, row.w);
  const bool gives_mist = square.spacing >= mist_spacing;
  const bool gives_drops = square.spacing < plume_spacing;

  // Sites go in blocks of four. Half of the blocks that would give plumes give one wide fan.
  const uvec2 block = uvec2(thread / 4U, thread / (2U * spray_side)) % (spray_side / 2U);
  const bool gives_fan = !gives_mist && !gives_drops && (block.x + block.y) % 2U == 0U;
  const uvec2 site = gives_fan ? block : 2U * block + uvec2(thread, thread / 2U) % 2U;
  square.spacing *= gives_fan ? 2.0 : 1.0;

  const Throw thrown = throw_of(square, site, gives_mist ? mist_life : sqrt(row.z));
  const uint index = shown.first + thread;
  const vec4 rolls = rolls_of(thrown.key, 1U);
  if (thrown.strength <= 0.0) {
    emit_nothing(index);
  } else if (gives_mist) {
    emit_mist(index, thrown, rolls);
  } else if (gives_drops) {
    emit_drop(index, thrown, rolls);
  } else if (!gives_fan) {
    emit_plume(index, thrown, rolls);
  } else if (thread % primitives_per_panel == 0U) {
    emit_fan(index, thrown, rolls, float(thread % 4U) - 1.0);
  }
}
