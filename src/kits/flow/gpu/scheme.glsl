// The shallow-water equations between two cells. docs/water.md gives the method and the reasons.
//
// Audusse, Bouchut, Bristeau, Klein and Perthame, "A fast and stable well-balanced scheme with
// hydrostatic reconstruction for shallow water flows" (2004), with the flux of Harten, Lax and van
// Leer (1983).
//
// A cell is a vec4: its depth, its velocity along the axis in hand and across it, and its bed. No
// height is ever formed, only the rise from one surface to the next. So no precision is lost on
// high ground, and where that rise is zero every term here is exactly zero.
#ifndef CANTRIP_KITS_FLOW_GPU_SCHEME_GLSL
#define CANTRIP_KITS_FLOW_GPU_SCHEME_GLSL

#include "kits/flow/gpu/step_terms.glsl"

/// Of the limiter: 1 is minmod, and 2 is monotonised central.
const float sharpness = 1.7;

/// Where a film lies on rough ground, its surface's slope is held to this share of minmod's.
const float film_share = 0.9;

/// How the depth, the velocity and the surface change from one cell to the next.
vec4 difference(vec4 from, vec4 to) {
  precise vec4 change = to - from;
  change.w += change.x;
  return change;
}

/// How they change from a cell's centre to its far face.
vec4 half_slope(vec4 before, vec4 cell, vec4 after) {
  const vec4 back = difference(before, cell);
  const vec4 ahead = difference(cell, after);
  vec4 slope = clamp(0.5 * (back + ahead), min(sharpness * max(back, ahead), 0.0),
                     max(sharpness * min(back, ahead), 0.0));

  // A dry cell's velocity means nothing.
  const float shallowest = min(cell.x, min(before.x, after.x));
  slope.yz *= float(shallowest > terms.min_depth);

  // Two surfaces that overshoot each other by more than their depth would make a sill of the face
  // between them, and the water behind it would gather speed for ever without moving.
  const float steepest = film_share * (min(abs(back.w), abs(ahead.w)) + shallowest);
  slope.w = clamp(slope.w, -steepest, steepest);
  return 0.5 * slope;
}

/// What crosses a face in a second, for each metre of it.
struct Flux {
  float water;

  /// Momentum along the axis, less the pressure of the water on the side that it is for.
  float from_near;
  float into_far;

  float across;  ///< Momentum across the axis.
};

Flux flux_between(vec4 near_cell, vec4 near_slope, vec4 far_cell, vec4 far_slope) {
  const vec3 near = near_cell.xyz + near_slope.xyz;
  const vec3 far = far_cell.xyz - far_slope.xyz;
  const float rise = difference(near_cell, far_cell).w - (near_slope.w + far_slope.w);

  // Only the water that stands above the higher of the two beds can cross.
  vec2 depths = clamp(vec2(far.x - rise, near.x + rise), vec2(0.0), vec2(near.x, far.x));
  depths *= step(terms.min_depth, depths);

  const vec2 speeds = vec2(near.y, far.y);
  const vec2 waves = sqrt(gravity * depths);
  const float onward = max(max(speeds.x + waves.x, speeds.y + waves.y), 0.0);
  const float backward = min(min(speeds.x - waves.x, speeds.y - waves.y), 0.0);
  const vec2 shares = vec2(onward, -backward) / max(onward - backward, 1e-15);

  // The discharge, as a part that the levels drive and a part that is carried.
  const float driven = -backward * shares.x * (depths.x - depths.y);
  const vec2 carried = shares * depths * speeds;
  const float wanted = driven + carried.x + carried.y;
  const vec2 discharges = depths * speeds;
  const float advected = dot(carried, speeds) - backward * shares.x * (discharges.x - discharges.y);

  // A stable step seldom asks a cell for more than it holds. This makes sure.
  const float water = clamp(wanted, -terms.most_outflow * far.x, terms.most_outflow * near.x);
  const float momentum = water == wanted ? advected : water * (water > 0.0 ? speeds.x : speeds.y);

  const float pressure_rise = 0.5 * gravity * (depths.y - depths.x) * (depths.y + depths.x);
  return Flux(water, momentum + shares.y * pressure_rise, momentum - shares.x * pressure_rise,
              water * (water > 0.0 ? near.z : far.z));
}

/// What a cell gains through two opposite faces: water, and momentum along the axis and across it.
/// Its own pressure and the push of its bed come together as the slope of its surface.
vec3 gain_between(Flux before, vec4 cell, vec4 slope, Flux after) {
  return vec3(before.water - after.water,
              before.into_far - after.from_near - 2.0 * gravity * cell.x * slope.w,
              before.across - after.across);
}

/// A cell's depth and velocity after a step of Euler's. Manning's friction is solved for
/// implicitly, as by Xia and Liang (2018), so that the thinnest film finds its right speed in a
/// step of any length.
vec3 advanced(vec4 cell, vec3 gain) {
  const float depth = max(cell.x + gain.x, 0.0);
  if (depth <= terms.min_depth) {
    return vec3(depth, 0.0, 0.0);
  }
  const vec2 velocity = clamp((cell.x * cell.yz + gain.yz) / depth, -fastest_water, fastest_water);
  const float drag = terms.drag * length(velocity) * pow(depth, -4.0 / 3.0);
  return vec3(depth, velocity * (2.0 / (1.0 + sqrt(1.0 + 4.0 * drag))));
}

#endif
