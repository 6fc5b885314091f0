#include "scenario/world_part.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

/// A float's rounding of the turn would be millimetres at ten kilometres, and not the same each
/// way.
glm::dquat exact_turn(const Placement& placement) {
  return glm::normalize(glm::dquat(placement.rotation));
}

}  // namespace

dvec3 WorldMoment::to_scene(dvec3 own) const {
  const bool is_turned = placement.rotation != no_rotation;
  return placement.position + (is_turned ? exact_turn(placement) * own : own);
}

dvec3 WorldMoment::from_scene(dvec3 point) const {
  const dvec3 offset = point - placement.position;
  return placement.rotation != no_rotation ? glm::conjugate(exact_turn(placement)) * offset
                                           : offset;
}

const ParameterLog& PartSetup::remember(std::string_view parameter, double seconds) {
  constexpr double told_seconds = 1.0;
  return world_.logs.emplace_back(ParameterLog{fmt::format("{}.{}", world_id(), parameter),
                                               to_ticks(std::max(seconds, told_seconds))});
}

void PartSetup::follow(std::span<const Parameter> parameters) {
  std::ranges::transform(parameters, std::back_inserter(world_.followed), &Parameter::path);
}

void PartSetup::allow_reset(std::initializer_list<std::string_view> restored) {
  world_.can_reset = true;
  for (const std::string_view parameter : restored) {
    world_.restored.push_back(fmt::format("{}.{}", world_id(), parameter));
  }
}

void PartSetup::add_stat(Stat stat) {
  stat.name = fmt::format("{}.{}", world_id(), stat.name);
  for (std::string& followed : stat.follows) {
    followed = fmt::format("{}.{}", world_id(), followed);
  }
  world_.stats.push_back(std::move(stat));
}

void PartSetup::add_event(std::string name, std::string help, std::vector<std::string> fields) {
  const auto known = std::ranges::find(world_.events, name, &SceneEventKind::name);
  if (known != world_.events.end()) {
    known->help += ". " + help;
  } else {
    world_.events.push_back({world_id(), std::move(name), std::move(help), std::move(fields)});
  }
}

}  // namespace cantrip
