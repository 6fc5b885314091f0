#include "scene/sound/soundtrack.hpp"

#include "scene/sound/sound_types.hpp"

namespace cantrip {

std::vector<EntityType> sound_types() {
  return {};
}

void Soundtrack::add_parameters(std::vector<Parameter>& /*table*/) {}
void Soundtrack::bind(Report& /*report*/) {}

}  // namespace cantrip
