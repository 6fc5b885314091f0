#pragma once

#include <array>
#include <vector>

#include "assets/model.hpp"

namespace cantrip {

/// A clip's tracks by node, without those that hold still, for sampling a few nodes many times.
/// It gives what `sample_node` does, and points into the model.
class ClipIndex {
 public:
  /// With no clip, it is the rest pose.
  ClipIndex(const Model& model, int clip);

  /// In its parent's frame.
  Transform sample(int node, float seconds) const;

 private:
  struct NodeTracks {
    Transform still;
    std::array<const Track*, 3> moving{};  ///< By Channel.
  };

  std::vector<NodeTracks> nodes_;
};

}  // namespace cantrip
