#pragma once

#include "core/dice.hpp"
#include "kits/models/material.hpp"
#include "kits/models/shapes/patch.hpp"

namespace cantrip::models {

/// Where one copy of a part goes, and what it is made of.
struct Fitting {
  mat4 model_from_part{1.0F};
  vec3 tint{1.0F};
  Dice dice;
  const MaterialPlan* material = nullptr;  ///< It must outlive the bench.
};

/// Joins the parts of one model.
class Workbench {
 public:
  void add_patch(Patch patch, const Fitting& fitting);

  /// A scenery of one level, which keeps what its material does not speak of.
  void add_meshes(const Scenery& meshes, const Fitting& fitting);

  /// A scenery with its own levels, openness and wind. A material recolours its leaves.
  void add_plant(Scenery plant, const Fitting& fitting);

  std::size_t facet_count() const { return solid_.levels.front().facets.size() + plant_facets_; }

  /// Without plants, and without files that are so large that they must be simplified.
  std::size_t exact_facet_count() const {
    return solid_.levels.front().facets.size() - oversized_facets_;
  }

  /// Of all that has been added.
  Bounds bounds() const;

  /// Leaves the bench empty. Its finest levels are left out if they would pass `most_facets`.
  Scenery finish();

 private:
  /// `own` is a file's finish, or null.
  uint finish_for(const Finish* own, const MaterialPlan* material);

  Scenery solid_{.levels = {{}}};
  std::vector<float> weathering_;  ///< Of each of its finishes.
  std::map<std::pair<const Finish*, const MaterialPlan*>, uint> finish_places_;
  std::vector<Scenery> plants_;
  std::size_t plant_facets_ = 0;
  std::size_t oversized_facets_ = 0;
};

}  // namespace cantrip::models
