// Paints twigs and leaves for a cut-out, each over the last.
#pragma once

#include "kits/models/swatch.hpp"

namespace cantrip::models::plants {

/// A colour and its relief.
struct SwatchPair {
  std::shared_ptr<const Swatch> color;
  std::shared_ptr<const Swatch> relief;
};

/// The outline of a leaf of length 1, whose sides may differ.
struct LeafOutline {
  float half_width = 0.3F;
  float widest = 0.5F;     ///< How far along it that is.
  float bluntness = 1.0F;  ///< Over 1 its ends are round, and under 1 they are drawn out.
  float lobes = 0.0F;      ///< Along each side. Each has a vein.
  float notch = 0.0F;      ///< How deep the gaps between them are, as a share of its width.
};

struct PaintedLeaf {
  vec2 base{0.0F};
  vec2 tip{0.0F};
  vec3 color{0.0F};
  vec2 tilt{0.0F};  ///< Of its normal. It also looks narrower for it.
  float bend = 0.0F;
};

/// Its places are in card lengths, from the foot of the stem, with +Y toward the tip.
class LeafCanvas {
 public:
  /// A place's uv is `foot + uv_from_place * place`.
  LeafCanvas(vec2 foot, glm::mat2 uv_from_place);

  /// Whether a place is on the swatch, with a margin to spare.
  bool holds(vec2 place, float margin = 0.012F) const;

  /// A round stem or needle, whose half width goes from the first of `radii` to the second.
  void stroke(vec2 from, vec2 to, vec2 radii, vec3 color, vec2 tilt = vec2(0.0F));

  void leaf(const PaintedLeaf& leaf, const LeafOutline& outline);

  SwatchPair swatches() const;

 private:
  struct Dab {
    vec3 color{0.0F};
    vec2 tilt{0.0F};
    float cover = 0.0F;
  };

  /// Calls `paint(texel, place)` for each texel of a box round a line.
  template <typename Paint>
  void along(vec2 from, vec2 to, float radius, const Paint& paint);

  /// `inside` is how far the texel is within the shape's edge.
  void lay(Dab& texel, float inside, vec3 color, vec2 tilt) const;

  vec2 foot_;
  glm::mat2 uv_from_place_;
  glm::mat2 place_from_uv_;
  float texel_width_;
  std::vector<Dab> texels_;
};

}  // namespace cantrip::models::plants
