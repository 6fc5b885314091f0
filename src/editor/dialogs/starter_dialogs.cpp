#include "editor/dialogs/starter_dialogs.hpp"

#include "author/starters.hpp"
#include "core/text.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/panes/layer_ink.hpp"
#include "scene/starter_library.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float starter_heading_height = 28.0F;
constexpr float starter_row_height = 28.0F;
constexpr float palette_row_height = 42.0F;

void draw_starter_heading(const Box& row, std::string_view title) {
  text(row.inset(px(10.0F), 0.0F).moved(px(0.0F, 3.0F)), Font::caps, ink::muted, title);
}

/// Moves a choice with the arrow keys. Returns true if it did.
bool step_choice(std::size_t& choice, std::size_t count) {
  const std::size_t before = choice;
  choice += was_pressed(Key::down) && choice + 1 < count ? 1 : 0;
  choice -= was_pressed(Key::up) && choice > 0 ? 1 : 0;
  return choice != before;
}

class NewEffectDialog final : public Dialog {
 public:
  NewEffectDialog(const Studio& studio, bool copies_selection)
      : Dialog("New effect", {640.0F, 620.0F}) {
    for (EffectTemplate& one : effect_templates()) {
      sources_.push_back({Kind::from_template, std::move(one)});
    }
    std::ranges::stable_partition(sources_, [](const Origin& source) {
      return source.about.effect.find("layers")->children.empty();
    });
    for (const EffectSource& starter : starter_sources()) {
      sources_.push_back({Kind::starter, described_starter(starter), ArtFolder(starter.folder)});
    }
    for (const Effect& effect : studio.scene().effects()) {
      if (copies_selection && &effect == studio.effect()) {
        chosen_ = sources_.size();
        name_.set(effect.name() + " Copy");
      }
      const EffectDraft& draft = *studio.workspace.work().effects.at(effect.id());
      sources_.push_back(
          {Kind::loaded,
           {effect.id(), effect.name(), fmt::format("{} layers", effect.data().layers.size()),
            JsonValue::parse(draft.text)},
           draft.art});
    }
  }

 private:
  enum class Kind { from_template, starter, loaded };

  static constexpr std::array<std::string_view, 3> headings{
      "Start from a template", "Or from the library", "Or copy an effect"};

  struct Origin {
    Kind kind = Kind::from_template;
    EffectTemplate about;
    ArtFolder art = ArtFolder();
  };

  bool starts_kind(std::size_t index) const {
    return index == 0 || sources_[index].kind != sources_[index - 1].kind;
  }

  /// A starter brings a name, unless the user has typed one.
  void offer_name() {
    if (name_.words() == suggested_) {
      const Origin& source = sources_[chosen_];
      suggested_ = source.kind == Kind::starter ? "My " + source.about.title : "";
      name_.set(suggested_);
    }
    name_.wants_focus = true;
  }

  void draw_sources(const Box& box) {
    fill(box, ink::well, metric::control_radius);
    float height = 0.0F;
    for (std::size_t index = 0; index < sources_.size(); ++index) {
      height += px(starter_row_height) + (starts_kind(index) ? px(starter_heading_height) : 0.0F);
    }
    const ScrollArea area("sources", box.inset(px(4.0F)), height, false);
    const std::size_t before = chosen_;
    const bool reveals = step_choice(chosen_, sources_.size()) || std::exchange(is_new_, false);
    Box rest = area.content();
    for (std::size_t index = 0; index < sources_.size(); ++index) {
      const Origin& source = sources_[index];
      if (starts_kind(index)) {
        draw_starter_heading(rest.cut_top(px(starter_heading_height)),
                             headings.at(static_cast<std::size_t>(source.kind)));
      }
      const IdScope scope(index);
      const Box row = rest.cut_top(px(starter_row_height));
      if (draw_list_row(row, std::nullopt, source.about.title, source.about.help, index == chosen_)
              .clicked) {
        chosen_ = index;
        name_.wants_focus = true;
      }
      if (reveals && index == chosen_) {
        area.reveal(row);
      }
    }
    if (chosen_ != before) {
      offer_name();
    }
  }

  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    const bool entered = name_.draw(body.cut_top(px(32.0F)), "Its name, such as Frost Nova");
    body.cut_top(px(metric::gap));
    draw_sources(body);
    const Origin& source = sources_[chosen_];
    if (source.kind == Kind::starter &&
        foot.add_left("play", {.title = "Cast it as it is",
                               .shape = Icon::play,
                               .hint = "Loads the library's own, and makes no copy",
                               .style = Button::Style::framed})) {
      studio.conclude([id = source.about.id](Studio& own) { play_starter(own, id); });
    }
    const bool can_create = !name_.words().empty();
    if (add_answer(foot, "Create", true, can_create) || (entered && can_create)) {
      studio.conclude([source, name = std::string(name_.words())](Studio& own) {
        create_effect(own, source.about.effect, name, source.art);
      });
    }
  }

  std::vector<Origin> sources_;  ///< In order of kind. There are always templates.
  std::size_t chosen_ = 0;
  bool is_new_ = true;
  TextBox name_;
  std::string suggested_;
};

class PaletteDialog final : public Dialog {
 public:
  PaletteDialog() : Dialog("Add a layer", {360.0F, 560.0F}), starters_(layer_starters()) {
    filter();
  }

  bool tries_things_on() const override { return true; }

 private:
  void try_on_chosen(Studio& studio) {
    const LayerStarter* wanted = shown_.empty() ? nullptr : shown_[chosen_];
    if (std::exchange(tried_, wanted) != wanted) {
      studio.later([layer = wanted != nullptr ? std::optional(wanted->layer) : std::nullopt](
                       Studio& own) { try_on_layer(own, layer); });
    }
  }

  static Touch draw_starter(const Box& row, const LayerStarter& starter, bool is_chosen) {
    const Touch state = touch("starter", row);
    if (is_chosen) {
      fill(row, faded(ink::accent, 0.16F), metric::control_radius);
    }
    Box rest = row.inset(px(10.0F), px(4.0F));
    icon(rest.cut_left(px(24.0F)).point({0.3F, 0.5F}), icon_of_type(starter.layer.text_of("type")),
         is_chosen ? ink::accent : ink::muted);
    Box title = rest.cut_top(px(18.0F));
    text(title.cut_right(px(64.0F)), Font::small, ink::faint, starter.layer.text_of("type"),
         Align::right);
    text(title, Font::body, is_chosen ? ink::accent : ink::text, starter.title);
    text(rest, Font::small, ink::muted, starter.help);
    return state;
  }

  void filter() {
    const std::string wanted = lower_case(query_.words());
    shown_.clear();
    for (const LayerStarter& starter : starters_) {
      const std::string words = fmt::format("{} {} {} {}", starter.title, starter.group,
                                            starter.layer.text_of("type"), starter.help);
      if (lower_case(words).find(wanted) != std::string::npos) {
        shown_.push_back(&starter);
      }
    }
    // A title that is typed out comes before one that only starts so, and that before the rest.
    std::ranges::stable_sort(shown_, {}, [&](const LayerStarter* starter) {
      const std::string title = lower_case(starter->title);
      return title == wanted ? 0 : title.starts_with(wanted) ? 1 : 2;
    });
    filtered_by_ = query_.words();
    chosen_ = 0;
  }

  bool starts_group(std::size_t index) const {
    return filtered_by_.empty() && (index == 0 || shown_[index]->group != shown_[index - 1]->group);
  }

  /// Returns true if one was clicked.
  bool draw_starters(const Box& box, bool rewinds) {
    fill(box, ink::well, metric::control_radius);
    if (shown_.empty()) {
      text(box, Font::body, ink::faint, "No layer matches", Align::centre);
    }
    float height = 0.0F;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
      height += px(palette_row_height) + (starts_group(index) ? px(starter_heading_height) : 0.0F);
    }
    const ScrollArea area("starters", box.inset(px(4.0F)), height, rewinds);
    const bool reveals = step_choice(chosen_, shown_.size());
    Box rest = area.content();
    const bool has_moved =
        ImGui::GetIO().MouseDelta.x != 0.0F || ImGui::GetIO().MouseDelta.y != 0.0F;
    bool clicked = false;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
      if (starts_group(index)) {
        draw_starter_heading(rest.cut_top(px(starter_heading_height)), shown_[index]->group);
      }
      const IdScope scope(index);
      const Box row = rest.cut_top(px(palette_row_height));
      const Touch state = draw_starter(row, *shown_[index], index == chosen_);
      chosen_ = state.clicked || (state.hovered && has_moved) ? index : chosen_;
      clicked = clicked || state.clicked;
      if (reveals && index == chosen_) {
        area.reveal(row);
      }
    }
    return clicked;
  }

  void draw_body(Studio& studio, Box body, ButtonRow& foot) override {
    const bool entered = query_.draw(body.cut_top(px(32.0F)), "Search: sparks, smoke, light, ring");
    const bool has_changed = query_.words() != filtered_by_;
    if (has_changed) {
      filter();
    }
    body.cut_top(px(metric::gap));
    const bool clicked = draw_starters(body, has_changed);
    try_on_chosen(studio);
    if (foot.add_left("include", {.title = "Include…",
                                  .shape = Icon::nested,
                                  .hint = "Adds a layer that plays another effect's file",
                                  .style = Button::Style::framed})) {
      studio.conclude(ask_to_include);
    }
    if ((add_answer(foot, "Add", true, !shown_.empty()) || clicked || entered) && !shown_.empty()) {
      studio.conclude([layer = shown_[chosen_]->layer](Studio& own) { add_new_layer(own, layer); });
    }
  }

  std::vector<LayerStarter> starters_;
  std::vector<const LayerStarter*> shown_;
  std::size_t chosen_ = 0;
  TextBox query_;
  std::string filtered_by_;
  const LayerStarter* tried_ = nullptr;
};

}  // namespace

void choose_new_effect(Studio& studio, bool copies_selection) {
  studio.dialog = std::make_unique<NewEffectDialog>(studio, copies_selection);
}

void choose_new_layer(Studio& studio) {
  if (studio.effect() != nullptr) {
    if (!studio.cast()) {
      start_recasting(studio);
    }
    studio.workspace.finish_step();
    studio.dialog = std::make_unique<PaletteDialog>();
  }
}

}  // namespace cantrip
