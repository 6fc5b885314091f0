#pragma once

#include "scenario/entity.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// Whether a file's extension is that of a web page or a script.
bool is_page_or_script(const Path& file);

/// The scenario in a page or a script: the largest object there for which `is_wanted` holds. A
/// script whose id is "scenario" is the only one looked in. It may be JSON, or a literal with bare
/// keys, single quotes and trailing commas. Nothing is run. Throws bad input, with the file's own
/// line and column.
JsonValue embedded_json(const ScenarioFile& file,
                        const std::function<bool(const JsonValue&)>& is_wanted);

}  // namespace cantrip
