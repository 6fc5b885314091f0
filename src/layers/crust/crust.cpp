#include "layers/crust/crust.hpp"

#include "core/phase.hpp"
#include "draw/incline.hpp"
#include "draw/stone_motion.hpp"

namespace cantrip {
namespace {

constexpr uint most_breaks = 16;
constexpr uint heave_count = 3;

enum CrustBeat : uint { break_beat, heave_beat, sink_beat };
enum CrustDice : uint { plate_dice, slab_dice, skyline_dice };

/// The part of the cast's way that the crust covers, in metres from the caster.
struct Stretch {
  float from = 0.0F;
  float length = 0.0F;
};

/// The way at one point.
struct Station {
  dvec3 centre{0.0};
  quat facing = no_rotation;
  float share = 0.0F;   ///< Of the stretch, up to here.
  float size = 1.0F;    ///< Multiplies the band and its pieces.
  float passed = 0.0F;  ///< The layer's age as the front goes by.
};

/// What laying any one piece needs.
struct Laying {
  const Crust& crust;
  const LayerFrame& frame;
  DrawList& out;
  uint look = 0;
  Incline incline;  ///< Of the whole way.
};

Stretch stretch_of(const Crust& crust, const CastGeometry& cast) {
  const float length = static_cast<float>(cast.distance) - crust.gap - crust.end_gap;
  return {crust.gap, std::max(length, 0.0F)};
}

Station station_at(const Crust& crust, const LayerFrame& frame, Stretch stretch, float along) {
  constexpr float widening_length = 3.0F;
  constexpr float lead_blend = 1.5F;

  const float metres = stretch.from + along;
  float size = blend(crust.start_width, 1.0F, ease_smooth(progress(along, 0.0F, widening_length)));
  if (frame.cast.route != nullptr && crust.slabs > 0.0F) {
    const auto lead = static_cast<float>(frame.cast.route->lead());
    const float drawn = ease_smooth(progress(metres, lead - lead_blend, lead_blend));
    size *= blend(crust.lead_size, 1.0F, drawn);
  }
  return {.centre = frame.cast.point_at(metres) + (frame.anchor.position - frame.cast.target),
          .facing = yaw_rotation(yaw_of(frame.cast.heading_at(metres))),
          .share = progress(along, 0.0F, stretch.length),
          .size = size,
          .passed = static_cast<float>(frame.cast.time_at(metres) - frame.start)};
}

GroundPoint ground_beside(const LayerFrame& frame, const Station& station, float across) {
  return frame.ground.under(station.centre + dvec3(station.facing * vec3(across, 0.0F, 0.0F)));
}

/// Negative until the wave has reached this piece.
float time_broken(const Laying& laying, const Station& station, Dice dice) {
  const float lag = laying.crust.crack_delay + laying.crust.crack_jitter * dice.roll(0);
  return static_cast<float>(laying.frame.age) - station.passed - lag;
}

/// Lights a piece as it breaks, sinks it in the tail, and adds it.
void finish_piece(const Laying& laying, const Station& station, Dice dice, float ground,
                  Stone stone) {
  constexpr float flare_time = 0.06F;
  constexpr float unbroken_glow = 0.25F;

  const Crust& crust = laying.crust;
  const auto overdue = static_cast<float>(laying.frame.age - laying.frame.duration);
  const float turn = crust.sink_sweep * blend(station.share, dice.roll(1), 0.3F);
  const float sunk = progress(overdue, turn, crust.sink_time);
  const float broken = time_broken(laying, station, dice);
  const float flare = blend(unbroken_glow, 1.0F, progress(broken, -flare_time, flare_time));
  stone.glow = flare * std::exp(-std::max(broken, 0.0F) / crust.cool_time) * (1.0F - sunk);
  const float reach = std::max(stone.half_size.x, stone.half_size.z);
  sink_stone(stone, laying.incline.lowest_round(ground, reach), sunk);
  if (sunk < 1.0F) {
    laying.out.add(stone);
  }
}

/// `lane` runs from -1 to 1 across the band.
void lay_plate(const Laying& laying, const Station& station, float lane, Dice dice) {
  constexpr float overlap = 0.62F;  // A plate's outline lies well inside its box.

  const Crust& crust = laying.crust;
  const auto age = static_cast<float>(laying.frame.age);
  const float surfaced = ease_out(progress(age, station.passed, crust.surface_time));
  const float broken = progress(time_broken(laying, station, dice), 0.0F, crust.break_time);
  const float settled = ease_out(broken);
  const float jump = 4.0F * broken * (1.0F - broken) * dice.between(2, 0.25F, 1.0F);

  const float width =
      crust.plate_size * std::sqrt(station.size) * (1.0F + crust.size_jitter * dice.signed_roll(3));
  const vec3 half_size =
      width * vec3(overlap * dice.between(4, 0.85F, 1.2F), 0.5F * crust.thickness,
                   overlap * dice.between(5, 0.8F, 1.1F));
  const float side = std::copysign(1.0F, lane);
  const float across = station.size * (0.5F * crust.width * lane +
                                       side * crust.slide * settled * dice.between(6, 0.4F, 1.4F));
  const GroundPoint ground = ground_beside(laying.frame, station, across);

  // The wave lifts the middle of the band, so most plates come to rest on their outer edges.
  const bool drops = dice.roll(7) < crust.drop_share;
  const float force = dice.roll(8);
  const float tip = glm::radians(crust.tilt) * (0.35F + 1.5F * force * force) * station.size *
                    (settled + 0.6F * jump) * (drops ? -1.0F : 1.0F);
  const vec3 hinge = station.facing * yaw_rotation(0.9F * dice.signed_roll(9)) * vec3(0, 0, -side);
  const quat rotation =
      quat(up_axis, ground.normal) * glm::angleAxis(tip, hinge) * yaw_rotation(tau * dice.roll(10));

  const float flush = crust.proud * dice.between(11, 0.7F, 1.3F) - half_size.y;
  const float propped = 0.3F * width * std::sin(tip) + (drops ? 0.0F : half_size.y * settled);
  const float lift = blend(-half_size.y, flush, surfaced) + crust.heave * station.size * jump;
  const vec3 foot = laying.out.local(ground.position);
  Stone stone = make_stone(stone_plate, laying.look, dice,
                           foot + ground.normal * (lift + (drops ? 0.5F : 1.0F) * propped),
                           rotation, half_size);
  stone.spill = glm::conjugate(rotation) * (station.facing * vec3(-0.6F * side, -1.0F, 0.0F));
  finish_piece(laying, station, dice, foot.y, stone);
}

void lay_plates(const Laying& laying, Stretch stretch) {
  constexpr float row_spacing = 0.72F;  // In plates.
  constexpr int most_lanes = 12;

  const Crust& crust = laying.crust;
  const int lanes =
      std::min(static_cast<int>(std::ceil(crust.width / crust.plate_size)), most_lanes);
  if (lanes == 0) {
    return;
  }
  const int most_rows = most_crust_pieces / lanes;
  const float spacing =
      std::max(row_spacing * crust.plate_size, stretch.length / static_cast<float>(most_rows));
  const int rows = std::min(static_cast<int>(std::ceil(stretch.length / spacing)), most_rows);
  for (int row = 0; row < rows; ++row) {
    for (int lane = 0; lane < lanes; ++lane) {
      const Dice dice = laying.frame.dice(plate_dice).of(row).of(lane);
      const float stagger = 0.5F * static_cast<float>(lane % 2) + dice.between(20, 0.0F, 0.45F);
      const float along = (static_cast<float>(row) + stagger) * spacing;
      const float place = static_cast<float>(lane) + dice.between(21, 0.2F, 0.8F);
      const Station station = station_at(crust, laying.frame, stretch, along);
      if (laying.frame.age > station.passed) {
        lay_plate(laying, station, 2.0F * place / static_cast<float>(lanes) - 1.0F, dice);
      }
    }
  }
}

/// How tall the ridge is here, from 0 to 1.
float skyline_at(const Laying& laying, const Station& station, float along) {
  constexpr float peak_spacing = 1.3F;
  const float noise = 0.5F + 0.5F * wander(laying.frame.dice(skyline_dice), along / peak_spacing);
  // Whatever the dice say, it swells to a peak at its end.
  const float peak = std::max(noise, std::pow(station.share, 6.0F));
  const float swell = blend(0.7F, 1.0F, station.share);
  return (1.0F - laying.crust.unevenness * (1.0F - peak)) * swell * station.size;
}

/// `rank` runs from 0 for the least slabs, which stand on the flanks, to 1 for those of the spine.
void raise_slab(const Laying& laying, const Station& station, float skyline, float rank,
                Dice dice) {
  constexpr float buried = 0.3F;  // Of its length.
  constexpr float least_length = 0.2F;
  constexpr float leaning_share = 0.5F;  // Of a hillside's slope.

  const Crust& crust = laying.crust;
  const float rising = progress(time_broken(laying, station, dice), 0.0F, crust.rise_time);
  if (rising <= 0.0F) {
    return;
  }
  const float stature = blend(least_length, 1.0F, std::pow(rank, crust.height_curve));
  const float length = crust.ridge_height * skyline * stature / (1.0F - buried);
  const float lane =
      std::copysign(1.1F - stature, dice.signed_roll(2)) * dice.between(3, 0.5F, 1.1F);
  const float breadth =
      crust.slab_width * length * dice.between(4, 0.7F, 1.1F) * (1.35F - 0.5F * stature);
  const vec3 half_size = 0.5F * vec3(breadth, length, breadth * crust.slab_thickness);

  const float splay = glm::radians(crust.splay) * (lane + 0.35F * dice.signed_roll(5));
  const float lean = glm::radians(crust.lean) * dice.between(6, 0.0F, 2.0F);
  const quat rotation = (laying.incline * leaning_share).tipped(station.facing) *
                        glm::angleAxis(splay, vec3(0.0F, 0.0F, -1.0F)) *
                        glm::angleAxis(lean, vec3(1.0F, 0.0F, 0.0F)) *
                        yaw_rotation(0.5F * pi + 0.9F * dice.signed_roll(7));
  const float across = 0.5F * crust.ridge_width * station.size * lane;
  const vec3 foot = laying.out.local(ground_beside(laying.frame, station, across).position);

  // It overshoots a little, and drops back into its socket.
  const float risen = ease_out(rising, 4.0F) + 0.1F * std::sin(pi * rising);
  const float reach = length * blend(-0.6F, 0.5F - buried, risen);
  Stone stone = make_stone(stone_crag, laying.look, dice, foot + rotation * up_axis * reach,
                           rotation, half_size);
  stone.taper = vec2(-crust.point);
  stone.spill = glm::conjugate(rotation) * (station.facing * vec3(-0.8F * lane, -1.5F, 0.0F));
  finish_piece(laying, station, dice, foot.y, stone);
}

void raise_ridge(const Laying& laying, Stretch stretch) {
  const float density = std::min(laying.crust.slabs, most_crust_pieces / stretch.length);
  const auto count = static_cast<int>(density * stretch.length);
  for (int index = 0; index < count; ++index) {
    const Dice dice = laying.frame.dice(slab_dice).of(index);
    const float along = (static_cast<float>(index) + dice.roll(20)) / density;
    const Station station = station_at(laying.crust, laying.frame, stretch, along);
    // Steps of the golden ratio leave no long run of the way without a tall slab.
    const float rank = golden_sequence(index, 0.2F * dice.roll(21));
    raise_slab(laying, station, skyline_at(laying, station, along), rank, dice);
  }
}

}  // namespace

void draw(const Crust& crust, const LayerFrame& frame, DrawList& out) {
  const Stretch stretch = stretch_of(crust, frame.cast);
  if (stretch.length > 0.0F) {
    const double half = 0.5 * frame.cast.distance;
    const Laying laying{
        crust, frame, out, out.add(stone_look(crust.rock)),
        incline_round(frame.ground, frame.cast.point_at(half), static_cast<float>(half))};
    lay_plates(laying, stretch);
    raise_ridge(laying, stretch);
  }
}

double tail(const Crust& peaks) {
  return peaks.sink_sweep + peaks.sink_time;
}

std::span<const std::string_view> beat_names(Tag<Crust> /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"break", "heave", "sink"};
  return names;
}

void beats(const Crust& crust, const LayerFrame& frame, BeatSink& out) {
  const Stretch stretch = stretch_of(crust, frame.cast);
  const auto add_row = [&](uint kind, float spacing) {
    const auto count = static_cast<uint>(std::round(stretch.length / spacing));
    for (uint number = 0; number < count; ++number) {
      const float along = (static_cast<float>(number) + 0.5F) * spacing;
      const Station station = station_at(crust, frame, stretch, along);
      const double broken = std::max(station.passed + crust.crack_delay, 0.0F);
      const double sinking = frame.duration + crust.sink_sweep * station.share;
      const double age = kind == sink_beat ? sinking : broken;
      if (out.wants(age) && broken <= frame.duration) {
        const dvec3 place = frame.ground.under(station.centre).position;
        out.add({kind, number, age, place, saturate(station.size)});
      }
    }
  };
  if (stretch.length > 0.0F) {
    const float spacing = std::max(crust.beat_spacing, stretch.length / most_breaks);
    add_row(break_beat, spacing);
    add_row(sink_beat, spacing);
    add_row(heave_beat, stretch.length / heave_count);
  }
}

Cost cost(const Crust& peaks, double /*duration*/) {
  // Plates and slabs each have that limit.
  return {.vertices = (peaks.slabs > 0.0F ? 2 : 1) * most_crust_pieces * stone_vertices};
}

std::uint64_t most_beats(const Crust& /*peaks*/, uint kind, double /*window*/,
                         double /*duration*/) {
  return kind == heave_beat ? heave_count : most_breaks;
}

LayerType crust_layer() {
  return layer_type<Crust>("crust");
}

}  // namespace cantrip
