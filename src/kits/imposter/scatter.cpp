#include "kits/imposter/scatter.hpp"

#include <numeric>

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "kits/terrain/fractals.hpp"

namespace cantrip::imposter {
namespace {

/// A leafy model that is this tall, in metres, is a tree.
constexpr float least_tree_height = 4.0F;

/// No slope sinks a thing by more than this share of its height.
constexpr float deepest_footing = 0.4F;

/// A sprout's rolls. The first three were spent on placing it.
enum SproutRoll : uint {
  kind_roll = 3,
  size_roll,
  yaw_roll,
  lean_roll,
  lean_way_roll,
  shade_roll,
  hue_roll,
};

/// Makes plantings of sprouts.
class Nursery {
 public:
  Nursery(const ScatterPlan& plan, const ScatterSite& site, float reach)
      : plan_(plan), site_(site), patch_size_(std::min(0.7F * plan.stand_size, reach / 3.0F)) {
    float sum = 0.0F;
    weight_sums_.reserve(plan.mix.size());
    for (const ModelName& name : plan.mix) {
      sum += name.weight;
      weight_sums_.push_back(sum);
    }
  }

  /// The reach of the mix's models at its middle scale, by their weights.
  float mean_reach() const {
    float sum = 0.0F;
    for (std::size_t index = 0; index < plan_.mix.size(); ++index) {
      sum += plan_.mix[index].weight * site_.statures[index].reach;
    }
    return plan_.scale.at(0.5F) * sum / weight_sums_.back();
  }

  Planting grow(const Sprout& sprout) const {
    const Dice dice{sprout.key};
    const float patch = terrain::rolling(sprout.place / patch_size_, 2, plan_.seed + 37U);
    const Stature& stature = kind_of(dice, patch);
    const float scale = plan_.scale.at(dice.roll(size_roll) * glm::mix(0.25F, 1.0F, sprout.vigour));
    const quat tilt = tilt_toward(up_on(sprout.level, plan_.align)) * lean_of(dice);

    const float height = stature.height() * scale;
    const float footing =
        site_.bed.footing_at(sprout.place, sprout.level, stature.foot * scale, tilt * up_axis);
    const float base = std::max(footing, sprout.level.x - deepest_footing * height);
    const bool is_tree = stature.has_leaves && !plan_.is_undergrowth &&
                         stature.height() * plan_.scale.max >= least_tree_height;
    return {.position = {sprout.place.x, base - plan_.sink * height, sprout.place.y},
            .scale = scale,
            .rotation = tilt * yaw_rotation(tau * dice.roll(yaw_roll)),
            .tint = tint_of(dice, patch),
            .species = stature.species,
            .guise = plan_.guise,
            .joins_canopy = plan_.joins_canopy.value_or(is_tree)};
  }

 private:
  // Noise that is wrapped round is even, so the weights hold however patchy the mix is.
  const Stature& kind_of(Dice dice, float patch) const {
    const float spread = glm::mix(1.0F, 0.12F, plan_.patches);
    const float roll = glm::fract(1.4F * patch + spread * dice.roll(kind_roll));
    const auto kind = std::ranges::upper_bound(weight_sums_, roll * weight_sums_.back());
    return site_.statures[std::min<std::size_t>(kind - weight_sums_.begin(), plan_.mix.size() - 1)];
  }

  quat lean_of(Dice dice) const {
    const float way = tau * dice.roll(lean_way_roll);
    return glm::angleAxis(glm::radians(plan_.lean) * dice.roll(lean_roll),
                          vec3(std::cos(way), 0.0F, std::sin(way)));
  }

  // Leaves go from a blue green to a yellow one, and neighbours share some of that.
  vec3 tint_of(Dice dice, float patch) const {
    constexpr vec3 yellowing{0.42F, 0.1F, -0.3F};
    const float shade = 0.55F * dice.signed_roll(shade_roll);
    const float hue = 0.8F * dice.signed_roll(hue_roll) + 1.2F * patch;
    const vec3 stops = plan_.variety * (shade + hue * yellowing);
    return glm::min(plan_.tint.rgb() * glm::exp2(stops), 2.0F);
  }

  const ScatterPlan& plan_;
  const ScatterSite& site_;
  float patch_size_;
  std::vector<float> weight_sums_;
};

/// Two scatters of different models do not fall on the same places.
Dice dice_of_scatter(const ScatterPlan& plan) {
  return Dice{plan.seed}.of(hash_name(plan.mix.front().id));
}

struct SnagWords {
  Snag snag;
  std::string_view cause;
  std::string_view remedy;
};

constexpr auto snag_words = std::to_array<SnagWords>({
    {Snag::crowded, "too near another", "lower spacing"},
    {Snag::prop, "too near a prop", "lower the props' clearance"},
    {Snag::glade, "in a glade", "lower clumping"},
    {Snag::haunt, "not the ground that within asks for", "change within"},
    {Snag::water, "in water", "move pos"},
    {Snag::steep, "steeper than maxSlope", "raise maxSlope"},
    {Snag::gentle, "gentler than minSlope", "lower minSlope"},
    {Snag::high, "above maxHeight or the snow line", "raise maxHeight"},
    {Snag::low, "below minHeight", "lower minHeight"},
});

}  // namespace

SnagTally scatter(const ScatterPlan& plan, const ScatterSite& site, std::vector<Planting>& out) {
  const Niche niche(plan, site.bed);
  const Nursery nursery(plan, site, niche.reach());
  const float roomy = 0.4F * std::sqrt(niche.area() / static_cast<float>(std::max(plan.count, 1U)));
  const Sown sown =
      throw_darts({.count = plan.count,
                   .spacing = plan.spacing.value_or(std::min(nursery.mean_reach(), roomy)),
                   .dice = dice_of_scatter(plan),
                   .neighbours = site.neighbours,
                   .keepouts = site.keepouts,
                   .keepout_margin = 0.6F * nursery.mean_reach()},
                  niche);

  std::vector<std::size_t> starts(sown.tiles.size() + 1, out.size());
  for (std::size_t tile = 0; tile < sown.tiles.size(); ++tile) {
    starts[tile + 1] = starts[tile] + sown.tiles[tile].size();
  }
  out.resize(starts.back());
  for_each_in_parallel(sown.tiles.size(), [&](std::size_t tile) {
    std::ranges::transform(sown.tiles[tile], out.data() + starts[tile],
                           [&](const Sprout& sprout) { return nursery.grow(sprout); });
  });
  return sown.snags;
}

Diagnostic shortfall_of(const ScatterPlan& plan, std::size_t planted, const SnagTally& snags) {
  const auto tally = [&](const SnagWords& words) {
    return static_cast<double>(snags.at(static_cast<std::size_t>(words.snag)));
  };
  auto ranked = snag_words;
  std::ranges::stable_sort(ranked, std::greater(), tally);
  const double all = std::transform_reduce(ranked.begin(), ranked.end(), 0.0, std::plus(), tally);

  Diagnostic warning{.id = "scatter.no-room",
                     .cause = fmt::format("only {} of {} fit", planted, plan.count),
                     .remedy = "lower count, or raise outer"};
  if (all == 0.0) {
    return warning;
  }
  warning.remedy = fmt::format("{}, {}", ranked.front().remedy, warning.remedy);
  std::string_view joint = ": of the places that were refused, ";
  for (const SnagWords& words : std::span(ranked).first(3)) {
    if (const double share = tally(words) / all; share >= 0.05) {
      warning.cause += fmt::format("{}{:.0f}% were {}", joint, 100.0 * share, words.cause);
      joint = ", and ";
    }
  }
  return warning;
}

}  // namespace cantrip::imposter
