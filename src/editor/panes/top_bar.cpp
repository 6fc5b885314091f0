#include "editor/panes/top_bar.hpp"

#include "editor/ability_order.hpp"
#include "editor/commands/action_commands.hpp"
#include "editor/commands/capture_commands.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/file_commands.hpp"
#include "editor/commands/parameter_commands.hpp"
#include "editor/commands/scenario_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/preset_dialog.hpp"
#include "editor/dialogs/starter_dialogs.hpp"
#include "editor/hud/ability_bar.hpp"
#include "editor/panel/outline.hpp"
#include "editor/panel/variant_card.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"
#include "render/debug/debug_view.hpp"

namespace cantrip {
namespace {

using namespace ui;
using Compare = ViewChoices::Compare;

// In the order of DebugView.
constexpr std::array<std::string_view, 5> view_titles{"Lit", "Overdraw", "Depth", "Normals",
                                                      "Wireframe"};

void add_effect_item(Studio& studio, Menu& menu, const Effect& effect) {
  if (menu.item({.title = effect.name(),
                 .note = studio.effect_files.is_unsaved(effect.id()) ? "unsaved" : "",
                 .is_chosen = &effect == studio.effect() && !studio.is_on_action() &&
                              !studio.is_on_scenario(),
                 .has_mark = true})) {
    studio.later([id = effect.id()](Studio& own) { switch_to_effect(own, id); });
  }
  if (const CastRules* rules = effect.cast()) {
    draw_glyph(*rules, Box::around(menu.last_mark(), px(16.0F, 16.0F)), ink_of_ability(*rules),
               1.1F);
  } else {
    icon(menu.last_mark(), Icon::layers, ink::muted);
  }
}

void draw_effect_menu(Studio& studio, const Box& anchor) {
  Menu menu("effect", anchor, px(256.0F));
  if (!menu) {
    return;
  }
  if (menu.item(
          {.title = studio.scenario_files.title(),
           .note = studio.scenario_files.is_unsaved() ? "unsaved" : studio.key(KeyAction::entities),
           .is_chosen = studio.is_on_scenario(),
           .has_mark = true})) {
    studio.later([](Studio& own) { own.select(EntityPick{}); });
  }
  icon(menu.last_mark(), Icon::globe, ink::label);
  menu.divider();
  if (const ActionFile* file = studio.action_file()) {
    if (menu.item({.title = studio.scene().action()->name,
                   .note = file->is_unsaved() ? "unsaved" : "",
                   .is_chosen = studio.is_on_action(),
                   .has_mark = true})) {
      studio.later(return_to_action);
    }
    icon(menu.last_mark(), Icon::figure, ink::label);
    menu.divider();
  }
  if (menu.item(
          {.title = "New effect…", .note = studio.key(KeyAction::new_effect), .has_mark = true})) {
    studio.later([](Studio& own) { choose_new_effect(own, false); });
  }
  icon(menu.last_mark(), Icon::plus, ink::label);
  menu.divider();
  const Scene& scene = studio.scene();
  for (const uint ability : listing_order(scene.abilities())) {
    add_effect_item(studio, menu, *scene.abilities()[ability]);
  }
  for (const Effect& effect : scene.effects()) {
    if (effect.cast() == nullptr) {
      add_effect_item(studio, menu, effect);
    }
  }
}

void draw_effect_tools(Studio& studio, ButtonRow& row) {
  const Effect* effect = studio.effect();
  std::string_view name = effect != nullptr ? std::string_view(effect->name()) : "No effect";
  if (studio.is_on_action()) {
    name = studio.scene().action()->name;
  } else if (studio.is_on_scenario()) {
    name = studio.scene().name().empty() ? "Scenario" : std::string_view(studio.scene().name());
  }
  row.add_left("effect",
               {.title = name.substr(0, 48), .style = Button::Style::framed, .opens_menu = true});
  draw_effect_menu(studio, row.last());
  const bool is_unsaved = is_selection_unsaved(studio);
  if (row.add_left("save", {.title = is_unsaved ? "Save" : "Saved",
                            .shape = is_unsaved ? Icon::record : Icon::check,
                            .hint = studio.is_on_scenario() ? "Saves the scenario"
                                    : studio.is_on_action() ? "Saves the action"
                                                            : "Saves the effect",
                            .key = studio.key(KeyAction::save),
                            .is_on = is_unsaved,
                            .is_enabled = is_unsaved})) {
    studio.later(save_selection);
  }
}

void draw_undo_tools(Studio& studio, ButtonRow& row) {
  const std::string_view undone = studio.workspace.undo_label();
  const std::string_view redone = studio.workspace.redo_label();
  if (row.add_left("undo", {.shape = Icon::undo,
                            .hint = ShortText("Undo{}{}", undone.empty() ? "" : ": ", undone),
                            .key = studio.key(KeyAction::undo),
                            .is_enabled = !undone.empty()})) {
    studio.later([](Studio& own) { own.workspace.undo(); });
  }
  if (row.add_left("redo", {.shape = Icon::redo,
                            .hint = ShortText("Redo{}{}", redone.empty() ? "" : ": ", redone),
                            .key = studio.key(KeyAction::redo),
                            .is_enabled = !redone.empty()})) {
    studio.later([](Studio& own) { own.workspace.redo(); });
  }
}

void draw_compare_menu(Studio& studio, ButtonRow& row) {
  Compare& compare = studio.view.compare;
  row.add_right("compare",
                {.title = "Compare", .is_on = compare != Compare::off, .opens_menu = true});
  Menu menu("compare", row.last(), px(248.0F), Align::right);
  if (!menu) {
    return;
  }
  const std::array<std::pair<Compare, Menu::Item>, 3> choices{{
      {Compare::off, {"B: as it is now"}},
      {Compare::earlier, {"A: as it was", studio.key(KeyAction::compare)}},
      {Compare::split, {"A and B, split"}},
  }};
  for (auto [choice, item] : choices) {
    item.is_chosen = choice == compare;
    compare = menu.item(item) ? choice : compare;
  }
  menu.divider();
  menu.heading("A is");
  using Source = Comparison::Source;
  const Source source = studio.comparison.source();
  if (menu.item({.title = "The saved files", .is_chosen = source == Source::files})) {
    studio.later([](Studio& own) { own.comparison.use_files(); });
  }
  if (menu.item({.title = "A snapshot, taken now", .is_chosen = source == Source::snapshot})) {
    studio.later([](Studio& own) {
      own.comparison.keep_present();
      own.tell("This is A now. Go on editing, and then compare");
    });
  }
  if (menu.item({.title = "The work, with no variant", .is_chosen = source == Source::plain})) {
    studio.later([](Studio& own) { own.comparison.use_plain(); });
  }
}

/// Of the selected effect, or of all that the action's cues play.
std::string variant_note(const Studio& studio, Variant variant) {
  if (!studio.is_on_action()) {
    return studio.effect() != nullptr ? variant_summary(*studio.effect(), variant) : "";
  }
  const auto& cues = studio.scene().action()->cues;
  const auto defining = std::ranges::count_if(
      cues, [&](const ActionCue& cue) { return cue.effect->defined_variants().has(variant); });
  return fmt::format("in {} of {} cues", defining, cues.size());
}

void draw_variant_menu(Studio& studio, ButtonRow& row) {
  const Variants chosen = studio.variants.chosen();
  const std::optional<Variant> edited = studio.variants.edited();
  row.add_left("variant", {.title = edited ? title_of(*edited) : "Variant",
                           .is_on = edited.has_value(),
                           .opens_menu = true,
                           .on_color = ink::variant});
  Menu menu("variant", row.last(), px(288.0F));
  if (!menu) {
    return;
  }
  const auto add = [&](const Menu::Item& item, Variants variants) {
    if (menu.item(item)) {
      studio.later([variants](Studio& own) { own.workspace.choose_variants(variants); });
    }
  };
  add({.title = "Plain", .is_chosen = !edited}, {});
  menu.divider();
  menu.heading("View and edit");
  for (const Variant variant : listed_variants) {
    add({title_of(variant), variant_note(studio, variant), chosen.has(variant)},
        Variants::only(variant));
  }
  menu.divider();
  if (menu.item({.title = "Split against plain", .is_enabled = edited.has_value()})) {
    studio.view.compare = Compare::split;
    studio.later([](Studio& own) { own.comparison.use_plain(); });
  }
}

void draw_view_menu(Studio& studio, ButtonRow& row) {
  DebugView& view = studio.view.debug_view;
  row.add_right("view",
                {.title = view == DebugView::none ? "View" : view_titles.at(static_cast<int>(view)),
                 .is_on = view != DebugView::none,
                 .opens_menu = true});
  Menu menu("view", row.last(), px(168.0F), Align::right);
  for (std::size_t index = 0; menu && index < view_titles.size(); ++index) {
    const auto choice = static_cast<DebugView>(index);
    if (menu.item({.title = view_titles[index],
                   .is_chosen = choice == view,
                   .is_enabled = !obstacle_to(choice, studio.viewport.device_info())})) {
      view = choice;
    }
  }
}

void draw_stage_menu(Studio& studio, ButtonRow& row) {
  row.add_right("stage", {.title = "Stage", .opens_menu = true});
  Menu menu("stage", row.last(), px(168.0F), Align::right);
  if (!menu) {
    return;
  }
  const std::span<const Parameter> table = studio.scene().parameters();
  const auto kind = std::ranges::find(table, "stage.kind", &Parameter::path);
  if (kind == table.end()) {
    menu.item({.title = "This scenario has none", .is_enabled = false});
    return;
  }
  for (int index = 0; index < std::ssize(kind->field->choice_names()); ++index) {
    if (menu.item({.title = title_from_name(kind->field->choice_names()[index]),
                   .is_chosen = kind->get() == Value(index)})) {
      studio.later([index](Studio& own) { set_parameter(own, "stage.kind", Setting{index, {}}); });
    }
  }
}

void draw_capture_menu(Studio& studio, ButtonRow& row) {
  row.add_right("capture",
                {.shape = Icon::camera, .hint = "Screenshots and clips", .opens_menu = true});
  if (Menu menu("capture", row.last(), px(216.0F), Align::right); menu) {
    if (menu.item({"Take a screenshot", studio.key(KeyAction::screenshot)})) {
      studio.later(take_screenshot);
    }
    if (menu.item({"Record a clip…"})) {
      studio.later(ask_to_record_clip);
    }
  }
}

}  // namespace

void switch_comparison(Studio& studio) {
  studio.view.compare = studio.view.compare == Compare::off ? Compare::earlier : Compare::off;
}

void TopBar::draw_file_menu(Studio& studio, const Box& anchor) {
  Menu menu("file", anchor, px(264.0F));
  if (!menu) {
    return;
  }
  const auto add = [&](const Menu::Item& item, Studio::Command command) {
    if (menu.item(item)) {
      studio.later(std::move(command));
    }
  };
  const Effect* effect = studio.effect();
  const bool has_effect = effect != nullptr;
  const bool can_revert =
      is_selection_unsaved(studio) && (studio.is_on_action() || studio.is_on_scenario() ||
                                       studio.effect_files.saved_text(effect->id()) != nullptr);
  add({"New effect…", studio.key(KeyAction::new_effect)},
      [](Studio& own) { choose_new_effect(own, false); });
  add({.title = "Copy this effect…", .is_enabled = has_effect},
      [](Studio& own) { choose_new_effect(own, true); });
  add({"Open…", studio.key(KeyAction::open)}, ask_to_open);
  menu.divider();
  add({.title = "Save", .note = studio.key(KeyAction::save), .is_enabled = has_effect},
      save_selection);
  add({.title = "Save as…", .note = studio.key(KeyAction::save_as), .is_enabled = has_effect},
      save_selection_as);
  add({.title = "Go back to the saved file", .is_enabled = can_revert}, revert_selection);
  menu.divider();
  add({"Save the take…"}, [](Studio& own) { save_take_as(own); });
  add({"Clear the take"}, clear_take);
  if (!recent_.empty()) {
    menu.divider();
    menu.heading("Recent");
  }
  for (const Path& path : recent_) {
    add({path.filename().string()}, [path](Studio& own) { open_file(own, path); });
  }
  menu.divider();
  add({"Quit", studio.key(KeyAction::quit)}, ask_to_quit);
}

TopBar::Clicks TopBar::draw(Studio& studio, const Box& box, bool has_inspector) {
  const Surface surface("top", box, Surface::Pointer::stops);
  fill(box, ink::pane);
  fill(Box(box).cut_bottom(1.0F), ink::hairline);
  ButtonRow row(box.inset(px(metric::gap), 0.0F));

  // In a narrow window, what comes later is left out.
  if (row.add_left("file", {.title = "File", .opens_menu = true})) {
    recent_ = recent_effects(studio);
  }
  draw_file_menu(studio, row.last());
  if (row.add_right("play", {.title = "Play mode",
                             .hint = "Puts the editor away",
                             .key = studio.keys().editor_closer().label,
                             .style = Button::Style::framed})) {
    studio.later([](Studio& own) { own.is_editing = false; });
  }
  row.divide_left();
  draw_effect_tools(studio, row);
  row.divide_left();
  draw_undo_tools(studio, row);

  Clicks clicks;
  clicks.help = row.add_right(
      "help",
      {.shape = Icon::keyboard, .hint = "The editor's keys", .key = studio.key(KeyAction::help)});
  clicks.inspector = row.add_right(
      "inspector", {.shape = Icon::sliders,
                    .hint = has_inspector ? "Hide the inspector" : "Show the inspector",
                    .key = studio.key(KeyAction::panel)});
  draw_capture_menu(studio, row);
  row.divide_right();
  draw_stage_menu(studio, row);
  draw_view_menu(studio, row);
  draw_compare_menu(studio, row);
  row.divide_left();
  draw_variant_menu(studio, row);
  if (row.add_right("presets", {.title = "Presets", .hint = "Saved sets of values"})) {
    studio.later([](Studio& own) { show_presets(own); });
  }
  if (row.add_left("entities", {.title = "Entities",
                                .hint = "Lists what the scenario is made of",
                                .key = studio.key(KeyAction::entities),
                                .is_on = studio.is_on_scenario()})) {
    studio.later(toggle_entities);
  }
  return clicks;
}

}  // namespace cantrip
