#include "author/tidy.hpp"

#include "author/field_site.hpp"

namespace cantrip {
namespace {

using KeyOrder = std::vector<std::string_view>;

void sort_members(JsonValue& object, KeyOrder order) {
  order.insert(order.begin(), {"$schema", "format", "$comment"});
  std::ranges::stable_sort(object.children, {}, [&](const JsonValue& member) {
    return std::ranges::find(order, member.key) - order.begin();
  });
}

bool has_comment(const JsonValue& value) {
  return !value.notes.empty() || value.key == "$comment" ||
         std::ranges::any_of(value.children, has_comment);
}

void drop_if(JsonValue& object, std::string_view key, const JsonValue& usual) {
  const JsonValue* member = object.find(key);
  if (member != nullptr && !has_comment(*member) && member->dump() == usual.dump()) {
    object.erase(key);
  }
}

/// The value of a member that has no formula in it.
std::optional<Value> constant_of(const JsonValue& member, const Field& field) {
  Report not_constant;
  return read_value(JsonDocument(member.dump(), "", not_constant).root(), field);
}

/// Tidies the members that a schema declares, and adds their names to `order`.
void tidy_fields(JsonValue& object, const Schema& schema, FieldSite site, KeyOrder& order) {
  for (const Field& field : schema.fields()) {
    order.push_back(field.name);
    JsonValue* member = object.find(field.name);
    if (member == nullptr) {
      continue;
    }
    site.field = &field;
    const Setting usual = *site.usual();
    const std::optional<Value> constant = constant_of(*member, field);
    if (constant && field.type == FieldType::choice) {
      member->text = field.choice_names()[std::get<int>(*constant)];
    }
    const bool is_usual =
        usual.formula.empty() ? constant == usual.value : member->dump() == usual.formula;
    if (is_usual && !has_comment(*member)) {
      object.erase(field.name);
    }
  }
}

void tidy_cast(JsonValue& cast, const Effect& effect) {
  const EffectData& data = effect.data();
  cast.set("shape", JsonValue::of_text(cast_shape_names[static_cast<int>(data.cast.shape)]));
  drop_if(cast, "key", JsonValue::of_text(""));
  drop_if(cast, "glyph", JsonValue::array());
  KeyOrder order{"shape", "key"};
  tidy_fields(cast, data.bound_cast.schema(), {&effect, FieldSite::Part::cast}, order);
  sort_members(cast, order);
}

void tidy_layer(JsonValue& object, const Effect& effect, const EffectLayer& layer) {
  object.set("type", JsonValue::of_text(layer.type.name));
  drop_if(object, "seed", JsonValue::of_text(layer.id));
  const FieldSite site{&effect, FieldSite::Part::layer, &layer};
  KeyOrder order{"id", "type", "effect", "on", "seed"};
  tidy_fields(object, layer.bound_basics.schema(), site, order);
  if (layer.included) {
    // A param that is at the other file's value stays, since that file may change.
    drop_if(object, "params", JsonValue::object());
    order.emplace_back("params");
  } else {
    tidy_fields(object, layer.bound_values.schema(), site, order);
  }
  sort_members(object, order);
}

}  // namespace

JsonValue tidied(JsonValue file, const Effect& effect) {
  const EffectData& data = effect.data();
  drop_if(file, "name", JsonValue::of_text(data.id));
  drop_if(file, "params", JsonValue::object());
  drop_if(file, "budget", JsonValue::object());
  KeyOrder order{"id", "name"};
  tidy_fields(file, data.bound_basics.schema(), {&effect, FieldSite::Part::effect}, order);
  order.insert(order.end(), {"params", "cast", "budget", "layers"});
  sort_members(file, order);

  if (JsonValue* params = file.find("params")) {
    for (JsonValue& param : params->children) {
      if (param.is_object() && !is_annotation(param.key)) {
        sort_members(param, {"value", "min", "max", "unit", "help"});
      }
    }
  }
  if (JsonValue* cast = file.find("cast")) {
    tidy_cast(*cast, effect);
  }
  if (JsonValue* budget = file.find("budget")) {
    KeyOrder keys(budget_lines.size());
    std::ranges::transform(budget_lines, keys.begin(), &BudgetLine::key);
    sort_members(*budget, keys);
  }
  std::vector<JsonValue>& layers = file.find("layers")->children;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    tidy_layer(layers[index], effect, data.layers.at(index));
  }
  return file;
}

}  // namespace cantrip
