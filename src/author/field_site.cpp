#include "author/field_site.hpp"

#include <fmt/core.h>

#include "author/variant_edits.hpp"
#include "scene/settings.hpp"

namespace cantrip {

bool FieldSite::is_included_param() const {
  return part == Part::layer && layer->included && field->owner == layer->type.schema->defaults();
}

const BoundStruct& FieldSite::holder() const {
  const bool is_basic = field->owner == layer->bound_basics.schema().defaults();
  return is_basic ? layer->bound_basics : layer->bound_values;
}

std::optional<Setting> FieldSite::usual() const {
  if (part == Part::param) {
    return std::nullopt;
  }
  Setting setting{get_field(field->owner, *field), {}};
  if (part == Part::cast) {
    if (const std::string_view param = usual_cast_param(effect->data(), *field); !param.empty()) {
      setting.formula = json_string(param);
    }
  } else if (part == Part::layer && field->name == "duration") {
    setting.formula = R"("remaining")";
  } else if (part == Part::layer && field->name == "anchor" && !is_included_param()) {
    setting.value = static_cast<int>(usual_anchor(effect->data(), *layer));
  }
  return setting;
}

bool FieldSite::takes_formula() const {
  return part != Part::param && field->type != FieldType::choice && field->type != FieldType::text;
}

bool FieldSite::takes_keys() const {
  const FieldType type = field->type;
  if (part != Part::layer || !takes_formula() || type == FieldType::boolean ||
      type == FieldType::gradient || type == FieldType::curve) {
    return false;
  }
  return holder().scope(*field, {}).first_readable == slot::age;
}

std::optional<FieldSite> site_of(const Parameter& parameter, std::span<const Effect> effects) {
  const auto effect = std::ranges::find(effects, owner_of(parameter.path), &Effect::id);
  if (effect == effects.end()) {
    return std::nullopt;
  }
  FieldSite site{.effect = &*effect, .field = parameter.field};
  const EffectData& data = effect->data();
  const std::string_view rest = std::string_view(parameter.path).substr(effect->id().size() + 1);
  if (rest.find('.') != std::string_view::npos) {
    site.part = FieldSite::Part::layer;
    site.layer = &data.layers[*find_layer(*effect, owner_of(rest))];
  } else if (parameter.field->owner == data.bound_cast.schema().defaults()) {
    site.part = FieldSite::Part::cast;
  } else if (parameter.field->owner == data.bound_basics.schema().defaults()) {
    site.part = FieldSite::Part::effect;
  }
  return site;
}

JsonValue json_of(const Setting& setting, const Field& field) {
  JsonWriter out;
  const Range* range = std::get_if<Range>(&setting.value);
  if (setting.formula.empty() && range != nullptr && range->min == range->max) {
    out.value(range->min);
  } else if (field.type == FieldType::text && field.unit_name == file_unit &&
             !std::get<std::string>(setting.value).empty()) {
    // It will be read from the folder of whichever file this goes into.
    out.value(std::filesystem::absolute(std::get<std::string>(setting.value)).string());
  } else {
    write_setting(out, setting, field);
  }
  return JsonValue::parse(out.text());
}

void write_at(JsonValue& file, const FieldSite& site, JsonValue value) {
  const std::string_view name = site.field->name;
  switch (site.part) {
    case FieldSite::Part::param: {
      JsonValue& param = *file.object_at("params").find(name);
      (param.is_object() ? *param.find("value") : param).assign(std::move(value));
      break;
    }
    case FieldSite::Part::effect:
      file.set(name, std::move(value));
      break;
    case FieldSite::Part::cast:
      file.object_at("cast").set(name, std::move(value));
      break;
    case FieldSite::Part::layer: {
      JsonValue& layer = layer_in(file, site.layer->id);
      JsonValue& values = site.variant ? variant_in(layer, *site.variant) : layer;
      (site.is_included_param() ? values.object_at("params") : values).set(name, std::move(value));
      break;
    }
  }
}

JsonValue& layer_in(JsonValue& file, std::string_view id) {
  for (JsonValue& layer : file.find("layers")->children) {
    if (layer.text_of("id") == id) {
      return layer;
    }
  }
  throw bad_input({.id = "edit.no-layer",
                   .cause = fmt::format("there is no layer '{}'", id),
                   .remedy = "select another"});
}

}  // namespace cantrip
