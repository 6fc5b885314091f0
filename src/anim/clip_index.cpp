#include "anim/clip_index.hpp"

namespace cantrip {
namespace {

bool holds_still(const Track& track) {
  // Exporters bake still channels with this much noise.
  constexpr float noise = 1e-6F;

  if (track.interpolation == Interpolation::cubic) {
    return false;
  }
  const std::size_t width = track.channel == Channel::rotation ? 4 : 3;
  for (std::size_t index = width; index < track.values.size(); ++index) {
    const float first = track.values[index % width];
    if (std::abs(track.values[index] - first) > noise * std::min(std::abs(first) + 0.1F, 1.0F)) {
      return false;
    }
  }
  return true;
}

/// Its place among the tracks that stand for the others, which it joins if it is like none.
int timeline_of(const Track& track, std::vector<const Track*>& timelines) {
  const auto found = std::ranges::find_if(timelines, [&](const Track* other) {
    return other->interpolation == track.interpolation && other->times == track.times;
  });
  const auto timeline = static_cast<int>(found - timelines.begin());
  if (found == timelines.end()) {
    timelines.push_back(&track);
  }
  return timeline;
}

}  // namespace

ClipIndex::ClipIndex(const Model& model, int clip) {
  nodes_.reserve(model.nodes.size());
  for (const Node& node : model.nodes) {
    nodes_.push_back({node.rest});
  }
  if (clip == no_index) {
    return;
  }
  std::vector<const Track*> timelines;
  for (const Track& track : model.clips[clip].tracks) {
    if (track.channel == Channel::morph_weights) {
      continue;
    }
    // Of two tracks of one channel, the later counts.
    NodeTracks& node = nodes_[track.node];
    MovingTrack& other = node.others[static_cast<std::size_t>(track.channel)];
    other = {};
    node.turn = track.channel == Channel::rotation ? MovingTrack{} : node.turn;
    sample_track(track, 0.0F, node.still);
    if (holds_still(track)) {
      continue;
    }
    const MovingTrack moving{&track, timeline_of(track, timelines)};
    if (track.channel != Channel::rotation || track.interpolation != Interpolation::linear) {
      other = moving;
      node.is_only_turned = false;
      continue;
    }
    node.turn = moving;
    node.first_turn = turns_.size();
    for (std::size_t key = 0; key < track.times.size(); ++key) {
      Transform keyed;
      sample_track(track, KeySpan{key, key}, keyed);
      turns_.push_back(keyed.rotation);
    }
  }
}

const Transform& ClipIndex::sample_others(const NodeTracks& tracks, Cursor& cursor) {
  Transform& transform = cursor.scratch;
  transform = tracks.still;
  for (const MovingTrack& moving : tracks.others) {
    if (moving.track != nullptr) {
      sample_track(*moving.track, span_in(moving, cursor), transform);
    }
  }
  return transform;
}

}  // namespace cantrip
