#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

/// From the collar, over the shoulders, to the lowest point of the lower tier.
constexpr std::array<Girth, 6> mantle_girths{{
    {.y = 1.56F, .side = 0.085F, .back = 0.085F, .front = 0.075F},
    {.y = 1.525F, .side = 0.18F, .back = 0.128F, .front = 0.112F},
    {.y = 1.475F, .side = 0.275F, .back = 0.16F, .front = 0.142F},
    {.y = 1.375F, .side = 0.33F, .back = 0.183F, .front = 0.162F},
    {.y = 1.255F, .side = 0.37F, .back = 0.2F, .front = 0.172F},
    {.y = 1.13F, .side = 0.4F, .back = 0.222F, .front = 0.176F},
}};

constexpr int tier_columns = 48;
constexpr int columns_a_scallop = 6;

struct Tier {
  Finish finish;
  float swell = 0.0F;  ///< How far it stands off the profile at its hem.
  float start = 0.0F;  ///< Where it begins, down the profile.
  /// Where it ends, at each point of its hem from the spine to the breast.
  std::array<float, 5> points{};
  float scallop = 0.0F;  ///< How far the hem rises between two points.
  float top_light = 1.0F;
};

constexpr Tier upper_tier{.finish = finish::indigo,
                          .swell = 0.034F,
                          .start = 0.0F,
                          .points = {0.8F, 0.62F, 0.6F, 0.64F, 0.42F},
                          .scallop = 0.06F,
                          .top_light = 0.8F};
constexpr Tier lower_tier{.finish = finish::oxblood,
                          .swell = 0.012F,
                          .start = 0.36F,
                          .points = {1.0F, 0.86F, 0.78F, 0.84F, 0.6F},
                          .scallop = 0.07F,
                          .top_light = 0.2F};

/// The mantle lies on the cloak behind, and rides up with each arm.
Influence mantle_influence(float angle, vec3 position) {
  const Side side = position.x > 0.0F ? Side::left : Side::right;
  const float out = std::abs(position.x);
  const float on_back = bump(angle, 0.0F, glm::radians(100.0F));
  Influence influence =
      mix(only(bone::chest), cloak_influence(angle, position.y), saturate(2.0F * on_back));
  influence =
      mix(influence, only(bone::of(Limb::shoulder, side)), glm::smoothstep(0.08F, 0.26F, out));
  return mix(influence, only(bone::of(Limb::mantle, side)), glm::smoothstep(0.13F, 0.32F, out));
}

/// `v` is 1 at the hem. Beyond it the surface goes on at a fixed rate, to carry trim of even width.
SurfacePoint tier_surface(const Tier& tier, float u, float v) {
  constexpr float wrap = glm::radians(172.0F);
  const float angle = (2.0F * u - 1.0F) * wrap;
  const float place = std::abs(u - 0.5F) * tier_columns / columns_a_scallop;
  const int point = std::min(static_cast<int>(place), static_cast<int>(tier.points.size()) - 2);
  const float phase = place - static_cast<float>(point);
  const float arch = std::sin(pi * phase);
  const float hem =
      glm::mix(tier.points[point], tier.points[point + 1], phase) - tier.scallop * arch;
  const float drop = glm::mix(tier.start, hem, std::min(v, 1.0F)) + std::max(v - 1.0F, 0.0F);

  // Each point of the hem ends a ridge, and the cloth sags between them.
  const float ridge = 1.0F - 2.0F * arch;
  const float flare = v * v;
  vec3 position = girth_point(mantle_girths, angle, drop, tier.swell * v + 0.007F * flare * ridge);
  position.y += 0.5F * tier.swell * v;
  return {.position = position,
          .influence = mantle_influence(angle, position),
          .light = glm::mix(tier.top_light, 1.0F, saturate(flare)) * fold_light(ridge, 0.4F * v)};
}

void add_tier(Outfit& outfit, const Tier& tier, int rows, const Finish& trim, float trim_width) {
  const Surface surface = [&](float u, float v) { return tier_surface(tier, u, v); };
  add_patch(outfit, surface, {.finish = tier.finish, .columns = tier_columns, .rows = rows});
  add_patch(outfit, surface,
            {.finish = trim, .columns = tier_columns, .v = {1.0F, 1.0F + trim_width}});
}

/// A brass boss set with an ember, which closes the mantle on the breastbone.
void add_clasp(Outfit& outfit) {
  constexpr vec3 seat{0.0F, 1.435F, 0.165F};
  const auto ring = [&](float out, float radius) {
    return Ring{seat + vec3(0.0F, 0.0F, out), vec2(radius)};
  };
  const Influence chest = only(bone::chest);
  add_patch(
      outfit,
      rigid_tube({ring(0.0F, 0.04F), ring(0.016F, 0.036F), ring(0.024F, 0.014F)}, up_axis, chest),
      {.finish = finish::brass, .columns = 8, .rows = 2});
  add_patch(outfit, rigid_tube({ring(0.022F, 0.013F), ring(0.032F, 0.001F)}, up_axis, chest),
            {.finish = finish::ember, .columns = 4});
}

}  // namespace

void add_mantle(Outfit& outfit) {
  add_tier(outfit, upper_tier, 5, finish::braid, 0.045F);
  add_tier(outfit, lower_tier, 3, finish::brass, 0.014F);
  add_clasp(outfit);
}

}  // namespace cantrip::figure
