#pragma once

#include "draw/stone.hpp"
#include "fx/layer_type.hpp"

namespace cantrip {

/// A spire of stone courses round a glass core, which shows through clefts and at the top.
/// tower_fields.cpp describes each field.
struct Tower {
  float height = 5.8F;
  float radius = 0.95F;
  float top_radius = 0.34F;
  float flare = 1.4F;
  float course_height = 0.4F;
  int sides = 8;
  float jut = 0.1F;
  float chip = 0.6F;

  int clefts = 3;
  float cleft_width = 0.3F;
  float twist = 150.0F;

  int steps = 2;
  int buttresses = 5;
  float buttress_height = 0.55F;
  float buttress_depth = 0.5F;
  int claws = 5;
  float claw_lean = 12.0F;

  float tip = 0.24F;
  Color glass_color = srgb(0x7A5630);
  Color deep_color = srgb(0xE0640C);
  Color core_color = srgb(0xFFE9A8);
  float core_glow = 1.5F;
  float swirl = 0.9F;
  float swirl_speed = 0.12F;
  float outline = 0.5F;
  float outline_width = 0.09F;

  float rise_time = 0.76F;
  float lag = 0.22F;
  float screw = 50.0F;

  float crumble_time = 0.8F;
  float scatter = 3.4F;
  float rubble_time = 1.2F;
  float sink_time = 1.2F;

  Rock rock{.glow = 1.0F};
};

Fields fields(Tag<Tower>);
Freedom freedom(const Tower& layer);
double tail(const Tower& peaks);
Cost cost(const Tower& peaks, double duration);
void draw(const Tower& tower, const LayerFrame& frame, DrawList& out);
LayerType tower_layer();

}  // namespace cantrip
