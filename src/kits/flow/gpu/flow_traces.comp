#version 460
// Carries foam, silt and churn along with the water, and lets the ground that it has left dry out.
// Water churns where it loses energy fast: down a rapid, in a jump, and at the front of a flood.

#include "kits/flow/gpu/ride.shared.h"
#include "render/math.glsl"
#include "render/pixel_kernel.glsl"

layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) uniform sampler2D old_traces;
layout(binding = 2) uniform writeonly image2D new_traces;
layout(push_constant) uniform RidePush {
  RideTerms ride;
};

// How long each takes to fall to a third, in seconds. Thick foam bursts sooner than its lace.
const float lace_life = 16.0;
const float froth_life = 3.0;
const float silt_life = 60.0;
const float churn_life = 1.8;
const float drying_time = 60.0;

/// The rise of the level and of the velocity toward a neighbour. A bank counts for nothing.
vec3 rise_toward(ivec2 other, vec4 cell) {
  const vec4 beside = texelFetch(cells, clamp(other, 0, ride.side - 1), 0);
  const vec3 rise = vec3(beside.x + beside.w - cell.x - cell.w, beside.yz - cell.yz);
  return beside.w > cell.w + cell.x ? rise * saturate(2.0 * beside.x / (cell.x + 1e-9)) : rise;
}

/// In a rapid in x, and in a jump or a splash in y. Each is from 0 to 1.
vec2 churning(ivec2 at, vec4 cell) {
  const vec3 along_x = rise_toward(at + ivec2(1, 0), cell) - rise_toward(at - ivec2(1, 0), cell);
  const vec3 along_z = rise_toward(at + ivec2(0, 1), cell) - rise_toward(at - ivec2(0, 1), cell);

  // The head that is lost, in watts for each kilogram. Water that only gathers speed stays glassy.
  const vec3 energy = vec3(gravity, cell.yz);
  const float power = -dot(vec2(dot(along_x, energy), dot(along_z, energy)), cell.yz) / ride.cell;
  // A deep torrent takes far more to whiten than a brook does.
  const float rapid = smoothstep(0.4, 6.0, 0.5 * power / (0.7 + 0.6 * cell.x));

  // A jump squeezes the water, and a splash drives it apart every way at once.
  const vec2 stretch = 0.5 * vec2(along_x.y, along_z.z) * inversesqrt(gravity * cell.x + 0.5);
  const float jump =
      smoothstep(0.08, 0.55, max(-stretch.x - stretch.y, 2.5 * min(stretch.x, stretch.y)));
  return vec2(rapid, jump * clamp(0.3 + cell.x, 0.0, 1.0)) *
         smoothstep(0.02, 0.25, cell.x * length(cell.yz));
}

void main() {
  const ivec2 at = this_pixel();
  if (is_outside(at, ivec2(ride.side))) {
    return;
  }
  const vec4 cell = texelFetch(cells, at, 0);
  const vec2 source = vec2(at) + 0.5 - cell.yz * (ride.seconds / ride.cell);
  const vec4 carried = textureLod(old_traces, source / float(ride.side), 0.0);
  const float was_damp = texelFetch(old_traces, at, 0).z;

  const float speed = length(cell.yz);
  const float front = (1.0 - was_damp) * smoothstep(0.1, 0.6, cell.x * speed);
  const vec2 churn = cell.x > 0.0 ? max(churning(at, cell), vec2(0.0, front)) : vec2(0.0);
  // Silt reaches the surface only where the water is turned over.
  const float scour = smoothstep(3.0, 16.0, cell.x * speed) * smoothstep(1.5, 4.0, speed) *
                      min(0.2 + 3.0 * (churn.x + churn.y), 1.0);

  const float bursting = mix(1.0 / lace_life, 1.0 / froth_life, carried.x);
  const vec3 kept =
      carried.xyw * exp(-ride.seconds * vec3(bursting, 1.0 / silt_life, 1.0 / churn_life));
  const vec3 wanted = max(kept, vec3(max(0.65 * churn.x, churn.y), scour, max(churn.x, churn.y)));
  const vec3 now = mix(wanted, kept, exp(-ride.seconds * vec3(3.0, 0.7, 4.0)));

  const float soaked = saturate(cell.x / min(0.003 * ride.cell, 0.02));
  const float dried = was_damp * exp(-ride.seconds / drying_time);
  const float rained = min(dried + ride.rain * ride.seconds / 300.0, 0.55);
  const float damp = max(dried, max(soaked, rained));
  imageStore(new_traces, at, vec4(now.xy, damp, now.z));
}
