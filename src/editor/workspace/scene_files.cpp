#include "editor/workspace/scene_files.hpp"

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "assets/model_file.hpp"
#include "author/field_site.hpp"
#include "author/shell_word.hpp"
#include "core/limits.hpp"
#include "scene/starter_library.hpp"
#include "scene/take.hpp"

namespace cantrip {
namespace {

bool has_extension(const Path& path, std::initializer_list<std::string_view> extensions) {
  return std::ranges::find(extensions, extension_of(path)) != extensions.end();
}

std::string short_word(const Path& path) {
  return shell_word(std::filesystem::proximate(path));
}

std::vector<Path> files_of(const LoadedFigure& figure) {
  std::vector<Path> files = figure.clips;
  if (figure.file) {
    files.push_back(*figure.file);
  }
  return files;
}

Error cannot_open(const Path& path, std::string cause, std::string remedy) {
  return bad_input({"editor.cannot-open", path.string(), "", std::move(cause), std::move(remedy)});
}

}  // namespace

SceneFiles::SceneFiles(Workspace& workspace, EffectFiles& effects, FileWatch& watch,
                       const std::optional<Path>& sky)
    : scenario(workspace, watch),
      workspace_(workspace),
      effects_(effects),
      watch_(watch),
      first_sky_(sky) {
  const SceneSetup& setup = workspace.scene().setup();
  if (setup.preset) {
    Report told_at_the_start;
    for (const Edit& edit : read_preset(JsonDocument::load(*setup.preset, told_at_the_start),
                                        workspace.scene().parameters())) {
      preset_paths_.insert(edit.parameter->path);
    }
    watch_preset(*setup.preset);
  }
  if (setup.take) {
    watch_take(*setup.take);
  }
  watch_figure_and_sky();
}

SceneFiles::Opened SceneFiles::open(const Path& path, Report& report) {
  if (has_extension(path, {".gltf", ".glb", ".fbx", ".obj"})) {
    return {open_model(path, report)};
  }
  if (has_extension(path, {".hdr", ".exr"})) {
    load_sky(path);
    return {"sky"};
  }
  if (!has_extension(path, {".json"})) {
    throw cannot_open(path, "the window has no use for this kind of file",
                      "give a scenario, an effect, a preset, a take, a picture, a model or a sky");
  }
  Report told_by_its_reader;
  const std::string kind = kind_of(JsonDocument::load(path, told_by_its_reader).root());
  if (kind == "effect") {
    return {kind, effects_.open(path)};
  }
  if (kind == "preset") {
    load_preset(path, report);
  } else if (kind == "take") {
    load_take(path);
  } else {
    throw cannot_open(path, fmt::format("a file of the kind '{}' is read only at the start", kind),
                      "name it on the command line");
  }
  return {kind};
}

std::vector<Edit> SceneFiles::edits_back(const std::function<bool(const Parameter&)>& is_wanted) {
  std::vector<Edit> edits;
  for (const Parameter& parameter : workspace_.scene().parameters()) {
    if (is_wanted(parameter) && effects_.saved_setting(parameter) != parameter.setting()) {
      edits.push_back({&parameter, effects_.saved_setting(parameter)});
    }
  }
  return edits;
}

void SceneFiles::load_preset(const Path& path, Report& report) {
  const std::string text = read_file(path, limits::json_bytes);
  effects_.open_starters(owners_named_in(text));
  const std::vector<Edit> edits =
      read_preset(JsonDocument(text, path.string(), report), workspace_.scene().parameters());
  std::set<std::string> paths;
  for (const Edit& edit : edits) {
    paths.insert(edit.parameter->path);
  }
  for (const std::string& refused : workspace_.set_all("Load preset", edits)) {
    report.warn({"preset.refused", path.string(), refused, "this value is not allowed here",
                 "it is left out"});
  }
  preset_paths_ = std::move(paths);
  watch_preset(path);
}

void SceneFiles::watch_preset(const Path& path) {
  watch_.watch("preset", path, [this, path] {
    const std::set<std::string> earlier = preset_paths_;
    Report report;
    load_preset(path, report);
    workspace_.set_all({}, edits_back([&](const Parameter& parameter) {
                         return earlier.contains(parameter.path) &&
                                !preset_paths_.contains(parameter.path);
                       }));
    return FileWatch::Outcome::reloaded;
  });
}

std::string SceneFiles::preset_text() {
  Values values;
  const bool is_only_looking = workspace_.session().has_free_orbit();
  for (const Parameter& parameter : workspace_.scene().parameters()) {
    const Setting setting = parameter.setting();
    if (setting != effects_.saved_setting(parameter) && !is_alias(parameter) &&
        !(is_only_looking && is_orbit_path(parameter.path))) {
      values[parameter.path] = json_of(setting, *parameter.field).dump();
    }
  }
  return cantrip::preset_text(values);
}

void SceneFiles::reset_values() {
  const bool is_only_looking = workspace_.session().has_free_orbit();
  workspace_.set_all("Reset all", edits_back([&](const Parameter& parameter) {
                       return !(is_only_looking && is_orbit_path(parameter.path));
                     }));
  forget_preset();
}

void SceneFiles::load_take(const Path& path) {
  replace_take(read_file(path, limits::json_bytes), path);
  watch_take(path);
}

void SceneFiles::replace_take(std::string_view text, const Path& file) {
  effects_.open_starters(owners_named_in(text));
  const Scene& scene = workspace_.scene();
  Report report;
  const uint seed = scene.read_take(JsonDocument(text, file.string(), report)).seed;
  workspace_.session().follow_takes_camera();
  workspace_.edit_take("Load take", [&](Recording& take) {
    take.remove_if([](const Recording::Entry& /*entry*/) { return true; });
    take.add_take(text, file.parent_path(), scene.parameters());
  });
  workspace_.edit({}, [&](Work& work) { work.seed = scene.setup().seed.value_or(seed); });
}

void SceneFiles::watch_take(const Path& path) {
  take_path_ = path;
  take_revision_ = workspace_.session().recording().revision();
  watch_.watch("take", path, [this, path] {
    const bool was_edited = workspace_.session().recording().revision() != take_revision_;
    load_take(path);
    return was_edited ? FileWatch::Outcome::displaced_edits : FileWatch::Outcome::reloaded;
  });
}

std::string SceneFiles::take_text() {
  workspace_.finish_step();
  Values values = workspace_.work().values;
  for (const auto& [id, text] : workspace_.work().effects) {
    values.merge(effects_.changed_values(id));
  }
  return cantrip::take_text(workspace_.session().events_to_save(values), workspace_.work().seed);
}

std::string SceneFiles::bare_take_text() {
  return cantrip::take_text(workspace_.session().events_to_save({}), workspace_.work().seed);
}

void SceneFiles::save_take(const Path& path) {
  write_file(path, take_text());
  watch_take(path);
}

std::string SceneFiles::replay_command(const Path& take) const {
  const Scene& scene = workspace_.scene();
  const ActionFile* action = effects_.action();
  std::string what =
      action != nullptr && action->path() ? action->path()->string() : scene.setup().what;
  const bool is_first =
      workspace_.work().scenario_home == workspace_.work_as_loaded().scenario_home;
  if (const ScenarioHome& home = scenario.home();
      action == nullptr && !scene.subject() && (!is_first || home.shipped_id.empty())) {
    what = home.shipped_id.empty() ? home.place.file : home.shipped_id;
  }
  std::string command = "cantrip run" + (what.empty() ? "" : " " + short_word(what));
  for (const auto& [id, text] : workspace_.work().effects) {
    if (const std::optional<Path> path = effects_.path_of(id); path && *path != what) {
      command += " --effect " + short_word(*path);
    }
  }
  const LoadedFigure* figure = workspace_.work().figure.get();
  const std::optional<Path>& character = figure != nullptr ? figure->file : scene.setup().character;
  command += character ? " --character " + short_word(*character) : "";
  for (const Path& clips : figure != nullptr ? figure->clips : scene.setup().clips) {
    command += " --clips " + short_word(clips);
  }
  command += sky_file() ? " --hdr " + short_word(*sky_file()) : "";
  return command + " --take " + short_word(take);
}

std::string SceneFiles::open_model(const Path& path, Report& report) {
  Report told_on_loading;
  const Model model = load_model(path, told_on_loading);
  if (model.meshes.empty()) {
    load_as_clips(path, report);
    return "clips";
  }
  if (model.clips.empty()) {
    load_as_character(path, report);
    return "character";
  }
  return "model";
}

void SceneFiles::load_as_clips(const Path& path, Report& report) {
  const LoadedFigure* figure = workspace_.work().figure.get();
  std::vector<Path> clips = figure != nullptr ? figure->clips : std::vector<Path>();
  std::erase(clips, path);
  clips.push_back(path);
  load_character(figure != nullptr ? figure->file : std::nullopt, clips, report);
}

void SceneFiles::load_character(const std::optional<Path>& file, const std::vector<Path>& clips,
                                Report& report) {
  if (workspace_.work().action) {
    throw bad_input({.id = "scene.no-caster",
                     .cause = "an action plays on a model of its own",
                     .remedy = R"(name this file as its "model", or among its "clips")"});
  }
  if (!workspace_.work().figure && workspace_.scene().character() == nullptr) {
    throw bad_input(
        {.id = "scene.no-caster",
         .cause = "the scenario has no caster",
         .remedy = R"(go to casting first, or add { "type": "caster" } to its entities)"});
  }
  Character character(file, clips, report);
  report.throw_errors();
  character.warn_of_gaps(character.outfit({}), report);
  const auto figure =
      std::make_shared<const LoadedFigure>(LoadedFigure{character.twin(), file, clips});
  workspace_.edit("Load character", [&](Work& work) { work.figure = figure; });
  watch_figure_and_sky();
}

void SceneFiles::load_sky(const Path& path) {
  const auto sky = std::make_shared<const LoadedSky>(LoadedSky{read_hdr_image(path), path});
  workspace_.edit("Load sky", [&](Work& work) { work.sky = sky; });
  watch_figure_and_sky();
}

std::optional<Path> SceneFiles::sky_file() const {
  return workspace_.work().sky ? workspace_.work().sky->file : first_sky_;
}

void SceneFiles::watch_figure_and_sky() {
  if (const std::optional<Path> sky = sky_file(); std::exchange(watched_sky_, sky) != sky) {
    watch_.forget("sky");
    if (sky) {
      watch_.watch("sky", *sky, [this, path = *sky] {
        load_sky(path);
        return FileWatch::Outcome::reloaded;
      });
    }
  }
  const std::shared_ptr<const LoadedFigure> figure = workspace_.work().figure;
  const std::shared_ptr<const LoadedFigure> old = std::exchange(watched_figure_, figure);
  if (old == figure) {
    return;
  }
  for (const Path& path : old ? files_of(*old) : std::vector<Path>()) {
    watch_.forget("figure " + path.string());
  }
  for (const Path& path : figure ? files_of(*figure) : std::vector<Path>()) {
    watch_.watch("figure " + path.string(), path, [this, figure] {
      Report report;
      load_character(figure->file, figure->clips, report);
      return FileWatch::Outcome::reloaded;
    });
  }
}

}  // namespace cantrip
