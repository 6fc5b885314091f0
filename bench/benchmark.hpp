#pragma once

#include <span>
#include <string>
#include <vector>

#include "bench/cpu_timing.hpp"
#include "bench/long_take.hpp"
#include "render/effects/effects_pass.hpp"
#include "scene/scene_setup.hpp"

namespace cantrip {

/// One entry of bench/benchmarks.json.
struct Benchmark {
  std::string name;
  std::string about;
  CpuRunner cpu = nullptr;      ///< If any, it does all the work, and needs no device.
  bool calibrates = false;      ///< It runs calibrate.comp, and no scene.
  bool compares_casts = false;  ///< It times each ability's first cast against later ones.
  uint water_side = 0;          ///< If not 0, it steps a wet map of this many cells a side.
  std::optional<TakeRecipe> sought_take;  ///< If any, it times seeks in that against playing.
  SceneSetup scene;
  EffectsPath effects_path = EffectsPath::tiled;
  Ticks from = 0;  ///< Frames step through this span of the scene, and then start over.
  Ticks to = 0;
};

std::vector<Benchmark> all_benchmarks();

/// With no names, all of them. Throws bad input for a name that is not one.
std::vector<Benchmark> benchmarks_named(std::span<const std::string> names);

}  // namespace cantrip
