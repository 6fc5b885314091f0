#pragma once

#include <span>
#include <vector>

#include "draw/light.shared.h"
#include "render/view.shared.h"

namespace cantrip {

/// Picks a frame's point lights, and says which can reach each part of the view. The masks are
/// separable, after Drobot, "Improved Culling for Tiled and Clustered Rendering" (2017), so they
/// are small enough to build on the CPU.
class LightGrid {
 public:
  /// Without `cull`, every mask holds every light.
  void build(std::span<const PointLight> candidates, const View& view, bool cull);

  uint light_count() const { return light_count_; }

  std::span<const PointLight> lights() const { return lights_; }

  /// The place among the candidates of one of those.
  uint candidate_of(uint light) const { return ranks_[light].second; }

  /// Laid out as light_grid.shared.h says.
  std::span<const uint> masks() const { return masks_; }

 private:
  void choose(std::span<const PointLight> candidates, const View& view);
  void mark(uint light, uint axis, float from, float to);

  std::vector<PointLight> lights_;
  std::vector<std::pair<float, uint>> ranks_;
  std::vector<uint> masks_;
  uint light_count_ = 0;
};

}  // namespace cantrip
