#include "scene/handheld/handheld.hpp"

#include "scene/handheld/handheld_types.hpp"

namespace cantrip {

std::vector<EntityType> handheld_types() {
  return {};
}

HandheldEvent read_handheld_event(const JsonNode& node) {
  return {node.boolean().value_or(false)};
}

void Handheld::declare(SceneScope& /*scope*/) const {}
void Handheld::bind(Report& /*report*/) {}
void Handheld::restart() {}
void Handheld::play(Ticks /*time*/, const HandheldEvent& /*event*/) {}
void Handheld::use(Ticks /*time*/, bool /*is_down*/) {}
void Handheld::tell(Ticks /*after*/, Ticks /*until*/, std::vector<SceneEvent>& /*events*/) const {}
void Handheld::draw(Ticks /*time*/, Frame& /*frame*/) {}

}  // namespace cantrip
