// The hand is laid out from the wrist: +Z toward the fingertips, +Y toward the thumb, and +X out
// of the back of the left hand. It is a little larger than life, so that a gesture reads from afar.
#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

constexpr vec3 back_of_hand{1.0F, 0.0F, 0.0F};

struct Digit {
  vec3 root{0.0F};
  vec3 tip{0.0F};
  float radius = 0.0F;
};

/// From the index finger to the little one. They fan out, and each is more curled than the last.
constexpr std::array<Digit, 4> finger_digits{{
    {{0.0F, 0.03F, 0.082F}, {-0.004F, 0.05F, 0.184F}, 0.0125F},
    {{0.002F, 0.01F, 0.084F}, {-0.01F, 0.015F, 0.196F}, 0.0128F},
    {{0.0F, -0.011F, 0.082F}, {-0.018F, -0.02F, 0.184F}, 0.012F},
    {{-0.002F, -0.03F, 0.076F}, {-0.024F, -0.052F, 0.16F}, 0.011F},
}};
constexpr Digit thumb_digit{{-0.004F, 0.014F, 0.02F}, {-0.026F, 0.082F, 0.1F}, 0.017F};

std::vector<Ring> from_wrist(std::vector<Ring> rings) {
  for (Ring& ring : rings) {
    ring.centre += skeleton().left(Limb::hand);
  }
  return rings;
}

/// A digit arches at its middle knuckle, and tapers to a blunt point.
std::vector<Ring> digit_rings(const Digit& digit) {
  const auto ring = [&](float along, float girth) {
    const vec3 arch = back_of_hand * 0.006F * std::sin(pi * along);
    return Ring{glm::mix(digit.root, digit.tip, along) + arch, vec2(digit.radius * girth)};
  };
  return from_wrist({ring(0.0F, 1.05F), ring(0.3F, 1.0F), ring(0.55F, 0.92F), ring(0.9F, 0.7F),
                     ring(1.0F, 0.08F)});
}

/// `at_root` and `at_tip` are the bones that bend it.
void add_digit(Outfit& outfit, Side side, const Digit& digit, Limb at_root, Limb at_tip) {
  const std::vector<Ring> rings = digit_rings(digit);
  const auto surface = [&](float u, float v) {
    const Influence knuckle = mix(only(bone::of(Limb::hand, side)), only(bone::of(at_root, side)),
                                  progress(v, 0.0F, 0.25F));
    return SurfacePoint{tube_point(rings, back_of_hand, u, v),
                        mix(knuckle, only(bone::of(at_tip, side)), progress(v, 0.25F, 0.3F))};
  };
  add_patch(outfit, surface, {.finish = finish::glove, .columns = 5, .rows = 4, .side = side});
}

void add_palm(Outfit& outfit, Side side) {
  const std::vector<Ring> rings = from_wrist({
      {{0.0F, 0.0F, -0.025F}, {0.02F, 0.022F}},
      {{0.0F, 0.0F, 0.005F}, {0.023F, 0.029F}},
      {{-0.002F, 0.002F, 0.045F}, {0.021F, 0.044F}},
      {{0.0F, 0.0F, 0.086F}, {0.017F, 0.046F}},
      {{0.0F, 0.0F, 0.1F}, {0.002F, 0.036F}},
  });
  add_patch(outfit, rigid_tube(rings, back_of_hand, only(bone::of(Limb::hand, side))),
            {.finish = finish::glove, .columns = 8, .rows = 4, .side = side});
}

void add_bracer(Outfit& outfit, Side side) {
  const std::vector<Ring> rings = from_wrist({
      {{0.0F, 0.0F, -0.22F}, {0.046F, 0.048F}},
      {{0.0F, 0.0F, -0.11F}, {0.041F, 0.044F}},
      {{0.0F, 0.0F, 0.0F}, {0.029F, 0.031F}},
  });
  const Surface bracer = rigid_tube(rings, back_of_hand, only(bone::of(Limb::forearm, side)));
  constexpr float band = 0.86F;
  add_patch(outfit, bracer,
            {.finish = finish::leather, .columns = 8, .rows = 2, .v = {0.0F, band}, .side = side});
  add_patch(outfit, bracer,
            {.finish = finish::braid, .columns = 8, .v = {band, 1.0F}, .side = side});
}

}  // namespace

void add_hand(Outfit& outfit, Side side) {
  add_bracer(outfit, side);
  add_palm(outfit, side);
  add_digit(outfit, side, thumb_digit, Limb::thumb, Limb::thumb);
  for (const Digit& finger : finger_digits) {
    add_digit(outfit, side, finger, Limb::fingers, Limb::fingertips);
  }
}

}  // namespace cantrip::figure
