#pragma once

#include "fx/layer_type.hpp"

namespace cantrip {

/// Ribbons of light that wind about an axis. Each is born at one end of it, travels to the other,
/// and is born again with new dice.
struct Ribbons {
  int count = 12;
  float radius = 1.1F;
  Curve profile = Curve::even({1.0F});
  float radius_scatter = 0.3F;
  vec3 axis = up_axis;
  float length = 2.2F;
  float life = 3.5F;
  Range turns{0.5F, 0.9F};
  float pitch = 0.25F;
  float spin = 110.0F;
  float counter_share = 0.0F;
  float trail = 0.25F;

  float tilt = 22.0F;
  float wander = 0.16F;
  float wander_waves = 1.6F;
  float wander_rate = 0.2F;

  Range width{0.12F, 0.5F};
  float width_bias = 1.6F;
  float twists = 1.2F;
  float twist_rate = 0.2F;
  float silk_length = 2.5F;
  float flow = 0.3F;
  float erosion = 0.05F;
  float softness = 0.15F;

  Color color = srgb(0xC46BFF);
  Color edge_color = srgb(0x4A1FD6);
  Color other_color = srgb(0x7A6BFF);
  float intensity = 1.6F;
  float variation = 0.4F;
  float cover = 0.2F;
  float clearance = 0.0F;
  float sheen = 1.0F;
  float hem = 2.0F;
  Color hem_color = srgb(0xF0D4FF);
  float hem_width = 0.09F;

  float rise = 0.8F;
  float fade = 1.0F;
  float start_scale = 0.15F;
  float end_scale = 0.1F;
};

Fields fields(Tag<Ribbons> tag);
Freedom freedom(const Ribbons& layer);
void draw(const Ribbons& ribbons, const LayerFrame& frame, DrawList& out);
double tail(const Ribbons& ribbons);
Cost cost(const Ribbons& peaks, double duration);

LayerType ribbons_layer();

}  // namespace cantrip
