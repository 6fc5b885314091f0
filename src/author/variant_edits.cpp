#include "author/variant_edits.hpp"

namespace cantrip {
namespace {

void erase_variant_of(JsonValue& holder, Variant variant) {
  if (JsonValue* variants = holder.find("variants")) {
    variants->erase(name_of(variant));
  }
}

}  // namespace

JsonValue& variant_in(JsonValue& holder, Variant variant) {
  return holder.object_at("variants").object_at(name_of(variant));
}

std::optional<Setting> override_at(const FieldSite& site, Variants variants) {
  std::optional<Setting> last;
  for (const auto& [variant, binding] : site.holder().overrides()) {
    if (binding.field == site.field && variants.has(variant)) {
      last = {binding.at(site.effect->data().slots), binding.tracks.empty() ? "" : binding.formula};
    }
  }
  return last;
}

bool has_overrides(const EffectLayer& layer, Variant variant) {
  const auto is_in = [&](const BoundStruct& part) {
    return std::ranges::count(part.overrides(), variant, &VariantOverride::variant) > 0;
  };
  return is_in(layer.bound_basics) || is_in(layer.bound_values);
}

void remove_override(JsonValue& file, const FieldSite& site) {
  JsonValue& layer = layer_in(file, site.layer->id);
  JsonValue& values = variant_in(layer, *site.variant);
  if (site.is_included_param()) {
    values.object_at("params").erase(site.field->name);
    if (values.find("params")->children.empty()) {
      values.erase("params");
    }
  } else {
    values.erase(site.field->name);
  }
  if (values.children.empty()) {
    erase_variant_of(layer, *site.variant);
  }
}

void remove_overrides(JsonValue& file, std::string_view layer, Variant variant) {
  erase_variant_of(layer_in(file, layer), variant);
}

void remove_variant(JsonValue& file, Variant variant) {
  erase_variant_of(file, variant);
  for (JsonValue& layer : file.find("layers")->children) {
    erase_variant_of(layer, variant);
  }
}

void confine_layer(JsonValue& file, std::string_view layer, Variant variant) {
  JsonValue& object = layer_in(file, layer);
  object.set("enabled", JsonValue::parse("false"));
  variant_in(object, variant).set("enabled", JsonValue::parse("true"));
}

}  // namespace cantrip
