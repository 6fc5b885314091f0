#include "kits/terrain/stonework.hpp"

#include "draw/stone.hpp"
#include "scenario/world_part.hpp"

namespace cantrip::terrain {
namespace {

/// A stone is left out from this many times its length away.
constexpr float farthest_stone = 900.0F;

/// A low member has gone under once the ground has fallen by this many metres, at a scale of 1.
constexpr float fatal_fall = 4.0F;

const Rock& gritstone() {
  static const Rock rock{.color = srgb(0x87827A),
                         .vein_color = srgb(0x58554E),
                         .grain = 0.5F,
                         .relief = 0.35F,
                         .strata = 0.1F,
                         .wear = 0.3F,
                         .moss = 0.27F,
                         .moss_color = srgb(0x4C5236),
                         .cracks = 0.08F};
  return rock;
}

const Rock& slate() {
  static const Rock rock{.color = srgb(0x41464C),
                         .vein_color = srgb(0x2C3034),
                         .roughness = 0.6F,
                         .relief = 0.15F,
                         .strata = 0.9F,
                         .wear = 0.15F,
                         .cracks = 0.0F};
  return rock;
}

/// How far the ground has been lowered at a place.
float fall_at(const Heightfield& stamped, const Heightfield& land, vec2 place) {
  const Sheet& before = stamped.sheets.front();
  const Sheet& now = land.sheets.front();
  return now.blend_at(
      place, [&](std::size_t index) { return before.heights[index] - now.heights[index]; });
}

float fall_under(const Heightfield& stamped, const Heightfield& land,
                 const Stonework::Member& member) {
  float most = 0.0F;
  for (const vec2 way : {vec2(0, 0), vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
    const vec2 place = vec2(member.foot.x, member.foot.z) + way * member.spread;
    most = std::max(most, fall_at(stamped, land, place));
  }
  return most;
}

/// Where a member is once the ground has fallen, unless it has gone under.
std::optional<Placement> slumped(const Stonework::Member& member, float fall, float scale) {
  if (fall == 0.0F) {
    return Placement{member.foot};
  }
  float height = 0.0F;
  for (const Stone& stone : member.stones) {
    height = std::max(height, stone.centre.y + stone.half_size.y + scale);
  }
  const float ruin = fall / (fatal_fall * scale + 0.6F * height);
  if (ruin >= 1.0F) {
    return std::nullopt;
  }
  const Dice dice{member.stones.front().seed};
  const float bearing = tau * dice.roll(0);
  const vec3 hinge{std::cos(bearing), 0.0F, std::sin(bearing)};
  return Placement{member.foot - up_axis * (fall + height * ruin * ruin * ruin),
                   glm::angleAxis(ruin * dice.between(1, 0.5F, 1.0F), hinge)};
}

}  // namespace

void draw_stonework(const Stonework& stonework, const Heightfield& stamped, const Heightfield& land,
                    const WorldMoment& moment, DrawList& list) {
  if (stonework.members.empty()) {
    return;
  }
  const uint first_look = list.add(stone_look(gritstone(), 2.5F * stonework.scale));
  list.add(stone_look(slate(), 2.5F * stonework.scale));
  const auto add = [&](Stone stone, const Placement& from) {
    stone.centre = list.local(moment.to_scene(from.position + dvec3(from.rotation * stone.centre)));
    if (glm::length(stone.centre) > farthest_stone * 2.0F * glm::length(stone.half_size)) {
      return;
    }
    const vec4 own = stone.rotation;
    const quat turn = moment.placement.rotation * from.rotation * quat(own.w, own.x, own.y, own.z);
    stone.rotation = {turn.x, turn.y, turn.z, turn.w};
    stone.look += first_look;
    list.add(stone);
  };

  const bool is_worked = land.revision() > 0;
  for (const Stonework::Member& member : stonework.members) {
    const float fall = is_worked ? fall_under(stamped, land, member) : 0.0F;
    if (const std::optional<Placement> placement = slumped(member, fall, stonework.scale)) {
      for (const Stone& stone : member.stones) {
        add(stone, *placement);
      }
    }
  }
  for (const Stonework::Rubble& block : stonework.rubble) {
    if (const float fall = is_worked ? fall_at(stamped, land, block.place) : 0.0F; fall > 0.0F) {
      const vec2 place = block.place + block.travel * fall;
      const float size = glm::length(block.stone.half_size);
      const float buried = size * (1.0F - 1.1F * saturate(fall / (2.0F * stonework.scale)));
      const float rolled = glm::length(block.travel) * fall / size;
      add(block.stone, {{place.x, land.coarse_height(place) - buried, place.y},
                        glm::angleAxis(0.5F * rolled, vec3(1.0F, 0.0F, 0.0F))});
    }
  }
}

}  // namespace cantrip::terrain
