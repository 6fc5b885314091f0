#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/value_json.hpp"

namespace cantrip {

/// All that a parameter can be set to. Presets, takes and undo keep these.
struct Setting {
  Value value;
  std::string formula;  ///< The JSON of an expression or keys, if `value` is only a sample of it.

  bool operator==(const Setting& other) const {
    return formula == other.formula && (!formula.empty() || value == other.value);
  }
};

/// A handle on one live value, whoever owns it. The owner must outlive it.
struct Parameter {
  std::string path;
  const Field* field = nullptr;
  Setting initial;  ///< What it was when the handle was made.

  /// How the owner is reached. Only `load` and `store` are required.
  struct Access {
    std::function<Setting()> load;
    std::function<void(const Setting&)> store;
    std::function<bool()> applies;
    std::function<void(Report&)> check;  ///< Reports what is wrong with the owner as a whole.
    std::function<std::optional<Setting>(const JsonNode&)> read;  ///< If formulas are allowed.
  } access;

  /// False while it does nothing, as with a field of another style. Then it is not to be listed.
  bool applies() const { return !access.applies || access.applies(); }

  Setting setting() const { return access.load(); }
  Value get() const { return setting().value; }

  /// Throws bad input, and keeps the old setting, if the new one is out of range or breaks a rule
  /// of the owner, such as a budget. A plain value replaces a formula.
  void set(const Setting& setting) const;
  void set(const Value& value) const { set(Setting{value, {}}); }

  /// Goes back to a setting that it has had, with no checks: a state on the way may break a rule.
  void restore(const Setting& setting) const { access.store(setting); }

  /// Reads a setting without applying it. Faults go to the node's report.
  std::optional<Setting> read(const JsonNode& node) const;

  /// Reads the VALUE of `--set PATH=VALUE` without applying it. Throws bad input.
  Setting parse(std::string_view text) const;
};

/// Appends a parameter PREFIX.NAME for each field of an object, which must then stay where it is.
void add_parameters(std::vector<Parameter>& table, std::string_view prefix, const Schema& schema,
                    void* object);

template <typename Struct>
void add_parameters(std::vector<Parameter>& table, std::string_view prefix, Struct& object) {
  add_parameters(table, prefix, schema_of<Struct>(), &object);
}

/// Throws bad input, with the nearest known path, if there is none.
const Parameter& find_parameter(std::span<const Parameter> table, std::string_view path);

/// Writes what `Parameter::read` reads back.
void write_setting(JsonWriter& out, const Setting& setting, const Field& field);

/// Writes {path, type, value, min, max, unit, help}, and slider, choices, group and formula where
/// they apply.
void write_parameter(JsonWriter& out, const Parameter& parameter);

}  // namespace cantrip
