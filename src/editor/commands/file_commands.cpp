#include "editor/commands/file_commands.hpp"

#include <fmt/format.h>

#include "assets/model_file.hpp"
#include "core/limits.hpp"
#include "editor/commands/action_commands.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/commands/scenario_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/dialogs/file_dialog.hpp"
#include "editor/dialogs/preset_dialog.hpp"

namespace cantrip {
namespace {

constexpr std::size_t most_recent_effects = 6;

Path recent_list(const Studio& studio) {
  return studio.config_folder() / "recent.json";
}

void note_recent(Studio& studio, const Path& effect) {
  if (!studio.has_config_folder()) {
    return;
  }
  const Path newest = std::filesystem::absolute(effect).lexically_normal();
  std::vector<Path> paths = recent_effects(studio);
  std::erase(paths, newest);
  paths.insert(paths.begin(), newest);
  paths.resize(std::min(paths.size(), most_recent_effects));

  JsonWriter out(2);
  out.begin_object().member("format", "cantrip.recent/1").key("effects").begin_array();
  for (const Path& path : paths) {
    out.value(path.string());
  }
  try {
    write_file(recent_list(studio), out.end_array().end_object().text() + "\n");
  } catch (const Error& error) {
    // The effect itself is safe, so whatever was to follow still does.
    studio.complain(error.diagnostics());
  }
}

void ask_what_model_is_for(Studio& studio, const Path& path) {
  const auto load_as = [path](decltype(&SceneFiles::load_as_clips) load) {
    return [path, load](Studio& own) {
      Report report;
      (own.scene_files.*load)(path, report);
      own.tell("Loaded " + path.filename().string());
      own.complain(report.warnings);
    };
  };
  std::vector<Answer> answers{{"Use the figure", load_as(&SceneFiles::load_as_character)},
                              {"Use only its clips", load_as(&SceneFiles::load_as_clips)}};
  if (studio.is_editing) {
    answers.push_back(
        {"Add a mesh", [path](Studio& own) { use_art_file(own, AssetKind::mesh, path); }});
  }
  ask(studio, "A figure, or its clips?",
      path.filename().string() + " holds both a figure and animation clips.", std::move(answers));
}

/// The kind of art that a file is, unless it is meant for the scene. A model is the caster's out of
/// the editor, and in it too if it has a skin or clips and no mesh is selected.
std::optional<AssetKind> kind_as_art(const Studio& studio, const Path& path) {
  const auto is_of = [&](AssetKind kind) {
    return std::ranges::count(extensions_of(kind), extension_of(path)) > 0;
  };
  Report told_on_loading;
  const bool is_atlas = extension_of(path) == ".json" &&
                        kind_of(JsonDocument::load(path, told_on_loading).root()) == "atlas";
  if (is_atlas || is_of(AssetKind::texture)) {
    return AssetKind::texture;
  }
  if (!is_of(AssetKind::mesh) || !studio.is_editing) {
    return std::nullopt;
  }
  const Model model = load_model(path, told_on_loading);
  const bool is_prop = model.skins.empty() && model.clips.empty();
  const bool is_wanted = is_prop || field_for(studio, AssetKind::mesh) != nullptr;
  return is_wanted && !model.meshes.empty() ? std::optional(AssetKind::mesh) : std::nullopt;
}

void write_effect(Studio& studio, const std::string& id, const Path& path,
                  const Studio::Command& then) {
  if (studio.scene().find_effect(id) == nullptr) {
    throw bad_input({.id = "editor.no-effect",
                     .cause = fmt::format("the file of {} has given it another id meanwhile", id),
                     .remedy = "cancel, and save again"});
  }
  const std::vector<Path> copies = studio.effect_files.save(id, path);
  studio.tell("Saved " + std::filesystem::proximate(path).string() +
              (copies.empty() ? "" : ", with " + files_in_words(copies)));
  note_recent(studio, path);
  if (then) {
    then(studio);
  }
}

void write_action(Studio& studio, const Path& path, const Studio::Command& then) {
  studio.action_file()->save(path);
  studio.tell("Saved " + std::filesystem::proximate(path).string());
  if (then) {
    then(studio);
  }
}

void write_scenario(Studio& studio, const Path& path, const Studio::Command& then) {
  studio.scenario_files.save(path);
  studio.tell("Saved " + std::filesystem::proximate(path).string());
  if (then) {
    then(studio);
  }
}

/// It asks first if the file has been broken outside.
void write_over(Studio& studio, const Path& path, bool is_broken, const Studio::Command& write) {
  std::error_code is_gone;
  if (is_broken && std::filesystem::exists(path, is_gone)) {
    ask(studio, "Replace the file?",
        path.filename().string() +
            " has been changed outside, and does not load as it is. Saving "
            "now will lose those changes.",
        {{"Replace", write}});
  } else {
    write(studio);
  }
}

/// What has just been changed outside is merged in, and so is not written over.
void take_in_changes(Studio& studio) {
  studio.workspace.finish_step();
  studio.tend_files();
}

void quit_now(Studio& studio) {
  studio.unsaved.give_up();
  studio.wants_to_quit = true;
}

void save_all_and_quit(Studio& studio) {
  const UnsavedWork::Losses lost = studio.unsaved.losses();
  if (!lost.effects.empty()) {
    save_effect(studio, lost.effects.front(), save_all_and_quit);
  } else if (lost.action) {
    save_action(studio, save_all_and_quit);
  } else if (lost.scenario) {
    save_scenario(studio, save_all_and_quit);
  } else if (lost.take) {
    save_take_as(studio, save_all_and_quit);
  } else if (lost.values) {
    save_preset_as(studio, "", save_all_and_quit);
  } else {
    quit_now(studio);
  }
}

}  // namespace

std::vector<Path> recent_effects(const Studio& studio) {
  std::vector<Path> paths;
  try {
    Report report;
    const JsonDocument list = JsonDocument::load(recent_list(studio), report);
    for (const JsonNode& entry : list.root()["effects"].items()) {
      std::error_code is_gone;
      if (const Path path = entry.string().value_or(""); std::filesystem::exists(path, is_gone)) {
        paths.push_back(path);
      }
    }
  } catch (const Error&) {
    // It is only a convenience, and the next save starts it again.
    paths.clear();
  }
  return paths;
}

void open_file(Studio& studio, const Path& path) {
  if (is_scenario_file(path)) {
    open_scenario(studio, scenario_file_at(path));
    return;
  }
  if (const std::optional<AssetKind> kind = kind_as_art(studio, path)) {
    use_art_file(studio, *kind, path);
    return;
  }
  Report report;
  const SceneFiles::Opened opened = studio.scene_files.open(path, report);
  if (opened.kind == "model") {
    ask_what_model_is_for(studio, path);
    return;
  }
  studio.tell(fmt::format("Loaded the {} {}", opened.kind, path.filename().string()));
  studio.complain(report.warnings);
  if (opened.kind == "effect" && studio.is_on_action() && !plays_effect(studio, opened.effect)) {
    note_recent(studio, path);
    add_cue_of(studio, studio.action_file()->name_for_effect(opened.effect));
  } else if (opened.kind == "effect") {
    note_recent(studio, path);
    studio.is_editing = true;
    studio.select(opened.effect);
    start_recasting(studio);
  } else if (opened.kind == "take") {
    studio.unsaved.note_take_saved();
    studio.view.is_recasting = false;
    studio.selection.cast.reset();
    studio.session.set_loop(std::nullopt);
    studio.session.seek(0);
  }
}

void ask_to_open(Studio& studio) {
  choose_file(studio, {.title = "Open a scenario, effect, preset, take, picture, model or sky",
                       .endings = {".json", ".gltf", ".glb", ".fbx", ".obj", ".hdr", ".exr", ".png",
                                   ".jpg", ".jpeg", ".html", ".js"},
                       .accept = open_file});
}

void save_effect(Studio& studio, const std::string& id, const Studio::Command& then) {
  take_in_changes(studio);
  if (studio.scene().find_effect(id) == nullptr) {
    return;
  }
  const std::optional<Path> path = studio.effect_files.path_of(id);
  if (!path) {
    save_effect_as(studio, id, then);
    return;
  }
  write_over(studio, *path, studio.effect_files.is_broken(id),
             [id, path, then](Studio& own) { write_effect(own, id, *path, then); });
}

void save_effect_as(Studio& studio, const std::string& id, const Studio::Command& then) {
  if (const Effect* effect = studio.scene().find_effect(id)) {
    choose_file(studio,
                {.title = "Save " + effect->name(),
                 .is_for_saving = true,
                 .suggestion = studio.effect_files.path_of(id).value_or(id + ".effect.json"),
                 .endings = {".effect.json"},
                 .accept = [id, then](Studio& own, const Path& path) {
                   write_effect(own, id, path, then);
                 }});
  }
}

void revert_effect(Studio& studio) {
  const std::string& id = studio.selection.effect;
  if (const EffectText saved =
          studio.effect() != nullptr ? studio.effect_files.saved_text(id) : nullptr) {
    studio.workspace.edit("Revert", [&](Work& work) { work.effects[id] = saved; });
  }
}

void save_action(Studio& studio, const Studio::Command& then) {
  take_in_changes(studio);
  const std::optional<Path> path = studio.action_file()->path();
  if (!path) {
    save_action_as(studio, then);
    return;
  }
  write_over(studio, *path, studio.action_file()->is_broken(),
             [path, then](Studio& own) { write_action(own, *path, then); });
}

void save_action_as(Studio& studio, const Studio::Command& then) {
  const Action& action = *studio.scene().action();
  choose_file(studio,
              {.title = "Save " + action.name,
               .is_for_saving = true,
               .suggestion = studio.action_file()->path().value_or(action.id + ".action.json"),
               .endings = {".action.json"},
               .accept = [then](Studio& own, const Path& path) { write_action(own, path, then); }});
}

void save_scenario(Studio& studio, const Studio::Command& then) {
  take_in_changes(studio);
  const std::optional<Path> path = studio.scenario_files.path();
  if (!path) {
    save_scenario_as(studio, then);
    return;
  }
  write_over(studio, *path, studio.scenario_files.is_broken(),
             [path, then](Studio& own) { write_scenario(own, *path, then); });
}

void save_scenario_as(Studio& studio, const Studio::Command& then) {
  const ScenarioFiles& files = studio.scenario_files;
  const std::string name = Path(files.home().place.file).filename().string();
  const Path copy = files.shipped_id().empty()
                        ? files.folder() / (name.substr(0, name.find('.')) + "-copy.scenario.json")
                        : Path("my-" + files.shipped_id() + ".scenario.json");
  choose_file(studio, {.title = "Save " + files.title(),
                       .is_for_saving = true,
                       .suggestion = files.path().value_or(copy),
                       .endings = {".scenario.json", ".json"},
                       .accept = [then](Studio& own, const Path& path) {
                         write_scenario(own, path, then);
                       }});
}

bool is_selection_unsaved(const Studio& studio) {
  if (studio.is_on_scenario()) {
    return studio.scenario_files.is_unsaved();
  }
  if (studio.is_on_action()) {
    return studio.effect_files.action()->is_unsaved();
  }
  return studio.effect() != nullptr && studio.effect_files.is_unsaved(studio.selection.effect);
}

void save_selection(Studio& studio) {
  if (studio.is_on_scenario()) {
    save_scenario(studio);
    return;
  }
  studio.is_on_action() ? save_action(studio) : save_effect(studio, studio.selection.effect);
}

void save_selection_as(Studio& studio) {
  if (studio.is_on_scenario()) {
    save_scenario_as(studio);
    return;
  }
  studio.is_on_action() ? save_action_as(studio) : save_effect_as(studio, studio.selection.effect);
}

void revert_selection(Studio& studio) {
  if (studio.is_on_scenario()) {
    studio.scenario_files.revert();
    return;
  }
  if (!studio.is_on_action()) {
    revert_effect(studio);
    return;
  }
  ActionFile& action = *studio.action_file();
  action.edit("Revert", [&](JsonValue& file, const Action&) { file = action.saved()->file; });
}

void save_take_as(Studio& studio, const Studio::Command& then) {
  const auto accept = [then](Studio& own, const Path& path) {
    own.scene_files.save_take(path);
    own.unsaved.note_take_saved();
    own.tell("Saved. To replay it: " + own.scene_files.replay_command(path));
    for (const auto& [id, text] : own.workspace.work().effects) {
      if (own.effect_files.is_restructured(id)) {
        own.complain(std::array{
            Diagnostic{.id = "take.unsaved-effect",
                       .cause = fmt::format("The take is saved, but the changes to {} are not", id),
                       .remedy = "save that effect too, or the take will replay without them"}});
      }
    }
    if (const UnsavedWork::Losses lost = own.unsaved.losses(); lost.action || lost.scenario) {
      own.complain(std::array{
          Diagnostic{.id = lost.action ? "take.unsaved-action" : "take.unsaved-scenario",
                     .cause = fmt::format("The take is saved, but the changes to the {} are not",
                                          lost.action ? "action" : "scenario"),
                     .remedy = "save that too, or the take will replay without them"}});
    }
    if (then) {
      then(own);
    }
  };
  choose_file(studio, {.title = "Save the take",
                       .is_for_saving = true,
                       .suggestion = studio.scene_files.take_path().value_or("untitled.take.json"),
                       .endings = {".take.json"},
                       .accept = accept});
}

void quit_and_keep_aside(Studio& studio) {
  studio.wants_to_quit = true;
  studio.workspace.finish_step();
  studio.unsaved.save_aside();
}

void ask_to_quit(Studio& studio) {
  studio.workspace.finish_step();
  const UnsavedWork::Losses lost = studio.unsaved.losses();
  if (!lost.any()) {
    quit_now(studio);
    return;
  }
  ask(studio, "Save before you quit?",
      fmt::format("There are unsaved changes to {}.", studio.unsaved.describe(lost)),
      {{"Save", save_all_and_quit}, {"Quit without saving", quit_now}});
}

}  // namespace cantrip
