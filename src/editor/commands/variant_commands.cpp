#include "editor/commands/variant_commands.hpp"

#include "author/variant_edits.hpp"

namespace cantrip {
namespace {

void edit_variant(Studio& studio, std::string_view deed,
                  const std::function<void(JsonValue&, Variant)>& change) {
  if (const std::optional<Variant> variant = studio.variants.edited();
      variant && studio.effect() != nullptr) {
    studio.workspace.edit_effect(
        fmt::format("{} {}", deed, name_of(*variant)), studio.selection.effect,
        [&](JsonValue& file, const Effect& /*effect*/) { change(file, *variant); });
  }
}

}  // namespace

void set_multiplier(Studio& studio, const Field& field, const SettingRequest& request) {
  const auto* typed = std::get_if<std::string>(&request);
  const Setting setting = typed != nullptr
                              ? Parameter{std::string(field.name), &field}.parse(*typed)
                              : std::get<Setting>(request);
  edit_variant(studio, fmt::format("Set {} in", field.name), [&](JsonValue& file, Variant variant) {
    variant_in(file, variant).set(field.name, json_of(setting, field));
  });
}

void declare_variant(Studio& studio) {
  edit_variant(studio, "Declare", variant_in);
}

void delete_variant(Studio& studio) {
  edit_variant(studio, "Remove", remove_variant);
}

void toggle_layer_in_variant(Studio& studio) {
  if (studio.layer() == nullptr || !studio.variants.edited()) {
    return;
  }
  const std::string path =
      fmt::format("{}.{}.enabled", studio.selection.effect, studio.selection.layer);
  const Setting wanted{!studio.layer()->basics.enabled, {}};
  const Parameter& enabled = find_parameter(studio.scene().parameters(), path);
  const bool is_alone = studio.variants.chosen() == Variants::only(*studio.variants.edited());
  if (is_alone && enabled.setting() == wanted) {
    reset_parameters(studio, {path}, ResetTo::usual);
  } else {
    set_parameter(studio, path, wanted);
  }
}

void confine_selected_layer(Studio& studio) {
  const std::string& layer = studio.selection.layer;
  edit_variant(studio, fmt::format("Keep {} to", layer),
               [&](JsonValue& file, Variant variant) { confine_layer(file, layer, variant); });
}

void clear_layer_overrides(Studio& studio) {
  const std::string& layer = studio.selection.layer;
  edit_variant(studio, fmt::format("Clear {} in", layer),
               [&](JsonValue& file, Variant variant) { remove_overrides(file, layer, variant); });
}

}  // namespace cantrip
