#include "fx/thinning.hpp"

namespace cantrip {
namespace {

double distance_to_segment(dvec3 point, dvec3 from, dvec3 to) {
  const dvec3 way = to - from;
  const double along = glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-9);
  return glm::distance(point, from + way * std::clamp(along, 0.0, 1.0));
}

/// From the camera to the cast's way, or to the wake that a layer has left within its tail.
double distance_to_wake(const LayerFrame& frame, double tail) {
  constexpr int pieces = 4;

  double nearest = distance_to_segment(frame.camera, frame.cast.caster, frame.cast.target);
  const double oldest = std::max(frame.age - tail, 0.0);
  dvec3 from = frame.anchor.position;
  for (int piece = 1; piece <= pieces; ++piece) {
    const dvec3 to = frame.place_at(std::lerp(frame.age, oldest, 1.0 * piece / pieces)).position;
    nearest = std::min(nearest, distance_to_segment(frame.camera, from, to));
    from = to;
  }
  return nearest;
}

/// A layer's largest length, and as far as its largest speed and acceleration go within its tail.
/// It is taken at the peaks, since what was born of an earlier size may still be alive.
double unscaled_reach(const LayerPlay& play, double tail) {
  LayerBytes peaks;
  play.play.evaluate(play.layer, 0.0, peaks.data());
  play.play.raise(play.layer, peaks.data());
  const auto largest_in = [&](std::string_view unit) {
    float largest = 0.0F;
    for (const Field& field : play.layer.type.schema->fields()) {
      if (field.unit_name == unit && field.applies(peaks.data())) {
        const Value value = get_field(peaks.data(), field);
        for (const float number : components(value)) {
          largest = std::max(largest, std::abs(number));
        }
      }
    }
    return largest;
  };
  return largest_in("m") + (largest_in("m/s") + 0.5 * largest_in("m/s2") * tail) * tail;
}

}  // namespace

float detail_of(const LayerPlay& play, const LayerFrame& frame, const Detail& detail) {
  const double limit = detail.thin_distance * std::max(frame.scale, 1.0F);
  double distance = glm::distance(frame.camera, frame.anchor.position);
  if (limit <= 0.0 || distance <= limit) {
    return detail.share;
  }
  const double tail = to_seconds(play.play.tail(play.layer));
  if (frame.anchor_varies()) {
    distance = distance_to_wake(frame, tail);
  }
  const double nearness =
      limit / std::max(distance - unscaled_reach(play, tail) * frame.scale, limit);
  return detail.share * static_cast<float>(nearness * nearness);
}

}  // namespace cantrip
