#include "editor/panes/layer_ink.hpp"

namespace cantrip {

ui::Ink ink_of_layer(const EffectLayer& layer) {
  constexpr float least_chroma = 0.02F;
  vec3 most_vivid(0.0F);
  float chroma = least_chroma;
  const auto consider = [&](Color color) {
    const vec3 light = glm::min(color.rgb(), 1.0F);
    const float own = std::max({light.r, light.g, light.b}) - std::min({light.r, light.g, light.b});
    most_vivid = own > chroma ? light : most_vivid;
    chroma = std::max(chroma, own);
  };
  const BoundStruct& values = layer.bound_values;
  for (const Field& field : values.schema().fields()) {
    if (field.type == FieldType::color && field.applies(values.object())) {
      consider(std::get<Color>(get_field(values.object(), field)));
    } else if (field.type == FieldType::gradient && field.applies(values.object())) {
      const Value gradient = get_field(values.object(), field);
      for (const auto& stop : std::get<Gradient>(gradient).stops()) {
        consider(stop.value);
      }
    }
  }
  if (chroma <= least_chroma) {
    return ui::ink::muted;
  }
  const vec3 bright = most_vivid / std::max({most_vivid.r, most_vivid.g, most_vivid.b});
  return ui::mixed(ui::ink_of(Color{vec4(bright, 1.0F)}), ui::ink::white, 0.15F);
}

}  // namespace cantrip
