#pragma once

#include "draw/masonry.hpp"
#include "draw/portal.hpp"
#include "fx/layer_type.hpp"

namespace cantrip {

/// A gate of blocks that builds itself on the anchor, holds a portal, and falls down in its tail.
/// arch_fields.cpp describes each field.
struct Arch {
  float span = 3.6F;
  float jamb_height = 2.5F;

  int courses = 2;
  int jamb_rows = 4;
  int voussoirs = 5;
  float thickness = 0.52F;
  float depth = 0.95F;
  float unevenness = 0.6F;
  float joint = 0.02F;
  float chip = 0.55F;
  float batter = 0.3F;
  float moulding = 0.14F;
  float keystone_size = 1.0F;
  float sill = 0.12F;
  int rubble = 14;

  float build_time = 1.25F;
  float flight_time = 0.55F;
  float course_lag = 0.25F;
  float scatter = 2.2F;
  float lift = 0.9F;
  float tumble = 200.0F;
  float keystone_hang = 0.4F;
  float hang_height = 0.7F;
  float drop_time = 0.1F;
  float flight_glow = 0.6F;

  float open_time = 0.85F;
  float surge = 0.8F;
  float spill = 0.3F;
  float breath = 0.3F;

  float close_time = 0.5F;
  float collapse_time = 1.0F;
  float topple = 1.8F;
  Debris debris;

  Rock rock{.color = srgb(0x8C8A78), .moss = 0.4F, .glow_color = srgb(0x86E02A), .glow = 1.5F};
  PortalLook look;
};

inline constexpr int most_arch_courses = 4;
inline constexpr int most_jamb_rows = 12;
inline constexpr int most_voussoirs = 16;
inline constexpr int most_arch_rubble = 40;

Fields fields(Tag<Arch>);
std::span<const std::string_view> beat_names(Tag<Arch>);
void beats(const Arch& arch, const LayerFrame& frame, BeatSink& out);
void draw(const Arch& arch, const LayerFrame& frame, DrawList& out);
double tail(const Arch& peaks);

LayerType arch_layer();

}  // namespace cantrip
