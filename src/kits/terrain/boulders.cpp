#include "kits/terrain/boulders.hpp"

#include "core/dice.hpp"
#include "kits/terrain/boulders.shared.h"

namespace cantrip::terrain {
namespace {

enum BoulderRoll : uint { presence, site_x, site_z, girth, width, height, yaw, sunk };

Dice boulder_dice(uint seed, uint grade, ivec2 square) {
  return {hash(hash(3 * seed + grade, static_cast<uint>(square.x)), static_cast<uint>(square.y))};
}

/// Most are small.
float boulder_radius(const BoulderGrade& grade, Dice dice) {
  const float roll = dice.roll(girth);
  return mix(grade.least_radius, grade.most_radius, roll * roll);
}

/// The top of a boulder over a place, if it has one there.
std::optional<GroundPoint> top_of(const Boulder& boulder, vec2 place) {
  constexpr int most_steps = 12;
  constexpr float nudge = 1e-3F;
  const auto gauge = [&](vec3 point) {
    const vec3 own = glm::conjugate(boulder.turn) * point / boulder.radii;
    return boulder_gauge(boulder.seed, own) - 1.0F;
  };
  // The gauge is convex, so Newton's method comes down to the top without passing it.
  vec3 point{place.x - boulder.centre.x, boulder_bound * boulder.radii.x,
             place.y - boulder.centre.z};
  for (int step = 0; step < most_steps; ++step) {
    const float outside = gauge(point);
    const auto rate = [&](vec3 way) { return (gauge(point + way * nudge) - outside) / nudge; };
    const float rise = rate(up_axis);
    if (rise < 1e-2F) {
      break;
    }
    if (outside < 1e-3F) {
      const vec3 normal{rate({1.0F, 0.0F, 0.0F}), rise, rate({0.0F, 0.0F, 1.0F})};
      return GroundPoint{dvec3(boulder.centre) + dvec3(point), glm::normalize(normal)};
    }
    point.y -= outside / rise;
  }
  return std::nullopt;
}

}  // namespace

// They lie in trains and heaps, with bare ground between, and all along a bed of gravel.
float BoulderField::crowding_at(const BoulderGrade& grade, vec2 site) const {
  const Sheet& map = land_.sheets.front();
  const bool is_on_map = reach_of(site) < map.shape.outer;
  const float gravel = is_on_map ? map.sediment[map.index_of(map.cell_at(site))].gravel : 0.0F;
  if (gravel < grade.least_gravel) {
    return 0.0F;
  }
  const float heaps =
      swell(site / 70.0F, 2 * seed_ + 41).x + 0.7F * swell(site / 17.0F, 2 * seed_ + 42).x;
  return std::max(0.16F + 0.84F * smoothstep(0.0F, 0.6F, heaps), 0.8F * gravel);
}

std::optional<vec2> BoulderField::site_in(uint grade, ivec2 square) const {
  const BoulderGrade& sizes = boulder_grades[grade];
  const Dice dice = boulder_dice(seed_, grade, square);
  const float need = dice.roll(presence) / sizes.chance;
  if (need >= plenty_) {
    return std::nullopt;
  }
  const vec2 site = (vec2(square) + vec2(dice.roll(site_x), dice.roll(site_z))) * sizes.square;
  return need < plenty_ * crowding_at(sizes, site) ? std::optional(site) : std::nullopt;
}

std::optional<Boulder> BoulderField::boulder_in(uint grade, ivec2 square, vec2 site) const {
  const BoulderGrade& sizes = boulder_grades[grade];
  const Dice dice = boulder_dice(seed_, grade, square);
  const Locale locale = land_.locale_at(site);
  const vec3 normal = normal_of(locale.level);
  const float wild =
      std::max(saturate(3.0F * locale.ruggedness), locale.gravel) *
      (1.0F - smoothstep(0.1F, 0.4F, locale.soft)) * smoothstep(0.62F, 0.78F, normal.y) *
      (1.0F - smoothstep(0.5F, 0.8F, locale.tended) * (sizes.is_solid ? 1.0F : 0.7F));
  if (dice.roll(presence) >= sizes.chance * plenty_ * crowding_at(sizes, site) * wild) {
    return std::nullopt;
  }
  const float radius = boulder_radius(sizes, dice);
  const vec3 radii =
      radius * vec3(1.0F, dice.between(height, 0.5F, 0.85F), dice.between(width, 0.62F, 0.95F));
  const quat bedding(up_axis, glm::normalize(normal + 0.4F * up_axis));
  return Boulder{{site.x, locale.level.x + radii.y * dice.between(sunk, 0.05F, 0.45F), site.y},
                 radii,
                 bedding * yaw_rotation(tau * dice.roll(yaw)),
                 dice.key >> 8U};
}

template <typename Visit>
void BoulderField::for_solid_near(vec2 place, float reach, Visit visit) const {
  for (uint grade = 0; grade < boulder_grades.size(); ++grade) {
    const BoulderGrade& sizes = boulder_grades[grade];
    if (!sizes.is_solid) {
      continue;
    }
    const float search = reach + boulder_bound * sizes.most_radius;
    const ivec2 first = glm::floor((place - search) / sizes.square);
    const ivec2 last = glm::floor((place + search) / sizes.square);
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        const std::optional<vec2> site = site_in(grade, {x, z});
        if (!site ||
            glm::distance(*site, place) >
                reach + boulder_bound * boulder_radius(sizes, boulder_dice(seed_, grade, {x, z}))) {
          continue;
        }
        if (const std::optional<Boulder> boulder = boulder_in(grade, {x, z}, *site)) {
          visit(*boulder);
        }
      }
    }
  }
}

GroundPoint BoulderField::under(dvec3 point) const {
  GroundPoint highest{{point.x, dry_level, point.z}};
  const vec2 place = ground_place(point);
  for_solid_near(place, 0.0F, [&](const Boulder& boulder) {
    const std::optional<GroundPoint> top = top_of(boulder, place);
    if (top && top->position.y > highest.position.y) {
      highest = {{point.x, top->position.y, point.z}, top->normal};
    }
  });
  return highest;
}

// What glides goes over a smooth mound in place of each boulder.
dvec3 BoulderField::eased_under(dvec3 point, float ease) const {
  constexpr float widest_ease = 8.0F;
  if (ease <= 0.0F) {
    return under(point).position;
  }
  const float ramp = std::min(ease, widest_ease);
  const vec2 place = ground_place(point);
  float lift = 0.0F;
  for_solid_near(place, ramp, [&](const Boulder& boulder) {
    const vec2 site{boulder.centre.x, boulder.centre.z};
    const float top = boulder.centre.y + 0.85F * boulder.radii.y - land_.level_at(site).x;
    const float out =
        smoothstep(0.4F * boulder.radii.x, boulder.radii.x + ramp, glm::distance(site, place));
    lift = std::max(lift, top * (1.0F - out));
  });
  return {point.x, lift > 0.0F ? land_.level_at(place).x + lift : dry_level, point.z};
}

float BoulderField::unevenness(dvec3 centre, float radius) const {
  constexpr float widest_search = 12.0F;
  const float ground = land_.unevenness(centre, radius);
  if (radius > widest_search) {
    return ground > 0.0F ? ground + boulder_bound * boulder_grades.front().most_radius : 0.0F;
  }
  float tallest = 0.0F;
  for_solid_near(ground_place(centre), radius, [&](const Boulder& boulder) {
    tallest = std::max(tallest, (boulder_bound + 0.45F) * boulder.radii.y);
  });
  return ground + tallest;
}

}  // namespace cantrip::terrain
