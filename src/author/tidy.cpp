#include "author/tidy.hpp"

#include <functional>

#include "author/action_site.hpp"
#include "author/field_site.hpp"
#include "fx/gains.hpp"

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

/// `usual` is what the field is when it is left out, if that is always the same.
void tidy_member(JsonValue& object, const Field& field, const std::optional<Setting>& usual) {
  JsonValue& member = *object.find(field.name);
  const std::optional<Value> constant = constant_of(member, field);
  if (constant && field.type == FieldType::choice) {
    member.text = field.choice_names()[std::get<int>(*constant)];
  }
  const bool is_usual = usual && (usual->formula.empty() ? constant == usual->value
                                                         : member.dump() == usual->formula);
  if (is_usual && !has_comment(member)) {
    object.erase(field.name);
  }
}

/// Tidies the members that a schema declares, and adds their names to `order`.
void tidy_fields(JsonValue& object, const Schema& schema, FieldSite site, KeyOrder& order) {
  for (const Field& field : schema.fields()) {
    order.push_back(field.name);
    if (object.find(field.name) != nullptr) {
      site.field = &field;
      tidy_member(object, field, site.usual());
    }
  }
}

/// The same for a part of an action. Leaving out the field `kept` would not mean its default.
void tidy_settings(JsonValue& object, const Schema& schema, std::string_view kept,
                   KeyOrder& order) {
  for (const Field& field : schema.fields()) {
    order.push_back(field.name);
    if (object.find(field.name) != nullptr) {
      const Setting usual{get_field(schema.defaults(), field), {}};
      tidy_member(object, field, field.name != kept ? std::optional(usual) : std::nullopt);
    }
  }
}

void tidy_cue(JsonValue& cue) {
  for (const char* key : {"start", "end"}) {
    if (JsonValue* moment = cue.find(key); moment != nullptr && moment->is_object()) {
      drop_if(*moment, "offset", JsonValue::of_number(0.0));
      sort_members(*moment, {"cue", "step", "pass", "marker", "at", "offset"});
      if (moment->children.size() == 1 && moment->find("offset") != nullptr) {
        moment->assign(JsonValue::of_number(moment->find("offset")->number));
      }
    }
  }
  if (JsonValue* tail = cue.find("tail")) {
    drop_if(*tail, "mode", JsonValue::of_text(tail_mode_names.front()));
    sort_members(*tail, {"seconds", "mode"});
  }
  drop_if(cue, "start", JsonValue::of_number(0.0));
  for (const char* key : {"start", "tail", "params"}) {
    drop_if(cue, key, JsonValue::object());
  }
  const JsonValue* start = cue.find("start");
  const bool follows_a_cue = start != nullptr && start->find("cue") != nullptr;
  KeyOrder order{"id", "effect", "params", "anchor"};
  tidy_settings(cue, schema_of<CueSettings>(), follows_a_cue ? "continue" : "", order);
  order.insert(order.end(), {"start", "end", "duration", "tail"});
  sort_members(cue, order);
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

/// Tidies each variant that an effect or a layer has. Even an empty one stays, since it says that
/// the effect needs nothing more for that variant.
void tidy_variants(JsonValue& holder, const std::function<void(JsonValue&)>& tidy) {
  drop_if(holder, "variants", JsonValue::object());
  if (JsonValue* variants = holder.find("variants")) {
    KeyOrder order;
    for (const Field& variant : schema_of<Variants>().fields()) {
      order.push_back(variant.name);
      if (JsonValue* values = variants->find(variant.name)) {
        tidy(*values);
      }
    }
    sort_members(*variants, order);
  }
}

void tidy_multipliers(JsonValue& multipliers) {
  KeyOrder order;
  tidy_settings(multipliers, variant_gains_schema(), "", order);
  sort_members(multipliers, order);
}

/// An override that is the field's default stays, since it replaces the layer's own value.
void tidy_overrides(JsonValue& values, const EffectLayer& layer) {
  KeyOrder order;
  const auto tidy_part = [&](const BoundStruct& part) {
    for (const Field& field : part.schema().fields()) {
      order.push_back(field.name);
      if (values.find(field.name) != nullptr) {
        tidy_member(values, field, std::nullopt);
      }
    }
  };
  tidy_part(layer.bound_basics);
  if (layer.included) {
    drop_if(values, "params", JsonValue::object());
  } else {
    tidy_part(layer.bound_values);
  }
  sort_members(values, order);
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
  tidy_variants(object, [&](JsonValue& values) { tidy_overrides(values, layer); });
  order.emplace_back("variants");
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
  order.insert(order.end(), {"params", "cast", "budget", "variants", "layers"});
  sort_members(file, order);
  tidy_variants(file, tidy_multipliers);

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

JsonValue tidied_action(JsonValue file) {
  drop_if(file, "name", JsonValue::of_text(file.text_of("id")));
  if (JsonValue* markers = file.find("markers")) {
    std::erase_if(markers->children, [](const JsonValue& clip) {
      return clip.is_object() && clip.children.empty() && !has_comment(clip);
    });
  }
  drop_if(file, "markers", JsonValue::object());
  drop_if(file, "cues", JsonValue::array());
  KeyOrder order{"id", "name", "model", "clips", "hide"};
  tidy_settings(file, schema_of<ActionSettings>(), "", order);
  order.insert(order.end(), {"budget", "markers", "steps", "cues"});
  sort_members(file, order);

  for (JsonValue& step : items_of(file, "steps")) {
    KeyOrder keys{"id", "clip"};
    tidy_settings(step, schema_of<StepSettings>(), "to", keys);
    sort_members(step, keys);
  }
  std::ranges::for_each(items_of(file, "cues"), tidy_cue);
  return file;
}

}  // namespace cantrip
