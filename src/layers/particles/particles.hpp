#pragma once

#include "draw/mesh.hpp"
#include "fx/coating.hpp"
#include "fx/far_end.hpp"

namespace cantrip {

enum class EmitterShape { point, sphere, cone, disc, ring, line, mesh, body };
enum class ParticleShape { soft, smoke, streak, leaf, chip, ring, flame, sprite, mesh };
enum class ParticleFacing { camera, velocity, axis, flat };
enum class ParticleOrientation { tumble, velocity, axis };
enum class Attraction { none, spring, arrive };
using ParticleBlend = Blending;

/// In the order of `beat_names`.
enum class ParticleBeat { die, land };

/// A stream of particles, a burst of them, or both. The *_fields.cpp files describe each field.
struct Particles {
  float rate = 0.0F;
  float per_metre = 0.0F;
  float top_speed = 40.0F;
  int count = 0;
  float stagger = 0.0F;
  Range life{1.0F, 1.0F};
  int beat_count = 0;

  EmitterShape emitter = EmitterShape::disc;
  float radius = 0.0F;
  float inner_radius = 0.0F;
  float thickness = 0.0F;
  float length = 1.0F;
  float height = 0.0F;
  vec3 axis = up_axis;
  float arc = 360.0F;
  float arc_start = 0.0F;
  MeshRef emitter_model;
  float emitter_size = 1.0F;
  MeshPivot emitter_pivot = MeshPivot::centre;

  Range speed{1.0F, 1.0F};
  vec3 direction = up_axis;
  float spread = 32.0F;
  Range outward;
  Range tangent;
  float inherit = 0.0F;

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

  Attraction attract = Attraction::none;
  FarEnd goal{.to = EndAnchor::layer};
  float stiffness = 10.0F;
  float arrive_delay = 0.0F;
  float arrive_power = 2.5F;

  ParticleShape shape = ParticleShape::soft;
  Range size{0.1F, 0.1F};
  float size_bias = 1.0F;
  Curve size_curve = Curve::even({1.0F});
  float swell = 1.2F;
  Range angle{0.0F, 360.0F};
  Range spin{-30.0F, 30.0F};
  float tumble = 1.5F;
  float stretch = 0.08F;
  float aspect = 2.0F;
  float churn = 0.6F;
  float churn_speed = 0.5F;
  Curve erosion = Curve::even({0.0F});
  float softness = 0.5F;

  ParticleFacing facing = ParticleFacing::camera;
  float elongation = 1.0F;
  vec2 pivot{0.5F};
  bool random_frame = false;
  bool keep_frame = false;
  EffectMaterial material;

  MeshRef model;
  ParticleOrientation orient = ParticleOrientation::tumble;
  MeshStyle mesh_style;
  bool unlit = false;

  Blending blend = Blending::add;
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

  float trail = 0.0F;
  int trail_points = 12;
  Range trail_width{0.05F, 0.05F};
  Curve trail_width_curve = Curve::even({1.0F, 0.0F});
  Gradient trail_gradient = Gradient::even({Color{}, srgb(0xFFFFFF, 0.0F)});
  bool trail_tinted = true;
  Curve trail_erosion = Curve::even({0.0F});
  TextureRef trail_texture;
  float trail_tiling = 1.0F;
  float trail_scroll = 0.0F;
};

/// Its `shape`, unless a model or a texture takes the place of that.
inline ParticleShape shape_of(const Particles& layer) {
  if (layer.model || layer.shape == ParticleShape::mesh) {
    return ParticleShape::mesh;
  }
  return layer.material.texture ? ParticleShape::sprite : layer.shape;
}

inline bool is_born_on_surface(const Particles& layer) {
  return layer.emitter == EmitterShape::mesh || layer.emitter == EmitterShape::body;
}

/// False while a model that it needs is not named, or could not be loaded.
inline bool has_its_models(const Particles& layer) {
  return (shape_of(layer) != ParticleShape::mesh || layer.model.get() != nullptr) &&
         (layer.emitter != EmitterShape::mesh || layer.emitter_model.get() != nullptr);
}

inline bool has_trails(const Particles& layer) {
  return layer.trail > 0.0F;
}

/// The path of a spring has no closed form for its landings.
inline bool can_land(const Particles& layer) {
  return layer.attract != Attraction::spring;
}

inline bool bounces(const Particles& layer) {
  return layer.bounce && can_land(layer);
}

/// Whether a particle has a start angle and a spin. Any other is held upright by what it faces.
inline bool spins(const Particles& layer) {
  const ParticleShape shape = shape_of(layer);
  if (shape == ParticleShape::sprite) {
    return layer.facing == ParticleFacing::camera || layer.facing == ParticleFacing::flat;
  }
  if (shape == ParticleShape::mesh) {
    return layer.orient != ParticleOrientation::tumble;
  }
  return shape != ParticleShape::streak && shape != ParticleShape::flame;
}

/// Smoke spreads by itself unless a size curve says how it grows.
inline bool swells(const Particles& layer) {
  return shape_of(layer) == ParticleShape::smoke && layer.size_curve.count == 1;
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

std::span<const std::string_view> beat_names(Tag<Particles>);
void beats(const Particles& layer, const LayerFrame& frame, BeatSink& out);

/// No `window` seconds hold more beats of a kind than this, whatever the dice.
std::uint64_t most_beats(const Particles& peaks, uint kind, double window, double duration);

LayerType particles_layer();
LayerType burst_layer();

}  // namespace cantrip
