#include "scene/scene_state.hpp"

namespace cantrip {

void Scene::draw_aim(const Aim& aim, Frame& frame) const {
  const CastRules& rules = *state_->abilities.at(aim.ability)->cast();
  const dvec3 caster = state_->standing_place;
  AimedCast cast{.rules = &rules, .caster = caster, .target = within_range(aim.ability, aim.point)};
  double reach = level_distance(caster, cast.target);
  if (rules.shape == CastShape::stroke && !aim.stroke.empty()) {
    const dvec2 from(caster.x, caster.z);
    const dvec2 end = aim.stroke.back();
    cast.target = within_range(aim.ability, {end.x, aim.point.y, end.y});
    cast.route = &state_->aimed_route.route(from, aim.stroke, rules.range);
    reach = 0.0;
    for (const dvec2 point : aim.stroke) {
      reach = std::max(reach, glm::distance(from, point));
    }
  }
  // A cast is judged with this much slack, so that one on the very edge is not refused.
  constexpr double range_slack = 1e-4;
  cast.refused = reach < rules.min_range - range_slack;
  cast.unevenness = state_->ground().unevenness(cast.target, 2.0F * rules.range + rules.radius);
  draw_indicators(state_->aim_style, cast, aim, frame.list);
}

}  // namespace cantrip
