#pragma once

#include "fx/layer_frame.hpp"

namespace cantrip {

/// The first five are in the order of Anchor.
enum class EndAnchor { target, caster, hand, front, body, layer };

/// A layer's second place: where a beam or a projectile goes, or the other edge of a swipe.
struct FarEnd {
  EndAnchor to = EndAnchor::target;
  vec3 offset{0.0F};
};

Fields fields(Tag<FarEnd>);

/// At any age up to the present one.
dvec3 end_point(const FarEnd& end, const LayerFrame& frame, double age);

}  // namespace cantrip
