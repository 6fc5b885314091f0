#include "scenario/world_part.hpp"

namespace cantrip {

Kit sky_kit() {
  const auto make = [](PartSetup& /*setup*/) { return std::make_unique<WorldPart>(); };
  return {.features = {
              {.name = "sky", .help = "The air, the sun, the moon and the stars", .make = make}}};
}

}  // namespace cantrip
