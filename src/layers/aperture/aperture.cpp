#include "core/phase.hpp"
#include "draw/gradient_stops.hpp"
#include "fx/layer_type.hpp"
#include "layers/aperture/aperture.shared.h"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// A circle that a spark scribes in the air, and the hole that opens inside it.
struct Aperture {
  float radius = 2.0F;
  float hover = 0.5F;

  float scribe_time = 0.6F;
  float scribe_trail = 2.2F;
  float scribe_trail_heat = 3.0F;
  float feather = 0.5F;

  Gradient gradient =
      Gradient::even({srgb(0x4A0A00), srgb(0xFF4A0A), srgb(0xFFAB34), srgb(0xFFF6E0)});
  float intensity = 2.0F;
  float heat = 0.8F;
  float ring_width = 0.03F;
  float ring_inner = 0.02F;
  float ring_outer = 0.16F;
  float halo = 0.4F;
  int strands = 7;
  float strand_spread = 0.2F;
  float spin = 0.7F;

  Color hole_color = srgb(0x000000);
  float hole_edge = 0.03F;
  float aperture_delay = 0.8F;
  float iris_time = 0.5F;
  float close_time = 0.45F;
  float cool_time = 0.6F;
  float fall = 0.3F;
};

bool has_strands(const Aperture& layer) {
  return layer.strands > 0;
}

Fields stroke_fields() {
  using A = Aperture;
  return Fields{
      field(&A::radius, "radius", "Radius of the circle")
          .metres(0, 500)
          .slider(0.2, 6)
          .group("Circle"),
      field(&A::hover, "hover", "Height of its foot above the anchor")
          .metres(-500, 500)
          .slider(0, 3),
      field(&A::scribe_time, "scribeTime", "Time for the spark to run round")
          .seconds(0, 60)
          .slider(0, 3)
          .group("Scribing"),
      field(&A::scribe_trail, "scribeTrail", "Length behind the spark over which the stroke cools")
          .metres(0.01, 1000)
          .slider(0.1, 8),
      field(&A::scribe_trail_heat, "scribeTrailHeat", "How many times hotter it is at the spark")
          .range(1, 50)
          .slider(1, 8),
      field(&A::feather, "feather", "Length over which each end of the stroke fades")
          .metres(0.01, 100)
          .slider(0.05, 2),
  };
}

Fields ring_fields() {
  using A = Aperture;
  return Fields{
      field(&A::gradient, "gradient", "Colour from the coolest to the hottest").group("Ring"),
      field(&A::intensity, "intensity", "Multiplies the colour")
          .range(0, 1e4)
          .slider(0, 8)
          .scales_with(Gain::glow),
      field(&A::heat, "heat", "How far up the gradient the settled ring burns").range(0, 2),
      field(&A::ring_width, "ringWidth", "Width of its line").metres(0.001, 10).slider(0.005, 0.2),
      field(&A::ring_inner, "ringInner",
            "How far its glow reaches over the hole, which more than a few centimetres fills")
          .metres(0.001, 100)
          .slider(0.001, 0.3),
      field(&A::ring_outer, "ringOuter", "How far its glow reaches outward")
          .metres(0.001, 100)
          .slider(0.01, 1),
      field(&A::halo, "halo", "Heat of that glow, as a share of the line's").range(0, 1),
      field(&A::strands, "strands", "Threads of fire that wind round the line").range(0, 16),
      field(&A::strand_spread, "strandSpread", "How far out they stray")
          .metres(0, 100)
          .slider(0, 1)
          .scales_with(Gain::noise)
          .only_if(has_strands),
      field(&A::spin, "spin", "Turns a second that they make")
          .range(-20, 20)
          .slider(-3, 3)
          .unit("1/s")
          .steady()
          .only_if(has_strands),
  };
}

Fields hole_fields() {
  using A = Aperture;
  return Fields{
      field(&A::hole_color, "holeColor", "All that is seen through the hole").group("Hole"),
      field(&A::hole_edge, "holeEdge", "Width of its soft edge").metres(0, 100).slider(0, 0.5),
      field(&A::aperture_delay, "apertureDelay",
            "Share of the scribing that passes before it opens")
          .range(0, 4)
          .slider(0, 1.5),
      field(&A::iris_time, "irisTime", "Time to open").seconds(0, 60).slider(0, 2),
      field(&A::close_time, "closeTime", "Time to shut, after the duration")
          .seconds(0, 60)
          .slider(0, 2)
          .group("Closing"),
      field(&A::cool_time, "coolTime", "Time that the ring takes to die, beyond that")
          .seconds(0, 60)
          .slider(0, 2),
      field(&A::fall, "fall", "How far the ring sinks as it dies").metres(-100, 100).slider(0, 2),
  };
}

Fields fields(Tag<Aperture> /*tag*/) {
  return joined({stroke_fields(), ring_fields(), hole_fields()});
}

Freedom freedom(const Aperture& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Aperture& layer) {
  return layer.close_time + layer.cool_time;
}

void draw(const Aperture& layer, const LayerFrame& frame, DrawList& out) {
  constexpr double spin_period = 1024.0;
  // By this many turns, the hot trail behind the spark has left the circle.
  constexpr float settled_turns = 4.0F;
  constexpr float dead_stop = 1e-4F;

  const auto lived = static_cast<float>(std::min(frame.age, frame.duration));
  const auto overdue = static_cast<float>(frame.age - frame.duration);
  const float opened =
      ease_out(progress(lived, layer.scribe_time * layer.aperture_delay, layer.iris_time));
  const float shut = progress(overdue, 0.0F, layer.close_time);
  const float cooled = progress(overdue, 0.0F, static_cast<float>(tail(layer)));
  const float height = layer.hover + layer.radius - layer.fall * cooled * cooled;
  const auto turns = static_cast<float>(frame.age) / std::max(layer.scribe_time, dead_stop);

  ApertureDraw aperture{.centre = out.local(frame.anchor.to_world(up_axis * height)),
                        .radius = layer.radius,
                        .across = frame.anchor.rotation * vec3(-1.0F, 0.0F, 0.0F),
                        .hole_radius = layer.radius * opened * (1.0F - shut * shut),
                        .hole_color = layer.hole_color.rgb(),
                        .hole_edge = layer.hole_edge,
                        .drawn = tau * std::min(turns, settled_turns),
                        .feather = layer.feather,
                        .trail = layer.scribe_trail,
                        .trail_heat = turns < settled_turns ? layer.scribe_trail_heat : 1.0F,
                        .width = layer.ring_width,
                        .inner = layer.ring_inner,
                        .outer = layer.ring_outer,
                        .halo = layer.halo,
                        .heat = layer.heat * (1.0F - cooled * cooled),
                        .strands = static_cast<float>(layer.strands),
                        .strand_spread = layer.strand_spread,
                        .turned = wrap_to_period(frame.age * layer.spin, spin_period),
                        .up = frame.anchor.rotation * up_axis,
                        .seed = frame.dice(0).roll(0)};
  fill_stops(aperture.glow, layer.gradient, vec4(layer.intensity));
  if (layer.radius > 0.0F) {
    out.add(aperture);
  }
}

}  // namespace

LayerType aperture_layer() {
  return layer_type<Aperture>("aperture");
}

}  // namespace cantrip
