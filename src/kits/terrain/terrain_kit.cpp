#include "scenario/world_part.hpp"

namespace cantrip {

Kit terrain_kit() {
  const auto make = [](PartSetup& /*setup*/) { return std::make_unique<WorldPart>(); };
  return {.features = {{.name = "terrain", .help = "The ground", .make = make}}};
}

}  // namespace cantrip
