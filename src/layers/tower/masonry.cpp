// A course is a ring of wedges whose joints are planes through the axis. Neighbours share that
// plane whatever their widths, and each course begins where the last ends, so the wall is closed.
#include "layers/tower/masonry.hpp"

#include "core/phase.hpp"
#include "draw/stone_motion.hpp"

namespace cantrip {
namespace {

enum MasonryDice : uint { shaft_dice, cleft_dice, claw_dice, plinth_dice, buttress_dice };

constexpr int most_stages = 6;  ///< Of a buttress.

struct Course {
  Dice dice;
  float bottom = 0.0F;
  float top = 0.0F;
  float bottom_radius = 0.0F;
  float top_radius = 0.0F;
  float glow = 1.0F;
};

/// The wedge between two bearings. `lit_side` is -1 or 1 if a cleft lies beyond one of them.
void lay_wedge(const TowerSite& site, const Course& course, Dice dice, float from, float to,
               float lit_side) {
  constexpr float inner_share = core_share - 0.02F;
  constexpr float cleft_spill = 1.6F;

  const float half_angle = 0.5F * (to - from);
  const float radius = 0.5F * (course.bottom_radius + course.top_radius);
  const float outer = radius * (1.0F + site.tower.jut * dice.roll(0) * dice.roll(1) * 2.0F);
  const float inner = radius * inner_share * std::cos(half_angle);
  const float reach = 0.5F * (outer + inner);
  const float taper = course.top_radius / radius - 1.0F;
  const vec3 half_size(reach * std::tan(half_angle), 0.5F * (course.top - course.bottom),
                       0.5F * (outer - inner));

  Stone stone = site.stone(stone_ashlar, dice, from + half_angle, reach,
                           course.bottom + half_size.y, half_size);
  stone.taper = vec2(taper);
  stone.shear = {0.0F, reach * taper};
  stone.wedge = half_size.z / reach;
  stone.glow = course.glow * (lit_side != 0.0F ? 1.0F : dice.between(2, 0.15F, 1.0F));
  stone.spill = cleft_spill * vec3(lit_side, 0.0F, -0.7F * std::abs(lit_side));
  site.add_masonry(stone);
}

/// Fills an arc with wedges of uneven widths.
void lay_arc(const TowerSite& site, const Course& course, Dice dice, vec2 arc, int wedges,
             bool is_between_clefts) {
  constexpr float unevenness = 0.22F;

  float from = arc.x;
  for (int wedge = 0; wedge < wedges; ++wedge) {
    const bool is_last = wedge + 1 == wedges;
    const float joint =
        static_cast<float>(wedge + 1) + (is_last ? 0.0F : unevenness * dice.signed_roll(wedge));
    const float to = blend(arc.x, arc.y, joint / static_cast<float>(wedges));
    const float side = (is_last ? 1.0F : 0.0F) - (wedge == 0 ? 1.0F : 0.0F);
    lay_wedge(site, course, dice.of(wedge), from, to, is_between_clefts ? side : 0.0F);
    from = to;
  }
}

/// The bearings of a cleft's two jambs, before the course is turned. It opens from nothing above
/// the first course, and wanders as it climbs.
vec2 cleft_jambs(const TowerSite& site, int cleft, int course, float radius) {
  constexpr float most_open = 0.2F;  // Of the way to the next cleft, on each side.

  const Tower& tower = site.tower;
  const int count = std::max(tower.clefts, 1);
  const Dice dice = site.frame.dice(cleft_dice).of(cleft % count).of(course);
  const float sector = tau / static_cast<float>(count);
  const float middle = sector * static_cast<float>(cleft) + 0.06F * dice.signed_roll(0);
  const float share = static_cast<float>(course) / static_cast<float>(site.courses);
  const float opening = tower.clefts > 0 ? std::sqrt(share) * dice.between(1, 0.55F, 1.0F) : 0.0F;
  const float half = std::min(0.5F * tower.cleft_width * opening / radius, most_open * sector);
  return {middle - half, middle + half};
}

void lay_course(const TowerSite& site, const Course& course, int number, float turn) {
  const int arcs = std::max(site.tower.clefts, 1);
  const float radius = 0.5F * (course.bottom_radius + course.top_radius);
  for (int arc = 0; arc < arcs; ++arc) {
    const vec2 ends(cleft_jambs(site, arc, number, radius).y,
                    cleft_jambs(site, arc + 1, number, radius).x);
    // The margin keeps rounding from adding a wedge to a whole ring.
    const float needed = static_cast<float>(site.tower.sides) * (ends.y - ends.x) / tau - 0.01F;
    const int wedges = std::max(static_cast<int>(std::ceil(needed)), 2);
    lay_arc(site, course, course.dice.of(arc), ends + turn, wedges,
            site.tower.clefts > 0 && number > 0);
  }
}

/// Shards that grow out of the last course, at `top`.
void raise_claws(const TowerSite& site, float top, float grown) {
  const Tower& tower = site.tower;
  const float radius = site.radius_at(site.shaft_height);
  for (int claw = 0; claw < tower.claws && grown > 0.0F; ++claw) {
    const Dice dice = site.frame.dice(claw_dice).of(claw);
    const float place = static_cast<float>(claw) + 0.3F * dice.signed_roll(0);
    const float stature =
        claw % 2 == 0 ? dice.between(1, 0.55F, 0.85F) : dice.between(1, 0.3F, 0.5F);
    const float length = (tower.height * tower.tip * stature + radius) * grown;
    const vec3 half_size(0.38F * radius, 0.5F * length, 0.26F * radius);
    Stone stone = site.stone(stone_crag, dice, tau * place / static_cast<float>(tower.claws),
                             0.92F * radius, top - 0.8F * radius, half_size);
    const quat facing(stone.rotation.w, vec3(stone.rotation));
    const float lean = glm::radians(tower.claw_lean) * dice.between(2, 0.6F, 1.4F) * grown;
    const quat tilt = glm::angleAxis(lean, facing * vec3(1.0F, 0.0F, 0.0F));
    turn_stone(stone, tilt);
    stone.centre += tilt * up_axis * half_size.y;
    stone.taper = vec2(-0.68F);
    stone.spill = {0.0F, 0.0F, -1.0F};
    site.add_masonry(stone);
  }
}

/// How far an outer piece has risen, if it waits for a share of the rise beyond the lag.
float outer_rise(const TowerSite& site, float wait) {
  const Tower& tower = site.tower;
  return ease_out(
      progress(site.age, tower.lag + 0.5F * tower.rise_time * wait, 0.6F * tower.rise_time));
}

float riser_of(const TowerSite& site) {
  return std::min(0.75F * site.tower.course_height, 0.12F * site.shaft_height);
}

float step_radius(const Tower& tower, int step) {
  constexpr float tread = 0.24F;  // Of the radius.
  return tower.radius * (1.0F + tread * static_cast<float>(step + 1));
}

int wedges_in_step(const Tower& tower, int step) {
  return tower.sides + 2 * step + 2;
}

/// `sunk` is how far below its place it starts.
void lay_step(const TowerSite& site, int step, vec2 heights, float sunk) {
  constexpr float batter = 0.95F;

  const Tower& tower = site.tower;
  const float wait = static_cast<float>(std::min(step + 1, tower.steps));
  const float risen = outer_rise(site, wait / static_cast<float>(tower.steps));
  const float radius = step_radius(tower, step);
  const float lift = sunk * (risen - 1.0F);
  const Dice dice = site.frame.dice(plinth_dice).of(step);
  const Course course{dice, heights.x + lift, heights.y + lift, radius, radius * batter, 0.5F};
  const float turn = tau * dice.roll(100) + glm::radians(tower.screw) * 0.3F * (1.0F - risen);
  if (risen > 0.0F) {
    lay_arc(site, course, dice, vec2(0.0F, tau) + turn, wedges_in_step(tower, step), false);
  }
}

/// The steps go on down a hillside until they meet it. They take the place of courses that the
/// shaft does not need, so a tower costs no more there.
void lay_plinth_on_hillside(const TowerSite& site) {
  constexpr float footing = 0.25F;  // Of the radius.
  constexpr float deeper_riser = 1.5F;

  const Tower& tower = site.tower;
  const float riser = riser_of(site);
  int spare = (most_tower_courses - site.courses) * tower.sides;
  float top = riser * static_cast<float>(tower.steps);
  for (int step = 0; tower.steps > 0; ++step) {
    const float drop =
        drop_round(site.frame.ground, site.frame.anchor.position, step_radius(tower, step));
    const bool is_own = step + 1 < tower.steps;
    const float next = top - riser * (step < tower.steps ? 1.0F : deeper_riser);
    spare -= is_own ? 0 : wedges_in_step(tower, step + 1);
    const bool is_last = !is_own && (next + drop < riser || spare < 0);
    const float bottom = is_last ? std::min(-drop, next) - footing * tower.radius : next - riser;
    lay_step(site, step, {bottom, top}, std::max(top + drop, riser));
    if (is_last) {
      return;
    }
    top = next;
  }
}

void lay_plinth(const TowerSite& site) {
  if (!site.incline.is_level()) {
    lay_plinth_on_hillside(site);
    return;
  }
  for (int step = 0; step < site.tower.steps; ++step) {
    const float top = riser_of(site) * static_cast<float>(site.tower.steps - step);
    lay_step(site, step, {site.bed_of(0), top}, top);
  }
}

/// A pier of blocks that step in as they climb the shaft, under a pinnacle.
void raise_buttress(const TowerSite& site, Dice dice, float bearing, float height) {
  constexpr float tucked = 0.88F;  // Its back is inside the wall.

  const Tower& tower = site.tower;
  const float risen = outer_rise(site, dice.roll(0));
  if (risen <= 0.0F) {
    return;
  }
  const float pinnacle = std::min(1.3F * tower.radius, 0.6F * height);
  const float drop = site.incline.steepness() * tower.radius * (1.0F + tower.buttress_depth);
  const float lift = (height + pinnacle + drop) * (risen - 1.0F);
  const float stages =
      std::clamp(std::round(0.6F * height / tower.course_height), 1.0F, float{most_stages});
  const float rise = height / stages;
  vec3 half_size{0.0F};
  float reach = 0.0F;
  for (int stage = 0; stage < static_cast<int>(stages); ++stage) {
    const Dice own = dice.of(stage);
    const float bottom = rise * static_cast<float>(stage);
    const float slimming = 1.0F - 0.45F * static_cast<float>(stage) / stages;
    const float low_back = tucked * site.radius_at(bottom);
    const float high_back = tucked * site.radius_at(bottom + rise);
    const float depth = (tower.buttress_depth + 1.0F - tucked) * slimming * tower.radius;
    half_size = {0.23F * tower.radius * slimming * own.between(0, 0.9F, 1.15F), 0.5F * rise,
                 0.5F * depth * own.between(1, 0.95F, 1.1F)};
    reach = high_back + half_size.z;
    Stone stone = site.stone(stone_block, own, bearing + 0.025F * own.signed_roll(2),
                             0.5F * (low_back + high_back) + half_size.z,
                             bottom + half_size.y + lift, half_size);
    stone.shear.y = 0.5F * (high_back - low_back);
    stone.taper = vec2(-0.05F);
    stone.glow = 0.25F;
    site.add_masonry(stone);
  }
  const vec3 half_cap(0.75F * half_size.x, 0.55F * pinnacle, 0.7F * half_size.z);
  Stone cap =
      site.stone(stone_crag, dice, bearing, reach, height + 0.45F * pinnacle + lift, half_cap);
  cap.taper = vec2(-0.66F);
  cap.glow = 0.25F;
  site.add_masonry(cap);
}

}  // namespace

int most_masonry(const Tower& tower) {
  const int in_course = tower.sides + 2 * std::max(tower.clefts, 1);
  const int in_plinth = tower.steps * (tower.sides + tower.steps + 1);
  return most_tower_courses * in_course + tower.claws + in_plinth +
         tower.buttresses * (most_stages + 1);
}

void build_shaft(const TowerSite& site, float lift) {
  constexpr float setting_share = 0.3F;  // Of the rise, for each course.
  constexpr float setting_flare = 0.3F;
  constexpr float setting_glow = 3.0F;

  const Tower& tower = site.tower;
  const float setting_time = setting_share * tower.rise_time;
  const auto courses = static_cast<float>(site.courses);
  float bottom = site.bed_of(0);
  for (int number = 0; number < site.courses; ++number) {
    const float share = static_cast<float>(number) / courses;
    const float start = (tower.rise_time - setting_time) * (share + 1.0F / courses);
    const float setting = progress(site.age, start, setting_time);
    if (setting <= 0.0F) {
      return;
    }
    const float loose = 1.0F - ease_out(setting);
    const float top = bottom + (site.bed_of(number + 1) - site.bed_of(number)) * (1.0F - loose);
    const float flare = 1.0F + setting_flare * std::sin(pi * setting);
    const Course course{site.frame.dice(shaft_dice).of(number),
                        bottom + lift,
                        top + lift,
                        site.radius_at(bottom) * flare,
                        site.radius_at(top) * flare,
                        blend(0.45F, 1.0F, share) + setting_glow * (1.0F - setting)};
    lay_course(site, course, number,
               glm::radians(tower.twist * share - tower.screw * (1.0F - ease_smooth(setting))));
    bottom = top;
  }
  const float grown = progress(site.age, tower.rise_time - 0.6F * setting_time, setting_time);
  raise_claws(site, bottom + lift, ease_out(grown));
}

void build_outer_courses(const TowerSite& site) {
  lay_plinth(site);
  const Tower& tower = site.tower;
  for (int index = 0; index < tower.buttresses; ++index) {
    const Dice dice = site.frame.dice(buttress_dice).of(index);
    const auto number = static_cast<float>(index);
    const float place = number + 0.2F * dice.signed_roll(1);
    // Steps of the golden ratio set tall piers beside short ones.
    const float stature = 1.0F - 0.7F * golden_sequence(number);
    raise_buttress(site, dice, tau * place / static_cast<float>(tower.buttresses),
                   site.shaft_height * tower.buttress_height * stature);
  }
}

}  // namespace cantrip
