#include "editor/panel/action_page.hpp"

#include <utility>

#include "assets/model_names.hpp"
#include "author/field_site.hpp"
#include "author/marker_edits.hpp"
#include "editor/commands/action_commands.hpp"
#include "editor/dialogs/choice_dialog.hpp"
#include "editor/panel/control.hpp"
#include "editor/panel/selection_card.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float action_card_border = 6.0F;
constexpr float action_card_gap = 4.0F;
constexpr float action_heading_height = 24.0F;

/// Of a step that repeats, the menus list only this many passes.
constexpr int most_listed_passes = 8;

float height_of(const ActionRow& row) {
  return row.kind == ActionRow::Kind::field ? control_height(row.field) : px(metric::row_height);
}

float height_of(const ActionCard& card) {
  float height = 2.0F * px(action_card_border);
  for (const ActionRow& row : card.rows) {
    height += height_of(row);
  }
  return height + (card.heading.empty() ? 0.0F : px(action_heading_height));
}

void set_row(Studio& studio, const ActionRow& row, const SettingRequest& request) {
  const Parameter parameter{row.title, &row.field};
  const auto* typed = std::get_if<std::string>(&request);
  const Setting setting = typed != nullptr ? parameter.parse(*typed) : std::get<Setting>(request);
  if (row.site.part.kind == ActionPart::Kind::marker) {
    move_selected_marker(studio, as_written(std::get<float>(setting.value)));
  } else {
    set_action_value(studio, row.site, json_of(setting, row.field));
  }
}

/// It goes back to the saved file first, and from there to what it is when it is left out.
void reset_row(Studio& studio, const ActionRow& row) {
  const JsonValue& saved = studio.action_file()->saved()->file;
  if (row.site.part.kind != ActionPart::Kind::marker) {
    const JsonValue* old = row.is_changed ? value_at(saved, row.site) : nullptr;
    set_action_value(studio, row.site, old != nullptr ? std::optional(*old) : std::nullopt);
  } else if (const auto old = find_marker(saved, *studio.scene().action(), row.site.part.marker);
             old && row.is_changed) {
    move_selected_marker(studio, old->seconds);
  } else {
    use_models_marker(studio);
  }
}

/// Looks like a dropdown, and opens a dialog.
void draw_picker(Studio& studio, const Box& box, std::string_view shown, void (*choose)(Studio&)) {
  const Touch state = touch("picker", box);
  fill(box, ink::well, metric::control_radius);
  outline(box, state.lit() ? ink::faint : ink::hairline, metric::control_radius);
  Box words = box.inset(px(7.0F), 0.0F);
  icon(words.cut_right(px(12.0F)).centre(), Icon::chevron_right, ink::muted);
  text(words, Font::body, ink::text, shown);
  if (state.clicked) {
    studio.later(choose);
  }
}

void draw_effect_picker(Studio& studio, Box box, std::string_view shown) {
  const Button edit{.title = "Edit",
                    .hint = "Opens its layers. The action plays on",
                    .style = Button::Style::framed};
  if (button("edit", box.cut_right(button_width(edit)), edit)) {
    studio.later(open_cue_effect);
  }
  box.cut_right(px(6.0F));
  draw_picker(studio, box, shown, choose_cue_effect);
}

void choose_step_clip(Studio& studio) {
  const Action& action = *studio.scene().action();
  const int step = studio.is_on_action() ? find_step(action, studio.selection.part->id) : no_index;
  if (step == no_index) {
    return;
  }
  const ActionStep& own_step = action.motion->steps()[step];
  ChoiceRequest request{.title = "The clip of " + own_step.id,
                        .prompt = "Search: cast, attack, idle",
                        .nothing = "The model has no such clip",
                        .answer = "Choose"};
  for (const Clip& clip : action.motion->model()->clips) {
    request.choices.push_back(
        {"", telling_name(clip), fmt::format("{:.2f} s", clip.duration), "", Icon::clip});
  }
  if (own_step.clip != no_index) {
    request.present = own_step.clip;
  }
  request.accept = [](Studio& own, std::size_t clip) {
    set_selected_clip(own, static_cast<int>(clip));
  };
  request.try_on = [](Studio& own, std::optional<std::size_t> clip) {
    own.workspace.abandon_step();
    if (clip) {
      set_selected_clip(own, static_cast<int>(*clip));
    }
  };
  choose_from(studio, std::move(request));
}

/// Whether the menu of an edge offers it. The end of one pass is the start of the next.
bool is_listed(const Choreography& motion, const MotionBoundary& boundary) {
  const bool is_last = boundary.pass + 1 == motion.steps()[boundary.step].settings.repeat;
  return boundary.kind == Boundary::step_exit ? is_last : boundary.pass < most_listed_passes;
}

void draw_edge_menu(Studio& studio, const Box& box, std::string_view shown, CueEdge edge) {
  dropdown_box("edge", box, shown);
  Menu menu("edge", box, std::max(box.width(), px(264.0F)), Align::right);
  if (!menu) {
    return;
  }
  const Action& action = *studio.scene().action();
  const ActionPlan& plan = *studio.session.plan();
  const int cue = studio.cue().value();
  const JsonValue& written = *find_part(studio.action_file()->draft().file, *studio.selection.part);
  const JsonValue* present = written.find(key_of(edge));
  const auto add = [&](const JsonValue& moment, Ticks time, bool is_enabled) {
    // Several steps may have a marker of one name.
    const std::string title = moment_title(moment);
    const bool is_marker = moment.find("marker") != nullptr;
    const bool is_chosen =
        title == shown &&
        (!is_marker || (present != nullptr &&
                        step_of_moment(action, *present) == step_of_moment(action, moment)));
    const ShortText note("{}{}{:.2f} s", is_marker ? moment.text_of("step") : "",
                         is_marker ? ", " : "", to_seconds(time));
    if (menu.item({title, note, is_chosen, is_enabled})) {
      studio.later([edge, moment](Studio& own) { bind_selected_cue(own, edge, moment); });
    }
  };
  if (edge == CueEdge::end) {
    for (const bool keeps_length : {false, true}) {
      const std::string_view title = keeps_length ? "After its duration" : "By itself";
      if (menu.item({.title = title, .is_chosen = title == shown})) {
        studio.later([keeps_length](Studio& own) { unbind_selected_end(own, keeps_length); });
      }
    }
    menu.divider();
  } else {
    add(JsonValue::of_number(0.0), 0, true);
  }
  for (const MotionBoundary& boundary : action.motion->boundaries()) {
    const bool fits =
        edge == CueEdge::start
            ? written.find("end") == nullptr || boundary.time < plan.cues[cue].ending
            : action.cues[cue].after == no_index && boundary.time > plan.cues[cue].start;
    if (is_listed(*action.motion, boundary)) {
      add(moment_at(*action.motion, boundary), boundary.time, fits);
    }
  }
  for (int earlier = 0; edge == CueEdge::start && earlier < cue; ++earlier) {
    if (earlier == 0) {
      menu.divider();
    }
    add(end_of_cue(action.cues[earlier].id), plan.cues[earlier].ending, true);
  }
}

void draw_row_control(Studio& studio, const ActionRow& row, const Box& box) {
  using Kind = ActionRow::Kind;
  const Box line = box.inset(px(4.0F), 0.0F).band(px(metric::control_height));
  switch (row.kind) {
    case Kind::field:
      if (const auto wanted = draw_control({.field = &row.field, .initial = {row.usual}}, row.value,
                                           {box, row.is_changed})) {
        studio.later([row, wanted](Studio& own) { set_row(own, row, *wanted); });
      }
      return;
    case Kind::name:
      if (const auto typed = text_field(
              "##name", line, {.content = row.shown, .align = Align::left, .framed = true})) {
        studio.later(
            [name = std::string(*typed)](Studio& own) { rename_selected_part(own, name); });
      }
      return;
    case Kind::effect:
      return draw_effect_picker(studio, line, row.shown);
    case Kind::anchor:
      return draw_picker(studio, line, row.shown, choose_cue_anchor);
    case Kind::clip:
      return draw_picker(studio, line, row.shown, choose_step_clip);
    case Kind::start:
    case Kind::end:
      return draw_edge_menu(studio, line, row.shown,
                            row.kind == Kind::start ? CueEdge::start : CueEdge::end);
    case Kind::fact:
      return text(line.inset(px(7.0F), 0.0F), Font::body, ink::text, row.shown);
  }
}

void draw_action_row(Studio& studio, const ActionRow& row, const Box& box) {
  const IdScope within(row.site.within);
  const IdScope title_scope(row.title);
  Box rest = box;
  Box title = rest.cut_left(std::round(box.width() * 0.39F)).cut_top(px(metric::row_height));
  title.cut_left(px(16.0F));
  title.cut_right(px(14.0F));
  const Box reset = rest.cut_right(px(24.0F)).cut_top(px(metric::row_height));
  if (row.is_changed || row.is_in_file) {
    disc({title.min.x - px(7.0F), title.centre().y}, 2.0F,
         row.is_changed ? ink::accent : ink::muted);
  }
  text(title, Font::body, row.is_changed ? ink::text : ink::label, row.title);
  if (!row.help.empty()) {
    hint("help", title, row.help);
  }
  draw_row_control(studio, row, rest);

  const bool is_pointed_at =
      ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      box.contains(pointer_position());
  if ((row.is_changed || (row.is_in_file && is_pointed_at)) &&
      icon_button("reset", Box::around(reset.centre(), px(20.0F, 20.0F)), Icon::reset)) {
    studio.later([row](Studio& own) { reset_row(own, row); });
  }
}

}  // namespace

void ActionPage::draw(Studio& studio, const Box& box) {
  const ActionPart& part = *studio.selection.part;
  const std::array revisions{studio.scene().edition(), studio.session.revision(),
                             studio.effect_files.revision()};
  const bool is_another = part.kind != part_.kind;
  if (std::exchange(revisions_, revisions) != revisions || part != part_) {
    part_ = part;
    cards_ = action_cards(studio);
  }
  float height = px(action_card_gap);
  for (const ActionCard& card : cards_) {
    height += height_of(card) + px(action_card_gap);
  }

  const ScrollArea area("action", box, height, is_another);
  // What is being typed belongs to what was selected when it began.
  const IdScope scope(part.id.empty() ? part.marker.name : part.id);
  Box column = area.content();
  for (const ActionCard& card : cards_) {
    const IdScope card_scope(static_cast<std::size_t>(&card - cards_.data()));
    Box rest = column.cut_top(height_of(card));
    column.cut_top(px(action_card_gap));
    draw_section_card(rest);
    rest.cut_top(px(action_card_border));
    if (!card.heading.empty()) {
      text(rest.cut_top(px(action_heading_height)).inset(px(16.0F), 0.0F), Font::caps, ink::muted,
           card.heading);
    }
    for (const ActionRow& row : card.rows) {
      draw_action_row(studio, row, rest.cut_top(height_of(row)));
    }
  }
}

}  // namespace cantrip
