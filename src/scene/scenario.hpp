#pragma once

#include "scenario/scenario.hpp"

namespace cantrip {

/// The registered kits, and the scene's own types of entity.
const KitIndex& scene_kits();

/// Its faults are thrown when a Scene is made of it, together with those of its expressions.
std::shared_ptr<const Scenario> read_scenario(ScenarioFile file, Report& report);

/// Nothing if no shipped scenario has that id. One that is only for including is "parts/ID".
std::optional<ScenarioFile> shipped_scenario_file(std::string_view id);

}  // namespace cantrip
