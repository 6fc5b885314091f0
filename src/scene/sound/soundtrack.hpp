#pragma once

#include "scenario/scope.hpp"
#include "scene/sound/loudness.hpp"

namespace cantrip {

struct SceneState;

/// All that a scene sounds like.
class Soundtrack {
 public:
  explicit Soundtrack(SceneState& scene) : scene_(scene) {}

  /// Each time that the scene lists its parameters.
  void add_parameters(std::vector<Parameter>& table);

  /// Reads its entities and compiles their phrases, each time that the scene has a new scope.
  void bind(Report& report);

 private:
  SceneState& scene_;
  Loudness loudness_;
};

}  // namespace cantrip
