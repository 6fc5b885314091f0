#pragma once

#include "kits/terrain/terrain.hpp"
#include "scenario/in_scenario.hpp"
#include "scenario/worlds.hpp"
#include "scene/scenario.hpp"

namespace cantrip::test {

/// 256 m across, with cells of 4 m, and level at 10 m.
inline std::string on_small_map(std::string_view stamps) {
  return fmt::format(R"({{"type": "terrain", "size": 256, "resolution": 64, "base": 10}}{}{})",
                     stamps.empty() ? "" : ",", stamps);
}

/// Of the first world.
inline const terrain::Heightfield& land_of(const Worlds& worlds) {
  const auto& parts = worlds.all().front().parts;
  const auto is_terrain = [](const auto& part) {
    return dynamic_cast<const terrain::TerrainPart*>(part.get()) != nullptr;
  };
  return static_cast<const terrain::TerrainPart&>(**std::ranges::find_if(parts, is_terrain)).land();
}

}  // namespace cantrip::test
