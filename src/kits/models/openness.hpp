// Ambient occlusion, from depth maps that look at a model from all round.
#pragma once

#include <optional>
#include <span>

#include "kits/models/scenery.hpp"

namespace cantrip::models {

/// Says how much of the sky a model leaves to points on it. If the model is mostly above its
/// origin, level ground there shades its foot.
class SkyGauge {
 public:
  SkyGauge(const Scenery& scenery, const DetailLevel& occluders);

  /// For a surface, by the cosine. Nothing if the point is shut inside the model.
  std::optional<float> facing(vec3 point, vec3 normal) const;

  /// For a leaf, which takes light from anywhere above it.
  float overhead(vec3 point) const;

  /// The smallest thing that it can tell, in metres.
  float grain() const { return texel_; }

 private:
  /// The nearest and the farthest depth along one axis, so it serves two opposite directions.
  struct DepthMap {
    mat3 texels_from_model;
    vec3 axis;
    std::vector<vec2> depths;
  };

  vec3 place_in(const DepthMap& map, vec3 point) const;
  void draw(DepthMap& map, const Scenery& scenery, const DetailLevel& level) const;
  bool is_open(const DepthMap& map, vec3 point, bool is_forward, float slack) const;

  vec3 centre_{0.0F};
  float texel_ = 1.0F;
  float ground_reach_ = 0.0F;
  std::vector<DepthMap> maps_;
};

/// Halves the facets of a scenery of one level, down to `least_area`, wherever openness varies
/// across them. Those whose finish has some `weathering` are made small enough to show that too.
void subdivide_for_shade(Scenery& scenery, const SkyGauge& gauge, float least_area,
                         std::span<const float> weathering);

/// Gives each corner of a scenery of one level the mean openness of the surface round it, so that
/// one which is buried in another part darkens nothing.
void bake_openness(Scenery& scenery, const SkyGauge& gauge);

}  // namespace cantrip::models
