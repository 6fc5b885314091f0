#pragma once

#include "action/recipe/step.hpp"

namespace cantrip {

/// Finds the travel over the ground in a model's clips. docs/actions.md gives the rule.
class RootFinder {
 public:
  explicit RootFinder(const Model& model);

  struct Travel {
    int node = no_index;  ///< That makes it. With none, the span stays put.
    RootPath path;
  };

  Travel travel_in(int clip, double from, double to) const;

  /// Of the model at rest, in its own units.
  float longest_side() const { return size_; }

 private:
  vec3 level_place(int node, int clip, double seconds) const;

  const Model& model_;
  int body_;  ///< The lowest node that all of the model hangs from, such as its hips.
  float size_;
};

}  // namespace cantrip
