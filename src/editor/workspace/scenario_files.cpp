#include "editor/workspace/scenario_files.hpp"

#include <utility>

#include "author/field_site.hpp"
#include "core/limits.hpp"
#include "scenario/native/embedded_json.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

// Roles are reloaded in order of name, so the changes to effects that it names are in by then.
constexpr const char* scenario_role = "scenario";
constexpr const char* scenario_parts_role = "scenario parts";

std::string fingerprint_of(const std::string& text) {
  return std::to_string(std::hash<std::string>()(text));
}

ScenarioText draft_of_sheet(ScenarioSheet sheet) {
  return std::make_shared<const ScenarioDraft>(std::move(sheet));
}

}  // namespace

bool is_scenario_file(const Path& path) {
  Report told_by_its_reader;
  return is_page_or_script(path) ||
         (extension_of(path) == ".json" &&
          kind_of(JsonDocument::load(path, told_by_its_reader).root()) == "scenario");
}

ScenarioFile scenario_file_at(const Path& path) {
  return {path.string(), read_file(path, limits::json_bytes), true};
}

ScenarioFiles::ScenarioFiles(Workspace& workspace, FileWatch& watch)
    : workspace_(workspace), watch_(watch) {
  watch_files();
}

std::string ScenarioFiles::title() const {
  const std::string& name = workspace_.scene().name();
  return name.empty() ? Path(home().place.file).filename().string() : name;
}

Path ScenarioFiles::folder() const {
  return home().place.is_on_disk ? Path(home().place.file).parent_path() : Path();
}

std::optional<Path> ScenarioFiles::path() const {
  const bool is_own = home().place.is_on_disk && shipped_id().empty() && !home().saved->is_native();
  return is_own ? std::optional<Path>(home().place.file) : std::nullopt;
}

bool ScenarioFiles::is_unsaved() const {
  const std::pair now(workspace_.work().scenario, home().saved);
  if (compared_ != now) {
    compared_ = now;
    differs_ = now.first != now.second && !now.first->sheet().is_same_as(now.second->sheet());
  }
  return differs_;
}

bool ScenarioFiles::is_broken() const {
  return watch_.is_broken(scenario_role);
}

void ScenarioFiles::show(std::string label, const ScenarioText& draft) {
  workspace_.edit(std::move(label), [&](Work& work) { work.scenario = draft; });
  watch_files();
}

void ScenarioFiles::edit(std::string label, const std::function<void(ScenarioSheet&)>& change) {
  ScenarioSheet changed = sheet();
  change(changed);
  if (!changed.is_same_as(sheet())) {
    show(std::move(label), draft_of_sheet(std::move(changed)));
  }
}

void ScenarioFiles::revert() {
  show("Revert", home().saved);
}

void ScenarioFiles::open(const ScenarioFile& file) {
  const std::shared_ptr<ScenarioHome> fresh = ScenarioHome::of(file);
  start(fresh, fresh->saved);
}

void ScenarioFiles::start(const std::shared_ptr<ScenarioHome>& fresh, const ScenarioText& draft) {
  const std::vector<WorldPlan>& worlds = workspace_.scene().scenario()->worlds;
  workspace_.edit("Open " + Path(fresh->place.file).filename().string(), [&](Work& work) {
    work.scenario_home = fresh;
    work.scenario = draft;
    // Another scenario's world may have the same id, and is to look as its own file says.
    std::erase_if(work.values, [&](const auto& value) {
      return is_orbit_path(value.first) ||
             std::ranges::count(worlds, owner_of(value.first), &WorldPlan::id) > 0;
    });
  });
  workspace_.edit_take({}, [](Recording& take) {
    // The volume and its kin stay as they were set.
    take.remove_if([](const Recording::Entry& entry) {
      return entry.time != 0 || entry.kind != "set" || owner_of(entry.name) != "global";
    });
  });
  watch_files();
  ++revision_;
}

void ScenarioFiles::save(const Path& path) {
  workspace_.finish_step();
  const auto moved = [&, from = folder()](const ScenarioText& draft) {
    ScenarioSheet sheet = draft->sheet();
    sheet.move_paths(from, path.parent_path(), workspace_.scene().scenario()->other_files);
    return draft_of_sheet(std::move(sheet));
  };
  std::string text = moved(workspace_.work().scenario)->sheet().text();
  write_file(path, text);
  if (path != home().place.file) {
    workspace_.rehome_scenario(moved);
  }
  *workspace_.work().scenario_home = {.place = {path.string(), std::move(text), true},
                                      .saved = workspace_.work().scenario};
  watched_home_.reset();
  watch_files();
  ++revision_;
}

std::string ScenarioFiles::fingerprint() const {
  return fingerprint_of(home().place.text);
}

bool ScenarioFiles::restore(const std::string& file, const std::string& text,
                            const std::string& old_fingerprint) {
  const ScenarioText draft = draft_of_sheet(ScenarioSheet(JsonValue::parse(text)));
  std::error_code is_gone;
  if (file == shipped_id() || std::filesystem::equivalent(file, home().place.file, is_gone)) {
    show("Restore", draft);
  } else if (const std::optional<ScenarioFile> shipped = shipped_scenario_file(file)) {
    start(ScenarioHome::of(*shipped), draft);
  } else {
    // What is there now may be broken or gone, so it is not read as a scenario.
    const bool is_there = std::filesystem::exists(file, is_gone);
    const auto fresh =
        ScenarioHome::of(is_there ? scenario_file_at(file) : ScenarioFile{file, "", true});
    if (fingerprint_of(fresh->place.text) != old_fingerprint && !is_page_or_script(file)) {
      fresh->saved = draft_of_sheet(ScenarioSheet(JsonValue::object()));
    }
    start(fresh, draft);
  }
  return fingerprint() == old_fingerprint;
}

void ScenarioFiles::wait_for_parts_of(const ScenarioFile& file) {
  try {
    Report ignored;
    const std::shared_ptr<const Scenario> broken = read_scenario(file, ignored);
    watch_.add_files(scenario_role, {broken->other_files.begin(), broken->other_files.end()});
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): then it names nothing.
  }
}

FileWatch::Outcome ScenarioFiles::reload() {
  ScenarioHome& own = *workspace_.work().scenario_home;
  ScenarioFile file = scenario_file_at(own.place.file);
  if (file.text == own.place.text) {
    return FileWatch::Outcome::nothing_new;
  }
  const ScenarioText ours = is_unsaved() ? workspace_.work().scenario : nullptr;
  const auto theirs = std::make_shared<const ScenarioDraft>(file);
  const std::string label = "Reload " + Path(file.file).filename().string();
  try {
    show(label, theirs);
  } catch (const Error&) {
    // It may be waiting for a file that is yet to be made, or mended.
    wait_for_parts_of(file);
    throw;
  }
  own.place = std::move(file);
  const ScenarioText base = std::exchange(own.saved, theirs);
  ++revision_;
  if (ours == nullptr) {
    return FileWatch::Outcome::reloaded;
  }
  std::optional<ScenarioSheet> both = ours->sheet().merged_with(base->sheet(), theirs->sheet());
  try {
    if (both) {
      // So that the next merge, and the marks of what has changed, find the same entities.
      ScenarioSheet tagged = theirs->sheet();
      tagged.tag_like(base->sheet());
      show(label, draft_of_sheet(std::move(*both)));
      own.saved = theirs;
      if (!theirs->is_native()) {
        own.saved = draft_of_sheet(std::move(tagged));
      }
    }
  } catch (const Error&) {
    both.reset();
  }
  return both ? FileWatch::Outcome::reloaded : FileWatch::Outcome::displaced_edits;
}

void ScenarioFiles::watch_files() {
  if (const auto& now = workspace_.work().scenario_home; std::exchange(watched_home_, now) != now) {
    watch_.forget(scenario_role);
    if (now->place.is_on_disk) {
      watch_.watch(scenario_role, now->place.file, [this] { return reload(); });
    }
  }
  const std::shared_ptr<const Scenario>& scenario = workspace_.scene().scenario();
  if (std::exchange(watched_scenario_, scenario).lock() == scenario) {
    return;
  }
  watch_.forget(scenario_parts_role);
  if (const std::vector<Path>& parts = scenario->other_files; !parts.empty()) {
    watch_.watch(scenario_parts_role, parts.front(), [this] {
      workspace_.read_scenario_again();
      return FileWatch::Outcome::reloaded;
    });
    watch_.add_files(scenario_parts_role, {parts.begin(), parts.end()});
  }
}

}  // namespace cantrip
