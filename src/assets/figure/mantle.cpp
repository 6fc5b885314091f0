#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

/// From the collar, over the shoulders, to the lowest point of the lower tier.
constexpr std::array<Girth, 6> mantle_girths{{
    {.y = 1.545F, .side = 0.085F, .back = 0.085F, .front = 0.075F},
    {.y = 1.51F, .side = 0.18F, .back = 0.122F, .front = 0.108F},
    {.y = 1.462F, .side = 0.272F, .back = 0.152F, .front = 0.136F},
    {.y = 1.368F, .side = 0.328F, .back = 0.176F, .front = 0.154F},
    {.y = 1.255F, .side = 0.372F, .back = 0.198F, .front = 0.164F},
    {.y = 1.13F, .side = 0.41F, .back = 0.224F, .front = 0.17F},
}};

constexpr int tier_columns = 48;
constexpr int columns_a_scallop = 6;
constexpr float mantle_fold_depth = 0.009F;

struct Tier {
  Finish finish;
  float swell = 0.0F;  ///< How far it stands off the profile at its hem.
  float start = 0.0F;  ///< Where it begins, down the profile.
  /// Where it ends, at each point of its hem from the spine to the breast.
  std::array<float, 5> points{};
  float scallop = 0.0F;    ///< How far the hem rises between two points.
  float top_light = 1.0F;  ///< What reaches its top, under whatever lies on it.
};

constexpr Tier upper_tier{.finish = finish::indigo,
                          .swell = 0.028F,
                          .start = 0.0F,
                          .points = {0.8F, 0.64F, 0.66F, 0.66F, 0.4F},
                          .scallop = 0.06F,
                          .top_light = 0.8F};
constexpr Tier lower_tier{.finish = finish::oxblood,
                          .swell = 0.014F,
                          .start = 0.36F,
                          .points = {1.0F, 0.86F, 0.84F, 0.86F, 0.48F},
                          .scallop = 0.07F,
                          .top_light = 0.2F};

/// `v` is 1 at the hem. Beyond it the surface goes on at a fixed rate, to carry trim of even width.
SurfacePoint tier_surface(const Tier& tier, float u, float v) {
  const float angle = (2.0F * u - 1.0F) * pi;
  const float place = std::abs(u - 0.5F) * tier_columns / columns_a_scallop;
  const int point = std::min(static_cast<int>(place), static_cast<int>(tier.points.size()) - 2);
  const float phase = place - static_cast<float>(point);
  const float arch = std::sin(pi * phase);
  const float hem =
      glm::mix(tier.points[point], tier.points[point + 1], phase) - tier.scallop * arch;
  const float drop = glm::mix(tier.start, hem, std::min(v, 1.0F)) + std::max(v - 1.0F, 0.0F);

  // Each point of the hem ends a ridge, with a lesser one between.
  const float unevenness = 0.75F + 0.25F * wander({hash_name("mantle")}, 16.0F * u);
  const float ridge = unevenness * (0.65F * std::cos(2.0F * tau * phase) + 0.35F - 0.5F * arch);
  const float flare = v * v;
  vec3 position = mantle_point(angle, drop, tier.swell * v + mantle_fold_depth * flare * ridge);
  position.y += 0.5F * tier.swell * v;
  return {.position = position,
          .influence = mantle_influence(angle, position),
          .light = glm::mix(tier.top_light, 1.0F, saturate(flare)) * fold_light(ridge, v)};
}

void add_tier(Outfit& outfit, const Tier& tier, int rows, const Finish& trim, float trim_width) {
  const Surface surface = [&](float u, float v) { return tier_surface(tier, u, v); };
  add_patch(outfit, surface, {.finish = tier.finish, .columns = tier_columns, .rows = rows});
  add_patch(outfit, surface,
            {.finish = trim, .columns = tier_columns, .v = {1.0F, 1.0F + trim_width}});
}

/// A brass boss set with an ember, which closes the mantle on the breastbone.
void add_clasp(Outfit& outfit) {
  constexpr vec3 seat{0.0F, 1.44F, 0.168F};
  const auto ring = [&](float out, float radius) {
    return Ring{seat + vec3(0.0F, 0.0F, out), vec2(radius)};
  };
  const Influence chest = only(bone::chest);
  add_patch(
      outfit,
      rigid_tube({ring(0.0F, 0.036F), ring(0.018F, 0.031F), ring(0.022F, 0.012F)}, up_axis, chest),
      {.finish = finish::brass, .columns = 8, .rows = 2});
  add_patch(outfit, rigid_tube({ring(0.02F, 0.014F), ring(0.03F, 0.001F)}, up_axis, chest),
            {.finish = finish::ember, .columns = 8});
}

}  // namespace

vec3 mantle_point(float angle, float drop, float swell) {
  return girth_point(mantle_girths, angle, drop, swell);
}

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

void add_mantle(Outfit& outfit) {
  add_tier(outfit, upper_tier, 4, finish::braid, 0.045F);
  add_tier(outfit, lower_tier, 3, finish::brass, 0.014F);
  add_clasp(outfit);
}

}  // namespace cantrip::figure
