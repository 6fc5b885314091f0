// What a comparison needs to know of the effect, action or scenario that a scene was made for.
#pragma once

#include <memory>
#include <vector>

#include "scene/scene.hpp"

namespace cantrip {

/// Until only stains are left of all that it plays. What never ends counts for a few seconds.
Ticks life_of(Scene& scene);

/// The middle of one of `count` equal parts of a life.
Ticks moment_of(Ticks life, uint index, uint count);

/// When it has the most to draw.
Ticks busiest_moment_of(Scene& scene);

/// The subject's own files, read and checked anew. Those of a scenario are the whole scene's.
/// The built-in figure is no file of an action's, and is not made again.
class FreshSubject {
 public:
  /// Call forget_loaded_assets first, or this shares the scene's textures and meshes.
  explicit FreshSubject(const Scene& scene);

  /// Fills `frame` with all that a renderer must upload for it.
  void announce(Frame& frame);

 private:
  void read_action_of(const Scene& scene);
  std::shared_ptr<const Effect> read_once(const EffectSource& source);

  Report report_;
  std::vector<std::pair<std::string, std::shared_ptr<const Effect>>> effects_;  ///< By file.
  std::shared_ptr<const Model> model_;
  std::unique_ptr<Scene> scenario_;
};

}  // namespace cantrip
