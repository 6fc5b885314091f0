#include "layers/tower/tower.hpp"

#include "core/phase.hpp"
#include "layers/tower/halo.shared.h"
#include "layers/tower/masonry.hpp"

namespace cantrip {
namespace {

constexpr uint core_dice = 0xC0DE;

StoneLook glass_look(const TowerSite& site, float lift, float brightness) {
  constexpr float glass_roughness = 0.3F;
  constexpr float filament_gain = 2.5F;

  const Tower& tower = site.tower;
  const double turns = site.frame.age * tower.swirl_speed;
  return {.color = tower.glass_color.rgb(),
          .roughness = glass_roughness,
          .vein_color = tower.deep_color.rgb() * brightness,
          .glow_color = tower.core_color.rgb() * brightness * filament_gain,
          .glass = tower.swirl,
          .swirl_foot = site.foot + up_axis * lift,
          .swirl_phase = phase_of(turns),
          .scale = site.frame.scale};
}

/// A length of the core. Each end is a height in x, and a radius in y.
void add_core_length(const TowerSite& site, uint look, vec2 low, vec2 high) {
  const vec2 middle = 0.5F * (low + high);
  Stone stone = site.stone(stone_crystal, site.frame.dice(core_dice), 0.0F, 0.0F, middle.x,
                           {middle.y, high.x - middle.x, middle.y});
  stone.look = look;
  stone.taper = vec2(high.y / middle.y - 1.0F);
  site.add_whole(stone);
}

/// One length for each course, so that it keeps inside them, and then a spearhead.
void raise_core(const TowerSite& site, uint look, float lift) {
  constexpr float shoulder_height = 0.38F;  // Of the tip.
  constexpr float shoulder_swell = 1.15F;

  const auto end_at = [&site, lift](int course) {
    const float height = site.bed_of(course);
    return vec2(height + lift, core_share * site.radius_at(height));
  };
  for (int course = 0; course < site.courses; ++course) {
    add_core_length(site, look, end_at(course), end_at(course + 1));
  }
  const vec2 neck = end_at(site.courses);
  const float tip = site.tower.height - site.shaft_height;
  const vec2 shoulder(neck.x + shoulder_height * tip, shoulder_swell * neck.y);
  if (tip > 0.0F) {
    add_core_length(site, look, neck, shoulder);
    add_core_length(site, look, shoulder, {neck.x + tip, 0.0F});
  }
}

void add_halo(const TowerSite& site, float presence, DrawList& out) {
  const Tower& tower = site.tower;
  const float strength = tower.outline * presence;
  if (strength > 0.0F) {
    out.add(TowerHalo{
        .foot = site.foot,
        .radius = tower.radius * (1.2F + tower.buttress_depth),
        .light = glm::mix(tower.deep_color.rgb(), tower.core_color.rgb(), 0.2F) * strength,
        .height = tower.height,
        .width = vec4(tower.outline_width, 0.0F, 0.0F, 0.0F)});
  }
}

}  // namespace

void draw(const Tower& tower, const LayerFrame& frame, DrawList& out) {
  constexpr float least_size = 1e-3F;
  constexpr float climbing_share = 0.7F;  // Of the rise.

  if (std::min(tower.height, tower.radius) < least_size) {
    return;
  }
  const TowerSite site(tower, frame, out);
  const float climbed = ease_out(progress(site.age, 0.0F, climbing_share * tower.rise_time), 2.5F);
  const float lift = tower.height * (climbed - 1.0F);
  build_shaft(site, lift);
  build_outer_courses(site);

  // The core stands bare for a moment as the wall falls from it, and then withdraws.
  const float withdrawal = tower.crumble_time + std::min(tower.rubble_time, tower.crumble_time);
  const float withdrawn = progress(site.overdue, 0.0F, withdrawal);
  if (withdrawn < 1.0F) {
    const float core_lift = lift - tower.height * withdrawn * withdrawn * withdrawn;
    const float brightness = tower.core_glow * (1.0F - 0.8F * withdrawn * withdrawn);
    raise_core(site, out.add(glass_look(site, core_lift, brightness)), core_lift);
  }
  add_halo(site, frame.presence(tower.rise_time, 0.4F * tower.crumble_time), out);
}

Freedom freedom(const Tower& /*layer*/) {
  return {.turning = Turning::yaw, .is_scalable = true};
}

double tail(const Tower& peaks) {
  return peaks.crumble_time + peaks.rubble_time + peaks.sink_time;
}

Cost cost(const Tower& peaks, double /*duration*/) {
  const int in_core = most_tower_courses + 2;
  return {.vertices = (most_masonry(peaks) + in_core) * stone_vertices};
}

LayerType tower_layer() {
  return layer_type<Tower>("tower");
}

}  // namespace cantrip
