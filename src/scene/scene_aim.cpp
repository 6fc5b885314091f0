#include "scene/scene_state.hpp"

namespace cantrip {

void Scene::draw_aim(const Aim& aim, Frame& frame) const {
  const CastRules& rules = *state_->abilities.at(aim.ability)->cast();
  const dvec3 centre = within_range(aim.ability, aim.point);
  const AimedZone zone{.caster = state_->standing_place,
                       .centre = centre,
                       .radius = rules.radius,
                       .range = rules.range,
                       .color = rules.color,
                       .refused = level_distance(state_->standing_place, centre) < rules.min_range};
  draw_zone(state_->aim_style, zone, aim, frame.list);
}

}  // namespace cantrip
