#include "anim/clip_index.hpp"

#include "anim/track.hpp"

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

}  // namespace

ClipIndex::ClipIndex(const Model& model, int clip) {
  nodes_.reserve(model.nodes.size());
  for (const Node& node : model.nodes) {
    nodes_.push_back({node.rest});
  }
  if (clip == no_index) {
    return;
  }
  for (const Track& track : model.clips[clip].tracks) {
    if (track.channel != Channel::morph_weights) {
      NodeTracks& node = nodes_[track.node];
      sample_track(track, 0.0F, node.still);
      node.moving[static_cast<std::size_t>(track.channel)] = holds_still(track) ? nullptr : &track;
    }
  }
}

Transform ClipIndex::sample(int node, float seconds) const {
  Transform transform = nodes_[node].still;
  for (const Track* track : nodes_[node].moving) {
    if (track != nullptr) {
      sample_track(*track, seconds, transform);
    }
  }
  return transform;
}

}  // namespace cantrip
