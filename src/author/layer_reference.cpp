#include "author/layer_reference.hpp"

#include <fmt/format.h>

#include "author/field_facts.hpp"
#include "author/starters.hpp"
#include "layers/registry.hpp"

namespace cantrip {
namespace {

constexpr std::string_view reference_opening = R"(# Layer reference

This page is made from the field declarations, by `cantrip schema layers > docs/layers.md`.

[Effect files](effects.md#values) says how each type of value is written. Any number may be an expression, and may change with
the layer's age unless its field is *steady*. A field may do nothing with the layer's other settings, and naming it then draws a warning.
)";

std::string_view value_type_words(FieldType type) {
  // clang-format off
  switch (type) {
    case FieldType::number:   return "number";
    case FieldType::integer:  return "whole number";
    case FieldType::boolean:  return "true or false";
    case FieldType::choice:   return "choice";
    case FieldType::color:    return "colour";
    case FieldType::vector2:  return "vector of 2";
    case FieldType::vector3:  return "vector";
    case FieldType::range:    return "range";
    case FieldType::gradient: return "gradient";
    case FieldType::curve:    return "curve";
    case FieldType::text:     return "text";
  }
  // clang-format on
  return {};
}

std::string as_code(std::span<const std::string_view> names) {
  return fmt::format("`{}`", fmt::join(names, "`, `"));
}

std::string table_cell(std::string_view text) {
  std::string cell;
  for (const char letter : text) {
    cell += letter == '|' ? "\\|" : std::string(1, letter);
  }
  return cell;
}

std::string field_row(const FieldFacts& facts, std::string_view group) {
  const Field& field = *facts.field;
  const bool is_choice = field.type == FieldType::choice;
  return fmt::format("| {} | `{}` | {}{} | {} | {} | {} | {} |\n", group, field.name,
                     value_type_words(field.type), facts.is_steady() ? ", steady" : "",
                     facts.usual ? fmt::format("`{}`", facts.usual->dump()) : "",
                     is_choice ? as_code(field.choice_names()) : facts.range_text(),
                     field.unit_name, table_cell(field.help));
}

/// A group is named in its first row.
std::string field_table(std::span<const FieldFacts> fields) {
  std::string table =
      "\n| Group | Field | Type | Default | Range | Unit | Meaning "
      "|\n|---|---|---|---|---|---|---|\n";
  std::string_view group;
  for (const FieldFacts& facts : fields) {
    const std::string_view heading = facts.field->heading;
    table += field_row(facts, heading != group ? heading : "");
    group = heading;
  }
  return table;
}

std::string type_section(const LayerType& type, std::span<const LayerStarter> starters) {
  std::string text = fmt::format("\n## {}\n\n", type.name);
  for (const LayerStarter& starter : starters) {
    if (starter.layer.text_of("type") == type.name) {
      text += fmt::format("- **{}**: {}\n", starter.title, starter.help);
    }
  }
  if (!type.beat_kinds.empty()) {
    text += fmt::format("\nBeats: {}.\n", as_code(type.beat_kinds));
  }
  return text + field_table(layer_field_facts(type));
}

}  // namespace

std::string layer_reference() {
  std::vector<std::string> links;
  std::string sections;
  const std::vector<LayerStarter> starters = layer_starters();
  for (const LayerType& type : layer_types()) {
    links.push_back(fmt::format("[{0}](#{0})", type.name));
    sections += type_section(type, starters);
  }
  return fmt::format(
      "{}\nEach type opens with its starters in the palette: {}.\n"
      "\n## Every layer\n\n"
      "[Effect files](effects.md#layers) explains `id`, `type`, `on`, `seed` and the anchors.\n"
      "Under `variants`, [an accessible variant](variants.md) may set any field that names no "
      "file.\n"
      "{}{}",
      reference_opening, fmt::join(links, ", "), field_table(shared_layer_field_facts()), sections);
}

}  // namespace cantrip
