#pragma once

#include "draw/stone.hpp"
#include "fx/layer_type.hpp"

namespace cantrip {

/// Plates that surface behind the cast's front, and a wave that follows and breaks them. The wave
/// can also drive a ridge of slabs up through them. crust_fields.cpp describes each field.
struct Crust {
  float width = 1.6F;
  float gap = 1.0F;
  float end_gap = 0.0F;
  float start_width = 0.5F;
  float lead_size = 0.55F;

  float plate_size = 0.7F;
  float size_jitter = 0.35F;
  float thickness = 0.24F;
  float proud = 0.04F;
  float surface_time = 0.1F;

  float crack_delay = 0.35F;
  float crack_jitter = 0.08F;
  float break_time = 0.4F;
  float heave = 0.3F;
  float tilt = 26.0F;
  float slide = 0.22F;
  float drop_share = 0.15F;
  float cool_time = 2.0F;
  float beat_spacing = 1.2F;

  float slabs = 0.0F;
  float ridge_height = 2.0F;
  float ridge_width = 1.0F;
  float unevenness = 0.55F;
  float height_curve = 1.8F;
  float slab_width = 0.5F;
  float slab_thickness = 0.6F;
  float point = 0.5F;
  float splay = 28.0F;
  float lean = 14.0F;
  float rise_time = 0.25F;

  float sink_sweep = 0.6F;
  float sink_time = 1.0F;

  Rock rock;
};

/// The most plates, and the most slabs, that one layer lays. On a longer way they are spaced wider.
inline constexpr int most_crust_pieces = 160;

Fields fields(Tag<Crust>);
double tail(const Crust& peaks);
Cost cost(const Crust& peaks, double duration);
std::uint64_t most_beats(const Crust& peaks, uint kind, double window, double duration);
void draw(const Crust& crust, const LayerFrame& frame, DrawList& out);
std::span<const std::string_view> beat_names(Tag<Crust>);
void beats(const Crust& crust, const LayerFrame& frame, BeatSink& out);
LayerType crust_layer();

}  // namespace cantrip
