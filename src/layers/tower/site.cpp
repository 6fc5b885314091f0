#include "layers/tower/site.hpp"

#include "draw/stone_motion.hpp"

namespace cantrip {
namespace {

constexpr uint bed_dice = 0xBED;

float shaft_height_of(const Tower& tower) {
  return tower.height * (1.0F - tower.tip);
}

int courses_of(const Tower& tower) {
  const float fitting = std::round(shaft_height_of(tower) / tower.course_height);
  return static_cast<int>(std::clamp(fitting, 1.0F, float{most_tower_courses}));
}

}  // namespace

TowerSite::TowerSite(const Tower& values, const LayerFrame& layer_frame, DrawList& out)
    : tower(values),
      frame(layer_frame),
      foot(out.local(frame.ground.under(frame.anchor.position).position)),
      age(static_cast<float>(frame.age)),
      overdue(static_cast<float>(frame.age - frame.duration)),
      shaft_height(shaft_height_of(tower)),
      courses(courses_of(frame.unscaled(tower))),
      incline(incline_round(frame.ground, frame.anchor.position, 2.0F * tower.radius)),
      out_(out),
      look_(out.add(stone_look(tower.rock, frame.scale))),
      drop_(drop_round(frame.ground, frame.anchor.position, tower.radius)) {}

float TowerSite::radius_at(float height) const {
  const float below = std::max(1.0F - height / shaft_height, 0.0F);
  return tower.radius * blend(tower.top_radius, 1.0F, std::pow(below, tower.flare));
}

float TowerSite::bed_of(int course) const {
  constexpr float unevenness = 0.26F;
  constexpr float footing = 0.3F;  // It keeps the foot closed on a slope.
  if (course == 0) {
    return -footing * std::min(tower.radius, shaft_height) - drop_;
  }
  const float shift = course < courses ? frame.dice(bed_dice).signed_roll(course) : 0.0F;
  return shaft_height * (static_cast<float>(course) + unevenness * shift) /
         static_cast<float>(courses);
}

Stone TowerSite::stone(uint form, Dice dice, float bearing, float reach, float height,
                       vec3 half_size) const {
  const quat facing = frame.anchor.rotation * yaw_rotation(bearing);
  Stone made = make_stone(form, look_, dice, facing * vec3(0.0F, height, reach), facing, half_size);
  made.chip = tower.chip;
  return made;
}

/// Throws a stone outward, and stops it on a heap that is highest at the axis.
void TowerSite::fall(Stone& stone, float time) const {
  constexpr float plain_gravity = 16.0F;
  constexpr float heap_reach = 2.6F;  // In radii.
  constexpr float heap_height = 0.6F;
  constexpr int hillside_passes = 2;

  const float gravity = plain_gravity * frame.scale;
  const Dice dice{stone.seed};
  const float looseness = progress(stone.centre.y, 0.0F, 0.3F * shaft_height);
  const vec3 outward = yaw_rotation(yaw_of(stone.centre) + 0.5F * dice.signed_roll(30)) *
                       vec3(0.0F, 0.0F, tower.scatter * dice.between(31, 0.15F, 1.0F) * looseness);
  const float hop = 0.5F * tower.scatter * dice.roll(35) * looseness;
  const auto rest_after = [&](float drop) {
    const vec3 thrown = stone.centre + outward * flight_time(hop, drop, gravity);
    const float ground =
        out_.local(frame.ground.under(out_.origin + dvec3(foot + thrown)).position).y - foot.y;
    const float nearness =
        1.0F - progress(std::hypot(thrown.x, thrown.z), 0.0F, heap_reach * tower.radius);
    return ground + 0.7F * std::min(stone.half_size.y, stone.half_size.z) +
           heap_height * tower.radius * nearness * nearness;
  };
  // Down a hillside it flies further than on the level, and so falls further again.
  float rest = rest_after(stone.centre.y);
  for (int pass = 0; pass < hillside_passes && !incline.is_level(); ++pass) {
    rest = rest_after(std::max(stone.centre.y - rest, 0.0F));
  }

  const float flown =
      std::min(time, flight_time(hop, std::max(stone.centre.y - rest, 0.0F), gravity));
  stone.centre += outward * flown + up_axis * ((hop - 0.5F * gravity * flown) * flown);
  turn_stone(stone, tumble(dice.of(0), flown * looseness * dice.between(32, 1.0F, 5.0F)));
}

void TowerSite::add_masonry(Stone stone) const {
  constexpr float cool_time = 0.35F;

  const Dice dice{stone.seed};
  const float below = 1.0F - progress(stone.centre.y, 0.0F, shaft_height);
  const float loose = overdue - tower.crumble_time * blend(below, dice.roll(33), 0.25F);
  if (loose > 0.0F) {
    fall(stone, loose);
    stone.glow *= std::exp(-loose / cool_time);
  }
  const float waited = tower.crumble_time + tower.rubble_time * dice.between(34, 0.6F, 1.0F);
  const float sunk = progress(overdue, waited, tower.sink_time);
  if (sunk > 0.0F) {
    const dvec3 ground = frame.ground.under(out_.origin + dvec3(foot + stone.centre)).position;
    const float reach = glm::length(stone.half_size);
    sink_stone(stone, incline.lowest_round(out_.local(ground).y - foot.y, reach), sunk);
  }
  if (sunk < 1.0F) {
    add_whole(stone);
  }
}

void TowerSite::add_whole(Stone stone) const {
  stone.centre += foot;
  out_.add(stone);
}

}  // namespace cantrip
