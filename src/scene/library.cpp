#include "scene/library.hpp"

#include <array>

#include <fmt/core.h>

#include "core/text.hpp"
#include "layers/registry.hpp"
#include "scene/content.hpp"

namespace cantrip {
namespace {

/// The first parts of the parameter paths that are not an effect's, and a preset's own key.
constexpr std::array<std::string_view, 9> reserved_ids{
    "aim", "camera", "character", "format", "fx", "global", "post", "render", "stage"};

void add_or_replace(Library& library, Effect effect) {
  const auto same = std::ranges::find(library.effects, effect.id(), &Effect::id);
  if (same != library.effects.end()) {
    *same = std::move(effect);
  } else {
    library.effects.push_back(std::move(effect));
  }
}

std::optional<Scenario> shipped_scenario(std::string_view id, Report& report) {
  for (const ContentFile& file : shipped_files("scenarios")) {
    if (file.id() == id) {
      return read_scenario(JsonDocument(file.text, file.file, report));
    }
  }
  return std::nullopt;
}

Error unknown_subject(const std::string& what, const Library& library) {
  std::vector<std::string> ids = library.effect_ids();
  for (const ContentFile& file : shipped_files("scenarios")) {
    ids.push_back(file.id());
  }
  return bad_input({.id = "scene.unknown-subject",
                    .cause = fmt::format("there is no scenario, effect or file '{}'", what),
                    .remedy = suggest_name(what, ids)});
}

/// Gives the file's scenario, or else makes its effect the subject.
std::optional<Scenario> load_subject_file(const Path& path, Library& library, Report& report) {
  const JsonDocument document = JsonDocument::load(path, report);
  const std::string kind = kind_of(document.root());
  if (kind == "scenario") {
    return read_scenario(document);
  }
  if (kind != "effect") {
    const bool is_option = kind == "take" || kind == "preset";
    throw bad_input({.id = "scene.not-playable",
                     .file = path.string(),
                     .cause = fmt::format("is of the kind '{}', which cannot be played", kind),
                     .remedy = is_option ? fmt::format("name a scenario, and add --{} FILE", kind)
                                         : "name a scenario or an effect"});
  }
  Effect effect = read_scene_effect(document);
  library.subject = effect.id();
  add_or_replace(library, std::move(effect));
  return std::nullopt;
}

/// Gives the scenario that `what` names, or else makes the effect that it names the subject.
std::optional<Scenario> load_subject(const std::string& what, Library& library, Report& report) {
  if (std::optional<Scenario> scenario = shipped_scenario(what, report)) {
    return scenario;
  }
  if (library.find_effect(what) != nullptr) {
    library.subject = what;
    return std::nullopt;
  }
  const Path path(what);
  std::error_code ignored;
  if (!path.has_extension() && !path.has_parent_path() && !std::filesystem::exists(path, ignored)) {
    throw unknown_subject(what, library);
  }
  return load_subject_file(path, library, report);
}

}  // namespace

std::string kind_of(const JsonNode& root) {
  if (std::string kind = root.format_kind(); !kind.empty()) {
    return kind;
  }
  for (const char* kind : {"effect", "preset", "take"}) {
    if (lower_case(root.file()).ends_with(fmt::format(".{}.json", kind))) {
      return kind;
    }
  }
  return root.is_object() && root["layers"] ? "effect" : "scenario";
}

Effect read_scene_effect(const JsonDocument& document) {
  const JsonNode root = document.root();
  root.expect_format("effect");
  if (const JsonNode id = root["id"]; id.is_string()) {
    if (std::ranges::find(reserved_ids, *id.string()) != reserved_ids.end()) {
      id.error("effect.reserved-id",
               fmt::format("'{}' starts the paths of the scene's own values", *id.string()),
               "choose another id");
    }
  }
  return read_effect(document, layer_types());
}

std::vector<Effect> shipped_effects(Report& report) {
  std::vector<Effect> effects;
  for (const ContentFile& file : shipped_files("effects")) {
    Effect effect = read_scene_effect(JsonDocument(file.text, file.file, report));
    if (std::ranges::find(effects, effect.id(), &Effect::id) != effects.end()) {
      throw bad_input({.id = "content.repeated-id",
                       .file = file.file,
                       .place = "id",
                       .cause = fmt::format("another shipped effect is '{}' too", effect.id()),
                       .remedy = "give the copy an id of its own"});
    }
    effects.push_back(std::move(effect));
  }
  return effects;
}

std::vector<ShippedScenario> shipped_scenarios(Report& report) {
  std::vector<ShippedScenario> scenarios;
  for (const ContentFile& file : shipped_files("scenarios")) {
    scenarios.push_back({file.id(), read_scenario(JsonDocument(file.text, file.file, report))});
  }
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

Library load_library(const SceneSetup& setup, Report& report) {
  Library library{.effects = shipped_effects(report)};
  for (const Path& path : setup.effects) {
    add_or_replace(library, read_scene_effect(JsonDocument::load(path, report)));
  }
  for (const EmbeddedFile& file : setup.embedded_effects) {
    const JsonDocument document(file.bytes, std::string(file.name), report);
    add_or_replace(library, read_scene_effect(document));
  }
  std::optional<Scenario> scenario;
  if (!setup.what.empty()) {
    scenario = load_subject(setup.what, library, report);
  }
  library.scenario =
      scenario ? *scenario : shipped_scenario(CANTRIP_DEFAULT_SCENARIO, report).value();
  return library;
}

}  // namespace cantrip
