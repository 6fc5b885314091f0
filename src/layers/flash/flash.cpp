#include "fx/layer_type.hpp"

namespace cantrip {
namespace {

/// Light added to the whole picture, which dies away.
struct Flash {
  Color color;
  float intensity = 0.15F;
  float half_distance = 40.0F;
  float rise = 0.03F;
  float decay = 0.12F;
  float fade = 0.15F;
};

Fields fields(Tag<Flash> /*tag*/) {
  return Fields{
      field(&Flash::color, "color", "Colour of the flash").group("Flash"),
      field(&Flash::intensity, "intensity", "Light added to every pixel, where 1 is white")
          .range(0, 100)
          .slider(0, 1)
          .scales_with(Gain::impact),
      field(&Flash::half_distance, "halfDistance", "Camera distance at which it is half as bright")
          .metres(0.01, 1e6)
          .slider(1, 100),
      field(&Flash::rise, "rise", "Time to come on").seconds(0, 60).slider(0, 1).group("Timing"),
      field(&Flash::decay, "decay", "Time to fall to about a third")
          .seconds(0.001, max_seconds)
          .slider(0.02, 2),
      field(&Flash::fade, "fade", "Time to go out, after the duration").seconds(0, 60).slider(0, 2),
  };
}

void draw(const Flash& flash, const LayerFrame& frame, DrawList& out) {
  const float left = std::exp(-static_cast<float>(frame.age) / flash.decay);
  const float level =
      left * frame.presence(flash.rise, flash.fade) * frame.nearness(flash.half_distance);
  out.flash += vec3(flash.color.premultiplied()) * (flash.intensity * level);
}

double tail(const Flash& flash) {
  return flash.fade;
}

}  // namespace

LayerType flash_layer() {
  return layer_type<Flash>("flash");
}

}  // namespace cantrip
