#version 460
// Streaks of rain round the camera. Drops fall through boxes that tile space, and those in the box
// before the eye are drawn. Each shell's box is wider than the last, and its streaks stand for
// more.

#include "kits/flow/gpu/airborne.glsl"
#include "kits/flow/gpu/rainfall.shared.h"

const uint shell_count = 3U;
const float first_box = 6.0;
const float box_growth = 3.0;

/// Of the largest drops, in metres a second.
const float fall_speed = 9.0;
const vec3 fall_way = vec3(0.13, -1.0, 0.07);

/// A streak is as long as its drop falls in this many seconds.
const float exposure_seconds = 1.0 / 30.0;

void main() {
  const uint drop = gl_GlobalInvocationID.x;
  if (drop >= shown.threads) {
    return;
  }
  const vec4 start = rolls_of(drop, 0U);
  const vec4 rolls = rolls_of(drop, 1U);
  const float box = first_box * pow(box_growth, float(drop % shell_count));

  // It crosses a whole number of boxes before `seconds` starts again.
  const vec3 way = fall_way + 0.05 * on_level(rolls.xy - 0.5);
  const vec3 velocity = way * fall_speed * mix(0.65, 1.0, start.w);
  const vec3 boxes = round(velocity * shown.period / box) * (shown.seconds / shown.period);
  const vec3 middle = land.eye + own_direction(view.forward) * 0.55 * box;
  const vec3 offset = (fract(start.xyz + fract(boxes) - fract(middle / box)) - 0.5) * box;
  const vec3 point = middle + offset;

  // The last drops are the faintest, so that none appears at once as the rain sets in.
  const float rank = 1.0 - float(drop) / rain_drops(shown.rain);
  const float range = length(offset) / (0.5 * box);
  const float height = point.y - surface_point(point.xz).y;
  const float opacity = saturate(4.0 * rank) * (1.0 - smoothstep(0.75, 1.0, range)) *
                        mix(0.1, 0.42, rolls.z * rolls.z) * saturate(5.0 * height);
  if (opacity <= 0.0) {
    emit_nothing(shown.first + drop);
    return;
  }
  const float radius = 0.0005 * box * mix(0.6, 1.2, start.w);
  const vec3 reach = 0.4 * exposure_seconds * velocity * sqrt(box / first_box);
  PrimitiveLook look = spray_look(shape_streak, point, radius, opacity);
  look.variant = drop;
  emit_sprite(shown.first + drop, streaked_sprite(point, radius, reach), look);
}
