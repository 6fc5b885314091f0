#ifndef CANTRIP_RENDER_SURFACE_MODEL_AURA_SHARED_H
#define CANTRIP_RENDER_SURFACE_MODEL_AURA_SHARED_H

#include "draw/aura.shared.h"

CANTRIP_SHARED_BEGIN

const uint max_aura_claims = 4U;

/// The claims that show, strongest first. There is one, unless the lead is changing hands.
struct WornAura {
  AuraClaim claims[max_aura_claims];
  vec4 shares;  ///< Of each claim. They sum to one, and those of unused claims are zero.
};

CANTRIP_SHARED_END

#endif
