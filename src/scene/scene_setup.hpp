#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/embedded.hpp"
#include "core/files.hpp"
#include "core/package_folder.hpp"
#include "core/time.hpp"
#include "fx/variants.hpp"
#include "scene/shot.hpp"

namespace cantrip {

struct Scenario;

/// Where a cast lands, in x and z, unless it is told otherwise.
inline constexpr dvec2 default_cast_point{0.0, 8.0};

struct CastRequest {
  std::string id;
  Ticks time = 0;
  dvec2 at = default_cast_point;
  bool is_from_caster = false;  ///< `at` is in the frame that the caster starts in.
};

/// A parameter's path, and its value as it would be typed.
struct Assignment {
  std::string path;
  std::string value;
};

/// What `--variant` stands for.
inline Assignment choice_of(Variant variant) {
  return {"global." + std::string(name_of(variant)), "true"};
}

/// Everything that a scene is made from. The fields follow the command line's scene options.
struct SceneSetup {
  /// A shipped id, or the path of a scenario, an effect or an action. Empty for the default one.
  std::string what;

  std::vector<Path> effects;                   ///< Each replaces a shipped effect that has its id.
  std::vector<EmbeddedFile> embedded_effects;  ///< Likewise, from memory.
  PackageFolder embedded_folder;               ///< Where the files that those name are.
  std::optional<Path> character;
  std::vector<Path> clips;

  std::optional<Path> preset;
  std::vector<Assignment> sets;  ///< Starting values, applied after the preset's.
  std::optional<Path> take;
  std::vector<CastRequest> casts;
  std::optional<uint> seed;  ///< Or else the take's, or else 0.

  /// Expressions that will be asked of the scene, which loads the starters that they name.
  std::vector<std::string> questions;

  // Either of these holds the camera throughout, whatever the take says.
  std::optional<std::string> view;
  std::optional<Shot> camera;

  /// In place of the one that `what` gives.
  std::shared_ptr<const Scenario> scenario;
};

}  // namespace cantrip
