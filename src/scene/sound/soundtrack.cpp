#include "scene/sound/soundtrack.hpp"

#include "scene/sound/sound_types.hpp"

namespace cantrip {

std::vector<EntityType> sound_types() {
  return {};
}

void Soundtrack::add_parameters(std::vector<Parameter>& table) {
  cantrip::add_parameters(table, "global", loudness_);
}

void Soundtrack::bind(Report& /*report*/) {}

}  // namespace cantrip
