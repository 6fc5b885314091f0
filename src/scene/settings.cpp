#include "scene/settings.hpp"

#include <fmt/core.h>

namespace cantrip {
namespace {

bool is_group(std::span<const Parameter> table, const std::string& prefix) {
  return std::ranges::any_of(
      table, [&](const Parameter& parameter) { return parameter.path.starts_with(prefix); });
}

void read_preset_member(const JsonNode& member, const std::string& path,
                        std::span<const Parameter> table, std::vector<Edit>& edits) {
  const bool is_parameter = std::ranges::find(table, path, &Parameter::path) != table.end();
  // The members of an unknown group are walked too: a whole path finds the nearest name best.
  if (member.is_object() && (!is_parameter || is_group(table, path + "."))) {
    for (const JsonNode& inner : member.members()) {
      read_preset_member(inner, fmt::format("{}.{}", path, inner.key()), table, edits);
    }
    return;
  }
  try {
    if (std::optional<Edit> edit = read_edit(find_parameter(table, path), member)) {
      edits.push_back(std::move(*edit));
    }
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    member.warn(fault.id, fault.cause + ", which is left out", fault.remedy);
  }
}

/// What is wrong with the parameter's owner, as all of its values now are.
std::vector<Diagnostic> faults_round(const Parameter& parameter) {
  Report faults;
  if (parameter.access.check) {
    parameter.access.check(faults);
  }
  return faults.errors;
}

/// Edits of one owner all meet the same fault, which is worth saying once.
bool is_reported(const Diagnostic& fault, const Report& report) {
  return std::ranges::any_of(report.errors, [&](const Diagnostic& earlier) {
    return earlier.cause.ends_with(fault.cause);
  });
}

/// The first edit without which the fault would not be as it is, or else the one that met it.
Source culprit_of(const Diagnostic& fault, const Edit& finder, std::span<const Edit> edits) {
  for (const Edit& edit : edits) {
    const Setting current = edit.parameter->setting();
    edit.parameter->restore(edit.parameter->initial);
    const std::vector<Diagnostic> left = faults_round(*finder.parameter);
    edit.parameter->restore(current);
    if (std::ranges::find(left, fault.cause, &Diagnostic::cause) == left.end()) {
      return edit.source;
    }
  }
  return finder.source;
}

}  // namespace

const Parameter* parameter_at(std::span<const Parameter> table, std::string_view path,
                              const JsonNode& node) {
  try {
    return &find_parameter(table, path);
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    node.error(fault.id, fault.cause, fault.remedy);
    return nullptr;
  }
}

std::optional<Edit> read_edit(const Parameter& parameter, const JsonNode& value) {
  std::optional<Setting> setting = parameter.read(value);
  if (!setting) {
    return std::nullopt;
  }
  auto* text = std::get_if<std::string>(&setting->value);
  if (text != nullptr && !text->empty() && parameter.field->unit_name == file_unit) {
    *text = (Path(value.file()).parent_path() / *text).string();
  }
  return Edit{&parameter, std::move(*setting), {value.file(), value.path()}};
}

std::vector<Edit> read_preset(const JsonDocument& document, std::span<const Parameter> table) {
  const JsonNode root = document.root();
  root.expect_format("preset");
  std::vector<Edit> edits;
  for (const JsonNode& member : root.members()) {
    if (member.key() != "format") {
      read_preset_member(member, std::string(member.key()), table, edits);
    }
  }
  document.finish();
  return edits;
}

std::vector<Edit> parse_assignments(std::span<const Assignment> assignments,
                                    std::span<const Parameter> table) {
  Report report;
  std::vector<Edit> edits;
  for (const Assignment& assignment : assignments) {
    const Source source{.place = "--set " + assignment.path};
    try {
      const Parameter& parameter = find_parameter(table, assignment.path);
      edits.push_back({&parameter, parameter.parse(assignment.value), source});
    } catch (const Error& error) {
      for (const Diagnostic& fault : error.diagnostics()) {
        report.error(source.blame(fault));
      }
    }
  }
  report.throw_errors();
  return edits;
}

void apply_together(std::span<const Edit> edits, Report& report) {
  for (const Edit& edit : edits) {
    edit.parameter->restore(edit.setting);
  }
  for (const Edit& edit : edits) {
    for (const Diagnostic& fault : faults_round(*edit.parameter)) {
      if (!is_reported(fault, report)) {
        report.error(culprit_of(fault, edit, edits).blame(fault));
      }
    }
    if (!edit.parameter->applies()) {
      report.warn(edit.source.blame({.id = "parameter.idle",
                                     .cause = "does nothing with the other values as they are",
                                     .remedy = "see 'cantrip params' for those that apply"}));
    }
  }
  report.throw_errors();
}

}  // namespace cantrip
