#include "scene/scenario.hpp"

#include "kits/registry.hpp"
#include "scenario/content.hpp"
#include "scenario/links.hpp"
#include "scenario/native/adopt.hpp"
#include "scene/camera/camera_plan.hpp"
#include "scene/camera/views.hpp"
#include "scene/caster_plan.hpp"
#include "scene/handheld/handheld_types.hpp"
#include "scene/sound/sound_types.hpp"
#include "scene/toast_plan.hpp"

namespace cantrip {
namespace {

std::vector<EntityType> host_entity_types() {
  std::vector<EntityType> types{caster_type(), camera_type(), view_type(), link_type(),
                                toast_type()};
  std::ranges::move(handheld_types(), std::back_inserter(types));
  std::ranges::move(sound_types(), std::back_inserter(types));
  return types;
}

}  // namespace

const KitIndex& scene_kits() {
  static const KitIndex index(registered_kits(), host_entity_types());
  return index;
}

std::shared_ptr<const Scenario> read_scenario(ScenarioFile file, Report& report) {
  return std::make_shared<Scenario>(
      gather_any_scenario(std::move(file), scene_kits(), shipped_scenario_file, report));
}

std::optional<ScenarioFile> shipped_scenario_file(std::string_view id) {
  constexpr std::string_view parts = "parts/";
  const bool is_part = id.starts_with(parts);
  for (ContentFile& file : shipped_files(is_part ? "scenarios/parts" : "scenarios")) {
    if (file.id() == id.substr(is_part ? parts.size() : 0)) {
      return ScenarioFile{std::move(file.file), std::move(file.text), file.is_on_disk};
    }
  }
  return std::nullopt;
}

}  // namespace cantrip
