// What a particles layer puts in a draw list: a ParticleEmitter, with its Broods and Sources.
#ifndef CANTRIP_LAYERS_PARTICLES_EMITTER_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_EMITTER_SHARED_H

#include "layers/particles/cohort.shared.h"
#include "layers/particles/source.shared.h"

CANTRIP_SHARED_BEGIN

/// A cohort, and where its emitter was. A still, steady emitter has one brood. Any other has one
/// for each step of the history grid in which something was born.
struct Brood {
  Cohort cohort;
  uint from_source;  ///< Indices among the list's Sources.
  uint to_source;
  float blend;  ///< How far between them the first slot was born.
  float blend_step;
};

/// At time t, stop k has the weight clamp((t - starts[k]) * slopes[k], 0, 1) over those before it.
struct RampTiming {
  vec4 starts[2];
  vec4 slopes[2];
};

struct PackedCurve {
  RampTiming timing;
  vec4 values[2];
};

struct PackedGradient {
  RampTiming timing;
  vec4 values[8];
};

/// The layer's fields of the same names, in radians and seconds.
struct Appearance {
  uint shape;  ///< A ParticleShape.
  uint lit;
  float cover;  ///< How much of its alpha hides what is behind.
  float intensity;
  float core;
  float edge_lag;
  float variation;
  float flicker;
  vec2 spin;
  float tumble;
  float stretch;
  float aspect;
  float churn;
  float churn_speed;
  float softness;
  float fade_in;
  float fade_out;
  float flicker_speed;
  float emissive_intensity;
  vec2 angle;
  float updraft;  ///< A flame leans as if hot air rose through it at this speed.
  float swell;
};

struct ParticleEmitter {
  uint slots;
  uint first_thread;  ///< Among those of its dispatch. The GPU half fills it in.
  uint first_brood;
  uint brood_count;
  uint seed;
  uint first_index;  ///< The low bits of the index of the birth in slot 0.
  uint first_fate;
  uint figure;
  float youngest_age;
  float interval;  ///< Seconds between births.
  float swirl_jitter;
  uint detail;  ///< For `drawn_below`.
  vec3 padding;
  uint extras;  ///< An index among the list's ParticleExtras, or `no_extras`.
  Forces forces;
  Appearance appearance;
  PackedCurve size_curve;
  PackedCurve erosion;
  PackedGradient gradient;
  PackedGradient emissive;
};

const uint no_extras = 0xFFFFFFFFU;

/// As many emitters as fit in a uniform buffer of 64 KiB.
const uint emitters_per_dispatch = 80U;

/// One slot of an emitter, now.
struct Particle {
  vec3 position;
  float age;
  vec3 velocity;
  float life;
  float size;  ///< At birth.
  float airtime;
  uint key;  ///< For four_rolls.
  bool alive;
};

/// The emitter as it was at the birth in a slot.
CANTRIP_SHARED_FUNCTION EmitterSource source_in(uint slot, Brood brood, EmitterSource from,
                                                EmitterSource to) {
  return blend_sources(from, to, brood.blend + brood.blend_step * float(slot - brood.cohort.first));
}

CANTRIP_SHARED_END

#endif
