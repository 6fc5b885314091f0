#include "layers/boulders/boulders.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "draw/stone_motion.hpp"
#include "draw/surveyed_ground.hpp"

namespace cantrip {
namespace {

enum BoulderBeat : uint { emerge_beat, land_beat };

/// A boulder fills about this much of its box.
constexpr float boulder_fill = 0.8F;

/// How much more a crag narrows than a boulder.
constexpr float crag_taper = 0.3F;

/// What is settled about one boulder before it moves.
struct Boulder {
  Dice dice;
  float bulk = 0.0F;  ///< From 0 for the smallest to 1 for the largest.
  float radius = 0.0F;
  float start = 0.0F;         ///< The layer's age as it breaks the ground.
  dvec3 source{0.0};          ///< On the ground.
  quat facing = no_rotation;  ///< Turns +Z along the way, or out of the ring.
};

/// A throw, which is one flight and one hop.
struct Throw {
  vec3 drift{0.0F};  ///< Level speed.
  float speed = 0.0F;
  float flight = 0.0F;
  float hop = 0.0F;
};

/// A drawn stroke has no boulders on the way to its start.
float bare_length(const Boulders& boulders, const CastGeometry& cast) {
  const float lead = cast.route != nullptr ? static_cast<float>(cast.route->lead()) : 0.0F;
  return std::max(boulders.gap, lead);
}

int count_of(const Boulders& boulders, const CastGeometry& cast) {
  if (boulders.path == BoulderPath::ring) {
    return boulders.count;
  }
  const float length = static_cast<float>(cast.distance) - bare_length(boulders, cast);
  return static_cast<int>(std::clamp(length * boulders.density, 0.0F, float{most_boulders}));
}

Boulder boulder_of(const Boulders& boulders, const LayerFrame& frame, int index, int count) {
  Boulder boulder{.dice = frame.dice(index)};
  const Dice dice = boulder.dice;
  // Steps of the golden ratio give every few neighbours a large one among them.
  const float rank = golden_sequence(index, 0.3F * dice.roll(0));
  boulder.bulk = std::pow(rank, boulders.size_bias);
  boulder.radius = 0.5F * boulders.size.at(boulder.bulk);
  boulder.start = boulders.stagger * dice.roll(1);

  const float share = (static_cast<float>(index) + dice.roll(2)) / static_cast<float>(count);
  const float aside = 0.5F * boulders.band * dice.signed_roll(3);
  if (boulders.path == BoulderPath::ring) {
    boulder.facing = frame.anchor.rotation * yaw_rotation(tau * share);
    boulder.source =
        frame.anchor.position + dvec3(boulder.facing * vec3(0.0F, 0.0F, boulders.radius + aside));
  } else {
    const double metres = std::lerp(bare_length(boulders, frame.cast), frame.cast.distance, share);
    boulder.facing = yaw_rotation(yaw_of(frame.cast.heading_at(metres)));
    boulder.source = frame.cast.point_at(metres) + dvec3(boulder.facing * vec3(aside, 0.0F, 0.0F));
    boulder.source += frame.anchor.position - frame.cast.target;
    boulder.start += boulders.delay + static_cast<float>(frame.cast.time_at(metres) - frame.start);
  }
  boulder.source = frame.ground.under(boulder.source).position;
  return boulder;
}

/// The height of a resting boulder's centre.
float rest_height(const Boulders& boulders, const Boulder& boulder) {
  return boulder.radius * (1.0F - 2.0F * boulders.buried);
}

/// How deep its centre starts, so that none of it shows.
float start_depth(const Boulders& boulders, const Boulder& boulder) {
  return boulder.radius * std::max(boulders.stretch, 1.0F) / boulder_fill;
}

Throw throw_of(const Boulders& boulders, const Boulder& boulder) {
  const Dice dice = boulder.dice;
  const float side = std::copysign(dice.between(4, 0.35F, 1.0F), dice.signed_roll(3));
  const float climb = start_depth(boulders, boulder) + rest_height(boulders, boulder);
  const float speed = boulders.speed.at((1.0F - boulder.bulk) * dice.between(5, 0.3F, 1.0F));
  // It is launched from underground, so as to pass its resting height at that speed.
  const float launch = std::sqrt(speed * speed + 2.0F * boulders.gravity * climb);
  return {boulder.facing * vec3(boulders.outward * side, 0.0F, boulders.forward * dice.roll(6)),
          launch, (launch + speed) / boulders.gravity,
          2.0F * boulders.bounce * speed / boulders.gravity};
}

/// The time at full speed that would take it as far. It slows to a stop after it lands.
float travel_time(const Throw& thrown, float time) {
  constexpr float roll_time = 0.25F;
  constexpr float kept_speed = 0.6F;
  const float stopping = thrown.hop + roll_time;
  const float slowed = ease_out(progress(time, thrown.flight, stopping), 2.0F);
  return std::min(time, thrown.flight) + 0.5F * kept_speed * stopping * slowed;
}

struct BoulderPose {
  dvec3 foot{0.0};  ///< The ground under it.
  float height = 0.0F;
  quat rotation = no_rotation;
};

/// Over open ground it goes straight to where it will rest, so that no rock on the way jolts it.
dvec3 foot_of_throw(const Ground& ground, const Boulder& boulder, const Throw& thrown,
                    float travelled) {
  const auto ground_at = [&](float time) {
    return ground.under(boulder.source + dvec3(thrown.drift * time)).position;
  };
  if (!is_open(ground)) {
    return ground_at(travelled);
  }
  const float whole = travel_time(thrown, infinity);
  return glm::mix(boulder.source, ground_at(whole), double{travelled / whole});
}

BoulderPose thrown_pose(const Boulders& boulders, const LayerFrame& frame, const Boulder& boulder,
                        float time) {
  const Throw thrown = throw_of(boulders, boulder);
  const float travelled = travel_time(thrown, time);
  const float hopped = std::clamp(time - thrown.flight, 0.0F, thrown.hop);
  const float height =
      time < thrown.flight
          ? (thrown.speed - 0.5F * boulders.gravity * time) * time - start_depth(boulders, boulder)
          : rest_height(boulders, boulder) +
                0.5F * boulders.gravity * hopped * (thrown.hop - hopped);

  // The tumble is counted back from rest, so that it always ends lying on its side.
  const float to_go = travel_time(thrown, infinity) - travelled;
  const float spin = glm::radians(boulders.spin) * (1.0F - 0.6F * boulder.bulk);
  const quat lying =
      yaw_rotation(tau * boulder.dice.roll(7)) * glm::angleAxis(0.5F * pi, vec3(1.0F, 0.0F, 0.0F));
  return {foot_of_throw(frame.ground, boulder, thrown, travelled), height,
          tumble(boulder.dice.of(0), spin * to_go) * lying};
}

BoulderPose shouldered_pose(const Boulders& boulders, const LayerFrame& frame,
                            const Boulder& boulder, float time) {
  const Dice dice = boulder.dice;
  const float rising = progress(time, 0.0F, boulders.rise_time);
  const float risen = ease_out(rising);
  const float rest = rest_height(boulders, boulder) * boulders.stretch;
  const float height = blend(-start_depth(boulders, boulder), rest, risen) +
                       0.35F * boulder.radius * std::sin(pi * rising);
  const vec3 back = boulder.facing * vec3(0.0F, 0.0F, boulders.shove * (risen - 1.0F));
  const float lean = glm::radians(boulders.lean) * dice.between(4, 0.4F, 1.6F) * risen;
  return {frame.ground.under(boulder.source + dvec3(back)).position, height,
          boulder.facing * yaw_rotation(0.6F * dice.signed_roll(5)) *
              glm::angleAxis(lean, vec3(1.0F, 0.0F, 0.0F))};
}

}  // namespace

void draw(const Boulders& boulders, const LayerFrame& frame, DrawList& out) {
  const bool is_ring = boulders.path == BoulderPath::ring;
  const uint form = boulders.form == BoulderForm::crag ? stone_crag : stone_boulder;
  const uint look = out.add(stone_look(boulders.rock, frame.scale));
  const auto overdue = static_cast<float>(frame.age - frame.duration);
  const int count = count_of(boulders, frame.cast);
  const Incline incline = incline_round(frame.ground, frame.anchor.position, boulders.radius);
  for (int index = 0; index < count; ++index) {
    const Boulder boulder = boulder_of(boulders, frame, index, count);
    const Dice dice = boulder.dice;
    const float time = static_cast<float>(frame.age) - boulder.start;
    const float sunk = progress(overdue, boulders.sink_stagger * dice.roll(8), boulders.sink_time);
    if (time <= 0.0F || sunk >= 1.0F) {
      continue;
    }
    const BoulderPose pose = is_ring ? shouldered_pose(boulders, frame, boulder, time)
                                     : thrown_pose(boulders, frame, boulder, time);
    const vec3 shape(dice.between(9, 0.9F, 1.2F), boulders.stretch, dice.between(10, 0.8F, 1.0F));
    const vec3 foot = out.local(pose.foot);
    Stone stone = make_stone(form, look, dice, foot + up_axis * pose.height, pose.rotation,
                             shape * boulder.radius / boulder_fill);
    stone.taper = {-dice.between(11, 0.1F, 0.4F), -dice.between(12, 0.1F, 0.4F)};
    stone.taper -= form == stone_crag ? crag_taper : 0.0F;
    stone.glow = std::exp(-time / boulders.cool_time) * (1.0F - sunk);
    stone.spill = is_ring ? vec3(0.0F, -1.6F, 0.0F) : vec3(0.0F);
    sink_stone(stone, incline.lowest_round(foot.y, boulder.radius), sunk);
    out.add(stone);
  }
}

Freedom freedom(const Boulders& boulders) {
  return boulders.path == BoulderPath::ring ? Freedom{.turning = Turning::yaw, .is_scalable = true}
                                            : Freedom{};
}

double tail(const Boulders& peaks) {
  return peaks.sink_stagger + peaks.sink_time;
}

std::span<const std::string_view> beat_names(Tag<Boulders> /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"emerge", "land"};
  return names;
}

void beats(const Boulders& boulders, const LayerFrame& frame, BeatSink& out) {
  constexpr float least_bulk = 0.2F;  // Smaller ones make no stir.

  const int count = count_of(boulders, frame.cast);
  for (int index = 0; index < count; ++index) {
    const Boulder boulder = boulder_of(boulders, frame, index, count);
    if (boulder.bulk < least_bulk || boulder.start < 0.0F || boulder.start > frame.duration) {
      continue;
    }
    const auto number = static_cast<uint>(index);
    out.add({emerge_beat, number, boulder.start, boulder.source, boulder.bulk});
    if (boulders.path == BoulderPath::way) {
      const Throw thrown = throw_of(boulders, boulder);
      const double age = boulder.start + thrown.flight;
      if (out.wants(age) && age <= frame.duration) {
        const dvec3 landing = boulder.source + dvec3(thrown.drift * thrown.flight);
        out.add({land_beat, number, age, frame.ground.under(landing).position, boulder.bulk});
      }
    }
  }
}

Cost cost(const Boulders& peaks, double /*duration*/) {
  const int count = peaks.path == BoulderPath::ring ? peaks.count : most_boulders;
  return {.vertices = count * stone_vertices};
}

std::uint64_t most_beats(const Boulders& peaks, uint kind, double /*window*/, double /*duration*/,
                         const CastGeometry& cast) {
  if (peaks.path == BoulderPath::ring) {
    return kind == emerge_beat ? peaks.count : 0;
  }
  const double count = std::ceil(cast.distance * peaks.density);
  return static_cast<std::uint64_t>(std::min<double>(count, most_boulders));
}

LayerType boulders_layer() {
  return layer_type<Boulders>("boulders");
}

}  // namespace cantrip
