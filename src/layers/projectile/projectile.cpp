#include "core/directions.hpp"
#include "core/phase.hpp"
#include "fx/coating.hpp"
#include "fx/far_end.hpp"
#include "schema/part_fields.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

/// A body that leaves from where the layer is at that moment, and flies to a place that is fixed
/// then. Other layers ride it by playing on its `flight`.
struct Projectile {
  FarEnd end;
  float flight_time = 0.0F;
  float ease = 1.0F;
  float arc = 0.0F;
  float curve = 0.0F;
  float turn_time = 0.05F;
  int count = 1;
  float stagger = 0.0F;
  float scatter = 0.0F;
  float spread = 0.0F;
  float size = 0.5F;
  float aspect = 1.0F;
  float stretch = 0.0F;
  Coating coating{.material = material_with("glow")};
};

enum ProjectileBeat : uint { flight_beat, arrive_beat };

/// It hits the ground if it ends within this many metres of it.
constexpr double ground_hit_height = 0.25;

Fields fields(Tag<Projectile> /*tag*/) {
  using T = Projectile;
  Fields flight = joined({
      part_fields(&T::end),
      {
          field(&T::flight_time, "flightTime",
                "Time in the air. At 0, until the impact, or else the layer's end")
              .seconds(0, 3600)
              .slider(0, 3),
          field(&T::ease, "ease", "1 flies evenly; more speeds up, and less slows down")
              .range(0.25, 8)
              .slider(0.5, 3),
          field(&T::arc, "arc", "Height of its middle above the straight way")
              .metres(-1e4, 1e4)
              .slider(0, 8),
          field(&T::curve, "curve", "How far its middle swings to the left")
              .metres(-1e4, 1e4)
              .slider(-5, 5),
          field(&T::turn_time, "turnTime", "Time to swing from the layer's rotation to its way")
              .seconds(0, 60)
              .slider(0, 0.5),
          field(&T::count, "count", "Bodies in the volley")
              .range(1, 256)
              .slider(1, 16)
              .group("Volley"),
          field(&T::stagger, "stagger", "Time from each release to the next")
              .seconds(0, 3600)
              .slider(0, 0.5)
              .only_if([](const T& layer) { return layer.count > 1; }),
          field(&T::scatter, "scatter", "How far the middle of one's way may stray")
              .metres(0, 1e4)
              .slider(0, 5),
          field(&T::spread, "spread", "Radius within which each lands").metres(0, 1e4).slider(0, 5),
      },
  });
  flight.front().group("Flight");
  std::ranges::for_each(flight, &Field::steady);
  const Fields body{
      field(&T::size, "size", "Width of the body, whose top leads")
          .metres(0, 1e4)
          .slider(0, 3)
          .group("Body"),
      field(&T::aspect, "aspect", "Multiplies its length").range(0, 1000).slider(0.1, 4),
      field(&T::stretch, "stretch", "It is longer by the way that it goes in this time")
          .seconds(0, 10)
          .slider(0, 0.2),
  };
  return joined({flight, body, part_fields(&T::coating)});
}

double flight_time_of(const Projectile& layer, const LayerSpan& when) {
  if (layer.flight_time > 0.0F) {
    return as_written(layer.flight_time);
  }
  if (to_ticks(when.impact) > to_ticks(when.start)) {
    return when.impact - when.start;
  }
  // An endless layer has no end to arrive at, and its cast could then never be over.
  constexpr double endless_flight_time = 1.0;
  return when.span < max_seconds / 2.0 ? when.span : endless_flight_time;
}

double flight_time_in(const Projectile& layer, const LayerFrame& frame) {
  // The impact is on the cast's clock, which a layer that plays on a beat does not start from.
  return flight_time_of(layer, {frame.start, frame.span, frame.duration,
                                frame.beat() == nullptr ? frame.cast.impact : 0.0});
}

double release_age(const Projectile& layer, int index) {
  return index * as_written(layer.stagger);
}

/// The first is released even by a layer that lasts no time.
int released_within(const Projectile& layer, double duration) {
  const double stagger = as_written(layer.stagger);
  const double fit = stagger > 0.0 ? std::ceil(duration / stagger - 1e-9) : layer.count;
  return static_cast<int>(std::clamp<double>(fit, 1.0, layer.count));
}

Trajectory trajectory_of(const Projectile& layer, int index, const LayerFrame& frame) {
  const double age = release_age(layer, index);
  const Dice dice = frame.dice(index);
  Trajectory trajectory{.start = to_ticks(frame.start) + to_ticks(age),
                        .duration = flight_time_in(layer, frame),
                        .from = frame.anchor_at(age),
                        .to = end_point(layer.end, frame, age),
                        .ease = layer.ease,
                        .turn_time = layer.turn_time};
  if (layer.spread > 0.0F) {
    const dvec3 aside =
        level_direction(tau * dice.roll(0)) * (layer.spread * std::sqrt(dice.roll(1)));
    const double height = trajectory.to.y - frame.ground.under(trajectory.to).position.y;
    trajectory.to = frame.ground.under(trajectory.to + aside).position + dvec3(0.0, height, 0.0);
  }
  // A volley fans out to the sides and overhead, and never through the ground.
  const float bearing = pi * golden_sequence(index, frame.layer_dice().roll(0));
  const vec2 strayed =
      vec2(std::cos(bearing), std::sin(bearing)) * layer.scatter * dice.between(2, 0.5F, 1.0F);
  const vec3 left = yaw_rotation(yaw_of(trajectory.to - trajectory.from.position)) * side_axis;
  trajectory.bow = left * (layer.curve + strayed.x) + up_axis * (layer.arc + strayed.y);
  return trajectory;
}

void draw_body(const Projectile& layer, int index, const LayerFrame& frame, DrawList& out) {
  const Ticks age = frame.age_ticks - to_ticks(release_age(layer, index));
  const Ticks life = to_ticks(flight_time_in(layer, frame));
  if (age < 0 || age >= life) {
    return;
  }
  const std::optional<uint> coat = add_coating(out, layer.coating, age, life);
  if (!coat) {
    return;
  }
  const Trajectory trajectory = trajectory_of(layer, index, frame);
  const Placement place = trajectory.at(trajectory.start + age);
  const dvec3 earlier = trajectory.at(trajectory.start + age - to_ticks(layer.stretch)).position;
  const auto share = static_cast<float>(to_seconds(age) / trajectory.duration);
  out.add(CoatSprite{
      .centre = out.local(place.position),
      .heading = place.rotation * ahead_axis,
      .coat = *coat,
      .color = layer.coating.color_at(share, 1.0F),
      .half_size = 0.5F * layer.size * vec2(1.0F, layer.aspect * aspect_of(layer.coating.material)),
      .dissolve = layer.coating.erosion.at(share),
      .seed = frame.dice(index).roll(3),
      .stretch = 0.5F * static_cast<float>(glm::distance(earlier, place.position))});
}

void draw(const Projectile& layer, const LayerFrame& frame, DrawList& out) {
  for (int index = 0; index < released_within(layer, frame.duration); ++index) {
    draw_body(layer, index, frame, out);
  }
}

std::span<const std::string_view> beat_names(Tag<Projectile> /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"flight", "arrive"};
  return names;
}

/// The ground's, or else that of a wall square to its way.
vec3 normal_at_end(const Trajectory& trajectory, const Ground& ground) {
  const GroundPoint below = ground.under(trajectory.to);
  return trajectory.to.y - below.position.y < ground_hit_height ? below.normal
                                                                : -trajectory.heading(1.0F);
}

void beats(const Projectile& layer, const LayerFrame& frame, BeatSink& out) {
  const Ticks flight = to_ticks(flight_time_in(layer, frame));
  for (int index = 0; index < released_within(layer, frame.duration); ++index) {
    const Ticks released = to_ticks(release_age(layer, index));
    const double release = to_seconds(released);
    const double arrival = to_seconds(released + flight);
    if (out.wants(release) || out.wants(arrival)) {
      const Trajectory trajectory = trajectory_of(layer, index, frame);
      const auto number = static_cast<uint>(index);
      out.add({.kind = flight_beat,
               .number = number,
               .age = release,
               .position = trajectory.from.position,
               .trajectory = trajectory});
      out.add({.kind = arrive_beat,
               .number = number,
               .age = arrival,
               .position = trajectory.to,
               .normal = normal_at_end(trajectory, frame.ground)});
    }
  }
}

std::uint64_t most_beats(const Projectile& peaks, uint /*kind*/, double window, double duration) {
  return std::min(released_within(peaks, duration), released_within(peaks, window) + 1);
}

double beat_length(const Projectile& peaks, uint kind, const LayerSpan& when) {
  return kind == flight_beat ? flight_time_of(peaks, when) : 0.0;
}

Freedom freedom(const Projectile& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Projectile& peaks, const LayerSpan& when) {
  // Two ticks more, so that rounding cannot put the last arrival after the layer's end.
  return release_age(peaks, released_within(peaks, when.duration) - 1) +
         flight_time_of(peaks, when) - when.duration + to_seconds(2);
}

Cost cost(const Projectile& peaks, double duration) {
  return {.vertices = 4 * static_cast<std::uint64_t>(released_within(peaks, duration))};
}

}  // namespace

LayerType projectile_layer() {
  LayerType type = layer_type<Projectile>("projectile");
  type.leaves_the_hand = true;
  return type;
}

}  // namespace cantrip
