#include "schema/parameter.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

bool has_range(FieldType type) {
  return type == FieldType::number || type == FieldType::integer || type == FieldType::vector2 ||
         type == FieldType::vector3 || type == FieldType::range || type == FieldType::curve;
}

/// The first OWNER.LAYER.FIELD for a path that was written as OWNER.FIELD, or null.
const Parameter* deeper_parameter(std::span<const Parameter> table, std::string_view path) {
  const std::size_t dot = path.find('.');
  if (dot == std::string_view::npos) {
    return nullptr;
  }
  const auto found = std::ranges::find_if(table, [&](const Parameter& parameter) {
    return parameter.path.starts_with(path.substr(0, dot + 1)) &&
           parameter.path.ends_with(path.substr(dot)) && parameter.applies();
  });
  return found != table.end() ? &*found : nullptr;
}

}  // namespace

void Parameter::set(const Setting& setting) const {
  if (std::optional<Diagnostic> fault = fault_in(setting.value, *field)) {
    fault->place = path;
    throw bad_input(std::move(*fault));
  }
  const Setting before = access.load();
  access.store(setting);
  Report report;
  if (access.check) {
    access.check(report);
  }
  if (!report.errors.empty()) {
    access.store(before);
    for (Diagnostic& fault : report.errors) {
      if (fault.place != path) {
        fault.cause = fmt::format("with this value, {}: {}", fault.place, fault.cause);
        fault.place = path;
      }
    }
    report.throw_errors();
  }
}

std::optional<Setting> Parameter::read(const JsonNode& node) const {
  if (access.read) {
    return access.read(node);
  }
  std::optional<Value> value = read_value(node, *field);
  return value ? std::optional(Setting{std::move(*value), {}}) : std::nullopt;
}

Setting Parameter::parse(std::string_view text) const {
  Report report;
  const JsonDocument document(json_from_typed(text, *field), "", report, path);
  std::optional<Setting> setting = read(document.root());
  document.finish();
  return std::move(*setting);
}

void add_parameters(std::vector<Parameter>& table, std::string_view prefix, const Schema& schema,
                    void* object) {
  for (const Field& field : schema.fields()) {
    Parameter parameter{fmt::format("{}.{}", prefix, field.name), &field};
    parameter.access.load = [object, &field] { return Setting{get_field(object, field), {}}; };
    parameter.access.store = [object, &field](const Setting& setting) {
      set_field(object, field, setting.value);
    };
    parameter.access.applies = [object, &field] { return field.applies(object); };
    parameter.initial = parameter.setting();
    table.push_back(std::move(parameter));
  }
}

const Parameter& find_parameter(std::span<const Parameter> table, std::string_view path) {
  const auto found = std::ranges::find(table, path, &Parameter::path);
  if (found == table.end()) {
    std::vector<std::string> known;
    for (const Parameter& parameter : table) {
      known.push_back(parameter.path);
    }
    const Parameter* deeper = deeper_parameter(table, path);
    throw bad_input({"parameter.unknown", "", "", "unknown parameter " + quote_briefly(path),
                     deeper != nullptr ? fmt::format("did you mean \"{}\"?", deeper->path)
                                       : suggest_name(path, known)});
  }
  return *found;
}

void write_setting(JsonWriter& out, const Setting& setting, const Field& field) {
  if (setting.formula.empty()) {
    write_value(out, setting.value, field);
  } else {
    out.raw(setting.formula);
  }
}

void write_parameter(JsonWriter& out, const Parameter& parameter) {
  const Field& field = *parameter.field;
  const Setting setting = parameter.setting();
  out.begin_object().member("path", parameter.path).member("type", type_name(field.type));
  write_value(out.key("value"), setting.value, field);
  if (has_range(field.type)) {
    out.member("min", field.min).member("max", field.max);
    out.key("slider").begin_array().value(field.slider_min).value(field.slider_max).end_array();
  } else {
    out.key("min").null().key("max").null();
  }
  out.member("unit", field.unit_name).member("help", field.help);
  if (field.type == FieldType::choice) {
    out.key("choices").begin_array();
    for (const std::string_view choice : field.choice_names()) {
      out.value(choice);
    }
    out.end_array();
  }
  if (!field.heading.empty()) {
    out.member("group", field.heading);
  }
  if (!setting.formula.empty()) {
    out.key("formula").raw(setting.formula);
  }
  out.end_object();
}

}  // namespace cantrip
