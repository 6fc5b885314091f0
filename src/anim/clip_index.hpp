#pragma once

#include <array>
#include <vector>

#include "anim/track.hpp"

namespace cantrip {

/// A clip's tracks by node, without those that hold still, for sampling a few nodes many times.
/// It gives what `sample_node` does, and points into the model.
class ClipIndex {
 public:
  /// One time of the clip. Most tracks have their keys at the same times, and so share one search.
  struct Cursor {
    float seconds = 0.0F;
    int timeline = no_index;
    KeySpan span;
    Transform scratch;
  };

  /// With no clip, it is the rest pose.
  ClipIndex(const Model& model, int clip);

  /// In its parent's frame. Inlined, it stays in registers, which halves the cost of a joint.
  GLM_INLINE Transform sample(int node, Cursor& cursor) const {
    const NodeTracks& tracks = nodes_[node];
    const Transform& base = tracks.is_only_turned ? tracks.still : sample_others(tracks, cursor);
    if (tracks.turn.track == nullptr) {
      return {base.translation, base.rotation, base.scale};
    }
    const KeySpan& span = span_in(tracks.turn, cursor);
    const quat* keys = &turns_[tracks.first_turn];
    return {base.translation, slerp_keys(keys[span.before], keys[span.after], span.fraction),
            base.scale};
  }

 private:
  struct MovingTrack {
    const Track* track = nullptr;
    int timeline = 0;  ///< Those with the same one have the same KeySpan at any time.
  };

  struct NodeTracks {
    Transform still;
    bool is_only_turned = true;
    MovingTrack turn;  ///< A linear rotation, which is all that most joints have.
    std::size_t first_turn = 0;
    std::array<MovingTrack, 3> others;  ///< By Channel.
  };

  static const KeySpan& span_in(const MovingTrack& moving, Cursor& cursor) {
    if (cursor.timeline != moving.timeline) {
      cursor.timeline = moving.timeline;
      cursor.span = key_span(*moving.track, cursor.seconds);
    }
    return cursor.span;
  }

  static const Transform& sample_others(const NodeTracks& tracks, Cursor& cursor);

  std::vector<NodeTracks> nodes_;
  std::vector<quat> turns_;  ///< The keys of those rotations, at unit length.
};

}  // namespace cantrip
