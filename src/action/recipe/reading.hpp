// The parts of `read_action`. Each reports what is wrong at its node, and goes on if it can.
#pragma once

#include "action/action.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {

/// Reports that `owner` has no such `kind`, and lists those that it has.
void report_unknown(const JsonNode& node, std::string_view kind, std::string_view name,
                    std::string_view owner, std::span<const std::string> known);

/// The path of a file that a node names, from the folder of the node's own.
Path path_named(const JsonNode& node, std::string name);

/// Runs `load(report)`, and tells its faults at the node that names what it loads.
template <typename Load>
auto load_named(const JsonNode& node, Load load) {
  Report report;
  decltype(load(report)) loaded;
  try {
    loaded = load(report);
    report.throw_errors();
  } catch (const Error& error) {
    loaded = nullptr;
    for (const Diagnostic& fault : error.diagnostics()) {
      node.error(fault.id, told_at("", fault).cause, fault.remedy);
    }
  }
  for (const Diagnostic& fault : report.warnings) {
    node.warn(fault.id, told_at("", fault).cause, fault.remedy);
  }
  return loaded;
}

struct StepReading {
  std::vector<ActionStep> steps;
  std::vector<std::vector<ClipMarker>> markers;  ///< Of each clip: the model's and the file's.
  std::vector<bool> is_sound;  ///< For each step. If not, its markers and its length mean nothing.
  const Model* model = nullptr;  ///< Null if it could not be loaded.

  bool all_are_sound() const { return !steps.empty() && std::ranges::count(is_sound, false) == 0; }
};

/// Reads the `markers` and the `steps` of a file.
StepReading read_steps(const JsonNode& root, const Model* model);

/// A cue's `start` or `end`.
struct CueMoment {
  Ticks time = 0;
  int after = no_index;  ///< A cue, from whose end the time counts.
};

/// Gives nothing after an error, or if an earlier one has left it without meaning.
std::optional<CueMoment> read_cue_moment(const JsonNode& node, const StepReading& motion,
                                         std::span<const ActionCue> earlier);

void read_cue(const JsonNode& node, const StepReading& motion, const ActionSources& sources,
              Action& action);

}  // namespace cantrip
