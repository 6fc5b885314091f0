#include "editor/panel/variant_card.hpp"

#include "author/variant_edits.hpp"
#include "editor/commands/variant_commands.hpp"
#include "editor/panel/control.hpp"
#include "editor/panel/outline.hpp"
#include "editor/panel/selection_card.hpp"
#include "editor/ui/buttons.hpp"
#include "fx/gains.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float variant_head_height = 40.0F;
constexpr float variant_foot_height = 6.0F;

const Gains& multipliers_of(const Effect& effect, Variant variant) {
  return effect.data().variant_gains.at(static_cast<std::size_t>(variant));
}

std::string_view what_varies(const Studio& studio) {
  if (studio.is_on_action()) {
    return "The action is shared. Edit a cue's effect to vary it";
  }
  return studio.layer() != nullptr ? "Fields change in it alone. Files and names are shared"
                                   : "Multipliers and layers vary. All else is shared";
}

void draw_multiplier(Studio& studio, const Field& field, const Gains& gains, Box row) {
  const IdScope scope(field.name);
  const Setting usual{get_field(field.owner, field), {}};
  const Value value = get_field(&gains, field);
  const bool is_set = value != usual.value;
  if (is_set) {
    draw_override_mark(row);
  }
  const Box title = row.cut_left(std::round(row.width() * 0.39F)).inset(px(16.0F), 0.0F);
  text(title, Font::body, is_set ? ink::variant : ink::label, title_from_name(field.name));
  hint("help", title, field.help);

  const Box reset = Box::around(row.cut_right(px(24.0F)).centre(), px(20.0F, 20.0F));
  std::optional<SettingRequest> wanted =
      draw_control({.field = &field, .initial = usual}, value,
                   {.box = row, .is_changed = is_set, .color = ink::variant});
  if (is_set && icon_button("reset", reset, Icon::reset, ink::variant)) {
    wanted = usual;
  }
  if (wanted) {
    studio.later([&field, wanted](Studio& own) { set_multiplier(own, field, *wanted); });
  }
}

void draw_variant_head(Studio& studio, Variant variant, Box head) {
  const bool is_defined = studio.effect()->defined_variants().has(variant);
  const Button look{.title = is_defined ? "Remove" : "Fine as it is",
                    .hint = is_defined ? "Takes this variant's multipliers and overrides out"
                                       : "Says that the effect needs no change for this variant",
                    .style = Button::Style::framed};
  if (button("define", head.cut_right(button_width(look)).band(px(24.0F)), look)) {
    studio.later(is_defined ? delete_variant : declare_variant);
  }
  const std::string_view title = "This variant";
  text(head.cut_left(text_width(Font::strong, title) + px(metric::gap)), Font::strong, ink::text,
       title);
  text(head, Font::small, ink::muted, variant_summary(*studio.effect(), variant));
}

}  // namespace

void draw_variant_banner(Studio& studio, Box& column) {
  const std::optional<Variant> variant = studio.variants.edited();
  if (!variant) {
    return;
  }
  Box box = column.cut_top(px(46.0F));
  column.cut_top(px(metric::gap));
  box.cut_right(px(metric::padding));
  fill(box, faded(ink::variant, 0.13F), 8.0F);
  outline(box, faded(ink::variant, 0.5F), 8.0F);
  if (button("plain", Box::around(box.cut_right(px(38.0F)).centre(), px(26.0F, 26.0F)),
             {.shape = Icon::cross, .hint = "Back to the plain effect"})) {
    studio.later([](Studio& own) { own.workspace.choose_variants({}); });
  }
  box.cut_left(px(metric::padding));
  box = box.inset(0.0F, px(5.0F));
  text(box.cut_top(px(19.0F)), Font::strong, ink::variant,
       ShortText("{} the variant: {}", studio.is_on_action() ? "Viewing" : "Editing",
                 title_of(*variant)));
  text(box, Font::small, ink::label, what_varies(studio));
}

float variant_card_height(const Studio& studio) {
  if (!studio.variants.edited() || studio.effect() == nullptr || studio.layer() != nullptr) {
    return 0.0F;
  }
  return px(variant_head_height) + px(variant_foot_height) +
         px(metric::row_height) * static_cast<float>(variant_gains_schema().fields().size());
}

void draw_variant_card(Studio& studio, Box box) {
  const Variant variant = studio.variants.edited().value();
  const IdScope effect_scope(studio.selection.effect);
  const IdScope variant_scope(name_of(variant));
  draw_section_card(box);
  Box head = box.cut_top(px(variant_head_height));
  head.cut_left(px(16.0F));
  head.cut_right(px(metric::padding));
  draw_variant_head(studio, variant, head);
  for (const Field& field : variant_gains_schema().fields()) {
    draw_multiplier(studio, field, multipliers_of(*studio.effect(), variant),
                    box.cut_top(px(metric::row_height)));
  }
}

void draw_override_mark(const Box& row) {
  fill(Box::at(row.min + px(2.0F, 6.0F), px(3.0F, 16.0F)), ink::variant, pill);
}

std::string variant_summary(const Effect& effect, Variant variant) {
  const EffectData& data = effect.data();
  const auto layers = std::ranges::count_if(
      data.layers, [&](const EffectLayer& layer) { return has_overrides(layer, variant); });
  if (layers > 0) {
    return fmt::format("changes {} {}", layers, layers == 1 ? "layer" : "layers");
  }
  if (multipliers_of(effect, variant) != Gains()) {
    return "multipliers";
  }
  if (effect.defined_variants().has(variant)) {
    return "fine as it is";
  }
  return data.variants_within().has(variant) ? "only in includes" : "not defined";
}

}  // namespace cantrip
