// Stone lanterns, for any world that has terrain.
#include "draw/light.shared.h"
#include "draw/stone.hpp"
#include "fx/cast.hpp"
#include "scenario/world_part.hpp"

namespace cantrip {
namespace {

struct Lantern {
  vec2 pos{0.0F};
  float height = 1.2F;
  Color color = srgb(0xffa040);
};

Fields fields(Tag<Lantern>) {
  return {
      field(&Lantern::pos, "pos", "[X, Z] of the ground that it stands on").metres(-1e6, 1e6),
      field(&Lantern::height, "height", "From the ground to the flame").metres(0.3, 10),
      field(&Lantern::color, "color", "Of the flame"),
  };
}

struct LanternControls {
  float brightness = 1.0F;
};

Fields fields(Tag<LanternControls>) {
  return {field(&LanternControls::brightness, "lanternLight", "Of every lantern").range(0, 4)};
}

class Lanterns final : public WorldPart {
 public:
  explicit Lanterns(PartSetup& setup) : moment_(setup.moment()) {
    for (const Entity* entity : setup.entities()) {
      if (const auto* lantern = entity->as<Lantern>()) {
        lanterns_.push_back(lantern);
      }
    }
    setup.add_parameters(controls_);
    setup.add_stat(
        {.name = "lanternsLit",
         .help = "How many lanterns are burning",
         .read = [this] { return is_lit() ? static_cast<double>(lanterns_.size()) : 0.0; },
         .follows = {"lanternLight"}});
  }

  void draw(Frame& frame) const override {
    const uint granite = frame.list.add(stone_look({.color = srgb(0x77736b), .moss = 0.4F}));
    for (uint index = 0; index < lanterns_.size(); ++index) {
      draw_one(*lanterns_[index], Dice{index}, granite, frame.list);
    }
  }

 private:
  bool is_lit() const { return controls_.brightness > 0.0F; }

  void draw_one(const Lantern& lantern, Dice dice, uint granite, DrawList& out) const {
    const dvec3 place = moment_.to_scene({lantern.pos.x, 0.0, lantern.pos.y});
    const vec3 foot = out.local(moment_.host->ground().under(place).position);
    const vec3 flame = foot + up_axis * lantern.height;
    const quat turn = yaw_rotation(tau * dice.roll(0));
    const auto lay = [&](uint form, uint look, vec3 centre, vec3 half_size) {
      out.add(make_stone(form, look, dice.of(form), centre, turn, half_size));
    };
    const float flicker = 1.0F + 0.2F * wander(dice, 6.0 * to_seconds(moment_.world_time));
    const float glow = controls_.brightness * flicker;
    const uint ember = out.add(stone_look({.glow_color = lantern.color, .glow = 4.0F * glow}));

    lay(stone_boulder, granite, foot, {0.38F, 0.2F, 0.34F});
    lay(stone_block, granite, glm::mix(foot, flame, 0.5F) - up_axis * 0.12F,
        {0.13F, 0.5F * lantern.height, 0.13F});
    lay(stone_crystal, ember, flame, {0.09F, 0.13F, 0.09F});
    lay(stone_plate, granite, flame + up_axis * 0.17F, {0.28F, 0.05F, 0.28F});
    if (is_lit()) {
      out.add(PointLight{flame, 9.0F, lantern.color.rgb() * 2.0F * glow, 0.3F});
    }
  }

  const WorldMoment& moment_;
  std::vector<const Lantern*> lanterns_;
  LanternControls controls_;
};

}  // namespace

Kit lantern_kit() {
  const EntityType type = entity_type<Lantern>({.name = "lantern",
                                                .help = "A stone lantern that lights the ground",
                                                .example = R"({"type": "lantern", "pos": [2, 3]})",
                                                .required = {"pos"}});
  return {.features = {{.name = "lanterns",
                        .help = "Stone lanterns",
                        .types = {type},
                        .needs = {"terrain"},
                        .make = make_part<Lanterns>}}};
}

}  // namespace cantrip
