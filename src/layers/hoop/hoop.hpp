#pragma once

#include "draw/masonry.hpp"
#include "draw/portal.hpp"
#include "fx/layer_type.hpp"

namespace cantrip {

/// A ring of segments that is forged lying over the anchor, stands up, holds a rift, and bursts in
/// its tail. hoop_fields.cpp describes each field.
struct Hoop {
  float radius = 2.15F;
  float hover = 1.2F;
  int lobes = 6;
  float lobe_depth = 0.012F;

  int segments = 24;
  int courses = 2;
  float thickness = 0.6F;
  float race = 0.22F;
  float depth = 0.42F;
  float joint = 0.025F;
  float chip = 0.3F;
  float crest = 0.5F;
  float crest_sweep = 0.7F;
  float crest_glow = 1.0F;
  Color trim_color = srgb(0xA8B4B8);
  float trim_metallic = 0.5F;

  float forge_time = 1.15F;
  float flight_time = 0.6F;
  float course_lag = 0.15F;
  float orbit = 2.6F;
  float swing = 150.0F;
  float roll = 120.0F;
  float forge_height = 0.25F;
  float forge_turns = 0.3F;
  float forge_glow = 2.0F;

  float stand_delay = 0.2F;
  float stand_up_over = 0.95F;
  float overshoot = 8.0F;
  float hinge = 0.0F;
  float idle_spin = 5.0F;

  float open_time = 0.55F;
  float slam = 1.2F;
  float spill = 0.4F;

  float close_time = 0.4F;
  float burst_time = 0.35F;
  float fling = 4.5F;
  float fling_spin = 3.0F;
  Debris debris;

  Rock rock{.color = srgb(0x4A5A6A),
            .vein_color = srgb(0x2A3442),
            .roughness = 0.5F,
            .glow_color = srgb(0x31D9FF),
            .glow = 1.2F};
  PortalLook look{.gradient = Gradient::even({srgb(0x03142C), srgb(0x0A48A8), srgb(0x1498E8),
                                              srgb(0x31D9FF), srgb(0xE6FFFF)}),
                  .level = 0.1F,
                  .arms = 4,
                  .twist = -3.2F,
                  .turn = -45.0F,
                  .caustics = 1.0F,
                  .core = 0.0F,
                  .eye = 0.35F,
                  .halo_color = srgb(0x31D9FF)};
  RuneLook runes;
};

Fields fields(Tag<Hoop>);
Freedom freedom(const Hoop& layer);
std::span<const std::string_view> beat_names(Tag<Hoop>);
void beats(const Hoop& hoop, const LayerFrame& frame, BeatSink& out);
void draw(const Hoop& hoop, const LayerFrame& frame, DrawList& out);
double tail(const Hoop& peaks);
Cost cost(const Hoop& peaks, double duration);
std::uint64_t most_beats(const Hoop& peaks, uint kind, double window, double duration);

LayerType hoop_layer();

}  // namespace cantrip
