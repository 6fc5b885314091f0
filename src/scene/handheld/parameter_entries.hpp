// Rows that show and set a parameter. One that a link sets is locked, and one that does nothing
// for now is hidden.
#pragma once

#include "core/text.hpp"
#include "scene/handheld/menu.hpp"

namespace cantrip {

struct PickerChoice {
  std::string title;
  Setting setting;
};

/// The part of a number's range that its field gives a slider, if that has ends.
std::optional<SliderRange> slider_range_of(const Field& field);

/// With a step of a round size.
SliderRange slider_range_between(double min, double max, const Field& field);

/// Whether it is a choice, or a text `WORLD.x` whose choices the stat `WORLD.xs` lists.
bool lists_its_choices(const Parameter& parameter, const SceneScope& scope);

MenuEntry switch_entry(Menu& menu, const Parameter& parameter, std::string title);
MenuEntry slider_entry(Menu& menu, const Parameter& parameter, std::string title,
                       const SliderRange& range);

/// Opens a page of the choices. With none given, they are those that it lists.
MenuEntry picker_entry(Menu& menu, const Parameter& parameter, std::string title,
                       std::vector<PickerChoice> choices = {});

/// Whichever of those suits its type, or else a row that only shows it.
MenuEntry parameter_entry(Menu& menu, const Parameter& parameter);

}  // namespace cantrip
