// A boulder is the space inside a few planes, with its edges rounded off.
#ifndef CANTRIP_KITS_TERRAIN_BOULDERS_SHARED_H
#define CANTRIP_KITS_TERRAIN_BOULDERS_SHARED_H

#include "kits/terrain/land_noise.shared.h"

CANTRIP_TERRAIN_BEGIN

const int boulder_faces = 14;

/// No part of a boulder is further from its centre than this many of its radii.
const float boulder_bound = 1.25F;

/// The normal of a face, divided by its distance from the centre of a boulder of radius 1.
CANTRIP_SHARED_FUNCTION vec3 boulder_face(uint seed, int face) {
  // They start from the corners and the sides of a cube.
  const vec3 corner =
      vec3(float(face & 1), float((face >> 1) & 1), float((face >> 2) & 1)) * 1.16F - 0.58F;
  const int axis = (face - 8) >> 1;
  const vec3 side =
      vec3(float(axis == 0), float(axis == 1), float(axis == 2)) * (float(face & 1) * 2.0F - 1.0F);
  const uint bits = hash(seed, uint(face));
  const vec3 lean =
      vec3(float(bits & 255U), float((bits >> 8U) & 255U), float((bits >> 16U) & 255U));
  return normalize((face < 8 ? corner : side) + (lean / 255.0F - 0.5F) * 0.95F) /
         (0.6F + 0.38F * unit_float(bits));
}

/// Less than 1 inside the boulder. It grows in step with the distance from the centre.
CANTRIP_SHARED_FUNCTION float boulder_gauge(uint seed, vec3 point) {
  const float scale = length(point) + 1e-6F;
  float sum = 0.0F;
  for (int face = 0; face <= boulder_faces; ++face) {
    const float beyond = face < boulder_faces ? max(dot(boulder_face(seed, face), point), 0.0F)
                                              : length(point) / boulder_bound;
    // The 32nd power, of a number that is scaled to keep it within a float.
    const float share = beyond / scale;
    const float fourth = share * share * share * share;
    const float sixteenth = fourth * fourth * fourth * fourth;
    sum += sixteenth * sixteenth;
  }
  return scale * sqrt(sqrt(sqrt(sqrt(sqrt(sum)))));
}

CANTRIP_SHARED_END

#endif
