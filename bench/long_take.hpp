#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace cantrip {

struct TakeRecipe {
  uint casts = 0;
  Ticks length = 0;
  uint seed = 0;
};

/// Plays a long and busy session into a scene in which nothing has happened: casts of all of its
/// abilities, walks, rides, held boosts, camera moves and edits. Gives what the scene accepted, as
/// a take's events in JSON, in order of time.
std::vector<std::string> play_long_take(Scene& scene, const TakeRecipe& recipe);

}  // namespace cantrip
