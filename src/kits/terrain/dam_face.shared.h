#ifndef CANTRIP_KITS_TERRAIN_DAM_FACE_SHARED_H
#define CANTRIP_KITS_TERRAIN_DAM_FACE_SHARED_H

#include "kits/terrain/land_noise.shared.h"

CANTRIP_TERRAIN_BEGIN

/// What a dam's courses and its road are laid out from.
struct DamFace {
  vec2 middle;
  vec2 along;
  float half_length;
  float crest;
  float half_top;
  float half_spillway;
};

/// Any further dams of a land have plain masonry, and no road.
const uint max_dam_faces = 16U;

struct DamFaces {
  DamFace faces[max_dam_faces];
  vec3 padding;
  uint count;
};

CANTRIP_SHARED_END

#endif
