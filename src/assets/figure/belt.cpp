#include "assets/figure/garments.hpp"

namespace cantrip::figure {
namespace {

constexpr std::array<Girth, 4> sash_girths{{
    {.y = 1.165F, .side = 0.167F, .back = 0.116F, .front = 0.131F},
    {.y = 1.12F, .side = 0.163F, .back = 0.117F, .front = 0.131F},
    {.y = 1.06F, .side = 0.163F, .back = 0.12F, .front = 0.132F},
    {.y = 1.01F, .side = 0.174F, .back = 0.13F, .front = 0.138F},
}};

SurfacePoint sash_surface(float u, float v) {
  const float wrinkle = std::sin(tau * (2.0F * v + u));
  const vec3 position = girth_point(sash_girths, tau * u, v, 0.004F * wrinkle);
  return {position, trunk_at(position.y), fold_light(wrinkle, 0.7F)};
}

/// The belt is worn over the sash, and the tome pulls it down on the left.
SurfacePoint belt_surface(float u, float v) {
  const float drop = 0.45F + 0.28F * v + 0.2F * around(tau * u).x;
  const vec3 position = girth_point(sash_girths, tau * u, drop, 0.01F);
  return {position, trunk_at(position.y)};
}

void add_buckle(Outfit& outfit) {
  const SurfacePoint seat = belt_surface(0.5F, 0.5F);
  const auto ring = [&](float out, float radius) {
    return Ring{seat.position + vec3(0.0F, 0.0F, out), vec2(radius)};
  };
  const std::vector boss{ring(0.0F, 0.042F), ring(0.01F, 0.034F), ring(0.02F, 0.001F)};
  add_patch(outfit, rigid_tube(boss, up_axis, seat.influence),
            {.finish = finish::brass, .columns = 4, .rows = 2});
}

/// Six flat faces, for a box of the given centre and half size in the frame `place`.
void add_slab(Outfit& outfit, const mat4& place, const Influence& influence, const Finish& finish,
              vec3 centre, vec3 half) {
  for (int axis = 0; axis < 3; ++axis) {
    for (const float facing : {-1.0F, 1.0F}) {
      const auto face = [&](float u, float v) {
        vec3 corner{0.0F};
        corner[axis] = facing;
        corner[(axis + 1) % 3] = (2.0F * u - 1.0F) * facing;
        corner[(axis + 2) % 3] = 1.0F - 2.0F * v;
        return SurfacePoint{place * vec4(centre + corner * half, 1.0F), influence};
      };
      add_patch(outfit, face, {.finish = finish});
    }
  }
}

/// A clasped book on the left hip. In its own frame the front cover faces +Z.
void add_tome(Outfit& outfit) {
  constexpr float angle = glm::radians(238.0F);
  const quat tilt{glm::radians(vec3(-14.0F, 44.0F, 7.0F))};
  const mat4 place = Transform{{0.178F, 0.87F, 0.118F}, tilt}.matrix();
  const Influence influence = skirt_influence(angle, 0.87F);
  const auto slab = [&](const Finish& finish, vec3 centre, vec3 half) {
    add_slab(outfit, place, influence, finish, centre, half);
  };
  slab(finish::pages, vec3(0.0F), {0.057F, 0.077F, 0.016F});
  slab(finish::binding, {0.0F, 0.0F, 0.019F}, {0.06F, 0.08F, 0.004F});   // Front cover.
  slab(finish::binding, {0.0F, 0.0F, -0.019F}, {0.06F, 0.08F, 0.004F});  // Back cover.
  slab(finish::binding, {0.06F, 0.0F, 0.0F}, {0.005F, 0.08F, 0.021F});   // Spine.
  slab(finish::braid, vec3(0.0F), {0.067F, 0.012F, 0.025F});             // Clasp.
  for (const float y : {-0.068F, 0.068F}) {
    slab(finish::brass, {-0.048F, y, 0.0F}, {0.014F, 0.014F, 0.0245F});  // Corners.
  }
  slab(finish::leather, {0.0F, 0.12F, 0.0F}, {0.011F, 0.065F, 0.004F});  // Hanger.
}

/// The loose end of the sash, on the right hip.
SurfacePoint sash_end_surface(float u, float v) {
  static constexpr std::array<Girth, 3> girths{{
      {.y = 1.05F, .side = 0.17F, .back = 0.13F, .front = 0.135F},
      {.y = 0.8F, .side = 0.228F, .back = 0.18F, .front = 0.183F},
      {.y = 0.52F, .side = 0.272F, .back = 0.23F, .front = 0.232F},
  }};
  const float angle = glm::radians(128.0F + (u - 0.5F) * glm::mix(14.0F, 26.0F, v));
  const float pleat = std::cos(2.0F * tau * u);
  const vec3 position = girth_point(girths, angle, v * (1.0F - 0.16F * u), 0.005F * pleat);
  return {position, skirt_influence(angle, position.y), fold_light(pleat, 0.6F)};
}

}  // namespace

void add_belt(Outfit& outfit) {
  add_patch(outfit, sash_surface, {.finish = finish::oxblood, .columns = 16, .rows = 4});
  add_patch(outfit, belt_surface, {.finish = finish::leather, .columns = 16});
  add_patch(outfit, sash_end_surface, {.finish = finish::oxblood, .columns = 4, .rows = 4});
  add_patch(outfit, sash_end_surface, {.finish = finish::brass, .columns = 4, .v = {1.0F, 1.03F}});
  add_buckle(outfit);
  add_tome(outfit);
}

}  // namespace cantrip::figure
