#include "core/directions.hpp"
#include "core/phase.hpp"
#include "draw/coat_strip.hpp"
#include "fx/coating.hpp"
#include "schema/part_fields.hpp"
#include "schema/value.hpp"

namespace cantrip {
namespace {

/// The splash lies this many metres off its surface.
constexpr float splash_lift = 0.03F;

/// A splash that lies on a surface, and spikes that shoot out of it.
struct Impact {
  vec3 normal{0.0F};
  float radius = 1.0F;
  int spikes = 12;
  Range length{0.6F, 2.0F};
  float thickness = 0.14F;
  Range tilt{5.0F, 75.0F};
  float travel = 0.3F;
  float ease = 4.0F;
  Showing showing{.life = 0.3F, .fade_out = 0.25F};
  Coating coating{.material = material_with("glow"), .softness = 0.03F};
};

Fields fields(Tag<Impact> /*tag*/) {
  using T = Impact;
  const auto has_spikes = [](const T& impact) { return impact.spikes > 0; };
  const Fields own{
      field(&T::normal, "normal",
            "Which way the surface faces; at 0, as its beat's or the ground does")
          .range(-1e3, 1e3)
          .slider(-1, 1)
          .steady()
          .group("Impact"),
      field(&T::radius, "radius", "Radius of the splash that lies on the surface")
          .metres(0, 1e4)
          .slider(0, 6),
      field(&T::spikes, "spikes", "Spikes that shoot out, each with the top of the picture outward")
          .range(0, 1024)
          .slider(0, 48)
          .scales_with(Gain::particles)
          .steady(),
      field(&T::length, "length", "Length of a spike; most are short")
          .metres(0, 1e4)
          .slider(0, 6)
          .only_if(has_spikes),
      field(&T::thickness, "thickness", "A spike's width over its length")
          .range(0, 100)
          .slider(0, 1)
          .only_if(has_spikes),
      field(&T::tilt, "tilt", "Angle of a spike from the normal")
          .degrees(0, 180)
          .only_if(has_spikes),
      field(&T::travel, "travel", "How far its root flies out, as a share of its length")
          .range(-100, 100)
          .slider(-0.5, 2)
          .only_if(has_spikes),
      field(&T::ease, "ease", "1 grows evenly, and more is fast at first")
          .range(0.1, 32)
          .slider(1, 10),
  };
  return joined({own, part_fields(&T::showing), part_fields(&T::coating)});
}

vec3 surface_normal(const Impact& impact, const LayerFrame& frame, dvec3 position) {
  if (impact.normal != vec3(0.0F)) {
    return frame.cast.facing * unit_or_up(impact.normal);
  }
  const Beat* beat = frame.beat();
  return beat != nullptr && beat->normal != up_axis ? beat->normal
                                                    : frame.ground.under(position).normal;
}

/// The surface's frame, and then the layer's own rotation within it.
quat impact_rotation(const Impact& impact, const LayerFrame& frame) {
  const quat own = glm::conjugate(frame.place_at(frame.age).rotation) * frame.anchor.rotation;
  return tipped_to(surface_normal(impact, frame, frame.anchor.position), frame.cast.facing) * own;
}

void draw_show(const Impact& impact, const Show& show, const LayerFrame& frame, DrawList& out) {
  const std::optional<uint> coat = add_coating(out, impact.coating, show.age, show.life);
  if (!coat) {
    return;
  }
  const mat3 axes = glm::mat3_cast(impact_rotation(impact, frame));
  const vec3 centre = out.local(frame.anchor.position) + axes[1] * (splash_lift * frame.scale);
  const float grown = ease_out(show.share, impact.ease);
  CoatCard card{.centre = centre,
                .across = -axes[0] * (impact.radius * grown),
                .along = axes[2] * (impact.radius * grown),
                .color = impact.coating.color_at(show.share, show.presence),
                .dissolve = impact.coating.erosion.at(show.share),
                .seed = show.dice.roll(0)};
  add_coat_card(out, *coat, card);

  for (int index = 0; index < impact.spikes; ++index) {
    const Dice dice = show.dice.of(index);
    const float bearing =
        tau * golden_sequence(index, show.dice.roll(1)) + 0.5F * dice.signed_roll(0);
    const float tilt = glm::radians(impact.tilt.at(std::sqrt(dice.roll(1))));
    const vec3 heading =
        axes * (level_direction(bearing) * std::sin(tilt) + up_axis * std::cos(tilt));
    const float length = impact.length.at(dice.roll(2) * dice.roll(2)) * grown;
    const float thinning = 1.0F - show.share * dice.between(3, 0.5F, 1.0F);
    card.centre = centre + heading * (length * (0.5F + impact.travel * show.share));
    card.along = heading * (0.5F * length);
    card.across =
        across_the_view(card.centre, heading) * (0.5F * length * impact.thickness * thinning);
    card.seed = dice.roll(4);
    add_coat_card(out, *coat, card);
  }
}

void draw(const Impact& impact, const LayerFrame& frame, DrawList& out) {
  for (const Show& show : Shows(impact.showing, impact.coating.material, frame)) {
    draw_show(impact, show, frame, out);
  }
}

std::span<const std::string_view> beat_names(Tag<Impact> /*tag*/) {
  static constexpr std::array<std::string_view, 1> names{"hit"};
  return names;
}

void beats(const Impact& impact, const LayerFrame& frame, BeatSink& out) {
  const Ticks period = to_ticks(as_written(impact.showing.period));
  const Ticks end = std::max<Ticks>(frame.duration_ticks, 1);
  const Ticks first = period > 0 ? to_ticks(std::max(out.from, 0.0)) / period : 0;
  for (Ticks number = first; number * period < end && number * period <= frame.age_ticks;
       ++number) {
    const double age = to_seconds(number * period);
    const dvec3 position = frame.anchor_at(age).position;
    out.add({.number = static_cast<uint>(number),
             .age = age,
             .position = position,
             .normal = surface_normal(impact, frame, position)});
    if (period == 0) {
      break;
    }
  }
}

std::uint64_t most_beats(const Impact& peaks, uint /*kind*/, double window, double duration) {
  const double period = as_written(peaks.showing.period);
  return period > 0.0
             ? static_cast<std::uint64_t>(std::min(std::min(window, duration) / period, 1e12)) + 1
             : 1;
}

Freedom freedom(const Impact& /*impact*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Impact& peaks, const LayerSpan& when) {
  return tail_of(peaks.showing, peaks.coating.material, when);
}

Cost cost(const Impact& peaks, double duration) {
  return {.vertices =
              most_shows(peaks.showing, peaks.coating.material, duration) * 4 * (peaks.spikes + 1)};
}

}  // namespace

LayerType impact_layer() {
  return layer_type<Impact>("impact");
}

}  // namespace cantrip
