#include "core/phase.hpp"
#include "draw/ground_cue.shared.h"
#include "fx/layer_type.hpp"

namespace cantrip {
namespace {

enum class CueShape : uint { circle = cue_circle, cone = cue_cone, lane = cue_lane };

/// A warning or a boundary on the ground, which no wall, smoke or fire can hide.
struct IndicatorLayer {
  CueShape shape = CueShape::circle;
  float radius = 3.0F;
  float inner_radius = 0.0F;
  float angle = 70.0F;
  float length = 8.0F;
  float width = 2.0F;
  float reach = 0.5F;
  Color color = srgb(0xFF5A36);
  float intensity = 1.5F;
  float line_width = 0.06F;
  float fill = 0.35F;
  float progress = 0.0F;
  int marks = 12;
  float flow = 0.5F;
  float covered = 0.8F;
  float fade_in = 0.12F;
  float fade_out = 0.2F;
};

template <CueShape... Shapes>
bool cue_is(const IndicatorLayer& layer) {
  return ((layer.shape == Shapes) || ...);
}

Fields fields(Tag<IndicatorLayer> /*tag*/) {
  using T = IndicatorLayer;
  using enum CueShape;
  return {
      field(&T::shape, "shape", "A circle round the anchor, or a cone or a lane that starts at it")
          .choices({"circle", "cone", "lane"})
          .group("Shape"),
      field(&T::radius, "radius", "Distance to its rim")
          .metres(0, 1e4)
          .slider(0, 15)
          .only_if(cue_is<circle, cone>),
      field(&T::inner_radius, "innerRadius", "Radius of its safe middle")
          .metres(0, 1e4)
          .slider(0, 15)
          .only_if(cue_is<circle>),
      field(&T::angle, "angle", "Opening of the cone").degrees(1, 359).only_if(cue_is<cone>),
      field(&T::length, "length", "Length of the lane")
          .metres(0, 1e4)
          .slider(0, 30)
          .only_if(cue_is<lane>),
      field(&T::width, "width", "Width of the lane")
          .metres(0, 1e4)
          .slider(0, 8)
          .only_if(cue_is<lane>),
      field(&T::reach, "reach", "How far above and below its middle it still lands")
          .metres(0.01, 1000)
          .slider(0.1, 5),
      field(&T::color, "color", "Its colour, and its opacity").group("Look"),
      field(&T::intensity, "intensity", "Multiplies the colour").range(0, 100).slider(0, 5),
      field(&T::line_width, "lineWidth", "Width of its outline, which is never under 2 pixels")
          .metres(0.001, 100)
          .slider(0.01, 0.3),
      field(&T::fill, "fill", "Strength of the wash inside it").range(0, 1),
      field(&T::progress, "progress", "How far out that has filled, to count down to a hit")
          .range(0, 1)
          .only_if([](const T& layer) { return layer.fill > 0.0F; }),
      field(&T::marks, "marks", "Ticks along its rim, or arrows along a lane")
          .range(0, 256)
          .slider(0, 48),
      field(&T::flow, "flow", "How many of those pass a place in a second")
          .range(-100, 100)
          .slider(-4, 4)
          .unit("1/s")
          .steady()
          .only_if([](const T& layer) { return layer.marks > 0; }),
      field(&T::covered, "covered", "Its opacity behind something solid, where it is hatched")
          .range(0, 1),
      field(&T::fade_in, "fadeIn", "Time to appear").seconds(0, 60).slider(0, 1).group("Timing"),
      field(&T::fade_out, "fadeOut", "Time to vanish, after the duration")
          .seconds(0, 60)
          .slider(0, 2),
  };
}

float extent_of(const IndicatorLayer& layer) {
  if (layer.shape == CueShape::circle) {
    return std::min(layer.inner_radius, layer.radius);
  }
  return 0.5F * (layer.shape == CueShape::cone ? glm::radians(layer.angle) : layer.width);
}

void draw(const IndicatorLayer& layer, const LayerFrame& frame, DrawList& out) {
  const float size = layer.shape == CueShape::lane ? layer.length : layer.radius;
  const float opacity = layer.color.rgba.a * frame.presence(layer.fade_in, layer.fade_out);
  if (size <= 0.0F || opacity <= 0.0F) {
    return;
  }
  const GroundPoint below = frame.ground.under(frame.anchor.position);
  const float yaw = yaw_of(frame.anchor.rotation * vec3(0.0F, 0.0F, 1.0F));
  out.add(GroundCue{.centre = out.local(below.position),
                    .shape = static_cast<uint>(layer.shape),
                    .normal = below.normal,
                    .reach = layer.reach + 2.0F * frame.ground.unevenness(below.position, size),
                    .heading = {std::sin(yaw), std::cos(yaw)},
                    .size = size,
                    .extent = extent_of(layer),
                    .light = layer.color.rgb() * layer.intensity,
                    .opacity = opacity,
                    .line_width = layer.line_width,
                    .fill = layer.fill,
                    .progress = layer.progress,
                    .covered = layer.covered,
                    .marks = static_cast<float>(layer.marks),
                    .phase = phase_of(frame.age * layer.flow)});
}

Freedom freedom(const IndicatorLayer& /*layer*/) {
  return {.turning = Turning::yaw, .is_scalable = true};
}

double tail(const IndicatorLayer& peaks) {
  return peaks.fade_out;
}

}  // namespace

LayerType indicator_layer() {
  return layer_type<IndicatorLayer>("indicator");
}

}  // namespace cantrip
