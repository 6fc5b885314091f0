#include "editor/panel/selection_card.hpp"

#include "author/layer_edits.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/file_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/commands/parameter_commands.hpp"
#include "editor/hud/ability_bar.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"
#include "fx/include.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float card_row_height = 30.0F;
constexpr float card_border = 6.0F;

// In the order of CastShape, and then for an effect that is no ability.
constexpr std::array<std::string_view, 8> shape_titles{
    "Zone on the ground", "Line from the caster", "Gate",          "Standing ring",
    "Scribed circle",     "Drawn stroke",         "On the caster", "Not an ability"};

bool could_follow_a_beat(const Effect& effect, const EffectLayer& layer) {
  const std::deque<EffectLayer>& layers = effect.data().layers;
  return std::any_of(layers.begin(), layers.begin() + *find_layer(effect, layer.id),
                     [](const EffectLayer& above) {
                       return above.leader == nullptr && !above.type.beat_kinds.empty();
                     });
}

using TextCommand = void (*)(Studio&, const std::string&);

void draw_typed(Studio& studio, const char* name, const Box& box, const TextField& field,
                TextCommand command) {
  if (const std::optional<std::string_view> typed = text_field(name, box, field)) {
    studio.later([command, words = std::string(*typed)](Studio& own) { command(own, words); });
  }
}

/// A dropdown whose choices are listed only once it is open. The first stands for none of them.
void draw_choice(Studio& studio, const char* name, const Box& box, std::string_view chosen,
                 std::string_view none, const std::function<std::vector<std::string>()>& list,
                 TextCommand command) {
  dropdown_box(name, box, chosen.empty() ? none : chosen);
  if (Menu menu(name, box, box.width(), Align::right); menu) {
    std::vector<std::string> choices = list();
    choices.insert(choices.begin(), "");
    for (const std::string& choice : choices) {
      if (menu.item({.title = choice.empty() ? none : choice, .is_chosen = choice == chosen})) {
        studio.later([command, choice](Studio& own) { command(own, choice); });
      }
    }
  }
}

void set_cast_clip(Studio& studio, const std::string& clip) {
  set_parameter(studio, studio.selection.effect + ".clip", Setting{clip, {}});
}

void draw_included(Studio& studio, const Included& included, Box box) {
  const Button open{.title = "Open",
                    .hint = "Edits that effect. This one follows when it is saved",
                    .style = Button::Style::framed,
                    .is_enabled = studio.effect_files.is_at_home(studio.selection.effect)};
  if (button("open", box.cut_right(button_width(open)), open)) {
    studio.later([file = included.file.files.front()](Studio& own) { open_file(own, file); });
  }
  box.cut_right(px(6.0F));
  const Touch state = touch("included", box);
  fill(box, ink::well, metric::control_radius);
  outline(box, state.lit() ? ink::faint : ink::hairline, metric::control_radius);
  hint("file", box, included.file.name);
  Box words = box.inset(px(7.0F), 0.0F);
  icon(words.cut_right(px(14.0F)).centre(), Icon::folder, ink::muted);
  text(words, Font::body, ink::text, included.effect->name);
  if (state.clicked) {
    studio.later(ask_to_change_include);
  }
}

void draw_layer_card(Studio& studio, const EffectLayer& layer, Box box) {
  draw_typed(studio, "##id", card_row(box, "Name", "Part of its parameters' paths"),
             {.content = layer.id, .align = Align::left, .framed = true}, rename_selected_layer);

  Box type = card_row(box, "Type", "What it draws. To change that, add another layer");
  const Button reroll{.title = "Reroll",
                      .shape = Icon::dice,
                      .hint = "Gives this layer other dice, which are saved with it",
                      .style = Button::Style::framed};
  if (button("reroll", type.cut_right(button_width(reroll)), reroll)) {
    studio.later(reroll_selected_layer);
  }
  text(type.inset(px(7.0F), 0.0F), Font::body, ink::text, layer.type.name);

  if (layer.included) {
    draw_included(studio, *layer.included,
                  card_row(box, "Effect", "The effect that it plays, with the params below"));
  }
  if (could_follow_a_beat(*studio.effect(), layer)) {
    const ShortText beat =
        layer.leader == nullptr
            ? ShortText("")
            : ShortText("{}.{}", layer.leader->id, layer.leader->type.beat_kinds[layer.beat_kind]);
    draw_choice(
        studio, "beat", card_row(box, "Plays", "Once, or on each beat of a layer above it"), beat,
        "By itself", [&] { return beats_above(*studio.effect(), layer.id); }, set_selected_leader);
  }
}

}  // namespace

void draw_section_card(const Box& box) {
  constexpr float radius = 10.0F;
  fill(box, ink::raised, radius);
  outline(box, faded(ink::hairline, 0.5F), radius);
}

Box card_row(Box& card, const char* title, std::string_view help) {
  Box row = card.cut_top(px(card_row_height));
  const Box title_box = row.cut_left(std::round(row.width() * 0.39F)).inset(px(16.0F), 0.0F);
  text(title_box, Font::body, ink::label, title);
  hint(title, title_box, help);
  row.cut_right(px(metric::padding));
  return row.band(px(24.0F));
}

float SelectionCard::height(const Studio& studio) {
  const Effect* effect = studio.effect();
  if (effect == nullptr) {
    return 0.0F;
  }
  int rows = effect->cast() != nullptr ? 4 : 2;
  if (const EffectLayer* layer = studio.layer()) {
    rows = could_follow_a_beat(*effect, *layer) ? 3 : 2;
    rows += layer->included ? 1 : 0;
  }
  return px(card_row_height) * rows + 2.0F * px(card_border);
}

void SelectionCard::draw(Studio& studio, Box box) {
  // What is being typed belongs to what was selected when it began.
  const IdScope effect_scope(studio.selection.effect);
  const IdScope layer_scope(studio.selection.layer);
  box = box.inset(0.0F, px(card_border));
  if (const EffectLayer* layer = studio.layer()) {
    draw_layer_card(studio, *layer, box);
  } else if (const Effect* effect = studio.effect()) {
    draw_effect(studio, *effect, box);
  }
}

void SelectionCard::draw_effect(Studio& studio, const Effect& effect, Box box) {
  draw_typed(studio, "##name", card_row(box, "Name", "What the ability bar shows"),
             {.content = effect.name(), .align = Align::left, .framed = true}, set_effect_name);

  const CastRules* rules = effect.cast();
  const int no_shape = static_cast<int>(cast_shape_names.size());
  int shape = rules != nullptr ? static_cast<int>(rules->shape) : no_shape;
  if (dropdown("shape", card_row(box, "Aim", "The shape that shows while it is aimed"), shape,
               shape_titles)) {
    const auto chosen =
        shape != no_shape ? std::optional(static_cast<CastShape>(shape)) : std::nullopt;
    studio.later([chosen](Studio& own) { set_effect_shape(own, chosen); });
  }
  if (rules == nullptr) {
    return;
  }

  Box slot = card_row(box, "Key, glyph", "The key that arms it, and the picture on its slot");
  const Box key = slot.cut_left(px(64.0F));
  draw_typed(studio, "##key", key, {.content = rules->key, .align = Align::left, .framed = true},
             set_effect_key);
  slot.cut_left(px(6.0F));
  const Box glyph = Box(slot).cut_left(px(36.0F));
  if (button("glyph", slot, {.title = "Draw…", .style = Button::Style::framed})) {
    ImGui::OpenPopup("glyph");
  }
  draw_glyph(*rules, Box::around(glyph.centre(), px(16.0F, 16.0F)), ink_of_ability(*rules), 1.1F);
  glyph_.draw(studio, "glyph", slot);

  draw_choice(
      studio, "clip", card_row(box, "Cast clip", "What the caster does as it casts"), rules->clip,
      "Automatic", [&] { return studio.scene().clip_names(); }, set_cast_clip);
}

}  // namespace cantrip
