#include "scene/scene_state.hpp"

namespace cantrip {

void Scene::draw_aim(const Aim& aim, Frame& frame) const {
  const CastRules& rules = *state_->abilities.at(aim.ability)->cast();
  const dvec3 caster = state_->standing_place;
  AimedCast cast{.rules = &rules, .caster = caster, .target = within_range(aim.ability, aim.point)};
  if (rules.shape == CastShape::stroke && !aim.stroke.empty()) {
    const dvec2 end = aim.stroke.back();
    cast.target = within_range(aim.ability, {end.x, aim.point.y, end.y});
    cast.route = &state_->aimed_route.route({caster.x, caster.z}, aim.stroke);
  }
  cast.refused = level_distance(caster, cast.target) < rules.min_range;
  draw_indicators(state_->aim_style, cast, aim, frame.list);
}

}  // namespace cantrip
