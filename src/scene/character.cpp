#include "scene/character.hpp"

#include <sstream>

#include <fmt/format.h>

#include "anim/pose.hpp"
#include "anim/rig.hpp"
#include "assets/figure/figure.hpp"
#include "assets/image_file.hpp"
#include "assets/model_edit.hpp"
#include "assets/model_file.hpp"
#include "assets/model_names.hpp"
#include "core/text.hpp"

namespace cantrip {
namespace {

std::vector<std::string> comma_separated(const std::string& text) {
  std::vector<std::string> names;
  std::istringstream stream(text);
  for (std::string name; std::getline(stream >> std::ws, name, ',');) {
    name.erase(name.find_last_not_of(' ') + 1);
    if (!name.empty()) {
      names.push_back(name);
    }
  }
  return names;
}

/// Says which names exist, and which of them is nearest.
Diagnostic unknown_part(std::string_view kind, const std::string& name,
                        std::span<const std::string> known) {
  return {.id = fmt::format("character.unknown-{}", kind),
          .cause = fmt::format("the model has no {} '{}'", kind, name),
          .remedy = known.empty() ? "add some with --clips"
                                  : fmt::format("the nearest is '{}', and it has: {}",
                                                nearest_name(name, known), fmt::join(known, ", "))};
}

int chosen_clip(const Model& model, const std::string& name, int found, Report& report) {
  return name.empty() ? found : require_clip(model, name, report);
}

int chosen_hand(const Model& model, const std::string& name, Report& report) {
  if (name.empty()) {
    const int right = find_hand(model, Side::right);
    return right != no_index ? right : find_hand(model, Side::left);
  }
  const int node = find_node(model, name);
  if (node == no_index) {
    report.error(unknown_part("node", name, node_names(model)));
  }
  return node;
}

int best_cast_clip(const Model& model) {
  const std::vector<int> clips = find_cast_clips(model);
  return clips.empty() ? no_index : clips.front();
}

/// For each node, whether it is `top` or lies below it. Every node hangs from none.
std::vector<bool> hanging_from(const Model& model, int top) {
  std::vector<bool> hangs(model.nodes.size());
  for (int node = 0; node < std::ssize(model.nodes); ++node) {
    const int parent = model.nodes[node].parent;
    hangs[node] = node == top || parent == top || (parent != no_index && hangs[parent]);
  }
  return hangs;
}

}  // namespace

int require_clip(const Model& model, const std::string& name, Report& report) {
  const int clip = find_clip(model, name);
  if (clip == no_index) {
    report.error(unknown_part("clip", name, clip_names(model)));
  }
  return clip;
}

Character::Character(const std::optional<Path>& file, std::span<const Path> clip_files,
                     Report& report)
    : file_(file.value_or("").string()),
      model_(std::make_shared<const Model>(with_clips(
          file ? load_model(*file, report) : make_hooded_figure(), clip_files, report))) {
  if (model().parts.empty()) {
    throw bad_input({.id = "character.no-mesh",
                     .file = file_,
                     .cause = "holds no mesh, so there is nothing to show",
                     .remedy = "give a file of clips with --clips, and the body with --character"});
  }
}

const Outfit& Character::outfit(const CharacterNames& names) {
  if (const auto known = outfits_.find(names); known != outfits_.end()) {
    return known->second;
  }
  Report report;
  Outfit made{.model = &shown_model(names.hide, report),
              .texture = texture(names.texture),
              .idle_clip = chosen_clip(model(), names.idle_clip, find_idle_clip(model()), report),
              .cast_clip = chosen_clip(model(), names.cast_clip, best_cast_clip(model()), report),
              .walk_clip = chosen_clip(model(), names.walk_clip, find_walk_clip(model()), report),
              .ride_clip = chosen_clip(model(), names.ride_clip, find_ride_clip(model()), report),
              .hand = chosen_hand(model(), names.hand, report)};
  report.throw_errors();

  made.waist = find_waist(model(), made.hand);
  made.is_upper = hanging_from(model(), made.waist);
  made.gait = measure_gait(model(), made.walk_clip);

  Pose idle;
  sample_pose(model(), {.clip = made.idle_clip}, idle);
  made.idle_bounds = posed_bounds(made.model->parts.empty() ? model() : *made.model, idle);
  return outfits_.emplace(names, made).first->second;
}

void Character::warn_of_gaps(const Outfit& outfit, Report& report) const {
  std::vector<std::string_view> gaps;
  std::vector<std::string_view> remedies;
  const auto note = [&](int index, std::string_view gap, std::string_view remedy) {
    if (index == no_index) {
      gaps.push_back(gap);
      remedies.push_back(remedy);
    }
  };
  note(outfit.idle_clip, "no idle clip (it holds its rest pose)", "character.idleClip");
  note(outfit.cast_clip, "no cast clip (it only turns and lunges)", "character.castClip");
  note(outfit.hand, "no hand (spells leave from its chest)", "character.hand");
  if (!gaps.empty()) {
    report.warn({.id = "character.incomplete",
                 .file = file_,
                 .cause = fmt::format("found {}", fmt::join(gaps, ", ")),
                 .remedy = fmt::format("set {}, or add --clips", fmt::join(remedies, ", "))});
  }
}

int Character::clip_named(const std::string& name) {
  const auto [entry, is_new] = clips_by_name_.try_emplace(name);
  if (is_new) {
    entry->second = find_clip(model(), name);
  }
  return entry->second;
}

const Model& Character::shown_model(const std::string& hide, Report& report) {
  if (hide.empty()) {
    return model();
  }
  if (!trimmed_models_.contains(hide)) {
    Model trimmed = without_parts(model(), comma_separated(hide), report);
    if (!report.errors.empty()) {
      return model();
    }
    trimmed_models_.emplace(hide, std::move(trimmed));
  }
  return trimmed_models_.at(hide);
}

const Bitmap* Character::texture(const std::string& file) {
  if (file.empty()) {
    return nullptr;
  }
  if (!textures_.contains(file)) {
    textures_.emplace(file, read_bitmap(file));
  }
  return &textures_.at(file);
}

}  // namespace cantrip
