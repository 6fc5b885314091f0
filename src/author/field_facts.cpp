#include "author/field_facts.hpp"

#include <fmt/core.h>

#include "fx/effect_data.hpp"
#include "layers/registry.hpp"

namespace cantrip {
namespace {

std::vector<FieldFacts> facts_of_part(const BoundStruct& part) {
  std::vector<FieldFacts> facts = plain_field_facts(part.schema());
  for (FieldFacts& one : facts) {
    const bool reads_age = part.scope(*one.field, {}).first_readable == slot::age;
    one.formulas = reads_age ? Formulas::keys : Formulas::expressions;
  }
  return facts;
}

bool is_made_of_numbers(FieldType type) {
  return type != FieldType::choice && type != FieldType::text;
}

}  // namespace

bool FieldFacts::has_range() const {
  const FieldType type = field->type;
  return is_made_of_numbers(type) && type != FieldType::boolean && type != FieldType::color &&
         type != FieldType::gradient;
}

bool FieldFacts::is_steady() const {
  return formulas == Formulas::expressions && is_made_of_numbers(field->type);
}

std::string FieldFacts::range_text() const {
  const auto min = static_cast<float>(field->min);
  const auto max = static_cast<float>(field->max);
  if (!has_range() || (min <= -largest_field_value && max >= largest_field_value)) {
    return {};
  }
  return max < largest_field_value ? fmt::format("{} to {}", min, max)
                                   : fmt::format("{} or more", min);
}

std::vector<FieldFacts> plain_field_facts(const Schema& schema) {
  std::vector<FieldFacts> facts;
  for (const Field& field : schema.fields()) {
    JsonWriter usual;
    write_value(usual, get_field(field.owner, field), field);
    facts.push_back({&field, Formulas::none, JsonValue::parse(usual.text())});
  }
  return facts;
}

std::vector<FieldFacts> effect_field_facts() {
  return facts_of_part(EffectData().bound_basics);
}

std::vector<FieldFacts> cast_field_facts() {
  return facts_of_part(EffectData().bound_cast);
}

std::vector<FieldFacts> shared_layer_field_facts() {
  std::vector<FieldFacts> facts =
      facts_of_part(EffectLayer({}, {}, layer_types().front()).bound_basics);
  // The reader gives these two their defaults.
  for (FieldFacts& one : facts) {
    if (one.field->offset == offsetof(LayerBasics, duration)) {
      one.usual = JsonValue::of_text(built_in_names[slot::remaining]);
    } else if (one.field->offset == offsetof(LayerBasics, anchor)) {
      one.usual.reset();
    }
  }
  return facts;
}

std::vector<FieldFacts> layer_field_facts(const LayerType& type) {
  return facts_of_part(EffectLayer({}, {}, type).bound_values);
}

}  // namespace cantrip
