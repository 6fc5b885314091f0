#version 460
// Lays each log on the water and the ground as they are drawn.

#include "kits/flow/gpu/drawn_surface.glsl"
#include "kits/flow/gpu/log_pose.glsl"

layout(local_size_x = 64) in;
layout(binding = 3) readonly buffer Logs {
  Log logs[];
};
layout(binding = 4) writeonly buffer Poses {
  vec4 pose_rows[];
};

const int support_count = 5;

/// A log is drawn no thinner than this radius, in pixels, unless that would make it a stump.
const float least_girth_pixels = 0.75;
const float stoutest = 0.13;

/// The longest that a log takes to rise in or to sink out, in seconds.
const float longest_fade = 3.0;

float presence_of(Log log) {
  const float fade = min(longest_fade, 0.25 * log.life);
  const float in_life =
      log.life > 0.0 ? smoothstep(0.0, fade, min(log.age, log.life - log.age)) : 1.0;
  return in_life * (1.0 - smoothstep(0.0, 1.0, log.gone));
}

/// Lines through the log's length: a height at its middle, and the rise from there to its top.
struct Lie {
  vec2 axis;
  vec2 water;
};

/// It takes the mean tilt of what holds it up, and then rests on the highest of that.
Lie lie_of(Log log, vec2 heading, float girth) {
  const LogTraits traits = traits_of(log.seed >> 8U);
  const vec2 bob = whim_of(log, 7U).xy * girth * (0.1 + 0.5 * log.tumble);
  // Rapids toss it high, which also keeps it in sight there.
  const vec2 buck =
      (whim_of(log, 4U).xy + vec2(1.7, 0.0)) * log.tumble * vec2(0.35 * girth, 0.05 * log.span);
  float supports[support_count];
  Lie lie = Lie(vec2(0.0), vec2(0.0));
  [[dont_unroll]] for (int index = 0; index < support_count; ++index) {
    const float share = 2.0 * float(index) / float(support_count - 1) - 1.0;
    const vec2 place = log.place + heading * (0.5 * log.span * share);
    const float radius = girth * (1.0 - traits.taper * share);
    const float props = traits.has_roots ? 0.8 * girth * saturate(0.5 - 0.5 * share) : 0.0;
    const float ground = drawn_ground(place);
    const float level = drawn_level(place, ground, 0.1 * log.span);
    const float floating = level + radius - log_draught * log.girth * radius / girth +
                           dot(bob + buck, vec2(1.0, share)) * log.afloat;
    supports[index] = max(ground + 0.75 * radius + props, floating);

    // Least squares, where the shares' mean square is a half.
    const vec2 weights = vec2(1.0, 2.0 * share) / float(support_count);
    lie.axis += weights * supports[index];
    lie.water += weights * level;
  }
  float lift = 0.0;
  for (int index = 0; index < support_count; ++index) {
    const float share = 2.0 * float(index) / float(support_count - 1) - 1.0;
    lift = max(lift, supports[index] - dot(lie.axis, vec2(1.0, share)));
  }
  lie.axis.x += lift * mix(0.8, 0.5, log.afloat);
  return lie;
}

bool sphere_is_in_view(vec3 centre, float radius) {
  const vec3 offset = (centre - view.eye) * mat3(view.right, view.up, view.forward);
  const vec2 room = (offset.z + radius) * vec2(view.tan_half_width, view.tan_half_height) + radius;
  return all(lessThan(abs(offset.xy), room));
}

LogPose pose_of(Log log) {
  const float presence = presence_of(log);
  const vec2 heading = vec2(cos(log.yaw), sin(log.yaw));
  const float roughly = shown.datum + water_at(cells, shown.cell, log.place).level;
  const float range = distance(land.eye, vec3(log.place.x, roughly, log.place.y));
  const float pixel = max(range, 1e-3) * shown.pixel_spread;
  const float girth = max(log.girth, min(least_girth_pixels * pixel, stoutest * log.span));
  const Lie lie = lie_of(log, heading, girth);

  // It goes under butt first, and dwindles as it does.
  const float sunk = (1.0 - presence) * 2.5 * girth;
  const float size = sqrt(presence);
  const vec3 middle = vec3(log.place.x, lie.axis.x - sunk, log.place.y);
  const vec3 along =
      normalize(vec3(heading.x, (lie.axis.y + 0.5 * sunk) * 2.0 / log.span, heading.y));
  const vec3 level_side = vec3(-heading.y, 0.0, heading.x);
  const vec3 side = level_side * cos(log.roll) + cross(along, level_side) * sin(log.roll);
  const vec2 fall = -heading * lie.water.y * 2.0 / log.span;

  const vec3 centre = local_point(middle);
  const float span = log.span * size;
  const bool is_seen = sphere_is_in_view(centre, 1.5 * span);
  return LogPose(centre, log.seed >> 8U, local_direction(along), span, local_direction(side),
                 girth * size, log.color, log.soak,
                 vec4(local_direction(vec3(fall.x, 1.0, fall.y)), middle.y - lie.water.x),
                 is_seen ? span / pixel : 0.0,
                 max(log.soak * saturate(2.0 * log.tumble), saturate(shown.rain / 20.0)));
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index >= shown.threads) {
    return;
  }
  const LogPose pose = pose_of(logs[index]);
  const uint row = (shown.first + index) * uint(log_pose_rows);
  pose_rows[row] = vec4(pose.centre, float(pose.seed));
  pose_rows[row + 1U] = vec4(pose.along, pose.span);
  pose_rows[row + 2U] = vec4(pose.side, pose.girth);
  pose_rows[row + 3U] = vec4(pose.color, pose.soak);
  pose_rows[row + 4U] = pose.waterline;
  pose_rows[row + 5U] = vec4(pose.pixels, pose.splashed, 0.0, 0.0);
}
