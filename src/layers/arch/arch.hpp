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
  int jamb_rows = 3;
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
  float course_lag = 0.12F;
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
  float sigil = 2.0F;

  int vines = 0;
  float leaf_size = 0.3F;
  Color leaf_color = srgb(0x4C8428);
  float leaf_glow = 0.5F;
  float ivy_time = 2.0F;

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
inline constexpr int most_vines = 12;

Fields fields(Tag<Arch>);
Freedom freedom(const Arch& layer);
std::span<const std::string_view> beat_names(Tag<Arch>);
void beats(const Arch& arch, const LayerFrame& frame, BeatSink& out);
void draw(const Arch& arch, const LayerFrame& frame, DrawList& out);
double tail(const Arch& peaks);
Cost cost(const Arch& peaks, double duration);
std::uint64_t most_beats(const Arch& peaks, uint kind, double window, double duration);

LayerType arch_layer();

}  // namespace cantrip
