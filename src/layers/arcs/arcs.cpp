#include "layers/arcs/arcs.hpp"

#include "layers/arcs/arc.shared.h"
#include "layers/arcs/guide.hpp"

namespace cantrip {
namespace {

constexpr float fewest_segments = 3.0F;
constexpr float most_segments = 96.0F;

/// Scales the glows, which overlap, so that a `glow` of 1 is about as strong as the halo.
constexpr float glow_gain = 0.2F;

/// How far an arc has joined in, from 0 to 1. They come and go one by one, in order of rank.
float arc_presence(const Arcs& arcs, const LayerFrame& frame, uint arc, double age) {
  constexpr float overlap = 0.4F;
  const float presence = progress(static_cast<float>(age), 0.0F, arcs.rise) -
                         progress(static_cast<float>(age - frame.duration), 0.0F, arcs.fade);
  return progress(presence, arc_rank(arc) * (1.0F - overlap), overlap);
}

/// A strike flashes, flutters as it holds, and dies away. `spent` runs from 0 to 1.
float strike_brightness(const Arcs& arcs, const ArcStrike& strike, float elapsed, float spent) {
  constexpr float flutter_rate = 32.0F;
  constexpr float flash_time = 0.05F;
  const float flutter = 1.0F + arcs.flicker * wander(strike.dice.of(1), elapsed * flutter_rate);
  const float flash = 0.8F + 0.7F * std::exp(-elapsed / flash_time);
  return flutter * flash * (1.0F - spent * spent * spent);
}

/// Adds the knots of a guide, and makes an arc that follows them.
Arc arc_along(const Guide& guide, const LayerFrame& frame, double scale, DrawList& out) {
  Arc arc{.knot_count = guide.count};
  vec3 last(0.0F);
  for (uint index = 0; index < guide.count; ++index) {
    const dvec3 point = glm::mix(frame.anchor.position, guide.points[index], scale);
    const ArcKnot knot{out.local(point), out.local(frame.ground.under(point).position).y};
    arc.first_knot = out.add(knot) - index;
    arc.extent += index > 0 ? glm::distance(knot.position, last) : 0.0F;
    last = knot.position;
  }
  return arc;
}

float fork_segments_of(const Arcs& arcs, float kinks) {
  return std::max(0.7F * kinks * arcs.fork_length, fewest_segments);
}

void set_shape(const Arcs& arcs, const ArcStrike& strike, float elapsed, Arc& arc) {
  const float kinks = std::clamp(arc.extent / arcs.kink_size, fewest_segments, most_segments);
  const float vigour = glm::mix(1.0F, std::sqrt(strike.power), arcs.unevenness);
  arc.segments = static_cast<uint>(kinks);
  arc.key = strike.dice.key;
  arc.forks = static_cast<uint>(static_cast<float>(arcs.forks) * vigour + strike.dice.roll(2));
  arc.fork_segments = static_cast<uint>(fork_segments_of(arcs, kinks));
  arc.fork_length = arcs.fork_length * arc.extent;
  arc.fork_angle = glm::radians(arcs.fork_angle);
  arc.fork_strength = arcs.fork_strength;
  arc.jaggedness = arcs.jaggedness;
  arc.wander = arcs.wander * arc.extent;
  arc.writhe = arcs.writhe * elapsed;
  arc.taper = arcs.taper;
  arc.lands = static_cast<uint>(arcs.placement == ArcPlacement::way ||
                                arcs.placement == ArcPlacement::rings ||
                                arc_end(arcs, strike.arc) != ArcEnd::air);
}

/// A weak arc is thin and has the colour of its halo. Only a strong one is white-hot.
void set_colors(const Arcs& arcs, const ArcStrike& strike, float brightness, Arc& arc) {
  const float strength = glm::mix(1.0F, strike.power, arcs.unevenness);
  const float gain = arcs.intensity * brightness * (0.65F + 0.35F * strength);
  const vec3 halo = arcs.color.premultiplied();
  const vec3 hot = arcs.core_color.premultiplied();
  arc.width = arcs.width * strength * (0.7F + 0.3F * std::min(brightness, 1.5F));
  arc.core_color = glm::mix(halo, hot, saturate(1.3F * strength * brightness)) * arcs.core * gain;
  arc.edge_color = halo * gain;
  arc.glow_color =
      vec3(arcs.glow_color.premultiplied()) * (glow_gain * arcs.glow * gain * strength);
  arc.glow_size = arcs.glow_size;
  arc.flare = arcs.flare;
}

void set_reach(const Arcs& arcs, const LayerFrame& frame, float elapsed, Arc& arc) {
  constexpr float whole_trail = 1e4F;
  const bool follows_front = arcs.placement == ArcPlacement::way;
  arc.head = follows_front ? frame.front_progress() : progress(elapsed, 0.0F, arcs.strike_time);
  arc.trail = follows_front ? arcs.trail / std::max(arc.extent, 1e-3F) : whole_trail;
}

}  // namespace

void draw(const Arcs& arcs, const LayerFrame& frame, DrawList& out) {
  const std::span<const Limb> limbs =
      arcs.placement == ArcPlacement::limbs ? frame.limbs_at(frame.age) : std::span<const Limb>{};
  const float faded = progress(static_cast<float>(frame.age - frame.duration), 0.0F, arcs.fade);
  const double scale = 1.0F - arcs.shrink * faded * faded;

  Guide guide;
  for (uint index = 0; index < static_cast<uint>(arcs.count); ++index) {
    const ArcClock clock(arcs, frame, index);
    const ArcStrike strike = clock.strike(clock.count_at(frame.age));
    const auto elapsed = static_cast<float>(frame.age - strike.start);
    const float spent = progress(elapsed, 0.0F, arcs.duty * static_cast<float>(clock.period()));
    const float brightness = arc_presence(arcs, frame, index, frame.age) *
                             strike_brightness(arcs, strike, elapsed, spent);
    if (brightness <= 0.0F) {
      continue;
    }
    lay_guide(arcs, frame, limbs, strike, guide);
    if (guide.count > 0) {
      Arc arc = arc_along(guide, frame, scale, out);
      set_shape(arcs, strike, elapsed, arc);
      set_colors(arcs, strike, brightness, arc);
      set_reach(arcs, frame, elapsed, arc);
      out.add(arc);
    }
  }
}

Freedom freedom(const Arcs& arcs) {
  const bool has_a_place =
      arcs.placement != ArcPlacement::limbs && arcs.placement != ArcPlacement::way;
  return has_a_place ? Freedom{.turning = Turning::free, .is_scalable = true} : Freedom{};
}

double tail(const Arcs& peaks) {
  return peaks.fade;
}

std::span<const std::string_view> beat_names(Tag<Arcs> /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"strike"};
  return names;
}

/// An arc reaches the ground.
void beats(const Arcs& arcs, const LayerFrame& frame, BeatSink& out) {
  const double first = std::max(out.from - arcs.strike_time, 0.0);
  const double last = std::min(out.to - arcs.strike_time, frame.duration);
  const auto most = static_cast<uint>(frame.peaks(arcs).count);
  for (uint index = 0; index < most; ++index) {
    if (arc_end(arcs, index) != ArcEnd::ground) {
      continue;
    }
    const ArcClock clock(arcs, frame, index);
    for (std::int64_t count = clock.count_at(first); count <= clock.count_at(last); ++count) {
      const ArcStrike strike = clock.strike(count);
      const double age = strike.start + arcs.strike_time;
      if (strike.start < 0.0 || !out.wants(age)) {
        continue;
      }
      const Arcs then = frame.values_at(arcs, age);
      if (index < static_cast<uint>(then.count) && arc_presence(then, frame, index, age) > 0.0F) {
        out.add({.number = hash(index, strike.number),
                 .age = age,
                 .position = landing_of(then, frame, strike),
                 .strength = glm::mix(1.0F, strike.power, then.unevenness)});
      }
    }
  }
}

Cost cost(const Arcs& peaks, double /*duration*/) {
  const Arc largest{.segments = static_cast<uint>(most_segments),
                    .forks = static_cast<uint>(peaks.forks),
                    .fork_segments = static_cast<uint>(fork_segments_of(peaks, most_segments))};
  return {.vertices = std::uint64_t{4} * arc_pieces(largest) * peaks.count};
}

std::uint64_t most_beats(const Arcs& peaks, uint /*kind*/, double window, double /*duration*/) {
  std::uint64_t grounded = 0;
  for (uint index = 0; index < static_cast<uint>(peaks.count); ++index) {
    grounded += arc_end(peaks, index) == ArcEnd::ground ? 1 : 0;
  }
  return grounded * (static_cast<std::uint64_t>(window * peaks.rate / shortest_arc_period) + 1);
}

LayerType arcs_layer() {
  return layer_type<Arcs>("arcs");
}

}  // namespace cantrip
