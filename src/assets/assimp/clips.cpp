#include <set>
#include <tuple>

#include "assets/assimp/scene.hpp"
#include "assets/transforms.hpp"

namespace cantrip {
namespace {

/// The channels that move one node: its own, or else those of its helpers.
struct NodeChannels {
  const aiNodeAnim* whole = nullptr;
  std::map<std::size_t, const aiNodeAnim*> steps;  ///< By their place in pivot_steps.
};

struct WeightKey {
  double tick = 0.0;
  float weight = 0.0F;
};

/// The keys on either side of a tick, and how far it is from the first to the second.
template <typename Key>
std::tuple<Key, Key, float> keys_around(std::span<Key> keys, double Key::* time, double tick) {
  const auto next = std::ranges::upper_bound(keys, tick, {}, time);
  if (next == keys.begin() || next == keys.end()) {
    const Key& held = next == keys.begin() ? keys.front() : keys.back();
    return {held, held, 0.0F};
  }
  const Key& before = *std::prev(next);
  return {before, *next,
          static_cast<float>((tick - before.*time) / ((*next).*time - before.*time))};
}

vec3 vector_at(std::span<aiVectorKey> keys, double tick, vec3 otherwise) {
  if (keys.empty()) {
    return otherwise;
  }
  const auto [before, after, fraction] = keys_around(keys, &aiVectorKey::mTime, tick);
  return glm::mix(to_glm(before.mValue), to_glm(after.mValue), fraction);
}

quat rotation_at(std::span<aiQuatKey> keys, double tick) {
  if (keys.empty()) {
    return no_rotation;
  }
  const auto [before, after, fraction] = keys_around(keys, &aiQuatKey::mTime, tick);
  return glm::slerp(to_glm(before.mValue), to_glm(after.mValue), fraction);
}

float weight_at(std::span<WeightKey> keys, double tick) {
  if (keys.empty()) {
    return 0.0F;
  }
  const auto [before, after, fraction] = keys_around(keys, &WeightKey::tick, tick);
  return glm::mix(before.weight, after.weight, fraction);
}

Transform channel_at(const aiNodeAnim& channel, double tick) {
  return {vector_at({channel.mPositionKeys, channel.mNumPositionKeys}, tick, vec3(0.0F)),
          rotation_at({channel.mRotationKeys, channel.mNumRotationKeys}, tick),
          vector_at({channel.mScalingKeys, channel.mNumScalingKeys}, tick, vec3(1.0F))};
}

Transform node_at(const ImportedNode& node, const NodeChannels& channels, double tick) {
  if (channels.whole != nullptr) {
    return channel_at(*channels.whole, tick);
  }
  mat4 product(1.0F);
  for (std::size_t step = 0; step < pivot_steps.size(); ++step) {
    if (channels.steps.contains(step)) {
      product *= channel_at(*channels.steps.at(step), tick).matrix();
    } else if (node.resting_steps.contains(step)) {
      product *= node.resting_steps.at(step);
    }
  }
  return transform_of(product);
}

template <typename Key>
void add_key_ticks(std::set<double>& ticks, const Key* keys, uint count) {
  for (const Key& key : std::span(keys, count)) {
    ticks.insert(key.mTime);
  }
}

std::set<double> key_ticks(const NodeChannels& channels) {
  std::set<double> ticks;
  const auto add_channel = [&](const aiNodeAnim& channel) {
    add_key_ticks(ticks, channel.mPositionKeys, channel.mNumPositionKeys);
    add_key_ticks(ticks, channel.mRotationKeys, channel.mNumRotationKeys);
    add_key_ticks(ticks, channel.mScalingKeys, channel.mNumScalingKeys);
  };
  if (channels.whole != nullptr) {
    add_channel(*channels.whole);
  }
  for (const auto& [step, channel] : channels.steps) {
    add_channel(*channel);
  }
  return ticks;
}

void add_key(Track& track, double seconds, std::initializer_list<float> values) {
  track.times.push_back(static_cast<float>(seconds));
  track.values.insert(track.values.end(), values);
}

void add_node_tracks(Clip& clip, const ImportedNode& node, const NodeChannels& channels,
                     double tick_rate) {
  Track moves{.node = node.node, .channel = Channel::translation};
  Track turns{.node = node.node, .channel = Channel::rotation};
  Track scales{.node = node.node, .channel = Channel::scale};
  for (const double tick : key_ticks(channels)) {
    const auto [move, turn, scale] = node_at(node, channels, tick);
    add_key(moves, tick / tick_rate, {move.x, move.y, move.z});
    add_key(turns, tick / tick_rate, {turn.x, turn.y, turn.z, turn.w});
    add_key(scales, tick / tick_rate, {scale.x, scale.y, scale.z});
  }
  if (!moves.times.empty()) {
    clip.tracks.insert(clip.tracks.end(), {moves, turns, scales});
  }
}

/// One of assimp's keys lists only the targets that are keyed at its time. Ours list all.
Track morph_track(const aiMeshMorphAnim& channel, int node, uint morph_count, double tick_rate) {
  const std::span keys(channel.mKeys, channel.mNumKeys);
  std::vector<std::vector<WeightKey>> curves(morph_count);
  for (const aiMeshMorphKey& key : keys) {
    for (uint slot = 0; slot < key.mNumValuesAndWeights; ++slot) {
      if (key.mValues[slot] < morph_count) {
        curves[key.mValues[slot]].push_back({key.mTime, static_cast<float>(key.mWeights[slot])});
      }
    }
  }
  Track track{.node = node, .channel = Channel::morph_weights};
  for (const aiMeshMorphKey& key : keys) {
    track.times.push_back(static_cast<float>(key.mTime / tick_rate));
    for (std::vector<WeightKey>& curve : curves) {
      track.values.push_back(weight_at(curve, key.mTime));
    }
  }
  return track;
}

void add_morph_tracks(Clip& clip, const ImportedScene& imported, const aiAnimation& source) {
  for (const aiMeshMorphAnim* channel :
       std::span(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
    // The name is the node's, then a star and a number.
    const std::string name = channel->mName.C_Str();
    const auto owner = imported.nodes.find(name.substr(0, name.rfind('*')));
    if (owner == imported.nodes.end() || channel->mNumKeys == 0) {
      continue;
    }
    const int node = owner->second.mesh_node;
    if (const uint count = imported.builder.model.nodes[node].morph_count; count > 0) {
      imported.builder.reserve(channel->mNumKeys, count * sizeof(float));
      clip.tracks.push_back(morph_track(*channel, node, count, source.mTicksPerSecond));
    }
  }
}

}  // namespace

Clip import_clip(const ImportedScene& imported, const aiAnimation& source) {
  std::map<std::string, NodeChannels> channels_of;
  for (const aiNodeAnim* channel : std::span(source.mChannels, source.mNumChannels)) {
    const PivotName name(channel->mNodeName);
    if (name.step.empty()) {
      channels_of[name.node].whole = channel;
    } else {
      channels_of[name.node].steps[name.step_index()] = channel;
    }
  }
  Clip clip{.name = source.mName.C_Str(),
            .duration = static_cast<float>(source.mDuration / source.mTicksPerSecond)};
  for (const auto& [name, channels] : channels_of) {
    if (imported.nodes.contains(name)) {
      add_node_tracks(clip, imported.nodes.at(name), channels, source.mTicksPerSecond);
    }
  }
  add_morph_tracks(clip, imported, source);
  return clip;
}

}  // namespace cantrip
