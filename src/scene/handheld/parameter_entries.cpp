#include "scene/handheld/parameter_entries.hpp"

#include "core/text.hpp"
#include "scene/scene_state.hpp"

namespace cantrip {
namespace {

/// A slider has at least this many steps, and fewer than ten times as many.
constexpr double fewest_slider_steps = 50.0;

/// A row that `show` brings up to date while its parameter applies.
MenuEntry entry_of(const Menu& menu, const Parameter& parameter, gui::Row row,
                   std::function<void(gui::Row&)> show) {
  row.is_locked = menu.context().scene.links.sets(parameter);
  return {std::move(row), {.refresh = [&parameter, show = std::move(show)](gui::Row& shown) {
            shown.is_hidden = !shown.is_locked && !parameter.applies();
            show(shown);
          }}};
}

std::string with_unit(std::string number, const Field& field) {
  if (field.unit_name == "deg") {
    return number + "°";
  }
  return field.unit_name.empty() ? std::move(number) : number + ' ' + std::string(field.unit_name);
}

std::string plain_value(const Parameter& parameter) {
  if (parameter.field->type == FieldType::color) {
    return hex_color(std::get<Color>(parameter.get()));
  }
  return text_of(datum_of(parameter));
}

/// The choices of a parameter that lists them, joined by commas.
std::string listed_choices(const Parameter& parameter, const Stat* lister) {
  if (lister != nullptr) {
    return text_of(lister->read());
  }
  std::string joined;
  for (const std::string_view name : parameter.field->choice_names()) {
    joined.append(name).push_back(',');
  }
  return joined;
}

std::vector<PickerChoice> split_choices(std::string_view joined, const Field& field) {
  std::vector<PickerChoice> choices;
  while (!joined.empty()) {
    std::string_view name = joined.substr(0, joined.find(','));
    joined.remove_prefix(std::min(name.size() + 1, joined.size()));
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    const Value value = field.type == FieldType::choice ? Value(static_cast<int>(choices.size()))
                                                        : Value(std::string(name));
    choices.push_back({title_from_name(name), {value}});
  }
  return choices;
}

void stock_choices(MenuPage& page, SceneState& scene, const Parameter& parameter,
                   std::span<const PickerChoice> choices) {
  page.clear();
  page.add_header("");
  for (const PickerChoice& choice : choices) {
    const Setting& setting = choice.setting;
    page.add(
        {{.kind = gui::RowKind::choice, .title = choice.title},
         {.refresh = [&parameter, setting](
                         gui::Row& row) { row.level = parameter.setting() == setting ? 1 : 0; },
          .tap = [&scene, &parameter,
                  setting](Ticks time) { scene.set(time, parameter, setting); }}});
  }
  page.add_footer(std::string(parameter.field->help));
}

}  // namespace

SliderRange slider_range_between(double min, double max, const Field& field) {
  const double step = std::pow(10.0, std::floor(std::log10((max - min) / fewest_slider_steps)));
  return {min, max, field.type == FieldType::integer ? std::max(step, 1.0) : step};
}

std::optional<SliderRange> slider_range_of(const Field& field) {
  const bool is_number = field.type == FieldType::number || field.type == FieldType::integer;
  if (!is_number || field.slider_min <= -largest_field_value ||
      field.slider_max >= largest_field_value || field.slider_min >= field.slider_max) {
    return std::nullopt;
  }
  return slider_range_between(field.slider_min, field.slider_max, field);
}

bool lists_its_choices(const Parameter& parameter, const SceneScope& scope) {
  const FieldType type = parameter.field->type;
  return type == FieldType::choice ||
         (type == FieldType::text && scope.find_stat(parameter.path + 's') != nullptr);
}

MenuEntry switch_entry(Menu& menu, const Parameter& parameter, std::string title) {
  MenuEntry entry = entry_of(
      menu, parameter, {.kind = gui::RowKind::toggle, .title = std::move(title)},
      [&parameter](gui::Row& row) { row.level = std::get<bool>(parameter.get()) ? 1 : 0; });
  entry.role.tap = [&scene = menu.context().scene, &parameter](Ticks time) {
    scene.set(time, parameter, {!std::get<bool>(parameter.get())});
  };
  return entry;
}

MenuEntry slider_entry(Menu& menu, const Parameter& parameter, std::string title,
                       const SliderRange& range) {
  const double digits = std::clamp(std::ceil(-std::log10(range.step) - 1e-6), 0.0, 9.0);
  MenuEntry entry =
      entry_of(menu, parameter, {.kind = gui::RowKind::slider, .title = std::move(title)},
               [&parameter, range, digits](gui::Row& row) {
                 const double value = number_of(datum_of(parameter));
                 row.level = range.share_of(value);
                 // A value that is under one step would read as none, or as a whole one.
                 const bool is_slight = value != 0.0 && std::abs(value) < 0.95 * range.step;
                 row.value = with_unit(fixed_text(value, digits + (is_slight ? 1.0 : 0.0)),
                                       *parameter.field);
               });
  entry.row.rest = range.min < 0.0 && range.max > 0.0 ? range.share_of(0.0) : 0.0F;
  entry.role.range = range;
  entry.role.slide = [&scene = menu.context().scene, &parameter](Ticks time, double value) {
    const bool is_whole = parameter.field->type == FieldType::integer;
    scene.set(time, parameter,
              {is_whole ? Value(static_cast<int>(std::lround(value)))
                        : Value(static_cast<float>(value))});
  };
  return entry;
}

MenuEntry picker_entry(Menu& menu, const Parameter& parameter, std::string title,
                       std::vector<PickerChoice> choices) {
  SceneState& scene = menu.context().scene;
  const std::size_t page = menu.add_page(parameter.path, title);
  const bool is_text = parameter.field->type == FieldType::text;
  if (!choices.empty()) {
    stock_choices(menu[page], scene, parameter, choices);
  } else if (!is_text) {
    const std::string joined = listed_choices(parameter, nullptr);
    stock_choices(menu[page], scene, parameter, split_choices(joined, *parameter.field));
  } else {
    // A stat is not read until its world has been built.
    menu[page].restock = [&scene, &parameter, lister = scene.scope.find_stat(parameter.path + 's'),
                          stocked = std::string()](MenuPage& own) mutable {
      if (std::string joined = listed_choices(parameter, lister); joined != stocked) {
        stock_choices(own, scene, parameter, split_choices(joined, *parameter.field));
        stocked = std::move(joined);
      }
    };
  }

  const auto show = [&parameter, choices = std::move(choices)](gui::Row& row) {
    const auto chosen = std::ranges::find(choices, parameter.setting(), &PickerChoice::setting);
    row.value = chosen != choices.end() ? chosen->title : title_from_name(plain_value(parameter));
  };
  MenuEntry entry =
      entry_of(menu, parameter, {.kind = gui::RowKind::nav, .title = std::move(title)}, show);
  entry.role.opens = page;
  return entry;
}

MenuEntry parameter_entry(Menu& menu, const Parameter& parameter) {
  std::string title = title_from_name(parameter.path.substr(parameter.path.rfind('.') + 1));
  if (parameter.field->type == FieldType::boolean) {
    return switch_entry(menu, parameter, std::move(title));
  }
  if (lists_its_choices(parameter, menu.context().scene.scope)) {
    return picker_entry(menu, parameter, std::move(title));
  }
  if (const std::optional<SliderRange> range = slider_range_of(*parameter.field)) {
    return slider_entry(menu, parameter, std::move(title), *range);
  }
  return entry_of(menu, parameter, {.title = std::move(title)},
                  [&parameter](gui::Row& row) { row.value = plain_value(parameter); });
}

}  // namespace cantrip
