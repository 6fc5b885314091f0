#pragma once

#include "scenario/native/convert.hpp"
#include "scenario/scenario.hpp"

namespace cantrip {

/// The data of a file that is in a native layout, alone or in a page or a script. Gives nothing for
/// JSON that is a list of entities already. Throws bad input.
std::optional<JsonValue> native_data(const ScenarioFile& file, const KitIndex& kits);

/// Converts a native file's data, and checks that it converts back. Keys that no reader uses then
/// move into a `$comment` beside where they were, each with a warning, so that the result loads and
/// nothing is lost. Types that are not registered stay, with a warning. Throws bad input.
EntityList adopt_native(const JsonValue& native, const NativeLayout& layout, const KitIndex& kits,
                        const ScenarioFile& file, Report& report);

/// As `gather_scenario`, but a native file is converted first. Its entities whose types are not
/// registered are left out, with a warning.
Scenario gather_any_scenario(ScenarioFile file, const KitIndex& kits,
                             const ShippedFinder& find_shipped, Report& report);

}  // namespace cantrip
