#include "editor/workspace/entity_outline.hpp"

#include <charconv>
#include <unordered_map>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "scenario/limits.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

/// In order of how well they tell an entity from the others of its type.
constexpr std::array<std::string_view, 9> telling_keys{"label", "name", "title",    "id",  "to",
                                                       "text",  "on",   "scenario", "file"};

EntityOutline::Row outline_row(EntityPick pick, const JsonValue& json) {
  EntityOutline::Row row{.pick = pick, .json = &json, .type = json.text_of("type")};
  const auto named = std::ranges::find_if(
      telling_keys, [&](std::string_view key) { return !json.text_of(key).empty(); });
  row.title = named != telling_keys.end() ? json.text_of(*named) : row.type;
  return row;
}

bool holds_in_any_case(std::string_view text, std::string_view lower) {
  const auto is_same = [](char letter, char wanted) {
    return (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) == wanted;
  };
  return std::search(text.begin(), text.end(), lower.begin(), lower.end(), is_same) != text.end();
}

/// Which of a file's entities the scenario has. Their places read "entities[N]".
std::vector<bool> live_entities(const Scenario& scenario, const std::string& file,
                                std::size_t count) {
  std::vector<bool> is_live(count);
  const auto mark = [&](const Source& source) {
    const std::size_t start = source.place.find('[');
    std::size_t place = count;
    if (source.file == file && start != std::string::npos) {
      std::from_chars(&source.place[start + 1], source.place.data() + source.place.size(), place);
    }
    if (place < count) {
      is_live[place] = true;
    }
  };
  std::ranges::for_each(scenario.entities, mark, &Entity::source);
  std::ranges::for_each(scenario.worlds, mark, &WorldPlan::source);
  return is_live;
}

}  // namespace

const EntityOutline::IncludedFile* EntityOutline::included_file(const std::string& name,
                                                                const Path& folder) {
  const auto [known, is_new] = named_.try_emplace({folder, name});
  if (!is_new) {
    return known->second;
  }
  try {
    std::optional<ScenarioFile> file = shipped_scenario_file(name);
    for (const Path& path : files_meant_by(name, folder)) {
      std::error_code is_gone;
      if (!file && std::filesystem::is_regular_file(path, is_gone)) {
        file = scenario_file_at(path);
      }
    }
    JsonValue json = file ? JsonValue::parse(std::exchange(file->text, {})) : JsonValue();
    if (const JsonValue* entities = json.find("entities")) {
      std::vector<bool> is_live =
          live_entities(*workspace_.scene().scenario(), file->file, entities->children.size());
      known->second = &included_.emplace_back(IncludedFile{*file, std::move(json), is_live});
    }
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the watch on that file tells of it.
  }
  return known->second;
}

void EntityOutline::add_members(const Row& include, const Path& folder) {
  if (!equal_ignoring_case(include.type, include_type) || include.depth > limits::nested_includes) {
    return;
  }
  const IncludedFile* file = included_file(std::string(include.json->text_of("scenario")), folder);
  if (file == nullptr) {
    return;
  }
  // A world that is renamed no longer says where it came from.
  const bool keeps_ids = include.depth == 0 && include.json->find("as") == nullptr;
  const Path its_folder = file->place.is_on_disk ? Path(file->place.file).parent_path() : Path();
  const std::vector<JsonValue>& members = file->json.find("entities")->children;
  for (std::size_t place = 0; place < members.size() && rows_.size() < limits::entities; ++place) {
    Row row = outline_row({include.pick.tag, rows_.back().pick.member + 1}, members[place]);
    const KitIndex::Meaning* meaning = scene_kits().find(row.type);
    row.from = &file->place;
    row.depth = include.depth + 1;
    row.is_left_out =
        !file->is_live[place] && meaning != nullptr &&
        (meaning->world != nullptr ? keeps_ids : !equal_ignoring_case(row.type, include_type));
    rows_.push_back(row);
    add_members(row, its_folder);
  }
}

std::span<const EntityOutline::Row> EntityOutline::rows() {
  const std::shared_ptr<const Scenario>& scenario = workspace_.scene().scenario();
  if (draft_ == workspace_.work().scenario && saved_ == files_.home().saved &&
      scenario_.lock() == scenario) {
    return rows_;
  }
  draft_ = workspace_.work().scenario;
  saved_ = files_.home().saved;
  scenario_ = scenario;
  ++revision_;
  rows_.clear();
  included_.clear();
  named_.clear();
  last_found_.reset();

  std::unordered_map<EntityTag, const JsonValue*> saved;
  const bool is_unsaved = files_.is_unsaved();
  for (const SheetEntity& entity :
       is_unsaved ? saved_->sheet().entities() : std::span<const SheetEntity>()) {
    saved[entity.tag] = entity.json.get();
  }
  const Path folder = files_.folder();
  rows_.reserve(draft_->sheet().entities().size());
  for (const SheetEntity& entity : draft_->sheet().entities()) {
    Row row = outline_row({entity.tag}, *entity.json);
    const JsonValue* old = is_unsaved ? saved[entity.tag] : row.json;
    row.is_changed = old != row.json && (old == nullptr || *old != *row.json);
    rows_.push_back(row);
    add_members(row, folder);
  }
  return rows_;
}

const EntityOutline::Row* EntityOutline::find(EntityPick pick) {
  const std::span<const Row> all = rows();
  if (!last_found_ || last_found_->first != pick) {
    const auto found = std::ranges::find(all, pick, &Row::pick);
    last_found_ = {pick, found != all.end() ? &*found : nullptr};
  }
  return last_found_->second;
}

std::vector<uint> EntityOutline::matching(std::string_view text) {
  const std::string wanted = lower_case(text);
  const std::span<const Row> all = rows();
  std::vector<uint> places;
  for (uint place = 0; place < all.size(); ++place) {
    const Row& row = all[place];
    if (wanted.empty() || holds_in_any_case(row.type, wanted) ||
        holds_in_any_case(row.title, wanted) ||
        holds_in_any_case(row.json->text_of("id"), wanted)) {
      places.push_back(place);
    }
  }
  return places;
}

}  // namespace cantrip
