#include "editor/panel/parameter_row.hpp"

#include "author/formula_edits.hpp"
#include "author/param_edits.hpp"
#include "editor/art/asset_control.hpp"
#include "editor/panel/control.hpp"
#include "editor/panel/key_strip.hpp"
#include "editor/panel/variant_card.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float title_share = 0.39F;
constexpr float reset_width = 24.0F;
constexpr float expression_height = 26.0F;

using PathCommand = void (*)(Studio&, const std::string&);

void draw_help(const Outline::Entry& entry, const Box& row) {
  const Field& field = *entry.parameter->field;
  const float border = px(10.0F);
  const float width = row.width() - 2.0F * border;
  const float help_height = paragraph_size(Font::body, field.help, width).y;
  const float footer_height = line_height(Font::small) + px(6.0F);
  const Tooltip tooltip(row, {row.width(), help_height + footer_height + 2.0F * border});
  Box rest = tooltip.box().inset(border);
  paragraph(rest.cut_top(help_height), Font::body, ink::text, field.help);

  Box footer = rest.cut_bottom(line_height(Font::small));
  const ShortText limits = limits_text(field);
  text(footer.cut_right(text_width(Font::small, limits)), Font::small, ink::muted, limits);
  text(footer, Font::small, ink::muted, entry.parameter->path);
}

/// One row, while it is laid out.
class RowDrawer {
 public:
  RowDrawer(Studio& studio, const Outline::Entry& entry)
      : studio_(studio),
        entry_(entry),
        parameter_(*entry.parameter),
        site_(studio.variants.site_of(parameter_)) {
    const std::optional<Setting> usual = site_ ? site_->usual() : std::nullopt;
    is_in_file_ = is_in_variant() ? entry.overrides > 0 : usual && *usual != entry.setting;
  }

  void draw(const ParameterRow& row) {
    Box below = row.box;
    Box line = below.cut_top(control_height(*parameter_.field));
    const bool is_asset = parameter_.field->asset != AssetKind::none;
    const float first_line = is_asset ? line.height() : px(metric::row_height);
    const Box title_column = line.cut_left(std::round(row.box.width() * title_share));
    const Box reset = line.cut_right(px(reset_width)).cut_top(first_line);
    below.cut_left(row.indent);
    below.cut_right(px(reset_width));

    Box title = Box(title_column).cut_top(first_line);
    title.cut_left(row.indent);
    draw_title(title, row.box);

    const ControlLook look{line, entry_.changes > 0, row.takes_focus,
                           is_in_variant() ? ink::variant : ink::accent};
    // The entry may be a moment behind a take that has replaced the keys.
    if (entry_.has_keys && is_keyed(studio_.variants.in_force(parameter_).formula)) {
      draw_keyed_field(studio_, parameter_, *site_, look, below);
    } else if (is_asset) {
      draw_asset_control(studio_, parameter_, std::get<std::string>(entry_.setting.value), look);
    } else {
      request(draw_control(parameter_, entry_.setting.value, look));
      draw_expression(below);
    }
    draw_reset(Box::around(reset.centre(), px(20.0F, 20.0F)), row.box);
  }

 private:
  bool is_in_variant() const { return site_ && site_->variant; }

  void request(std::optional<SettingRequest> wanted) {
    if (wanted) {
      studio_.later([path = parameter_.path, wanted = std::move(*wanted)](Studio& own) {
        set_from_field(own, path, wanted);
      });
    }
  }

  void run(PathCommand command) {
    studio_.later([path = parameter_.path, command](Studio& own) { command(own, path); });
  }

  void reset_to(ResetTo target) {
    studio_.later(
        [path = parameter_.path, target](Studio& own) { reset_parameters(own, {path}, target); });
  }

  void draw_title(Box box, const Box& row) {
    const Touch state = touch("title", box);
    if (state.clicked || state.right_clicked) {
      ImGui::OpenPopup("field");
    }
    const bool is_lit = state.lit() || ImGui::IsPopupOpen("field");
    draw_menu(box);
    if (is_rested_on("help", box)) {
      draw_help(entry_, row);
    }
    if (entry_.overrides > 0) {
      draw_override_mark(row);
    }
    if (entry_.changes > 0 || (is_in_file_ && !is_in_variant())) {
      disc({box.min.x - px(7.0F), box.centre().y}, 2.0F,
           entry_.changes > 0 ? ink::accent : ink::muted);
    }
    // A vector's first letter hangs to the left of its control.
    box.cut_right(px(parameter_.field->type == FieldType::vector3 ? 14.0F : 0.0F));
    if (is_lit || is_hovered(row)) {
      icon(box.cut_right(px(12.0F)).centre(), Icon::more, is_lit ? ink::text : ink::faint);
    }
    const Ink color = entry_.changes > 0 || is_lit ? ink::text : ink::label;
    text(box, Font::body, entry_.overrides > 0 ? ink::variant : color, entry_.title);
  }

  void draw_menu(const Box& anchor) {
    Menu menu("field", anchor, px(216.0F));
    if (!menu) {
      return;
    }
    if (site_ && site_->part == FieldSite::Part::param) {
      add_param_items(menu);
    } else if (site_) {
      add_formula_items(menu);
    }
    if (site_ &&
        menu.item({.title = "Back to the saved value", .is_enabled = entry_.changes > 0})) {
      reset_to(ResetTo::saved);
    }
    if ((!site_ || site_->usual()) &&
        menu.item({.title = is_in_variant() ? "Back to the plain value" : "Reset to the default",
                   .is_enabled = site_ ? is_in_file_ : entry_.changes > 0})) {
      reset_to(ResetTo::usual);
    }
    if (menu.item({"Copy its path"})) {
      studio_.set_clipboard(parameter_.path);
    }
  }

  void add_formula_items(Menu& menu) {
    const Setting& setting = entry_.setting;
    const bool is_steady = site_->layer != nullptr && parameter_.field->is_steady;
    if (menu.item({.title = "Animate with keys",
                   .note = is_steady ? "steady" : "",
                   .is_enabled = site_->takes_keys() && !is_keyed(setting.formula)})) {
      run(animate_parameter);
    }
    if (menu.item({.title = "Type an expression…", .is_enabled = site_->takes_formula()})) {
      run(ask_for_expression);
    }
    if (menu.item(
            {.title = "Make it a parameter…", .is_enabled = can_become_param(*site_, setting)})) {
      run(ask_to_make_param);
    }
    if (!setting.formula.empty() &&
        menu.item({is_in_variant() ? "Make it a constant" : "Make it a plain value"})) {
      request(Setting{setting.value, {}});
    }
    menu.divider();
  }

  void add_param_items(Menu& menu) {
    if (menu.item({"Rename…"})) {
      run(ask_to_rename_param);
    }
    if (parameter_.field->type == FieldType::number && menu.item({"Set its range…"})) {
      run(ask_for_param_range);
    }
    if (menu.item({"Write its help…"})) {
      run(ask_for_param_help);
    }
    if (menu.item({"Delete, and keep its value"})) {
      run(delete_param);
    }
    menu.divider();
  }

  void draw_expression(Box box) {
    if (entry_.expression.empty()) {
      return;
    }
    box = box.cut_top(px(metric::control_height)).inset(px(4.0F), 0.0F);
    text(box.cut_left(px(14.0F)), Font::body, ink::accent, "=");
    if (const auto typed =
            text_field("##expression", box,
                       {.content = entry_.expression, .align = Align::left, .framed = true})) {
      request(std::string(*typed));
    }
  }

  /// It goes back to the file first, and from there to the default. An override goes at once.
  void draw_reset(const Box& box, const Box& row) {
    if (entry_.overrides > 0) {
      if (icon_button("reset", box, Icon::reset, ink::variant)) {
        reset_to(ResetTo::usual);
      }
      if (is_hovered(box)) {
        const JsonValue plain = json_of(parameter_.setting(), *parameter_.field);
        hint("plain", box, "Back to the plain value: " + formula_as_typed(plain));
      }
      return;
    }
    const bool can_reset = entry_.changes > 0 || (is_in_file_ && is_hovered(row));
    if (can_reset && icon_button("reset", box, Icon::reset)) {
      reset_to(entry_.changes > 0 ? ResetTo::saved : ResetTo::usual);
    }
  }

  Studio& studio_;
  const Outline::Entry& entry_;
  const Parameter& parameter_;
  std::optional<FieldSite> site_;
  bool is_in_file_ = false;  ///< Whether it differs from its field's default.
};

}  // namespace

float parameter_row_height(const Outline::Entry& entry) {
  const float below = entry.has_keys             ? key_strip_height()
                      : entry.expression.empty() ? 0.0F
                                                 : px(expression_height);
  return control_height(*entry.parameter->field) + below;
}

void draw_parameter(Studio& studio, const Outline::Entry& entry, const ParameterRow& row) {
  RowDrawer(studio, entry).draw(row);
}

}  // namespace cantrip
