#pragma once

#include "fx/layer_type.hpp"

namespace cantrip {

/// A ring of blades that tears out of the ground, holds, and burns down from the tips.
/// crown_fields.cpp describes each field.
struct Crown {
  float radius = 4.0F;
  int count = 100;
  float band = 0.16F;
  float clumping = 0.5F;
  float front_bias = 0.0F;
  float core_share = 0.0F;

  float height = 2.5F;
  float height_curve = 0.6F;
  float unevenness = 0.25F;
  float near_height = 0.9F;
  float spire_share = 0.4F;
  float tongue_share = 0.36F;
  float lean = 18.0F;
  float lean_jitter = 10.0F;
  float fan = 15.0F;

  float width = 0.36F;
  int facets = 6;
  float taper = 0.8F;
  float roughness = 0.35F;
  float bend = 0.06F;
  float twist = 20.0F;
  float sway = 0.0F;

  Gradient gradient =
      Gradient::even({srgb(0x150402), srgb(0xC01807), srgb(0xFF7D1A), srgb(0xFFF0BD)});
  float intensity = 1.0F;
  float heat = 0.55F;
  float root_heat = -0.1F;
  float edge_heat = 0.35F;
  float sharp = 0.3F;
  float flame_size = 0.3F;
  float stretch = 3.5F;
  float warp = 0.8F;
  float climb = 0.6F;
  float fray = 0.0F;
  float gloss = 0.7F;
  bool shadow = true;

  float sweep = 0.38F;
  float stagger = 0.12F;
  float rise_time = 0.18F;
  float rise_snap = 0.7F;
  float creep = 0.06F;
  float ignition = 0.3F;

  float burn_time = 1.1F;
  float burn_stagger = 0.5F;
  float ember_width = 0.08F;
  float ash_length = 0.5F;
  Color ash_color = srgb(0x38322F);
};

Fields fields(Tag<Crown>);
Freedom freedom(const Crown& layer);
double tail(const Crown& peaks);
Cost cost(const Crown& peaks, double duration);
/// The quads along a blade, at a quality's `detail`.
constexpr uint blade_segments(uint detail) {
  return 4 + 3 * detail;
}

void draw(const Crown& crown, const LayerFrame& frame, DrawList& out);

}  // namespace cantrip
