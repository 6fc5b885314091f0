// How a particle changes over its life, whatever it is drawn as.
#ifndef CANTRIP_LAYERS_PARTICLES_GPU_PARTICLE_LOOK_GLSL
#define CANTRIP_LAYERS_PARTICLES_GPU_PARTICLE_LOOK_GLSL

#include "layers/particles/gpu/particle_records.glsl"
#include "render/math.glsl"

/// The weights of stops 0 to 3, or of stops 4 to 7.
vec4 stop_weights(vec4 starts, vec4 slopes, float t) {
  return clamp((t - starts) * slopes, 0.0, 1.0);
}

float curve_at(PackedCurve curve, float t) {
  const vec4 early = stop_weights(curve.timing.starts[0], curve.timing.slopes[0], t);
  const vec4 late = stop_weights(curve.timing.starts[1], curve.timing.slopes[1], t);
  const vec4 first = curve.values[0];
  const vec4 second = curve.values[1];
  return first.x + dot(first.yzw - first.xyz, early.yzw) +
         dot(second - vec4(first.w, second.xyz), late);
}

vec4 gradient_at(PackedGradient gradient, float t) {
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

float angle_now(Particle particle, Appearance appearance) {
  const vec4 rolls = four_rolls(particle.key, body_rolls);
  return mix(appearance.angle.x, appearance.angle.y, rolls.w) +
         mix(appearance.spin.x, appearance.spin.y, rolls.z) * particle.airtime;
}

float fade_of(Particle particle, Appearance appearance) {
  const vec2 spans =
      clamp(vec2(appearance.fade_in, appearance.fade_out), 1e-6, 0.5 * particle.life);
  const vec2 fades = smoothstep(vec2(0.0), spans, vec2(particle.age, particle.life - particle.age));
  return fades.x * fades.y;
}

/// Two waves whose periods never line up, at a pace of the particle's own.
float flicker_of(Particle particle, Appearance appearance, vec4 rolls) {
  const float angle =
      tau * (appearance.flicker_speed * (0.6 + 0.8 * rolls.y) * particle.age + rolls.z);
  return 1.0 + appearance.flicker * 0.5 * (sin(angle) + sin(0.382 * angle + tau * rolls.w));
}

/// What a particle multiplies its material by, and adds to it once that is lit.
struct Tint {
  vec4 color;  ///< Straight.
  vec3 glow;
};

/// `color` is its gradient's, so far through its life.
Tint tint_of(Particle particle, ParticleEmitter emitter, vec4 color, float t) {
  const Appearance appearance = emitter.appearance;
  const vec4 rolls = four_rolls(particle.key, look_rolls);
  const float flicker = flicker_of(particle, appearance, rolls);
  const float brightness = appearance.intensity * (1.0 - appearance.variation * rolls.x);
  const vec4 emissive = appearance.lit != 0U ? gradient_at(emitter.emissive, t) : vec4(0.0);
  return Tint(vec4(color.rgb * (brightness * flicker), color.a * fade_of(particle, appearance)),
              emissive.rgb * (emissive.a * appearance.emissive_intensity * flicker));
}

#endif
