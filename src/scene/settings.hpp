#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scenario/phrase.hpp"
#include "scene/scene_setup.hpp"
#include "schema/parameter.hpp"

/// Values for parameters, as presets, takes and the command line give them.
namespace cantrip {

/// The unit of a text field that names a file.
inline constexpr std::string_view file_unit = "file";

struct Edit {
  const Parameter* parameter = nullptr;
  Setting setting;
  Source source;
};

/// The parameter that `path` names. If there is none, it reports that at `node` and gives null.
const Parameter* parameter_at(std::span<const Parameter> table, std::string_view path,
                              const JsonNode& node);

/// A file's name is taken from the folder of the document that holds it.
std::optional<Edit> read_edit(const Parameter& parameter, const JsonNode& value);

/// Reads a whole preset and finishes it, so all errors are thrown in one go. A preset outlives the
/// effects that it was made for, so a name that is not there is only a warning.
std::vector<Edit> read_preset(const JsonDocument& document, std::span<const Parameter> table);

/// Throws bad input with the faults of all of them.
std::vector<Edit> parse_assignments(std::span<const Assignment> assignments,
                                    std::span<const Parameter> table);

/// Applies all of them before it checks any, since a budget may hold only once they are all in.
void apply_together(std::span<const Edit> edits, Report& report);

}  // namespace cantrip
