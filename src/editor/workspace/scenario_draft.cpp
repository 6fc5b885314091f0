#include "editor/workspace/scenario_draft.hpp"

#include "scenario/native/adopt.hpp"
#include "scenario/native/embedded_json.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

/// As it runs: without the types that no kit has.
JsonValue converted_scenario(const JsonValue& native, const ScenarioFile& file) {
  const KitIndex& kits = scene_kits();
  Report told_on_loading;
  JsonValue scenario =
      adopt_native(native, layout_of(native, kits), kits, file, told_on_loading).scenario;
  std::vector<JsonValue>& entities = scenario.find("entities")->children;
  const auto is_unknown = [&](const JsonValue& entity) {
    return kits.find(entity.text_of("type")) == nullptr;
  };
  if (!entities.empty() && is_unknown(entities.front())) {
    std::ranges::for_each(entities, [](JsonValue& entity) { entity.erase("of"); });
  }
  std::erase_if(entities, is_unknown);
  return scenario;
}

}  // namespace

const ScenarioSheet& ScenarioDraft::sheet() const {
  if (!sheet_) {
    const std::optional<JsonValue> native = native_data(*as_read_, scene_kits());
    is_native_ = native.has_value();
    sheet_.emplace(native ? converted_scenario(*native, *as_read_)
                          : JsonValue::parse(as_read_->text, as_read_->file));
  }
  return *sheet_;
}

bool ScenarioDraft::is_native() const {
  sheet();
  return is_native_;
}

ScenarioFile ScenarioDraft::file_at(const ScenarioFile& place) const {
  if (as_read_ && as_read_->file == place.file) {
    return *as_read_;
  }
  // Under a page's name, it would be searched for a script.
  Path name = place.file;
  if (is_page_or_script(name)) {
    name.replace_extension(".scenario.json");
  }
  return {name.string(), sheet().text(), place.is_on_disk};
}

std::shared_ptr<ScenarioHome> ScenarioHome::of(const ScenarioFile& file) {
  const std::string name = Path(file.file).filename().string();
  const std::string id = name.substr(0, name.find('.'));
  const std::optional<ScenarioFile> shipped = shipped_scenario_file(id);
  return std::make_shared<ScenarioHome>(
      ScenarioHome{file, shipped && shipped->file == file.file ? id : "",
                   std::make_shared<const ScenarioDraft>(file)});
}

}  // namespace cantrip
