#include "kits/imposter/niche.hpp"

#include "kits/terrain/fractals.hpp"
#include "kits/terrain/terrain.hpp"

namespace cantrip::imposter {
namespace {

/// How far a scatter reaches beyond its `inner`, where there is no map and it does not say.
constexpr float mapless_reach = 30.0F;

/// Nothing stands lower than this over water, in metres.
constexpr float least_freeboard = 0.35F;

/// Ground is tended, or bare, from this share up.
constexpr float telling_share = 0.3F;

float gradient_of_slope(float degrees) {
  return degrees < 90.0F ? std::tan(glm::radians(degrees)) : infinity;
}

}  // namespace

Niche::Niche(const ScatterPlan& plan, const Seedbed& bed)
    : plan_(plan),
      bed_(bed),
      is_square_(!plan.outer && bed.terrain() != nullptr),
      outer_(plan.outer.value_or(is_square_ ? 0.5F * bed.terrain()->plan().size
                                            : plan.inner + mapless_reach)),
      gradients_{gradient_of_slope(plan.min_slope), gradient_of_slope(plan.max_slope)} {
  const terrain::TerrainPart* terrain = bed.terrain();
  heights_.min = plan.min_height.value_or(-infinity);
  heights_.max =
      plan.max_height.value_or(terrain != nullptr ? terrain->plan().climate.snow_line : infinity);
  if (terrain != nullptr) {
    const float room = heights_.max - std::max(terrain->land().lowest, heights_.min);
    tree_line_band_ = std::clamp(0.3F * room, 0.0F, 160.0F);
  }
}

float Niche::area() const {
  const float whole = (is_square_ ? 4.0F : pi) * outer_ * outer_;
  return std::max(whole - pi * plan_.inner * plan_.inner, 1e-4F * whole);
}

float Niche::outness_at(vec2 place) const {
  const vec2 offset = place - plan_.centre;
  return (is_square_ ? terrain::reach_of(offset) : glm::length(offset)) / outer_;
}

bool Niche::covers(vec2 place) const {
  return outness_at(place) <= 1.0F && glm::distance(place, plan_.centre) >= plan_.inner;
}

bool Niche::may_cover(vec2 middle, float half_side) const {
  const vec2 away = glm::abs(middle - plan_.centre);
  return outness_at(plan_.centre + glm::max(away - half_side, 0.0F)) <= 1.0F &&
         glm::length(away + half_side) >= plan_.inner;
}

float Niche::rim_share(vec2 place) const {
  const float depth = (1.0F - outness_at(place)) * outer_;
  const float fringe = plan_.fringe * (outer_ - std::min(plan_.inner, 0.9F * outer_));
  if (depth >= fringe) {
    return 1.0F;
  }
  const float bays =
      saturate(0.4F + terrain::rolling(place / (1.5F * fringe), 3, plan_.seed + 11U));
  return glm::smoothstep(0.6F * bays, 0.6F * bays + 0.4F, depth / fringe);
}

// The noise has a deviation of 0.39, so a full clumping leaves stands on about 40% of the ground.
float Niche::stand_share(vec2 place) const {
  if (plan_.clumping == 0.0F) {
    return 1.0F;
  }
  constexpr float edge_width = 0.22F;
  const float noise = terrain::rolling(place / plan_.stand_size, 4, hash(plan_.stand_seed));
  const float edge = glm::mix(-1.1F, 0.1F, std::sqrt(std::abs(plan_.clumping)));
  return ease_smooth(progress(plan_.clumping > 0.0F ? noise : -noise, edge, edge_width));
}

// Trees climb in tongues, and the last of them straggle up to the line itself.
float Niche::tree_line_share(vec2 place, float height) const {
  const float depth = heights_.max - height;
  if (depth >= tree_line_band_) {
    return 1.0F;
  }
  const float lag = saturate(0.4F + terrain::rolling(place / 140.0F, 3, plan_.stand_seed + 23U));
  const float share = progress(depth / tree_line_band_, 0.45F * lag, 0.55F);
  return glm::mix(0.02F, 1.0F, share * share);
}

float Niche::damp_share(const Footprint& ground) const {
  constexpr float bank_height = 4.0F;
  const float wet = std::max(glm::smoothstep(0.1F, 0.6F, ground.wetness),
                             1.0F - saturate(ground.above_water / bank_height));
  const float liking = plan_.damp > 0.0F ? wet : 1.0F - wet;
  return glm::mix(1.0F, std::max(liking, 0.03F), std::abs(plan_.damp));
}

Snag Niche::bar_at(const Footprint& ground) const {
  const bool is_bare = ground.bare > telling_share;
  const bool is_tended = ground.tended > telling_share;
  const float gradient = glm::length(vec2(ground.level.y, ground.level.z));
  if (ground.above_water < least_freeboard) {
    return Snag::water;
  }
  if (plan_.haunt != Haunt::anywhere && (is_tended || is_bare != (plan_.haunt == Haunt::beds))) {
    return Snag::haunt;
  }
  if (ground.level.x < heights_.min || ground.level.x > heights_.max) {
    return ground.level.x < heights_.min ? Snag::low : Snag::high;
  }
  if (gradient < gradients_.min || gradient > gradients_.max) {
    return gradient < gradients_.min ? Snag::gentle : Snag::steep;
  }
  return Snag::none;
}

// The ground costs the most to ask about, so that comes last.
Snag Niche::judge(Sprout& sprout, float roll) const {
  const float forest = plan_.haunt == Haunt::forests ? bed_.forest_at(sprout.place) : 1.0F;
  if (forest == 0.0F) {
    return Snag::haunt;
  }
  // Nor does anything grow on the odd gentle hummock of a hillside that is too steep.
  if (bed_.rough_gradient_at(sprout.place) > gradients_.max) {
    return Snag::steep;
  }
  const float stand = stand_share(sprout.place);
  if (stand == 0.0F) {
    return Snag::glade;
  }
  sprout.vigour = forest * stand * rim_share(sprout.place);
  if (roll >= sprout.vigour) {
    return Snag::chance;
  }
  const Footprint ground = bed_.footprint_at(sprout.place);
  if (const Snag bar = bar_at(ground); bar != Snag::none) {
    return bar;
  }
  sprout.level = ground.level;
  sprout.vigour *= tree_line_share(sprout.place, ground.level.x);
  return roll < sprout.vigour * damp_share(ground) ? Snag::none : Snag::chance;
}

}  // namespace cantrip::imposter
