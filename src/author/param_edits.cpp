#include "author/param_edits.hpp"

#include <cctype>

#include <fmt/core.h>

#include "author/formula_edits.hpp"
#include "author/variant_edits.hpp"

namespace cantrip {
namespace {

using TextChange = std::function<void(JsonValue&)>;

/// Visits the expressions and the names of colours in one field's value.
void change_texts(JsonValue& value, const TextChange& change) {
  if (value.is_string() && !value.text.starts_with('#')) {
    change(value);
  }
  for (JsonValue& child : value.children) {
    if (child.key != "ease" && !is_annotation(child.key)) {
      change_texts(child, change);
    }
  }
}

void change_formulas_of(JsonValue& object, const BoundStruct& part, const TextChange& change) {
  for (const Field& field : part.schema().fields()) {
    const std::string formula = part.setting_of(field).formula;
    if (formula.empty()) {
      continue;
    }
    // A formula that the file leaves out is spelt out, since it may be about to change.
    if (object.find(field.name) == nullptr) {
      object.set(field.name, JsonValue::parse(formula));
    }
    change_texts(*object.find(field.name), change);
  }
}

void change_overrides_of(JsonValue& object, const EffectLayer& layer, const TextChange& change) {
  for (const BoundStruct* part : {&layer.bound_basics, &layer.bound_values}) {
    for (const auto& [variant, binding] : part->overrides()) {
      if (!binding.tracks.empty()) {
        JsonValue& values = variant_in(object, variant);
        const bool are_params = layer.included && part == &layer.bound_values;
        change_texts(*(are_params ? values.object_at("params") : values).find(binding.field->name),
                     change);
      }
    }
  }
}

/// Whether any formula reads a variable, whichever variants are chosen.
bool may_read(const BoundStruct& part, std::span<const std::string> names, std::size_t variable) {
  const auto reads_it = [&](const Binding& binding) { return binding.reads(variable); };
  const auto hides_a_reader = [&](const Binding& shown) {
    const std::string own = part.setting_of(*shown.field).formula;
    Report report;
    return !own.empty() && reads_it(*read_binding(JsonDocument(own, "", report).root(),
                                                  *shown.field, part.scope(*shown.field, names)));
  };
  return std::ranges::any_of(part.bindings(), reads_it) ||
         std::ranges::any_of(part.overrides(), reads_it, &VariantOverride::binding) ||
         std::ranges::any_of(part.overrides(), hides_a_reader, &VariantOverride::binding);
}

void change_formulas(JsonValue& file, const EffectData& effect, const TextChange& change) {
  change_formulas_of(file, effect.bound_basics, change);
  if (effect.is_ability) {
    change_formulas_of(file.object_at("cast"), effect.bound_cast, change);
  }
  for (const EffectLayer& layer : effect.layers) {
    JsonValue& object = layer_in(file, layer.id);
    change_formulas_of(object, layer.bound_basics, change);
    if (JsonValue* fields = layer.included ? object.find("params") : &object) {
      change_formulas_of(*fields, layer.bound_values, change);
    }
    change_overrides_of(object, layer, change);
  }
}

JsonValue& param_in(JsonValue& file, std::string_view name) {
  JsonValue* param = file.object_at("params").find(name);
  if (param == nullptr) {
    throw bad_input({.id = "edit.no-param",
                     .cause = fmt::format("there is no parameter '{}'", name),
                     .remedy = "choose another"});
  }
  return *param;
}

void require_free_name(JsonValue& file, std::string_view name) {
  if (file.object_at("params").find(name) != nullptr) {
    throw bad_input({.id = "effect.param-clash",
                     .cause = fmt::format("the effect has a parameter '{}' already", name),
                     .remedy = "choose another name"});
  }
}

/// Returns its name, as a formula.
JsonValue add_param(JsonValue& file, const std::string& name, JsonValue value, const Field& field) {
  require_free_name(file, name);
  JsonValue param = JsonValue::object();
  const double number = value.number;
  const bool is_number = value.is_number();
  param.set("value", std::move(value));
  if (is_number && std::abs(field.slider_min) < largest_field_value) {
    param.set("min", JsonValue::of_number(std::min(field.slider_min, number)));
  }
  if (is_number && std::abs(field.slider_max) < largest_field_value) {
    param.set("max", JsonValue::of_number(std::max(field.slider_max, number)));
  }
  if (is_number && !field.unit_name.empty()) {
    param.set("unit", JsonValue::of_text(field.unit_name));
  }
  param.set("help", JsonValue::of_text(field.help));
  file.object_at("params").set(name, std::move(param));
  return JsonValue::of_text(name);
}

}  // namespace

std::string unused_name(std::string_view wanted,
                        const std::function<bool(std::string_view)>& is_taken) {
  const std::string_view stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
  std::string name(wanted);
  for (int number = 2; is_taken(name); ++number) {
    name = fmt::format("{}{}", stem, number);
  }
  return name;
}

std::vector<std::string> params_read_by(const Effect& effect, const EffectLayer& layer) {
  const std::vector<std::string>& names = effect.data().names;
  std::vector<std::string> read;
  for (std::size_t variable = slot::first_param; variable < names.size(); ++variable) {
    const std::string_view param = owner_of(names[variable]);
    const bool is_read = may_read(layer.bound_basics, names, variable) ||
                         may_read(layer.bound_values, names, variable);
    if (is_read && (read.empty() || read.back() != param)) {
      read.emplace_back(param);
    }
  }
  return read;
}

std::string param_name_for(const FieldSite& site) {
  std::string name = site.layer != nullptr ? site.layer->id : "own";
  std::ranges::replace(name, '-', '_');
  name += static_cast<char>(std::toupper(static_cast<unsigned char>(site.field->name.front())));
  name += site.field->name.substr(1);
  const std::deque<Knob>& knobs = site.effect->data().knobs;
  return unused_name(is_identifier(name) ? name : "own" + name, [&](std::string_view other) {
    return std::ranges::find(knobs, other, &Knob::name) != knobs.end();
  });
}

bool can_become_param(const FieldSite& site, const Setting& setting) {
  return site.takes_formula() && setting.formula.empty() && site.field->type != FieldType::curve;
}

void make_param(JsonValue& file, const FieldSite& site, const Setting& setting,
                std::string_view name) {
  const Field& field = *site.field;
  JsonValue value = json_of(setting, field);
  if (field.type == FieldType::gradient) {
    for (std::size_t index = 0; index < value.children.size(); ++index) {
      JsonValue& stop = value.children[index];
      JsonValue& color = stop.children.size() == 2 ? stop.children[1] : stop;
      color = add_param(file, fmt::format("{}{}", name, index + 1), color, field);
    }
  } else if (field.type == FieldType::vector2 || field.type == FieldType::vector3) {
    for (std::size_t axis = 0; axis < value.children.size(); ++axis) {
      JsonValue& part = value.children[axis];
      part = add_param(file, fmt::format("{}{}", name, "XYZ"[axis]), part, field);
    }
  } else if (field.type == FieldType::range && value.is_array()) {
    // The param is the end that is farther from zero, and the other keeps its share of that.
    const bool leads_low = std::abs(value.children[0].number) > std::abs(value.children[1].number);
    JsonValue& far = value.children[leads_low ? 0 : 1];
    JsonValue& near = value.children[leads_low ? 1 : 0];
    const double share = near.number / far.number;
    far = add_param(file, std::string(name), far, field);
    near = share == 0.0 ? near : multiplied(far, share);
  } else {
    value = add_param(file, std::string(name), value, field);
  }
  write_at(file, site, std::move(value));
}

void rename_param(JsonValue& file, const Effect& effect, std::string_view name,
                  std::string_view new_name) {
  if (name == new_name) {
    return;
  }
  require_free_name(file, new_name);
  param_in(file, name).key = new_name;
  change_formulas(file, effect.data(), [&](JsonValue& formula) {
    formula.text = with_names_replaced(formula.text, [&](std::string_view word) {
      return owner_of(word) == name ? fmt::format("{}{}", new_name, word.substr(name.size()))
                                    : std::string(word);
    });
  });
}

void remove_param(JsonValue& file, const Effect& effect, std::string_view name) {
  const JsonValue& param = param_in(file, name);
  JsonValue value = param.is_object() ? *param.find("value") : param;
  value.notes.clear();
  const EffectData& data = effect.data();
  const auto number_for = [&](std::string_view word) {
    if (owner_of(word) != name) {
      return std::string(word);
    }
    const double number = data.slots[std::ranges::find(data.names, word) - data.names.begin()];
    return fmt::format(fmt::runtime(number < 0.0 ? "({})" : "{}"), number);
  };
  const bool is_color = value.is_string() || value.is_array();
  change_formulas(file, data, [&](JsonValue& formula) {
    if (formula.text == name && is_color) {
      formula.assign(value);
    } else {
      formula.text = with_names_replaced(formula.text, number_for);
    }
  });
  file.object_at("params").erase(name);
}

void describe_param(JsonValue& file, std::string_view name, std::string_view key, JsonValue value) {
  JsonValue& param = param_in(file, name);
  if (!param.is_object()) {
    JsonValue bare = param;
    bare.notes.clear();
    param.assign(JsonValue::object());
    param.set("value", std::move(bare));
  }
  if (value.kind == JsonKind::null) {
    param.erase(key);
  } else {
    param.set(key, std::move(value));
  }
}

JsonValue set_cast_shape(JsonValue& file, std::optional<CastShape> shape,
                         const JsonValue& earlier) {
  JsonValue& cast = file.object_at("cast");
  for (const JsonValue& member : earlier.children) {
    if (cast.find(member.key) == nullptr) {
      cast.set(member.key, member);
    }
  }
  if (!shape) {
    JsonValue whole = cast;
    file.erase("cast");
    return whole;
  }
  cast.set("shape", JsonValue::of_text(cast_shape_names[static_cast<int>(*shape)]));
  const CastRules rules{.shape = *shape};
  JsonValue dropped = JsonValue::object();
  for (const Field& field : schema_of<CastRules>().fields()) {
    if (const JsonValue* member = cast.find(field.name);
        member != nullptr && !field.applies(&rules)) {
      dropped.set(field.name, *member);
      cast.erase(field.name);
    }
  }
  return dropped;
}

void set_glyph(JsonValue& file, const Glyph& glyph) {
  JsonValue lines = JsonValue::array();
  for (const std::vector<vec2>& line : glyph) {
    JsonValue& points = lines.children.emplace_back(JsonValue::array());
    for (const vec2 point : line) {
      points.children.push_back(JsonValue::array({short_number(point.x), short_number(point.y)}));
    }
  }
  file.object_at("cast").set("glyph", std::move(lines));
}

}  // namespace cantrip
