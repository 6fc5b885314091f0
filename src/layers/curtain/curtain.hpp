#pragma once

#include "fx/layer_type.hpp"

namespace cantrip {

enum class CurtainPath { ring, line };
enum class CurtainStyle { flame, spray };

/// A wall of flame or spray that stands on the ground, round the anchor or along the way to it.
struct Curtain {
  CurtainPath path = CurtainPath::ring;
  float radius = 3.0F;
  float gap = 1.0F;
  float height = 2.0F;
  float unevenness = 0.5F;
  float lean = 10.0F;
  int sheets = 3;
  float thickness = 0.7F;

  float sweep = 0.35F;
  float rise_time = 0.2F;
  float burn_time = 0.9F;
  float fade_time = 0.8F;

  CurtainStyle style = CurtainStyle::flame;
  float scroll = 1.0F;
  float noise_size = 3.5F;
  float churn = 0.8F;
  float erosion = 0.0F;
  Gradient gradient =
      Gradient::even({srgb(0x300602), srgb(0xd8280a), srgb(0xff8420), srgb(0xffe9b0)});
  float intensity = 2.2F;
  float opacity = 0.7F;
  float softness = 0.4F;
};

Fields fields(Tag<Curtain>);
Freedom freedom(const Curtain& curtain);
double tail(const Curtain& peaks);
Cost cost(const Curtain& peaks, double duration);
void draw(const Curtain& curtain, const LayerFrame& frame, DrawList& out);

LayerType curtain_layer();

}  // namespace cantrip
