// A preset may split a path at any of its dots. So a group such as "post" or "EFFECT.LAYER" has a
// key for every parameter and every group below it, however deep.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "author/field_schema.hpp"
#include "author/file_schemas.hpp"

namespace cantrip {
namespace {

/// Only the parameter's reader knows whether a field of its owner may change with age.
Formulas formulas_of(const Parameter& parameter) {
  if (!parameter.access.read) {
    return Formulas::none;
  }
  Report report;
  parameter.read(JsonDocument(R"({"keys": []})", "", report).root());
  const bool refuses_keys = std::ranges::count(report.errors, "effect.steady", &Diagnostic::id) > 0;
  return refuses_keys || parameter.field->is_steady ? Formulas::expressions : Formulas::keys;
}

JsonValue initial_json(const Parameter& parameter) {
  JsonWriter out;
  write_setting(out, parameter.initial, *parameter.field);
  return JsonValue::parse(out.text());
}

class PresetSchema {
 public:
  void add(const Parameter& parameter) {
    const std::string& path = parameter.path;
    const JsonValue value = schema_named(definition_of(parameter));
    const std::size_t last_dot = path.rfind('.');
    offer_above(path, last_dot, value);
    group_at(path.substr(0, last_dot))
        .keys[path.substr(last_dot + 1)]
        .push_back(with_default(initial_json(parameter), value));
  }

  JsonValue finish() && {
    SchemaMembers root = members_of(groups_.extract("").mapped());
    root.insert(root.begin(), format_member("preset"));
    for (const auto& [path, group] : groups_) {
      definitions_.push_back({group.definition, object_schema(members_of(group))});
    }
    return schema_document("preset", object_schema(std::move(root), {"format"}),
                           std::move(definitions_));
  }

 private:
  struct Group {
    std::string definition;

    /// A key has two forms if an effect has a param and a layer of one name.
    std::map<std::string, std::vector<JsonValue>> keys;
  };

  static SchemaMembers members_of(const Group& group) {
    SchemaMembers members;
    for (const auto& [key, forms] : group.keys) {
      members.push_back({key, forms.size() == 1 ? forms.front() : any_of_schemas(forms)});
    }
    return members;
  }

  /// All layers of a type share the definitions of its fields.
  const std::string& definition_of(const Parameter& parameter) {
    const auto [entry, is_new] = fields_.try_emplace(parameter.field);
    if (is_new) {
      entry->second = fmt::format("field{}", fields_.size());
      definitions_.push_back(
          {entry->second, field_schema({parameter.field, formulas_of(parameter)})});
    }
    return entry->second;
  }

  Group& group_at(const std::string& path) {
    const auto [entry, is_new] = groups_.try_emplace(path);
    if (is_new) {
      entry->second.definition = fmt::format("group{}", groups_.size());
      offer_above(path, path.size(), schema_named(entry->second.definition));
    }
    return entry->second;
  }

  /// Gives the rest of a path to the root, and to each group that ends at a dot before `end`.
  void offer_above(const std::string& path, std::size_t end, const JsonValue& schema) {
    groups_.at("").keys[path].push_back(schema);
    for (std::size_t dot = path.find('.'); dot < end; dot = path.find('.', dot + 1)) {
      group_at(path.substr(0, dot)).keys[path.substr(dot + 1)].push_back(schema);
    }
  }

  std::map<std::string, Group> groups_{{"", {}}};
  std::map<const Field*, std::string> fields_;
  SchemaMembers definitions_ = keys_definitions();
};

}  // namespace

JsonValue preset_schema(std::span<const Parameter> table) {
  PresetSchema schema;
  for (const Parameter& parameter : table) {
    schema.add(parameter);
  }
  return std::move(schema).finish();
}

}  // namespace cantrip
