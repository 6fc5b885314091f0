// How a particle changes over its life, whatever it is drawn as. In GLSL, include render/math.glsl
// first.
#ifndef CANTRIP_LAYERS_PARTICLES_LOOK_SHARED_H
#define CANTRIP_LAYERS_PARTICLES_LOOK_SHARED_H

#include "draw/shapes.shared.h"
#include "layers/particles/emitter.shared.h"

#ifdef __cplusplus
// GLSL's functions of scalars. Those of vectors are found through their arguments.
namespace cantrip {
using std::abs;
}  // namespace cantrip
#endif

CANTRIP_SHARED_BEGIN

/// A tumbling piece is this much of its width when it is seen edge on.
const float leaf_thickness = 0.12F;
const float chip_thickness = 0.45F;
/// A streak is this much of its size across.
const float streak_slimness = 0.45F;
/// How far a flame's middle is above its particle, as a share of half its height.
const float flame_lift = 0.6F;

/// The weights of stops 0 to 3, or of stops 4 to 7.
CANTRIP_SHARED_FUNCTION vec4 stop_weights(vec4 starts, vec4 slopes, float t) {
  return clamp((t - starts) * slopes, 0.0F, 1.0F);
}

CANTRIP_SHARED_FUNCTION float curve_at(PackedCurve curve, float t) {
  const vec4 early = stop_weights(curve.timing.starts[0], curve.timing.slopes[0], t);
  const vec4 late = stop_weights(curve.timing.starts[1], curve.timing.slopes[1], t);
  const vec4 first = curve.values[0];
  const vec4 second = curve.values[1];
  const vec3 rises = vec3(first.y, first.z, first.w) - vec3(first);
  return first.x + dot(rises, vec3(early.y, early.z, early.w)) +
         dot(second - vec4(first.w, vec3(second)), late);
}

CANTRIP_SHARED_FUNCTION vec4 gradient_at(PackedGradient gradient, float t) {
  const vec4 early = stop_weights(gradient.timing.starts[0], gradient.timing.slopes[0], t);
  const vec4 late = stop_weights(gradient.timing.starts[1], gradient.timing.slopes[1], t);
  vec4 color = mix(gradient.values[0], gradient.values[1], early.y);
  color = mix(color, gradient.values[2], early.z);
  color = mix(color, gradient.values[3], early.w);
  color = mix(color, gradient.values[4], late.x);
  color = mix(color, gradient.values[5], late.y);
  color = mix(color, gradient.values[6], late.z);
  return mix(color, gradient.values[7], late.w);
}

CANTRIP_SHARED_FUNCTION float angle_now(Particle particle, Appearance appearance) {
  const vec4 rolls = four_rolls(particle.key, body_rolls);
  return mix(appearance.angle.x, appearance.angle.y, rolls.w) +
         mix(appearance.spin.x, appearance.spin.y, rolls.z) * particle.airtime;
}

CANTRIP_SHARED_FUNCTION float fade_of(Particle particle, Appearance appearance) {
  const vec2 spans =
      clamp(vec2(appearance.fade_in, appearance.fade_out), 1e-6F, 0.5F * particle.life);
  const vec2 fades =
      smoothstep(vec2(0.0F), spans, vec2(particle.age, particle.life - particle.age));
  return fades.x * fades.y;
}

/// Two waves whose periods never line up, at a pace of the particle's own.
CANTRIP_SHARED_FUNCTION float flicker_of(Particle particle, Appearance appearance, vec4 rolls) {
  const float angle =
      tau * (appearance.flicker_speed * (0.6F + 0.8F * rolls.y) * particle.age + rolls.z);
  return 1.0F + appearance.flicker * 0.5F * (sin(angle) + sin(0.382F * angle + tau * rolls.w));
}

/// How many times wider smoke has spread. It slows toward the end of its life.
CANTRIP_SHARED_FUNCTION float swelling(Appearance appearance, float t) {
  return 1.0F + appearance.swell * t * (2.0F - t);
}

/// The share of its width that a tumbling piece shows.
CANTRIP_SHARED_FUNCTION float tumbled_width(Particle particle, Appearance appearance) {
  const vec4 rolls = four_rolls(particle.key, body_rolls);
  const float angle = tau * rolls.y + appearance.tumble * (0.5F + rolls.w) * particle.airtime;
  const float facing = appearance.tumble > 0.0F ? cos(angle) : 1.0F;
  const float thickness = appearance.shape == shape_leaf ? leaf_thickness : chip_thickness;
  return mix(thickness, 1.0F, abs(facing));
}

/// Each end of a streak is longer by the way that it goes in this time. A new one is short, so that
/// its tail does not poke out behind the emitter.
CANTRIP_SHARED_FUNCTION float half_stretch_time(Particle particle, Appearance appearance) {
  return min(0.5F * appearance.stretch, particle.age);
}

CANTRIP_SHARED_FUNCTION vec3 flame_heading(Particle particle, Appearance appearance) {
  const vec3 drift = particle.velocity;
  return normalize(vec3(drift.x, abs(drift.y) + appearance.updraft, drift.z));
}

/// What a particle multiplies its material by, and adds to it once that is lit.
struct ParticleTint {
  vec4 color;  ///< Straight.
  vec3 glow;
};

/// `color` is its gradient's, so far through its life.
CANTRIP_SHARED_FUNCTION ParticleTint tint_of(Particle particle, ParticleEmitter emitter, vec4 color,
                                             float t) {
  const Appearance appearance = emitter.appearance;
  const vec4 rolls = four_rolls(particle.key, look_rolls);
  const float flicker = flicker_of(particle, appearance, rolls);
  const float brightness = appearance.intensity * (1.0F - appearance.variation * rolls.x);
  const vec4 emissive = appearance.lit != 0U ? gradient_at(emitter.emissive, t) : vec4(0.0F);
  return ParticleTint(
      vec4(vec3(color) * (brightness * flicker), color.a * fade_of(particle, appearance)),
      vec3(emissive) * (emissive.a * appearance.emissive_intensity * flicker));
}

CANTRIP_SHARED_END

#endif
