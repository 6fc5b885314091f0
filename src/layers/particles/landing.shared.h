// Particles over a Relief. Each hop is still in closed form: it ends on the level plane through the
// ground where it comes down.
#ifndef CANTRIP_LAYERS_PARTICLES_LANDING_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_LANDING_SHARED_H

#include "layers/particles/terrain.shared.h"

CANTRIP_SHARED_BEGIN

/// An emitter that is this far above the ground, in metres, no longer takes the ground's shape.
const float highest_draped_emitter = 1.2F;
/// Nor does a particle that has climbed this far.
const float highest_draped_particle = 5.0F;
/// A particle that drifts meets each step as a ramp this wide.
const float drift_ease = 1.2F;
/// How many times a hop's end is corrected for the ground that it finds there.
const int landing_tries = 3;

/// How much an emitter takes the ground's shape: a level one that lies near it does, so that a ring
/// of flames climbs a stair.
CANTRIP_SHARED_FUNCTION float drape_of(Terrain terrain, Launch launch) {
  const float below = ground_under(terrain, vec3(0.0F), 0.0F);
  const float nearness = clamp(2.0F + 2.0F * below / highest_draped_emitter, 0.0F, 1.0F);
  return launch.axis.y > 0.9F ? nearness : 0.0F;
}

/// How far that raises a birthplace.
CANTRIP_SHARED_FUNCTION float rise_of(Terrain terrain, Launch launch) {
  const float below = ground_under(terrain, vec3(0.0F), 0.0F);
  return drape_of(terrain, launch) * (ground_under(terrain, launch.start.position, 0.0F) - below);
}

/// A launch from that birthplace, over the level plane through the ground there.
CANTRIP_SHARED_FUNCTION Launch launch_over(Terrain terrain, Launch launch, float lift) {
  launch.start.position.y += rise_of(terrain, launch);
  launch.ground_normal = vec3(0.0F, 1.0F, 0.0F);
  launch.ground_offset = -ground_under(terrain, launch.start.position, 0.0F) - lift;
  return launch;
}

struct GroundHop {
  Motion start;
  Launch launch;  ///< With the plane that the hop ends on.
  float time;
};

CANTRIP_SHARED_FUNCTION GroundHop hop_over(Terrain terrain, Launch launch, Motion motion,
                                           Forces forces, float lift) {
  const float climb = max(motion.velocity.y, 0.0F);
  const float clears = motion.position.y + 0.3F * climb * climb / max(-forces.gravity.y, 1.0F);
  float hop = time_to_land(launch, motion, forces);
  for (int attempt = 0; attempt < landing_tries; ++attempt) {
    const vec3 end = coast(motion, forces.gravity, forces.drag, hop).position;
    const float level = ground_under(terrain, end, 0.0F) + lift;
    if (level > max(clears, -launch.ground_offset) + lift) {
      // It cannot get up there, so it falls short.
      motion.velocity *= vec3(0.6F, 1.0F, 0.6F);
    } else {
      launch.ground_offset = -level;
    }
    hop = time_to_land(launch, motion, forces);
  }
  GroundHop found;
  found.start = motion;
  found.launch = launch;
  found.time = hop;
  return found;
}

/// How far the ground raises a particle that does not bounce, and has drifted to `place`.
CANTRIP_SHARED_FUNCTION float drift_over(Terrain terrain, Launch launch, vec3 place) {
  const float climbed = ground_under(terrain, place, drift_ease) -
                        ground_under(terrain, launch.start.position, drift_ease);
  const float lowness = 1.0F - clamp(place.y / highest_draped_particle, 0.0F, 1.0F);
  return (rise_of(terrain, launch) + drape_of(terrain, launch) * climbed) * lowness;
}

CANTRIP_SHARED_END

#endif
