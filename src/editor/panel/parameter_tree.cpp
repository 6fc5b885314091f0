#include "editor/panel/parameter_tree.hpp"

#include <utility>

#include "author/field_site.hpp"
#include "editor/ability_order.hpp"
#include "editor/hud/ability_bar.hpp"
#include "editor/panel/variant_card.hpp"
#include "editor/ui/buttons.hpp"
#include "editor/ui/menu.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float section_height = 36.0F;
constexpr float section_gap = 4.0F;
constexpr float section_foot = 6.0F;

/// While a take's edits play, the thousands of parameters are read only this often.
constexpr Ticks panel_reading_gap = ticks_per_second / 4;

std::vector<Outline::Section> leading_sections(const Scene& scene) {
  std::vector<Outline::Section> sections{{"global"}, {"aim"}};
  for (const uint index : listing_order(scene.abilities())) {
    const Effect& ability = *scene.abilities()[index];
    sections.push_back({ability.id(), ability.name(), ability.cast()});
  }
  return sections;
}

/// Of a title, from the edge of its card. The titles of groups and of all that they hold line up,
/// and a chevron hangs in the margin, so depth takes no room from the controls.
float indent_at(int depth, bool is_parameter) {
  return px(depth <= (is_parameter ? 1 : 0) ? 16.0F : 30.0F);
}

bool is_on_screen(const Box& box) {
  return ImGui::IsRectVisible(to_imgui(box.min), to_imgui(box.max));
}

/// A count in a pill, at the right of `box`, from which it is cut.
void draw_count(Box& box, int count, Ink color) {
  const ShortText digits("{}", count);
  const Box badge = box.cut_right(std::max(px(18.0F), text_width(Font::small, digits) + px(10.0F)))
                        .band(px(16.0F));
  fill(badge, faded(color, 0.16F), pill);
  text(badge, Font::small, color, digits, Align::centre);
  box.cut_right(px(metric::gap));
}

void draw_section_mark(const Outline::Entry& section, vec2 centre) {
  if (section.ability != nullptr) {
    draw_glyph(*section.ability, Box::around(centre, px(18.0F, 18.0F)),
               ink_of_ability(*section.ability), 1.1F);
  } else {
    icon(centre, Icon::sliders, ink::muted);
  }
}

}  // namespace

void ParameterTree::list_parameters() {
  const std::set<std::string> open = outline_ ? outline_->open_groups() : std::set<std::string>();
  const auto is_changed = [&studio = studio_](const Parameter& parameter, const Setting& setting) {
    const auto site = studio.variants.edited() ? studio.variants.site_of(parameter) : std::nullopt;
    if (site && site->variant) {
      return studio.variants.is_unsaved(*site);
    }
    return setting != studio.effect_files.saved_setting(parameter) &&
           !is_variant_path(parameter.path);
  };
  const auto override_of = [&studio = studio_](const Parameter& parameter) {
    return studio.variants.override_of(parameter);
  };
  outline_.emplace(studio_.scene().parameters(), leading_sections(studio_.scene()), is_changed,
                   override_of);
  outline_->open(open);
  outline_->set_filter(filter_);
}

void ParameterTree::catch_up() {
  Session& session = studio_.session;
  const std::array revisions{studio_.workspace.revision(), studio_.effect_files.revision()};
  const bool has_new_work = std::exchange(work_revisions_, revisions) != revisions;
  const bool has_new_values =
      std::exchange(session_revision_, session.revision()) != session.revision();
  if (has_new_work) {
    take_has_edits_ =
        std::ranges::any_of(session.recording().entries(), [](const Recording::Entry& entry) {
          return entry.kind == "set" && entry.role == Recording::Entry::Role::event;
        });
  }
  const bool is_stale =
      (changes_by_itself_ || take_has_edits_) &&
      std::abs(session.time() - time_) > (session.is_paused() ? 0 : panel_reading_gap);
  if (std::exchange(edition_, studio_.scene().edition()) != studio_.scene().edition()) {
    list_parameters();
  } else if (has_new_work || is_stale) {
    outline_->refresh();
  } else {
    // Within a step, values change only by a drag: of the camera, or of what was last set.
    if (has_new_values) {
      outline_->refresh("camera");
    }
    if (has_new_values && studio_.workspace.is_in_step() &&
        !studio_.workspace.last_set_path().empty()) {
      outline_->refresh(owner_of(studio_.workspace.last_set_path()));
    }
    return;
  }
  time_ = session.time();
}

void ParameterTree::open_first_groups() {
  // Everything starts closed, but for the group that says most about what has just been selected.
  for (const std::size_t row : outline_->rows()) {
    const Outline::Entry& entry = outline_->entries()[row];
    if (entry.parameter != nullptr) {
      return;
    }
    if (entry.name != "Layer") {
      outline_->open({entry.path});
      return;
    }
  }
}

bool ParameterTree::apply(const View& view) {
  const Selection& selection = studio_.selection;
  scope_.clear();
  if (view.only_selection) {
    scope_.append(selection.effect)
        .append(selection.layer.empty() ? "" : ".")
        .append(selection.layer);
  }
  if (filter_.scope == scope_ && filter_.query == view.query &&
      filter_.only_changed == view.only_changed) {
    return false;
  }
  filter_ = {std::string(view.query), view.only_changed, scope_};
  outline_->set_filter(filter_);
  if (view.only_selection && !outline_->is_filtered() && visited_.insert(filter_.scope).second) {
    open_first_groups();
  }
  return true;
}

float ParameterTree::row_height(const Outline::Entry& entry) const {
  if (entry.parameter != nullptr) {
    return parameter_row_height(entry);
  }
  return px(outline_->depth_of(entry) == 0 ? section_height : metric::row_height);
}

std::pair<float, std::size_t> ParameterTree::measure_card(std::span<const std::size_t> rows) const {
  // A card holds a group, or else the parameters that stand before the first group.
  const Outline::Entry& first = outline_->entries()[rows.front()];
  const auto belongs = [&](std::size_t row) {
    return first.parameter != nullptr ? outline_->entries()[row].parameter != nullptr
                                      : row >= rows.front() && row < first.end;
  };
  float height = first.parameter != nullptr ? px(section_foot) : 0.0F;
  std::size_t count = 0;
  for (; count < rows.size() && belongs(rows[count]); ++count) {
    height += row_height(outline_->entries()[rows[count]]);
  }
  return {height + (count > 1 || first.parameter != nullptr ? px(section_foot) : 0.0F), count};
}

void ParameterTree::draw(Box box, const View& view) {
  const bool has_other_rows = apply(view);
  const bool shows_selection = view.only_selection && !outline_->is_filtered();
  const float selection_height = shows_selection ? SelectionCard::height(studio_) : 0.0F;
  const float variant_height = shows_selection ? variant_card_height(studio_) : 0.0F;
  float height =
      variant_height + selection_height + (variant_height > 0.0F ? 3.0F : 2.0F) * px(section_gap);
  for (std::span<const std::size_t> rows = outline_->rows(); !rows.empty();) {
    const auto [card_height, count] = measure_card(rows);
    height += card_height + px(section_gap);
    rows = rows.subspan(count);
  }
  if (outline_->rows().empty()) {
    text(box.cut_top(px(64.0F)), Font::body, ink::muted, "No parameter matches", Align::centre);
  }

  const ScrollArea area("rows", box, height, has_other_rows);
  Box column = area.content();
  if (variant_height > 0.0F) {
    draw_variant_card(studio_, column.cut_top(variant_height));
    column.cut_top(px(section_gap));
  }
  if (selection_height > 0.0F) {
    const Box card = column.cut_top(selection_height);
    column.cut_top(px(section_gap));
    draw_section_card(card);
    selection_card_.draw(studio_, card);
  }
  draw_cards(column, view.focuses_first_match);
}

void ParameterTree::draw_cards(Box column, bool focuses_first_match) {
  std::optional<std::size_t> toggled;
  for (std::span<const std::size_t> rows = outline_->rows(); !rows.empty();) {
    const auto [height, count] = measure_card(rows);
    const std::span<const std::size_t> own_rows = rows.first(count);
    rows = rows.subspan(count);
    Box card = column.cut_top(height);
    column.cut_top(px(section_gap));
    if (!is_on_screen(card)) {
      continue;
    }
    draw_section_card(card);
    card.cut_top(outline_->entries()[own_rows.front()].parameter != nullptr ? px(section_foot)
                                                                            : 0.0F);

    for (const std::size_t index : own_rows) {
      const Outline::Entry& entry = outline_->entries()[index];
      const Box row = card.cut_top(row_height(entry));
      if (!is_on_screen(row)) {
        continue;
      }
      const IdScope scope(entry.parameter != nullptr ? entry.parameter->path : entry.path);
      if (entry.parameter == nullptr) {
        toggled = draw_group(index, row) ? index : toggled;
      } else {
        draw_parameter(studio_, entry,
                       {row, indent_at(outline_->depth_of(entry), true),
                        std::exchange(focuses_first_match, false)});
      }
    }
  }
  if (toggled) {
    outline_->toggle(*toggled);
  }
}

void ParameterTree::reset_group(std::size_t index, ResetTo target) {
  const std::span<const Outline::Entry> entries = outline_->entries();
  std::vector<std::string> paths;
  for (const Outline::Entry& entry : entries.subspan(index, entries[index].end - index)) {
    if (entry.parameter != nullptr) {
      paths.push_back(entry.parameter->path);
    }
  }
  studio_.later([paths, target](Studio& own) { reset_parameters(own, paths, target); });
}

bool ParameterTree::draw_group(std::size_t index, const Box& row) {
  const Outline::Entry& entry = outline_->entries()[index];
  const int depth = outline_->depth_of(entry);
  const bool is_section = depth == 0;
  const bool is_open = outline_->is_open(index);
  Box rest = row;
  const Box left_margin = rest.cut_left(indent_at(depth, false));
  const Box right_margin = rest.cut_right(px(28.0F));
  const Box tally = rest.cut_right(px(30.0F));

  const bool offers_reset =
      entry.changes > 0 && ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      row.contains(pointer_position());
  if (offers_reset && button("reset", Box::around(tally.point({0.7F, 0.5F}), px(22.0F, 22.0F)),
                             {.shape = Icon::reset, .hint = "Resets all that has changed here"})) {
    reset_group(index, ResetTo::saved);
  }
  const Touch state = touch("group", row);
  if (state.right_clicked) {
    ImGui::OpenPopup("group");
  }
  if (Menu menu("group", row, px(216.0F)); menu) {
    const bool is_in_variant = studio_.variants.edited() &&
                               entry.path.find('.') != std::string::npos &&
                               studio_.scene().find_effect(owner_of(entry.path)) != nullptr;
    if (menu.item({.title = "Reset what has changed", .is_enabled = entry.changes > 0})) {
      reset_group(index, ResetTo::saved);
    }
    if (menu.item({is_in_variant ? "Back to the plain values" : "Reset all to the defaults"})) {
      reset_group(index, ResetTo::usual);
    }
  }

  if (state.lit()) {
    fill(row.inset(px(4.0F), is_section ? px(4.0F) : px(1.0F)), ink::raised,
         metric::control_radius);
  }
  icon(is_section ? right_margin.point({0.43F, 0.5F}) : left_margin.point({0.63F, 0.5F}),
       is_open ? Icon::chevron_down : Icon::chevron_right, state.lit() ? ink::text : ink::muted);
  if ((!is_open || is_section) && !offers_reset) {
    text(tally, Font::small, ink::faint, ShortText("{}", entry.matches), Align::right);
  }
  if (entry.changes > 0 && !is_open) {
    draw_count(rest, entry.changes, ink::accent);
  }
  if (entry.overrides > 0 && !is_open) {
    draw_override_mark(row);
    draw_count(rest, entry.overrides, ink::variant);
  }
  if (entry.depth == 0) {
    draw_section_mark(entry, rest.cut_left(px(26.0F)).point({0.3F, 0.5F}));
  }
  if (depth > 1) {
    text(rest, Font::caps, ink::muted, entry.title);
  } else {
    text(rest, is_section || is_open ? Font::strong : Font::body, ink::text, entry.title);
  }
  return state.clicked;
}

}  // namespace cantrip
