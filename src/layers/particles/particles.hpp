#pragma once

#include "fx/layer_type.hpp"

namespace cantrip {

enum class EmitterShape { point, sphere, cone, disc, ring, line };
enum class ParticleShape { soft, smoke, streak, leaf, chip, ring, flame };
enum class ParticleBlend { add, alpha, fire };

/// A stream of particles, a burst of them, or both. particle_fields.cpp describes each field.
struct Particles {
  float rate = 0.0F;
  int count = 0;
  float stagger = 0.0F;
  Range life{1.0F, 1.0F};

  EmitterShape emitter = EmitterShape::disc;
  float radius = 0.0F;
  float inner_radius = 0.0F;
  float thickness = 0.0F;
  float length = 1.0F;
  float height = 0.0F;
  vec3 axis = up_axis;
  float arc = 360.0F;
  float arc_start = 0.0F;

  Range speed{1.0F, 1.0F};
  vec3 direction = up_axis;
  float spread = 32.0F;
  Range outward;
  Range tangent;

  vec3 gravity{0.0F};
  float drag = 0.0F;
  float turbulence = 0.0F;
  float turbulence_size = 2.0F;
  float turbulence_speed = 0.4F;
  float swirl = 0.0F;
  float swirl_jitter = 0.3F;
  float pull = 0.0F;
  float widening = 0.0F;
  bool bounce = false;
  float restitution = 0.4F;
  float friction = 0.3F;

  ParticleShape shape = ParticleShape::soft;
  Range size{0.1F, 0.1F};
  float size_bias = 1.0F;
  Curve size_curve = Curve::even({1.0F});
  float swell = 1.2F;
  Range spin{-30.0F, 30.0F};
  float tumble = 1.5F;
  float stretch = 0.08F;
  float aspect = 2.0F;
  float churn = 0.6F;
  float churn_speed = 0.5F;
  Curve erosion = Curve::even({0.0F});
  float softness = 0.5F;

  ParticleBlend blend = ParticleBlend::add;
  float cover = 0.6F;
  Gradient gradient = Gradient::even({Color{}});
  float intensity = 1.0F;
  float core = 3.0F;
  float edge_lag = 0.2F;
  float variation = 0.3F;
  float flicker = 0.0F;
  float flicker_speed = 9.0F;
  float fade_in = 0.06F;
  float fade_out = 0.25F;
  bool lit = false;
  Gradient emissive = Gradient::even({srgb(0x000000)});
  float emissive_intensity = 1.0F;
};

/// Smoke spreads by itself unless a size curve says how it grows.
inline bool swells(const Particles& layer) {
  return layer.shape == ParticleShape::smoke && layer.size_curve.count == 1;
}

/// Whether the emitter is a circle about its axis, of which an arc can be taken.
inline bool goes_round(const Particles& layer) {
  return layer.emitter == EmitterShape::ring || layer.emitter == EmitterShape::disc;
}

Fields fields(Tag<Particles>);
Freedom freedom(const Particles& layer);
void check(const Particles& layer, Report& report);
double tail(const Particles& peaks);
Cost cost(const Particles& peaks, double duration);
void draw(const Particles& layer, const LayerFrame& frame, DrawList& out);

LayerType particles_layer();

}  // namespace cantrip
