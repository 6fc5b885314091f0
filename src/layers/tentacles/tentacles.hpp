#pragma once

#include "fx/layer_type.hpp"

namespace cantrip {

/// A ring of arms that uncoil from the ground, hammer its centre, and withdraw.
/// tentacle_fields.cpp describes each field.
struct Tentacles {
  float radius = 4.0F;
  int arms = 9;
  int whips = 12;
  float band = 0.14F;
  float clumping = 0.25F;
  float front_bias = 0.2F;
  float core_share = 0.0F;
  float opening = 70.0F;

  float height = 1.1F;
  float unevenness = 0.4F;
  float near_height = 0.6F;
  float width = 0.16F;
  float taper = 1.1F;
  float twist = 35.0F;
  float whip_length = 0.55F;
  float whip_width = 0.075F;

  float lean = 22.0F;
  float fan = 50.0F;
  float hook = 45.0F;
  float curl = 430.0F;
  float curl_length = 0.38F;
  float rear_lean = 26.0F;
  float writhe = 22.0F;
  float writhe_speed = 0.7F;

  float wave = 32.0F;
  float wave_count = 1.35F;
  float wave_speed = 0.55F;

  float cycle_time = 1.9F;
  float cycle_scatter = 1.0F;
  float whip_pace = 1.45F;
  float rear_share = 0.26F;
  float whip_share = 0.14F;
  float press_share = 0.08F;
  float peel_share = 0.3F;
  float lag = 0.5F;
  float shudder = 9.0F;
  bool finale = true;
  float finale_lead = 0.9F;
  float finale_rear = 1.6F;
  float finale_hold = 0.35F;

  float sweep = 0.7F;
  float stagger = 0.12F;
  float rise_time = 0.85F;
  float coil = 620.0F;
  float withdraw_time = 0.85F;
  float withdraw_stagger = 0.35F;

  Color color = srgb(0x7A2F56);
  Color belly_color = srgb(0xE8B9A8);
  float belly_width = 0.3F;
  float mottle = 0.7F;
  float warts = 0.6F;
  float gloss = 0.8F;
  float translucency = 0.1F;

  Color band_color = srgb(0xD8506A);
  float band_strength = 0.7F;
  float band_count = 4.0F;
  float band_speed = 0.9F;
  Color glow_color = srgb(0x4FF2D8);
  float intensity = 1.5F;
  float pulse = 0.7F;
  float flush = 1.0F;
  float freckles = 0.5F;

  float sucker_size = 0.4F;
  float sucker_height = 0.6F;
  float sucker_spread = 25.0F;
  float rim_width = 0.2F;

  float wet_line = 0.14F;
  Color foam_color = srgb(0xB8F0E8);
  float underglow = 0.3F;
  float underglow_height = 1.2F;
};

/// In the order of the type's `beat_names`.
enum class TentacleBeat : uint { slam, whip, finale, emerge, sink };

Fields fields(Tag<Tentacles>);
Freedom freedom(const Tentacles& layer);
double tail(const Tentacles& peaks);
Cost cost(const Tentacles& peaks, double duration);
std::uint64_t most_beats(const Tentacles& peaks, uint kind, double window, double duration);
void draw(const Tentacles& ring, const LayerFrame& frame, DrawList& out);
std::span<const std::string_view> beat_names(Tag<Tentacles>);
void beats(const Tentacles& ring, const LayerFrame& frame, BeatSink& out);

}  // namespace cantrip
