#include "fx/far_end.hpp"

namespace cantrip {

static_assert(static_cast<int>(EndAnchor::body) == static_cast<int>(Anchor::body));

Fields fields(Tag<FarEnd> /*tag*/) {
  return {
      field(&FarEnd::to, "to",
            "The anchor of its other end. With layer, its own place and rotation")
          .choices({"target", "caster", "hand", "front", "body", "layer"}),
      field(&FarEnd::offset, "toOffset", "Distance of that end from that anchor")
          .metres(-1e6, 1e6)
          .slider(-10, 10),
  };
}

dvec3 end_point(const FarEnd& end, const LayerFrame& frame, double age) {
  if (end.to == EndAnchor::layer) {
    return frame.anchor_at(age).to_world(end.offset);
  }
  // A scale leaves a layer's own offset as it is, and so too one from another anchor.
  return frame.place_of(static_cast<Anchor>(end.to), age)
      .to_world(end.offset * frame.outer_scale / frame.scale);
}

}  // namespace cantrip
