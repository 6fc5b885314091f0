#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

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
  constexpr Range stand_off{0.012F, 0.044F};    // From the mantle, at the root and at the rim.
  constexpr Range dome_height{0.008F, 0.034F};  // At the sides and on the keel.
  constexpr Range light{0.3F, 0.72F};           // The root lies under the plate above.

  const float across = 2.0F * u - 1.0F;
  const float on_keel = 1.0F - std::abs(across);
  const float angle = glm::radians(-90.0F + plate.spread * across);
  // The rim is an ogive: it curves in from the sides to a point on the keel.
  const float reach = 1.0F - 0.3F * across * across - 0.25F * std::abs(across);
  const vec3 seat = mantle_point(angle, plate.drop.at(v * reach), stand_off.at(v));
  const float pointing = v * v * glm::mix(0.15F, 1.0F, on_keel * on_keel);
  const float dome = dome_height.at(on_keel) * std::sin(0.8F * pi * v);
  return {.position = seat + vec3(plate.kick * pointing, 0.0F) + dome * up_axis,
          .influence = mantle_influence(side == Side::left ? angle : -angle, on_side(side, seat)),
          .light = light.at(v)};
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

}  // namespace

void add_shoulder_plates(Outfit& outfit, Side side) {
  for (const Plate& plate : shoulder_plates) {
    add_plate(outfit, plate, side);
  }
}

}  // namespace cantrip::figure
