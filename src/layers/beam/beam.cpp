#include "core/directions.hpp"
#include "draw/coat_strip.hpp"
#include "fx/coating.hpp"
#include "fx/far_end.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

constexpr int most_beam_segments = 256;

/// A ribbon from the layer's place to another, that faces the camera.
struct Beam {
  FarEnd end;
  float range = 100.0F;
  float width = 0.3F;
  Curve width_curve = Curve::even({1.0F});
  float repeat = 0.0F;
  float sag = 0.0F;
  float wobble = 0.0F;
  float wobble_size = 1.5F;
  float wobble_speed = 4.0F;
  int segments = 48;
  float travel_time = 0.0F;
  float fade_in = 0.05F;
  float fade_out = 0.15F;
  Coating coating{.material = material_with("band"), .softness = 0.05F};
};

Fields fields(Tag<Beam> /*tag*/) {
  using T = Beam;
  const auto wobbles = [](const T& beam) { return beam.wobble > 0.0F; };
  const Fields own{
      field(&T::range, "range", "It stops this far from its start, if its end is further")
          .metres(0, 1e5)
          .slider(0, 100),
      field(&T::width, "width", "Width from edge to edge").metres(0, 1e4).slider(0, 3),
      field(&T::width_curve, "widthCurve", "Multiplies the width along it")
          .range(0, 1000)
          .slider(0, 4),
      field(&T::repeat, "repeat", "Length of one repeat of its textures, or 0 to fit them to it")
          .metres(0, 1e4)
          .slider(0, 10),
      field(&T::sag, "sag", "How far its middle hangs, or below 0 arches")
          .metres(-1e4, 1e4)
          .slider(-3, 3),
      field(&T::wobble, "wobble", "How far it wanders from its line")
          .metres(0, 1e4)
          .slider(0, 1)
          .scales_with(Gain::noise),
      field(&T::wobble_size, "wobbleSize", "Length of a bend")
          .metres(0.01, 1e4)
          .slider(0.1, 6)
          .only_if(wobbles),
      field(&T::wobble_speed, "wobbleSpeed", "Bends that pass along it in a second")
          .range(-1000, 1000)
          .slider(-20, 20)
          .unit("1/s")
          .steady()
          .only_if(wobbles),
      field(&T::segments, "segments", "Straight pieces that it is made of")
          .range(1, most_beam_segments)
          .slider(1, 128),
      field(&T::travel_time, "travelTime", "Time for its tip to reach its end")
          .seconds(0, 3600)
          .slider(0, 1)
          .group("Timing"),
      field(&T::fade_in, "fadeIn", "Time to appear").seconds(0, 3600).slider(0, 1),
      field(&T::fade_out, "fadeOut", "Time to vanish, after the duration")
          .seconds(0, 3600)
          .slider(0, 2),
  };
  Fields end = part_fields(&T::end);
  end.front().group("Beam");
  return joined({end, own, part_fields(&T::coating)});
}

/// Across the beam. It is nothing at both ends, which stay where they are put.
vec2 wobble_at(const Beam& beam, const LayerFrame& frame, float metres, float length) {
  const double place = metres / beam.wobble_size - frame.age * beam.wobble_speed;
  const float held = ease_smooth(saturate(std::min(metres, length - metres) / beam.wobble_size));
  return vec2(wander(frame.dice(1), place), wander(frame.dice(2), place + 0.5)) * beam.wobble *
         held;
}

void draw(const Beam& beam, const LayerFrame& frame, DrawList& out) {
  const vec3 way = end_point(beam.end, frame, frame.age) - frame.anchor.position;
  const bool is_supplied = beam.end.to == EndAnchor::target && frame.has_supplied_target();
  const float length = std::min(glm::length(way), is_supplied ? infinity : beam.range) *
                       progress(static_cast<float>(frame.age), 0.0F, beam.travel_time);
  Coating coating = beam.coating;
  const float repeats = beam.repeat > 0.0F ? length / beam.repeat : 1.0F;
  coating.material.tiling.x *= repeats;
  coating.material.noise_tiling.x *= repeats;
  const std::optional<uint> coat = add_coating(out, coating, frame.age_ticks, to_ticks(frame.span),
                                               {.repeats_u = beam.repeat > 0.0F});
  if (!coat || length <= 0.0F) {
    return;
  }

  const vec3 start = out.local(frame.anchor.position);
  const vec3 heading = unit_or(way, ahead_axis);
  const quat axes = facing_along(heading);
  const float presence = frame.presence(beam.fade_in, beam.fade_out);
  std::array<StripPoint, most_beam_segments + 1> points;
  for (int index = 0; index <= beam.segments; ++index) {
    const float share = static_cast<float>(index) / static_cast<float>(beam.segments);
    const float metres = share * length;
    const vec3 aside = axes * vec3(wobble_at(beam, frame, metres, length), 0.0F) -
                       up_axis * (beam.sag * 4.0F * share * (1.0F - share));
    points[index] = {start + heading * metres + aside, beam.width * beam.width_curve.at(share),
                     coating.color_at(share, presence), share, coating.erosion.at(share)};
  }
  add_coat_strip(out, *coat, std::span(points).first(beam.segments + 1), frame.dice(0).roll(0));
}

Freedom freedom(const Beam& beam) {
  return {.turning = beam.end.to == EndAnchor::layer ? Turning::free : Turning::none,
          .is_scalable = true};
}

double tail(const Beam& peaks) {
  return peaks.fade_out;
}

Cost cost(const Beam& peaks, double /*duration*/) {
  return {.vertices = 2 * static_cast<std::uint64_t>(peaks.segments + 1)};
}

}  // namespace

LayerType beam_layer() {
  LayerType type = layer_type<Beam>("beam");
  type.leaves_the_hand = true;
  return type;
}

}  // namespace cantrip
