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
  vec3 position = girth_point(mantle_girths, angle, drop, tier.swell * v + 0.009F * flare * ridge);
  position.y += 0.5F * tier.swell * v;
  return {.position = position,
          .influence = mantle_influence(angle, position),
          .light = glm::mix(tier.top_light, 1.0F, saturate(flare)) * fold_light(ridge, v)};
}

/// One of the overlapping plates on a shoulder.
struct Plate {
  Range drop;           ///< Its extent down the mantle's profile.
  float spread = 0.0F;  ///< Degrees around the body, to each side of its keel.
  vec2 kick{0.0F};      ///< How far its point stands out and up from the mantle.
};

constexpr std::array<Plate, 3> shoulder_plates{{
    {.drop = {0.17F, 0.43F}, .spread = 56.0F, .kick = {0.036F, 0.05F}},
    {.drop = {0.28F, 0.53F}, .spread = 49.0F, .kick = {0.036F, 0.028F}},
    {.drop = {0.4F, 0.62F}, .spread = 40.0F, .kick = {0.03F, 0.01F}},
}};

/// `u` runs from front to back, with the keel at a half. `v` runs outward.
SurfacePoint plate_surface(const Plate& plate, Side side, float u, float v) {
  const float across = 2.0F * u - 1.0F;
  const float on_keel = 1.0F - std::abs(across);
  const float angle = glm::radians(-90.0F + plate.spread * across);
  const float drop = plate.drop.at(v * (1.0F - 0.3F * across * across - 0.25F * std::abs(across)));
  const vec3 seat = girth_point(mantle_girths, angle, drop, 0.012F + 0.032F * v);
  const float pointing = v * v * glm::mix(0.15F, 1.0F, on_keel * on_keel);
  const float dome = (0.008F + 0.026F * on_keel) * std::sin(0.8F * pi * v);
  return {.position = seat + vec3(plate.kick * pointing, 0.0F) + dome * up_axis,
          .influence = mantle_influence(side == Side::left ? angle : -angle, on_side(side, seat)),
          .light = glm::mix(0.3F, 0.72F, saturate(v))};
}

/// Each half is a patch of its own, which keeps the keel sharp.
void add_plate(Outfit& outfit, const Plate& plate, Side side) {
  constexpr float rim = 0.89F;
  const Surface surface = [&](float u, float v) { return plate_surface(plate, side, u, v); };
  // The rim is turned under, which gives the plate a thickness when it is seen edge on.
  const Surface lip = [&](float u, float v) {
    SurfacePoint point = surface(u, 1.0F);
    point.position += v * vec3(-0.004F, -0.009F, 0.0F);
    point.light = 0.35F;
    return point;
  };
  for (const Range half : {Range{0.0F, 0.5F}, Range{0.5F, 1.0F}}) {
    add_patch(outfit, surface,
              {.finish = finish::lacquer,
               .columns = 4,
               .rows = 3,
               .u = half,
               .v = {0.0F, rim},
               .side = side});
    add_patch(outfit, surface,
              {.finish = finish::brass, .columns = 4, .u = half, .v = {rim, 1.0F}, .side = side});
    add_patch(outfit, lip, {.finish = finish::brass, .columns = 4, .u = half, .side = side});
  }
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

void add_mantle(Outfit& outfit) {
  add_tier(outfit, upper_tier, 4, finish::braid, 0.045F);
  add_tier(outfit, lower_tier, 3, finish::brass, 0.014F);
  for (const Side side : sides) {
    for (const Plate& plate : shoulder_plates) {
      add_plate(outfit, plate, side);
    }
  }
  add_clasp(outfit);
}

}  // namespace cantrip::figure
