#pragma once

#include "fx/layer_type.hpp"

namespace cantrip {

enum class ArcPlacement { radial, limbs, way, rings, uprights, coil };

/// Lightning: arcs that strike, writhe, fade and strike again, each on its own clock.
/// arcs_fields.cpp describes each field.
struct Arcs {
  ArcPlacement placement = ArcPlacement::radial;
  int count = 16;
  float radius = 0.5F;
  float standoff = 0.06F;
  float band = 0.15F;
  Range length{0.8F, 2.5F};
  float height = 0.4F;
  float bow = 0.3F;
  float flatten = 0.0F;
  float lean = 0.0F;
  float loop_share = 0.2F;
  float ground_share = 0.2F;
  Range ground_radius{1.0F, 2.5F};
  float trail = 12.0F;
  float turns = 1.5F;
  float top_radius = 0.3F;
  float spin = 90.0F;

  float kink_size = 0.12F;
  float jaggedness = 0.5F;
  float wander = 0.1F;
  float writhe = 5.0F;
  int forks = 3;
  float fork_length = 0.4F;
  float fork_angle = 40.0F;
  float fork_strength = 0.6F;

  float width = 0.16F;
  float taper = 0.7F;
  float unevenness = 0.7F;
  Color core_color = srgb(0xF0FAFF);
  Color color = srgb(0x3C82FF);
  Color glow_color = srgb(0x2440FF);
  float intensity = 2.5F;
  float core = 4.0F;
  float glow = 0.3F;
  float glow_size = 0.8F;
  float flare = 1.0F;

  float rate = 4.0F;
  float duty = 0.7F;
  float strike_time = 0.03F;
  float flicker = 0.4F;
  float rise = 0.1F;
  float fade = 0.3F;
  float shrink = 0.0F;
};

/// Whether the arcs leave a surface, and so may reach the ground.
inline bool leaves_a_body(const Arcs& arcs) {
  return arcs.placement == ArcPlacement::radial || arcs.placement == ArcPlacement::limbs;
}

Fields fields(Tag<Arcs>);
Freedom freedom(const Arcs& arcs);
double tail(const Arcs& peaks);
Cost cost(const Arcs& peaks, double duration);
std::uint64_t most_beats(const Arcs& peaks, uint kind, double window, double duration);
void draw(const Arcs& arcs, const LayerFrame& frame, DrawList& out);
std::span<const std::string_view> beat_names(Tag<Arcs>);
void beats(const Arcs& arcs, const LayerFrame& frame, BeatSink& out);

LayerType arcs_layer();

}  // namespace cantrip
