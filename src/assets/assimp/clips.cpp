#include <set>

#include "assets/assimp/scene.hpp"
#include "assets/transforms.hpp"

namespace cantrip {
namespace {

/// A node that turns about a pivot travels on an arc, which needs keys of its own.
constexpr float pivot_keys_per_second = 30.0F;
constexpr float longest_resampled_seconds = 600.0F;

/// Values by their time in seconds.
template <typename Value>
using KeyCurve = std::map<float, Value>;

struct TransformCurves {
  KeyCurve<vec3> translation;
  KeyCurve<quat> rotation;
  KeyCurve<vec3> scale;
};

/// The curves that move one node, by their place in pivot_steps. Those of the node itself, which
/// hold all of its steps at once, are past the last place.
using NodeCurves = std::map<std::size_t, TransformCurves>;

template <typename Value>
Value curve_at(const KeyCurve<Value>& curve, float seconds, Value otherwise) {
  if (curve.empty()) {
    return otherwise;
  }
  const auto after = curve.upper_bound(seconds);
  if (after == curve.begin() || after == curve.end()) {
    return after == curve.begin() ? after->second : curve.rbegin()->second;
  }
  const auto before = std::prev(after);
  const float fraction = progress(seconds, before->first, after->first - before->first);
  if constexpr (std::is_same_v<Value, quat>) {
    return glm::slerp(before->second, after->second, fraction);
  } else {
    return glm::mix(before->second, after->second, fraction);
  }
}

Transform transform_at(const TransformCurves& curves, float seconds) {
  return {curve_at(curves.translation, seconds, vec3(0.0F)),
          curve_at(curves.rotation, seconds, no_rotation),
          curve_at(curves.scale, seconds, vec3(1.0F))};
}

Transform node_at(const ImportedNode& node, const NodeCurves& curves, float seconds) {
  if (curves.contains(pivot_steps.size())) {
    return transform_at(curves.at(pivot_steps.size()), seconds);
  }
  mat4 product(1.0F);
  for (std::size_t step = 0; step < pivot_steps.size(); ++step) {
    if (curves.contains(step)) {
      product *= transform_at(curves.at(step), seconds).matrix();
    } else if (node.resting_steps.contains(step)) {
      product *= node.resting_steps.at(step);
    }
  }
  return transform_of(product);
}

template <typename Value>
void add_key_times(std::set<float>& times, const KeyCurve<Value>& curve) {
  for (const auto& [seconds, value] : curve) {
    times.insert(seconds);
  }
}

void add_key(Track& track, float seconds, std::initializer_list<float> values) {
  track.times.push_back(seconds);
  track.values.insert(track.values.end(), values);
}

class ClipImporter {
 public:
  ClipImporter(const ImportedScene& imported, const aiAnimation& source)
      : imported_(imported), source_(source) {}

  Clip run() {
    clip_ = {.name = source_.mName.C_Str(),
             .duration = std::max(seconds_of(source_.mDuration), 0.0F)};
    std::map<std::string, NodeCurves> curves_of;
    for (const aiNodeAnim* channel : std::span(source_.mChannels, source_.mNumChannels)) {
      const PivotName name(channel->mNodeName);
      if (name.step.empty() || name.step_index() < pivot_steps.size()) {
        curves_of[name.node][name.step_index()] = {
            curve_of(channel->mPositionKeys, channel->mNumPositionKeys),
            curve_of(channel->mRotationKeys, channel->mNumRotationKeys),
            curve_of(channel->mScalingKeys, channel->mNumScalingKeys)};
      }
    }
    for (const auto& [name, curves] : curves_of) {
      if (imported_.nodes.contains(name)) {
        add_node_tracks(imported_.nodes.at(name), curves);
      }
    }
    for (const aiMeshMorphAnim* channel :
         std::span(source_.mMorphMeshChannels, source_.mNumMorphMeshChannels)) {
      add_morph_track(*channel);
    }
    return std::move(clip_);
  }

 private:
  /// Ticks and their rate are both negative for a custom time mode that states no rate.
  float seconds_of(double ticks) const {
    const auto seconds = static_cast<float>(ticks / source_.mTicksPerSecond);
    if (!is_finite(seconds)) {
      throw imported_.builder.damaged("GlobalSettings", "has a frame rate that makes no sense");
    }
    return seconds;
  }

  template <typename Key>
  KeyCurve<decltype(to_glm(Key::mValue))> curve_of(const Key* keys, uint count) const {
    KeyCurve<decltype(to_glm(Key::mValue))> curve;
    for (const Key& key : std::span(keys, count)) {
      curve.emplace(seconds_of(key.mTime), to_glm(key.mValue));
    }
    return curve;
  }

  std::set<float> key_times(const NodeCurves& curves) const {
    std::set<float> times;
    for (const auto& [step, transform] : curves) {
      add_key_times(times, transform.translation);
      add_key_times(times, transform.rotation);
      add_key_times(times, transform.scale);
    }
    if (times.empty() || curves.contains(pivot_steps.size())) {
      return times;
    }
    const float start = *times.begin();
    const float length = std::min(*times.rbegin() - start, longest_resampled_seconds);
    const auto count = static_cast<int>(length * pivot_keys_per_second);
    imported_.builder.reserve(count, sizeof(Transform));
    for (int key = 1; key < count; ++key) {
      times.insert(start + static_cast<float>(key) / pivot_keys_per_second);
    }
    return times;
  }

  void add_node_tracks(const ImportedNode& node, const NodeCurves& curves) {
    Track moves{.node = node.node, .channel = Channel::translation};
    Track turns{.node = node.node, .channel = Channel::rotation};
    Track scales{.node = node.node, .channel = Channel::scale};
    for (const float seconds : key_times(curves)) {
      const auto [move, turn, scale] = node_at(node, curves, seconds);
      add_key(moves, seconds, {move.x, move.y, move.z});
      add_key(turns, seconds, {turn.x, turn.y, turn.z, turn.w});
      add_key(scales, seconds, {scale.x, scale.y, scale.z});
    }
    if (!moves.times.empty()) {
      clip_.tracks.insert(clip_.tracks.end(), {moves, turns, scales});
    }
  }

  /// One of assimp's keys lists only the targets that are keyed at its time. Ours list all.
  void add_morph_track(const aiMeshMorphAnim& channel) {
    // The name is the node's, then a star and a number.
    const std::string name = channel.mName.C_Str();
    const auto owner = imported_.nodes.find(name.substr(0, name.rfind('*')));
    if (owner == imported_.nodes.end()) {
      return;
    }
    Track track{.node = owner->second.mesh_node, .channel = Channel::morph_weights};
    std::vector<KeyCurve<float>> curves(imported_.builder.model.nodes[track.node].morph_count);
    std::set<float> times;
    for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
      for (uint slot = 0; slot < key.mNumValuesAndWeights; ++slot) {
        if (key.mValues[slot] < curves.size()) {
          curves[key.mValues[slot]][seconds_of(key.mTime)] = static_cast<float>(key.mWeights[slot]);
          times.insert(seconds_of(key.mTime));
        }
      }
    }
    imported_.builder.reserve(times.size(), curves.size() * sizeof(float));
    for (const float seconds : times) {
      track.times.push_back(seconds);
      for (const KeyCurve<float>& curve : curves) {
        track.values.push_back(curve_at(curve, seconds, 0.0F));
      }
    }
    if (!times.empty()) {
      clip_.tracks.push_back(std::move(track));
    }
  }

  const ImportedScene& imported_;
  const aiAnimation& source_;
  Clip clip_;
};

}  // namespace

Clip import_clip(const ImportedScene& imported, const aiAnimation& source) {
  return ClipImporter(imported, source).run();
}

}  // namespace cantrip
