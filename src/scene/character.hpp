#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "anim/bind_clips.hpp"
#include "anim/gait.hpp"
#include "assets/model.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace cantrip {

/// The `character.` parameters that name things. An empty name is found, or goes without.
struct CharacterNames {
  std::string idle_clip;
  std::string cast_clip;
  std::string walk_clip;
  std::string ride_clip;
  std::string hand;
  std::string texture;
  std::string hide;  ///< Nodes, with commas between them.

  auto operator<=>(const CharacterNames&) const = default;
};

/// What a set of names comes to.
struct Outfit {
  const Model* model = nullptr;  ///< Without its hidden parts.
  const Bitmap* texture = nullptr;
  int idle_clip = no_index;
  int cast_clip = no_index;
  int walk_clip = no_index;
  int ride_clip = no_index;
  int hand = no_index;
  int waist = no_index;
  std::vector<bool> is_upper;  ///< For each node. With no waist, every one is.
  Gait gait;
  Bounds idle_bounds;  ///< Of what is shown, at the start of the idle.
};

/// A model with its clips, and the outfits that have been asked of it.
class Character {
 public:
  /// Loads `file`, or else generates the default figure, and binds the clips of `clip_files`.
  Character(const std::optional<Path>& file, std::span<const Path> clip_files, Report& report);

  /// Another that shares its model, and has not been asked for anything.
  Character twin() const { return {file_, model_}; }

  /// Worked out the first time that it is asked for, and valid for as long as the character.
  /// A name that the model lacks is bad input.
  const Outfit& outfit(const CharacterNames& names);

  /// Warns of what an outfit has to do without.
  void warn_of_gaps(const Outfit& outfit, Report& report) const;

  /// find_clip, remembered, so that asking again allocates nothing. Empty names no clip.
  int clip_named(const std::string& name);

  const Model& model() const { return *model_; }

 private:
  Character(std::string file, std::shared_ptr<const Model> model)
      : file_(std::move(file)), model_(std::move(model)) {}

  const Model& shown_model(const std::string& hide, Report& report);
  const Bitmap* texture(const std::string& file);

  std::string file_;
  std::shared_ptr<const Model> model_;
  std::map<std::string, Model> trimmed_models_;
  std::map<std::string, Bitmap> textures_;
  std::map<CharacterNames, Outfit> outfits_;
  std::map<std::string, int> clips_by_name_{{"", no_index}};
};

/// The clip of that name. If there is none, an error in `report` lists those that there are.
int require_clip(const Model& model, const std::string& name, Report& report);

}  // namespace cantrip
