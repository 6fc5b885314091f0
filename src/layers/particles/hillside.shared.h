// Particles over open ground. Each hop is in closed form, over a sloping plane through the ground
// at both of its ends. So a slope deflects a rebound, and on an even one this is exactly `fly`.
#ifndef CANTRIP_LAYERS_PARTICLES_HILLSIDE_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_HILLSIDE_SHARED_H

#include "layers/particles/landing.shared.h"

CANTRIP_SHARED_BEGIN

/// What drifts reads this level of the chart, on which a stone is a gentle swell.
const int drift_level = 1;

/// A hop that is longer than this many seconds takes its slope from where it is by then.
const float longest_surveyed_hop = 8.0F;

/// One much shorter than this many metres keeps the slope of the ground round it.
const float shortest_surveyed_hop = 0.1F;

/// As `drape_of`. A figure that is `breadth` in radius would meet a hillside from that much higher.
CANTRIP_SHARED_FUNCTION float hillside_drape(Launch launch, float below, float breadth) {
  const float highest = highest_draped_emitter + breadth;
  return launch.axis.y > 0.9F ? clamp(2.0F + 2.0F * below / highest, 0.0F, 1.0F) : 0.0F;
}

/// A launch from a birthplace that has taken the ground's shape.
struct DrapedLaunch {
  Launch launch;
  float drape;
};

CANTRIP_SHARED_FUNCTION DrapedLaunch draped_launch(Terrain terrain, Launch launch, float breadth) {
  const float below = chart_under(terrain, vec3(0.0F), 0).x;
  DrapedLaunch draped;
  draped.drape = hillside_drape(launch, below, breadth);
  draped.launch = launch;
  draped.launch.start.position.y +=
      draped.drape * (chart_under(terrain, launch.start.position, 0).x - below);
  return draped;
}

CANTRIP_SHARED_FUNCTION Launch launch_over_plane(Launch launch, vec3 point, vec2 gradient) {
  launch.ground_normal = normalize(vec3(-gradient.x, 1.0F, -gradient.y));
  launch.ground_offset = -dot(launch.ground_normal, point);
  return launch;
}

/// The plane is tipped about the hop's start until it meets the ground where the hop ends.
CANTRIP_SHARED_FUNCTION GroundHop hop_across(Terrain terrain, Launch launch, Motion motion,
                                             Forces forces, float lift) {
  vec3 foot = motion.position;
  foot.y = min(foot.y, chart_under(terrain, foot, 0).x + lift);
  const vec3 swell = chart_under(terrain, foot, drift_level);
  vec2 gradient = vec2(swell.y, swell.z);

  GroundHop hop;
  hop.start = motion;
  hop.launch = launch_over_plane(launch, foot, gradient);
  hop.time = time_to_land(hop.launch, motion, forces);
  for (int attempt = 0; attempt < landing_tries; ++attempt) {
    const float time = min(hop.time, longest_surveyed_hop);
    const vec3 end = coast(motion, forces.gravity, forces.drag, time).position;
    const vec2 way = vec2(end.x - foot.x, end.z - foot.z);
    const float miss = chart_under(terrain, end, 0).x + lift - foot.y - dot(gradient, way);
    gradient += way * (miss / (dot(way, way) + shortest_surveyed_hop * shortest_surveyed_hop));
    hop.launch = launch_over_plane(launch, foot, gradient);
    hop.time = time_to_land(hop.launch, motion, forces);
  }
  return hop;
}

/// Shears the path of a particle that does not bounce, so that it keeps its height over the ground.
CANTRIP_SHARED_FUNCTION Motion drift_across(Terrain terrain, DrapedLaunch draped, Motion motion) {
  const vec3 here = chart_under(terrain, motion.position, drift_level);
  const float at_birth = chart_under(terrain, draped.launch.start.position, drift_level).x;
  motion.position.y += draped.drape * (here.x - at_birth);
  motion.velocity.y += draped.drape * (here.y * motion.velocity.x + here.z * motion.velocity.z);
  return motion;
}

CANTRIP_SHARED_END

#endif
