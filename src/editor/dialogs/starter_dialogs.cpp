#include "editor/dialogs/starter_dialogs.hpp"

#include "author/starters.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/choice_dialog.hpp"
#include "editor/panes/layer_ink.hpp"
#include "scene/starter_library.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float starter_row_height = 28.0F;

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
      height += px(starter_row_height) + (starts_kind(index) ? px(list_heading_height) : 0.0F);
    }
    const ScrollArea area("sources", box.inset(px(4.0F)), height, false);
    const std::size_t before = chosen_;
    const bool reveals = step_choice(chosen_, sources_.size()) || std::exchange(is_new_, false);
    Box rest = area.content();
    for (std::size_t index = 0; index < sources_.size(); ++index) {
      const Origin& source = sources_[index];
      if (starts_kind(index)) {
        draw_list_heading(rest.cut_top(px(list_heading_height)),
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

}  // namespace

void choose_new_effect(Studio& studio, bool copies_selection) {
  studio.dialog = std::make_unique<NewEffectDialog>(studio, copies_selection);
}

void choose_new_layer(Studio& studio) {
  if (studio.effect() == nullptr) {
    return;
  }
  if (!studio.cast()) {
    start_recasting(studio);
  }
  ChoiceRequest request{.title = "Add a layer",
                        .prompt = "Search: sparks, smoke, light, ring",
                        .nothing = "No layer matches",
                        .answer = "Add",
                        .other = {.title = "Include…",
                                  .shape = Icon::nested,
                                  .hint = "Adds a layer that plays another effect's file"},
                        .on_other = ask_to_include};
  const auto starters = std::make_shared<const std::vector<LayerStarter>>(layer_starters());
  for (const LayerStarter& starter : *starters) {
    const std::string type(starter.layer.text_of("type"));
    request.choices.push_back(
        {starter.group, starter.title, type, starter.help, icon_of_type(type)});
  }
  request.accept = [starters](Studio& own, std::size_t index) {
    add_new_layer(own, starters->at(index).layer);
  };
  request.try_on = [starters](Studio& own, std::optional<std::size_t> index) {
    try_on_layer(own, index ? std::optional(starters->at(*index).layer) : std::nullopt);
  };
  choose_from(studio, std::move(request));
}

}  // namespace cantrip
