#include "editor/workspace/action_file.hpp"

#include <utility>

#include "author/action_edits.hpp"
#include "author/merge.hpp"
#include "core/limits.hpp"
#include "editor/workspace/effect_files.hpp"

namespace cantrip {
namespace {

/// Roles are reloaded in order of name, so its effects' changes are in by then.
constexpr const char* recipe_role = "recipe";

std::string model_role(const Path& path) {
  return "model " + path.string();
}

std::string hidden_parts_of(const JsonValue& file) {
  const JsonValue* hide = file.find("hide");
  return hide != nullptr ? hide->dump() : "";
}

}  // namespace

ActionFile::ActionFile(Workspace& workspace, EffectFiles& effects, FileWatch& watch)
    : workspace_(workspace),
      effects_(effects),
      watch_(watch),
      source_(*workspace.scene().action_source()) {
  source_.text.clear();
  note_saved(workspace.work_as_loaded().action);
  watch_model();
}

Path ActionFile::folder() const {
  return source_.is_on_disk ? Path(source_.file).parent_path() / "." : Path();
}

std::optional<Path> ActionFile::path() const {
  return source_.is_on_disk && !source_.is_shipped ? std::optional<Path>(source_.file)
                                                   : std::nullopt;
}

bool ActionFile::is_broken() const {
  return watch_.is_broken(recipe_role);
}

bool ActionFile::is_model_broken() const {
  return std::ranges::any_of(
      watched_paths_, [this](const Path& path) { return watch_.is_broken(model_role(path)); });
}

void ActionFile::note_saved(ActionText saved) {
  saved_ = std::move(saved);
  if (source_.is_on_disk) {
    watch_.watch(recipe_role, source_.file, [this] {
      // A new model that the old recipe did not fit may be what this one is for.
      return reload(is_model_broken() ? ModelFrom::disk : ModelFrom::scene);
    });
  }
  ++revision_;
}

ActionFile::Reading ActionFile::read(const JsonValue& file, ModelFrom model) {
  // A file that is open stands for its effect as that is now, with any unsaved edits.
  JsonValue with_ids = file;
  for (JsonValue& cue : items_of(with_ids, "cues")) {
    const std::optional<Path> path = path_meant_by(cue.text_of("effect"), folder());
    if (const std::optional<std::string> id = path ? effects_.id_in(*path) : std::nullopt) {
      cue.find("effect")->text = *id;
    }
  }
  EffectSource source = source_;
  source.text = with_ids.dump();
  Report warnings;
  ActionReading reading = workspace_.scene().read_action(std::move(source), warnings, model);

  // The renderer would take a new copy of the same model for another.
  Action& recipe = reading.action.recipe;
  const Action& present = draft().staged.recipe;
  if (recipe.motion->model() == present.motion->model() &&
      hidden_parts_of(file) == hidden_parts_of(draft().file)) {
    recipe.shown_model = present.shown_model;
  }
  return {draft_of(file, std::move(reading.action)), std::move(reading.sources)};
}

std::optional<ActionFile::Reading> ActionFile::read_merged(const JsonValue& base,
                                                           const JsonValue& ours,
                                                           const JsonValue& theirs) {
  try {
    return read(merged(base, ours, theirs));
  } catch (const Error&) {
    return std::nullopt;
  }
}

void ActionFile::show(std::string label, const Reading& reading) {
  workspace_.begin_step(std::move(label));
  for (const EffectSource& effect : reading.new_effects) {
    effects_.open(effect);
  }
  workspace_.edit({}, [&](Work& work) { work.action = reading.draft; });
}

void ActionFile::edit(std::string label, const Change& change) {
  JsonValue file = draft().file;
  change(file, *workspace_.scene().action());
  show(std::move(label), read(file));
}

std::string ActionFile::name_for_file(const Path& file) const {
  // With no dot or slash in it, it would be taken for an id.
  const std::string name = name_from(folder(), file);
  return path_meant_by(name, folder()) ? name : "./" + name;
}

std::string ActionFile::name_for_effect(const std::string& id) const {
  const std::vector<std::string>& played = draft().staged.effect_ids;
  if (const auto same = std::ranges::find(played, id); same != played.end()) {
    return std::string(
        draft().file.find("cues")->children[same - played.begin()].text_of("effect"));
  }
  const bool is_loaded = workspace_.work().effects.contains(id);
  const std::optional<Path> file = is_loaded ? effects_.path_of(id) : std::nullopt;
  return file ? name_for_file(*file) : id;
}

void ActionFile::follow_effect(const std::string& id) {
  const std::vector<std::string> played = draft().staged.effect_ids;
  if (std::ranges::count(played, id) == 0) {
    return;
  }
  const JsonValue name = JsonValue::of_text(name_for_file(effects_.path_of(id).value()));
  edit("Play " + id + " from its new file", [&](JsonValue& file, const Action& /*action*/) {
    for (std::size_t cue = 0; cue < played.size(); ++cue) {
      if (played[cue] == id) {
        items_of(file, "cues")[cue].set("effect", name);
      }
    }
  });
}

void ActionFile::save(const Path& path) {
  workspace_.finish_step();
  const auto moved = [from = folder(), to = path.parent_path()](const ActionText& draft) {
    JsonValue file = draft->file;
    move_paths(file, from, to);
    return file == draft->file ? draft : draft_of(file, draft->staged);
  };
  write_file(path, moved(workspace_.work().action)->text);
  if (path != source_.file) {
    workspace_.rehome_action(moved);
  }
  source_ = {.id = source_.id,
             .file = path.string(),
             .is_on_disk = true,
             .folder = PackageFolder::around(path)};
  note_saved(workspace_.work().action);
}

bool ActionFile::restore(const std::string& text, const std::string& base) {
  const JsonValue ours = JsonValue::parse(text);
  const std::optional<Reading> both = read_merged(JsonValue::parse(base), ours, saved_->file);
  show("Restore", both ? *both : read(ours));
  return both.has_value();
}

FileWatch::Outcome ActionFile::reload(ModelFrom model) {
  JsonValue file = JsonValue::parse(read_file(source_.file, limits::json_bytes), source_.file);
  Reading theirs;
  try {
    theirs = read(file, model);
  } catch (const Error&) {
    // It may be waiting for an effect that is yet to be made, or mended.
    for (const JsonValue& cue : items_of(file, "cues")) {
      if (const std::optional<Path> path = path_meant_by(cue.text_of("effect"), folder())) {
        watch_.add_files(recipe_role, {*path});
      }
    }
    throw;
  }
  if (theirs.draft->text == saved_->text) {
    return FileWatch::Outcome::nothing_new;
  }
  const ActionText ours = workspace_.work().action;
  const std::string label = "Reload " + Path(source_.file).filename().string();
  show(label, theirs);
  const std::optional<Reading> both = read_merged(saved_->file, ours->file, theirs.draft->file);
  if (both) {
    show(label, *both);
  }
  note_saved(theirs.draft);
  if (model == ModelFrom::disk) {
    watched_model_.reset();  // So that its faults are forgotten.
    watch_model();
  }
  return both ? FileWatch::Outcome::reloaded : FileWatch::Outcome::displaced_edits;
}

FileWatch::Outcome ActionFile::reload_model(const Path& path) {
  try {
    // The recipe may have been changed for it, and have been waiting.
    const FileWatch::Outcome outcome =
        source_.is_on_disk ? reload(ModelFrom::disk) : FileWatch::Outcome::nothing_new;
    if (outcome != FileWatch::Outcome::nothing_new) {
      return outcome;
    }
    note_saved(saved_);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the recipe's own role tells of it.
  }
  const bool was_saved = !is_unsaved();
  show("Reload " + path.filename().string(), read(draft().file, ModelFrom::disk));
  if (was_saved) {
    saved_ = workspace_.work().action;
    ++revision_;
  }
  return FileWatch::Outcome::reloaded;
}

void ActionFile::watch_model() {
  const ModelFiles& files = draft().staged.recipe.model_files;
  if (watched_model_ == files) {
    return;
  }
  watched_model_ = files;
  for (const Path& path : std::exchange(watched_paths_, files.clips)) {
    watch_.forget(model_role(path));
  }
  const SceneSetup& setup = workspace_.scene().setup();
  watched_paths_.insert(watched_paths_.end(), setup.clips.begin(), setup.clips.end());
  if (const std::optional<Path>& model = setup.character ? setup.character : files.model) {
    watched_paths_.push_back(*model);
  }
  for (const Path& path : watched_paths_) {
    watch_.watch(model_role(path), path, [this, path] { return reload_model(path); });
  }
}

}  // namespace cantrip
