// A track says where a node is in its parent's frame, and two files seldom agree on that frame:
// one keeps centimetres under an armature scaled by 100 and turned on its side, and the other does
// not. So each track is rewritten to put its node where the source has it in the model's frame.

#include "anim/bind_clips.hpp"

#include <array>
#include <map>
#include <set>

#include <fmt/format.h>

#include "anim/pose.hpp"
#include "assets/model_file.hpp"
#include "assets/model_names.hpp"
#include "assets/transforms.hpp"

namespace cantrip {
namespace {

/// Shorter bones, in metres, say nothing about a skeleton's size.
constexpr float shortest_measured_bone = 1e-5F;

/// A model with the matrices of its rest pose.
class RestingModel {
 public:
  explicit RestingModel(const Model& model) : nodes_(model.nodes) {
    Pose pose;
    sample_pose(model, {}, pose);
    pose_matrices(model, pose, matrices_);
  }

  const Node& operator[](int node) const { return nodes_[node]; }
  int size() const { return static_cast<int>(nodes_.size()); }

  mat4 model_from(int node) const { return node == no_index ? mat4(1.0F) : matrices_[node]; }
  quat rotation(int node) const { return transform_of(model_from(node)).rotation; }
  float scale(int node) const { return glm::length(vec3(model_from(node)[0])); }
  float distance(int from, int to) const {
    return glm::distance(model_from(from)[3], model_from(to)[3]);
  }

 private:
  std::span<const Node> nodes_;
  std::vector<mat4> matrices_;
};

/// Two skeletons, and which of their nodes are the same.
struct SkeletonPair {
  RestingModel target;
  RestingModel source;
  std::vector<int> source_of;  ///< For each node of the target.
  std::vector<int> target_of;  ///< For each node of the source.
  float size_ratio = 1.0F;     ///< The target's size over the source's.
};

/// Takes one node's local transform from the source's frames to the target's.
struct FrameChange {
  Transform parent;         ///< Goes in front.
  float unit_ratio = 1.0F;  ///< A scale that goes behind, so that children keep their own units.
};

/// Pairs the nodes that are still free and have the same key. Namesakes pair up in order.
template <typename KeyOf>
void match_nodes(SkeletonPair& pair, KeyOf key_of) {
  std::multimap<std::string, int> free_targets;
  for (int node = 0; node < pair.target.size(); ++node) {
    if (pair.source_of[node] == no_index && !pair.target[node].name.empty() &&
        !pair.target[node].has_made_up_name) {
      free_targets.emplace(key_of(pair.target[node].name), node);
    }
  }
  for (int node = 0; node < pair.source.size(); ++node) {
    const std::string key =
        pair.source[node].has_made_up_name ? "" : key_of(pair.source[node].name);
    const auto found = free_targets.lower_bound(key);
    if (pair.target_of[node] == no_index && found != free_targets.end() && found->first == key) {
      pair.target_of[node] = found->second;
      pair.source_of[found->second] = node;
      free_targets.erase(found);
    }
  }
}

/// The median ratio of bone lengths, which does not depend on the pose that either file rests in.
float measure_size_ratio(const SkeletonPair& pair) {
  std::vector<float> ratios;
  for (int node = 0; node < pair.target.size(); ++node) {
    const int parent = pair.target[node].parent;
    if (parent == no_index || pair.source_of[node] == no_index ||
        pair.source_of[parent] == no_index) {
      continue;
    }
    const float target_length = pair.target.distance(node, parent);
    const float source_length = pair.source.distance(pair.source_of[node], pair.source_of[parent]);
    if (std::min(target_length, source_length) > shortest_measured_bone) {
      ratios.push_back(target_length / source_length);
    }
  }
  std::ranges::sort(ratios);
  return ratios.empty() ? 1.0F : ratios[ratios.size() / 2];
}

SkeletonPair pair_skeletons(const Model& target, const Model& source) {
  SkeletonPair pair{.target = RestingModel(target),
                    .source = RestingModel(source),
                    .source_of = std::vector<int>(target.nodes.size(), no_index),
                    .target_of = std::vector<int>(source.nodes.size(), no_index)};
  match_nodes(pair, [](const std::string& name) { return name; });
  match_nodes(pair, bare_name);
  pair.size_ratio = measure_size_ratio(pair);
  return pair;
}

float unit_ratio_at(const SkeletonPair& pair, int node) {
  return pair.target.scale(node) / (pair.size_ratio * pair.source.scale(pair.source_of[node]));
}

/// From the source model's frame to the target's, for a node at the top of what a clip drives.
/// Either the files agree on which way is up, or one has lost the turn of its root and they agree
/// on the node's parent. The rest poses tell which.
mat4 target_from_source_at_top(const SkeletonPair& pair, int node) {
  const int twin = pair.source_of[node];
  const auto likeness = [&](quat turn) {
    return std::abs(glm::dot(turn * pair.source.rotation(twin), pair.target.rotation(node)));
  };
  const quat parents_turn = pair.target.rotation(pair.target[node].parent) *
                            glm::inverse(pair.source.rotation(pair.source[twin].parent));
  const quat turn = likeness(parents_turn) > likeness(no_rotation) ? parents_turn : no_rotation;
  return Transform{.rotation = turn, .scale = vec3(pair.size_ratio)}.matrix();
}

/// The same for a node below `driver`, whose two versions move as one.
mat4 target_from_source_below(const SkeletonPair& pair, int driver) {
  const Transform units{.scale = vec3(1.0F / unit_ratio_at(pair, driver))};
  return pair.target.model_from(driver) * units.matrix() *
         glm::inverse(pair.source.model_from(pair.source_of[driver]));
}

FrameChange frame_change(const SkeletonPair& pair, int node, int driver) {
  const mat4 target_from_source = driver == no_index ? target_from_source_at_top(pair, node)
                                                     : target_from_source_below(pair, driver);
  const mat4 parent = glm::inverse(pair.target.model_from(pair.target[node].parent)) *
                      target_from_source *
                      pair.source.model_from(pair.source[pair.source_of[node]].parent);
  const float unit_ratio = unit_ratio_at(pair, node);
  // A node that rests at a scale of zero has no frame to compare.
  const bool measurable = is_finite(parent) && is_finite(unit_ratio) && unit_ratio > 0.0F;
  return measurable ? FrameChange{transform_of(parent), unit_ratio} : FrameChange{};
}

void change_rotations(std::span<float> values, quat turn) {
  for (std::size_t start = 0; start < values.size(); start += 4) {
    const std::span<float> key = values.subspan(start, 4);
    const quat turned = turn * quat(key[3], key[0], key[1], key[2]);
    std::ranges::copy(std::array{turned.x, turned.y, turned.z, turned.w}, key.begin());
  }
}

/// The tangents of a cubic track are directions, so they are not moved.
void change_vectors(Track& track, const Transform& change) {
  const mat4 matrix = change.matrix();
  for (std::size_t index = 0; index < track.values.size() / 3; ++index) {
    const std::span<float> key = std::span(track.values).subspan(index * 3, 3);
    const bool is_tangent = track.interpolation == Interpolation::cubic && index % 3 != 1;
    const vec4 changed = matrix * vec4(key[0], key[1], key[2], is_tangent ? 0.0F : 1.0F);
    std::ranges::copy(std::array{changed.x, changed.y, changed.z}, key.begin());
  }
}

Track changed_track(Track track, int node, const FrameChange& change) {
  track.node = node;
  if (track.channel == Channel::translation) {
    change_vectors(track, change.parent);
  } else if (track.channel == Channel::rotation) {
    change_rotations(track.values, change.parent.rotation);
  } else if (track.channel == Channel::scale) {
    change_vectors(track, {.scale = change.parent.scale * change.unit_ratio});
  }
  return track;
}

/// Exporters leave out a track that equals the rest pose, so the source's rest is part of a clip.
Track resting_rotation(const Node& node) {
  const quat rest = node.rest.rotation;
  return {
      .channel = Channel::rotation, .times = {0.0F}, .values = {rest.x, rest.y, rest.z, rest.w}};
}

/// Adds the names of the nodes whose tracks have nowhere to go to `unbound`.
Clip bound_clip(const SkeletonPair& pair, const Clip& clip, std::set<std::string>& unbound) {
  std::vector<std::vector<const Track*>> tracks_of(pair.target.size());
  for (const Track& track : clip.tracks) {
    const int node = pair.target_of[track.node];
    const Node& twin = pair.source[track.node];
    if (node == no_index || (track.channel == Channel::morph_weights &&
                             pair.target[node].morph_count != twin.morph_count)) {
      unbound.insert(twin.name.empty() ? "(unnamed)" : twin.name);
    } else {
      tracks_of[node].push_back(&track);
    }
  }

  Clip bound{.name = clip.name,
             .duration = clip.duration,
             .file_stem = clip.file_stem,
             .markers = clip.markers};
  // The nearest node at or above each one that follows the source.
  std::vector<int> driver_of(pair.target.size(), no_index);
  for (int node = 0; node < pair.target.size(); ++node) {
    const int parent = pair.target[node].parent;
    const int driver = parent == no_index ? no_index : driver_of[parent];
    const bool follows =
        pair.source_of[node] != no_index && (driver != no_index || !tracks_of[node].empty());
    driver_of[node] = follows ? node : driver;
    if (!follows) {
      continue;
    }
    const FrameChange change = frame_change(pair, node, driver);
    bool turns = false;
    for (const Track* track : tracks_of[node]) {
      bound.tracks.push_back(changed_track(*track, node, change));
      turns = turns || track->channel == Channel::rotation;
    }
    if (!turns) {
      const Track rest = resting_rotation(pair.source[pair.source_of[node]]);
      bound.tracks.push_back(changed_track(rest, node, change));
    }
  }
  return bound;
}

}  // namespace

void bind_clips(Model& model, const Model& source, const Path& file, Report& report) {
  if (source.clips.empty()) {
    report.error({.id = "clips.none",
                  .file = file.string(),
                  .cause = "holds no clips",
                  .remedy = "export it with its animations"});
    return;
  }
  const SkeletonPair pair = pair_skeletons(model, source);
  std::set<std::string> unbound;
  std::vector<Clip> clips;
  clips.reserve(source.clips.size());
  for (const Clip& clip : source.clips) {
    clips.push_back(bound_clip(pair, clip, unbound));
  }

  const std::string names = fmt::format("{}", fmt::join(unbound, ", "));
  if (std::ranges::all_of(clips, [](const Clip& clip) { return clip.tracks.empty(); })) {
    report.error({.id = "clips.other-skeleton",
                  .file = file.string(),
                  .cause = fmt::format("moves no bone of {}; unbound: {}", model.name, names),
                  .remedy = "use clips made for this skeleton, or rename the bones to match"});
    return;
  }
  if (!unbound.empty()) {
    report.warn({.id = "clips.unbound",
                 .file = file.string(),
                 .cause = fmt::format("moves bones that {} lacks; unbound: {}", model.name, names),
                 .remedy = "rename them to match if they should move"});
  }
  for (Clip& clip : clips) {
    if (std::ranges::find(model.clips, clip.name, &Clip::name) != model.clips.end()) {
      clip.name = file.stem().string() + "|" + clip.name;
    }
    model.clips.push_back(std::move(clip));
  }
}

Model with_clips(Model model, std::span<const Path> clip_files, Report& report) {
  for (const Path& file : clip_files) {
    bind_clips(model, load_model(file, report), file, report);
  }
  return model;
}

Model load_with_clips(const Path& file, std::span<const Path> clip_files, Report& report) {
  return with_clips(load_model(file, report), clip_files, report);
}

}  // namespace cantrip
