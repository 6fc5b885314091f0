#include "editor/panes/layer_ink.hpp"

#include "assets/textures/sheet.hpp"
#include "fx/include.hpp"
#include "layers/registry.hpp"

namespace cantrip {
namespace {

using ui::Icon;

constexpr auto type_icons = std::to_array<std::pair<std::string_view, Icon>>({
    {"particles", Icon::specks},
    {"light", Icon::lamp},
    {"flash", Icon::camera},
    {"shake", Icon::camera},
    {"sprite", Icon::sprite},
    {"burst", Icon::burst},
    {"ring", Icon::shock},
    {"mesh", Icon::cube},
    {"projectile", Icon::comet},
    {"trail", Icon::swoosh},
    {"impact", Icon::splash},
    {"indicator", Icon::target},
    {"beam", Icon::beam},
    {"sound", Icon::shock},
    {include_type_name, Icon::nested},
});

/// Keeps the most vivid of the colours that it is shown.
struct Vividness {
  static constexpr float least_chroma = 0.02F;

  vec3 most_vivid{0.0F};
  float chroma = least_chroma;

  bool has_any() const { return chroma > least_chroma; }

  void consider(vec3 color) {
    const vec3 light = glm::min(color, 1.0F);
    const float own = std::max({light.r, light.g, light.b}) - std::min({light.r, light.g, light.b});
    most_vivid = own > chroma ? light : most_vivid;
    chroma = std::max(chroma, own);
  }

  /// A few texels, from all over it.
  void consider(const Bitmap& texels) {
    constexpr uint samples = 6;
    for (uint sample = 0; sample < samples * samples; ++sample) {
      const uvec2 place =
          (uvec2(sample % samples, sample / samples) * 2U + 1U) * texels.size / (2 * samples);
      const vec3 stored = vec3(texels.at(place.x, place.y)) / 255.0F;
      consider(stored * stored);
    }
  }

  void consider(const EffectLayer& layer) {
    const BoundStruct& values = layer.bound_values;
    for (const Field& field : values.schema().fields()) {
      // The material's edge and rim only trim the colour of what wears it.
      const bool is_trim =
          !layer.asset_fields.empty() && (field.name == "edgeColor" || field.name == "rimColor");
      if (field.type == FieldType::color && !is_trim && field.applies(values.object())) {
        consider(std::get<Color>(get_field(values.object(), field)).rgb());
      } else if (field.type == FieldType::gradient && field.applies(values.object())) {
        const Value gradient = get_field(values.object(), field);
        for (const auto& stop : std::get<Gradient>(gradient).stops()) {
          consider(stop.value.rgb());
        }
      }
    }
    for (const Field* field : layer.asset_fields) {
      const auto* bytes = static_cast<const std::byte*>(values.object());
      const void* loaded = reinterpret_cast<const AssetName*>(bytes + field->offset)->loaded;
      if (!has_any() && field->asset == AssetKind::texture && loaded != nullptr) {
        consider(static_cast<const Sheet*>(loaded)->texels);
      }
    }
    if (layer.included) {
      for (const EffectLayer& inner : layer.included->effect->layers) {
        if (!has_any()) {
          consider(inner);
        }
      }
    }
  }
};

ui::Ink legible_ink(const Vividness& colors) {
  if (!colors.has_any()) {
    return ui::ink::muted;
  }
  const vec3 vivid = colors.most_vivid;
  const vec3 bright = vivid / std::max({vivid.r, vivid.g, vivid.b});
  return ui::mixed(ui::ink_of(Color{vec4(bright, 1.0F)}), ui::ink::white, 0.15F);
}

}  // namespace

ui::Ink ink_of_layer(const EffectLayer& layer) {
  Vividness colors;
  colors.consider(layer);
  return legible_ink(colors);
}

ui::Ink ink_of_cue(const ActionCue& cue) {
  const EffectData& effect = cue.effect->data();
  const std::span<const double> own = cue.tuning.slots();
  std::span<const double> slots = own.empty() ? std::span<const double>(effect.slots) : own;
  slots = slots.subspan(slot::first_param);
  Vividness colors;
  for (const Knob& knob : effect.knobs) {
    const bool is_color = knob.field.type == FieldType::color;
    if (is_color) {
      colors.consider(vec3(slots[0], slots[1], slots[2]));
    }
    slots = slots.subspan(is_color ? 4 : 1);
  }
  for (const EffectLayer& layer : effect.layers) {
    if (!colors.has_any()) {
      colors.consider(layer);
    }
  }
  return legible_ink(colors);
}

Icon icon_of_placement(CuePlacement placement) {
  // In the order of CuePlacement.
  constexpr std::array icons{Icon::swoosh, Icon::pin, Icon::comet, Icon::target, Icon::beam};
  return icons.at(static_cast<std::size_t>(placement));
}

Icon icon_of_type(std::string_view name) {
  for (const auto& [type, shape] : type_icons) {
    if (type == name) {
      return shape;
    }
  }
  const std::span<const LayerType> types = layer_types();
  const auto type = std::ranges::find(types, name, &LayerType::name);
  return type != types.end() && type->leaves_a_trace ? Icon::stain : Icon::solid;
}

}  // namespace cantrip
