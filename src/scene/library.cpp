#include "scene/library.hpp"

#include <array>

#include <fmt/core.h>

#include "assets/seal.hpp"
#include "core/text.hpp"
#include "layers/registry.hpp"
#include "scenario/native/embedded_json.hpp"
#include "scene/atlas_effect.hpp"
#include "scene/camera/views.hpp"
#include "scene/scenario.hpp"
#include "scene/starter_library.hpp"

namespace cantrip {
namespace {

/// The first parts of the parameter paths that are not an effect's, and a preset's own key.
constexpr std::array<std::string_view, 9> reserved_ids{
    "aim", "camera", "character", "format", "fx", "global", "post", "render", "stage"};

/// Returns the effect's id.
std::string add_source(Library& library, EffectSource source, Report& report) {
  Effect effect = read_scene_effect(JsonDocument(source.text, source.file, report), source.folder);
  source.id = effect.id();
  library.add_or_replace(std::move(effect));
  return library.sources.emplace_back(std::move(source)).id;
}

void add_action(Library& library, const EffectSource& source, const SceneSetup& setup,
                Report& report) {
  ActionReading reading = read_staged_action(source, library, setup, report);
  for (Effect& effect : reading.effects) {
    library.add_or_replace(std::move(effect));
  }
  std::ranges::move(reading.sources, std::back_inserter(library.sources));
  library.action = std::move(reading.action);
}

void add_starter(Library& library, const EffectSource& starter, Report& report) {
  check_starter_id(starter, add_source(library, starter, report));
}

Library shipped_library(Report& report) {
  Library library;
  for (const ContentFile& file : shipped_files("effects")) {
    const std::string id = add_source(library, source_of(file), report);
    if (library.sources.size() > library.effects.size()) {
      throw bad_input({.id = "content.repeated-id",
                       .file = file.file,
                       .place = "id",
                       .cause = fmt::format("another shipped effect is '{}' too", id),
                       .remedy = "give the copy an id of its own"});
    }
  }
  return library;
}

using SharedScenario = std::shared_ptr<const Scenario>;

SharedScenario shipped_scenario(std::string_view id, Report& report) {
  std::optional<ScenarioFile> file = shipped_scenario_file(id);
  return file ? read_scenario(std::move(*file), report) : nullptr;
}

Error unknown_subject(const std::string& what, const Library& library) {
  std::vector<std::string> ids = library.known_ids();
  for (const char* folder : {"scenarios", "actions"}) {
    std::ranges::transform(shipped_files(folder), std::back_inserter(ids), &ContentFile::id);
  }
  return bad_input({.id = "scene.unknown-subject",
                    .cause = fmt::format("there is no scenario, effect, action or file '{}'", what),
                    .remedy = suggest_name(what, ids)});
}

/// Gives the file's scenario, or else makes its effect or its action the subject.
SharedScenario load_subject_file(const Path& path, const SceneSetup& setup, Library& library,
                                 Report& report) {
  const EffectSource source = source_at(path);
  Report told_later;
  const std::string kind = is_page_or_script(path)
                               ? "scenario"
                               : kind_of(JsonDocument(source.text, source.file, told_later).root());
  if (kind == "scenario") {
    return read_scenario({source.file, source.text, source.is_on_disk}, report);
  }
  if (kind == "action") {
    add_action(library, source, setup, report);
    return nullptr;
  }
  if (kind == "atlas") {
    // It is not on disk, so that no edit is saved over the atlas.
    const Atlas atlas = read_atlas(JsonDocument(source.text, source.file, report));
    const std::string text = effect_round_atlas(atlas, path.filename().string()).file_text();
    library.subject =
        add_source(library, {.file = source.file, .text = text, .folder = source.folder}, report);
    return nullptr;
  }
  if (kind != "effect") {
    const bool is_option = kind == "take" || kind == "preset";
    throw bad_input({.id = "scene.not-playable",
                     .file = path.string(),
                     .cause = fmt::format("is of the kind '{}', which cannot be played", kind),
                     .remedy = is_option ? fmt::format("name a scenario, and add --{} FILE", kind)
                                         : "name a scenario, an effect, an action or an atlas"});
  }
  library.subject = add_source(library, source, report);
  return nullptr;
}

/// Gives the scenario that WHAT names, or else makes what it names the subject.
SharedScenario load_subject(const SceneSetup& setup, Library& library, Report& report) {
  const std::string& what = setup.what;
  if (SharedScenario scenario = shipped_scenario(what, report)) {
    return scenario;
  }
  for (const EffectSource& starter : starter_sources()) {
    if (starter.id == what && library.find_effect(what) == nullptr) {
      add_starter(library, starter, report);
    }
  }
  if (library.find_effect(what) != nullptr) {
    library.subject = what;
    return nullptr;
  }
  for (const ContentFile& file : shipped_files("actions")) {
    if (file.id() == what) {
      add_action(library, source_of(file), setup, report);
      return nullptr;
    }
  }
  const Path path(what);
  if (FileStamp::of(path / seal_file_name).size) {
    return load_subject_file(path / read_sealed(path, bundle_kind).entry, setup, library, report);
  }
  std::error_code ignored;
  if (!path.has_extension() && !path.has_parent_path() && !std::filesystem::exists(path, ignored)) {
    throw unknown_subject(what, library);
  }
  return load_subject_file(atlas_file_named(path), setup, library, report);
}

}  // namespace

std::string kind_of(const JsonNode& root) {
  if (std::string kind = root.format_kind(); !kind.empty()) {
    return kind;
  }
  for (const char* kind : {"action", "effect", "preset", "take"}) {
    if (lower_case(root.file()).ends_with(fmt::format(".{}.json", kind))) {
      return kind;
    }
  }
  if (root.is_object() && root["layers"]) {
    return "effect";
  }
  return root.is_object() && root["steps"] ? "action" : "scenario";
}

bool is_reserved_id(std::string_view id) {
  return std::ranges::find(reserved_ids, id) != reserved_ids.end();
}

Effect read_scene_effect(const JsonDocument& document, const std::optional<PackageFolder>& folder) {
  const JsonNode root = document.root();
  root.expect_format("effect");
  if (const JsonNode id = root["id"]; id.is_string()) {
    if (is_reserved_id(*id.string())) {
      id.error("effect.reserved-id",
               fmt::format("'{}' starts the paths of the scene's own values", *id.string()),
               "choose another id");
    }
  }
  return read_effect(document, layer_types(), folder);
}

std::vector<Effect> shipped_effects(Report& report) {
  return shipped_library(report).effects;
}

std::vector<ShippedScenario> shipped_scenarios(Report& report) {
  std::vector<ShippedScenario> scenarios;
  for (const ContentFile& file : shipped_files("scenarios")) {
    const SharedScenario scenario = read_scenario({file.file, file.text, file.is_on_disk}, report);
    std::ranges::copy(scenario->faults, std::back_inserter(report.errors));
    Worlds worlds;
    worlds.load(*scenario, {}, report);
    const Landmark caster = caster_landmark();
    scenarios.push_back({file.id(), scenario->name, scenario->group,
                         ViewSet(*scenario, worlds, caster, report).names()});
  }
  report.throw_errors();
  return scenarios;
}

const Effect* Library::find_effect(std::string_view id) const {
  const auto found = std::ranges::find(effects, id, &Effect::id);
  return found != effects.end() ? &*found : nullptr;
}

std::vector<std::string> Library::effect_ids() const {
  std::vector<std::string> ids(effects.size());
  std::ranges::transform(effects, ids.begin(), &Effect::id);
  return ids;
}

std::vector<std::string> Library::known_ids() const {
  std::vector<std::string> ids = effect_ids();
  std::ranges::copy_if(starter_ids(), std::back_inserter(ids),
                       [this](const std::string& id) { return find_effect(id) == nullptr; });
  return ids;
}

void Library::add_or_replace(Effect effect) {
  const auto same = std::ranges::find(effects, effect.id(), &Effect::id);
  if (same != effects.end()) {
    *same = std::move(effect);
  } else {
    effects.push_back(std::move(effect));
  }
}

void Library::remove_effect(std::string_view id) {
  std::erase_if(effects, [&](const Effect& effect) { return effect.id() == id; });
}

Library load_library(const SceneSetup& setup, Report& report) {
  Library library = shipped_library(report);
  for (const Path& path : setup.effects) {
    add_source(library, source_at(path), report);
  }
  for (const EmbeddedFile& file : setup.embedded_effects) {
    add_source(library,
               {.file = std::string(file.name),
                .text = std::string(file.bytes),
                .folder = setup.embedded_folder},
               report);
  }
  SharedScenario scenario;
  if (!setup.what.empty()) {
    scenario = load_subject(setup, library, report);
  }
  scenario = setup.scenario ? setup.scenario : scenario;
  for (const EffectSource& starter : starters_for(setup, library.effect_ids())) {
    add_starter(library, starter, report);
  }
  library.scenario = scenario ? scenario : shipped_scenario(CANTRIP_DEFAULT_SCENARIO, report);
  return library;
}

}  // namespace cantrip
