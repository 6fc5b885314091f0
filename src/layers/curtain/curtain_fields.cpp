#include "layers/curtain/curtain.hpp"

namespace cantrip {
namespace {

bool is_ring(const Curtain& curtain) {
  return curtain.path == CurtainPath::ring;
}

bool is_line(const Curtain& curtain) {
  return curtain.path == CurtainPath::line;
}

bool has_depth(const Curtain& curtain) {
  return curtain.sheets > 1;
}

}  // namespace

Fields fields(Tag<Curtain> /*tag*/) {
  using C = Curtain;
  return {
      field(&C::path, "path", "A ring round the anchor, or the cast's line up to it")
          .choices({"ring", "line"})
          .group("Wall"),
      field(&C::radius, "radius", "Distance from the centre to the wall")
          .metres(0, 500)
          .slider(0, 20)
          .only_if(is_ring),
      field(&C::gap, "gap", "Length of the line that stays bare in front of the caster")
          .metres(0, 500)
          .slider(0, 5)
          .only_if(is_line),
      field(&C::height, "height", "How high the tongues reach").metres(0, 500).slider(0, 8),
      field(&C::unevenness, "unevenness", "How much height and density vary along the wall")
          .range(0, 1),
      field(&C::lean, "lean", "Tilt out of a ring, or to the sides of a line").degrees(-80, 80),
      field(&C::sheets, "sheets", "Nested sheets, from tall and cool to low and hot")
          .range(1, 8)
          .steady(),
      field(&C::thickness, "thickness", "Width of the band in which the sheets stand")
          .metres(0, 100)
          .slider(0, 3)
          .only_if(has_depth),
      field(&C::sweep, "sweep", "Time to spread from the near side round to the far side")
          .seconds(0, 60)
          .slider(0, 2)
          .steady()
          .only_if(is_ring)
          .group("Timing"),
      field(&C::rise_time, "riseTime", "Time for one place to reach full height")
          .seconds(0, 60)
          .slider(0, 2)
          .steady(),
      field(&C::burn_time, "burnTime", "Time for one place to die down after that")
          .seconds(0.01, 3600)
          .slider(0.1, 4)
          .steady()
          .only_if(is_line),
      field(&C::fade_time, "fadeTime", "Time to sink away once the duration is over")
          .seconds(0, 60)
          .slider(0, 3)
          .steady(),
      field(&C::style, "style", "What the wall is made of")
          .choices({"flame", "spray"})
          .group("Look"),
      field(&C::scroll, "scroll", "How fast the pattern climbs")
          .range(-100, 100)
          .slider(0, 4)
          .unit("1/s")
          .steady(),
      field(&C::noise_size, "noiseSize", "Length of wall that one stretch of the pattern covers")
          .metres(0.05, 500)
          .slider(0.5, 12)
          .steady(),
      field(&C::churn, "churn", "How far the tongues sway").range(0, 1).scales_with(Gain::noise),
      field(&C::erosion, "erosion", "Opens gaps by dissolving the thin parts").range(0, 1),
      field(&C::gradient, "gradient", "Colour from the coolest edge to the hottest core"),
      field(&C::intensity, "intensity", "Multiplies the colour")
          .range(0, 1e4)
          .slider(0, 10)
          .scales_with(Gain::glow),
      field(&C::opacity, "opacity", "How much it hides of what is behind; at 0 it only adds light")
          .range(0, 1),
      field(&C::softness, "softness", "Depth over which it fades into the ground")
          .metres(0, 100)
          .slider(0, 2),
  };
}

LayerType curtain_layer() {
  return layer_type<Curtain>("curtain");
}

}  // namespace cantrip
