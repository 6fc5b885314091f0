// What an orb layer puts in a draw list.
#ifndef CANTRIP_LAYERS_ORB_ORB_SHARED_H
#define CANTRIP_LAYERS_ORB_ORB_SHARED_H

#include "core/shared.h"

CANTRIP_SHARED_BEGIN

const uint orbs_per_dispatch = 128U;

/// The discharge repeats after this many strikes.
const float orb_strike_period = 1024.0F;

/// How far the darkening of the ground reaches from the centre, in radii.
const float orb_occlusion_reach = 2.6F;

/// Colours that glow are linear light, with their intensity.
struct OrbDraw {
  vec3 centre;
  float radius;
  vec3 shell_color;
  float opacity;
  vec3 mirror_color;  ///< What it reflects head on.
  float roughness;
  vec3 rim_color;
  float rim_power;
  vec3 halo_color;
  float halo_width;  ///< In radii.
  vec3 charge_color;
  float charge_scale;
  vec3 net_color;
  float net_scale;
  vec3 net_core_color;
  float net_width;  ///< In radii.
  vec3 hex_color;
  float hex_count;  ///< Cells from one pentagon to the next.
  float hex_relief;
  float net_cover;
  float net_jaggedness;
  float net_crawl;
  float strike_phase;
  float flow_angle;  ///< Of the charge's drift, round a circle through its noise.
  float spin_angle;
  float seed;
  vec3 pole;  ///< What its skin spins about.
  float sky;
  vec3 meridian;  ///< Square to that: the skin's +X before it spins.
  float glint;

  vec2 incline;  ///< The gradient of a hillside under it, if any.
  float ground;  ///< The height of the floor that it mirrors.
  float shadow;
};

CANTRIP_SHARED_END

#endif
