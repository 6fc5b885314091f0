#include "editor/panel/control.hpp"

#include <utility>

#include "editor/art/asset_control.hpp"
#include "editor/ui/color_widgets.hpp"
#include "editor/ui/ramp_widgets.hpp"

namespace cantrip {
namespace {

using namespace ui;

constexpr float number_width = 72.0F;
constexpr float component_height = 24.0F;

ShortText number_text(double value) {
  if (std::abs(value) >= 1e7) {
    return ShortText("{:.3g}", value);
  }
  return std::abs(value) >= 1000.0 ? ShortText("{:.0f}", value) : ShortText("{:.4g}", value);
}

std::string_view unit_text(const Field& field) {
  const std::string_view unit = field.unit_name;
  return unit == "deg" ? "°" : unit.substr(unit.starts_with("1/") ? 1 : 0);
}

bool is_bounded(double limit) {
  return std::abs(limit) < largest_field_value;
}

/// A side that the field leaves open reaches a few times as far as the initial value.
SliderScale scale_for(const Field& field, float initial) {
  const double reach = std::max(4.0 * std::abs(initial), 1.0);
  const double low = is_bounded(field.slider_min) ? field.slider_min : -reach;
  const double high = is_bounded(field.slider_max) ? field.slider_max : std::max(low, 0.0) + reach;
  return SliderScale::around(initial, static_cast<float>(std::min(low, high - 1e-6)),
                             static_cast<float>(high), field.type == FieldType::integer);
}

/// The control for each type of value. Each returns true if it changed the value that it is given.
class Control {
 public:
  Control(const Parameter& parameter, const ControlLook& look)
      : field_(*parameter.field),
        initial_(parameter.initial.value),
        box_(look.box),
        color_(look.is_changed ? look.color : faded(look.color, 0.62F)),
        takes_focus_(look.takes_focus),
        axes_(look.axes) {}

  /// What was typed, as the text of the whole value.
  std::optional<std::string> typed;

  bool operator()(float& value) {
    return number(box_, value, std::get<float>(initial_), ShortText("{}", value));
  }

  bool operator()(int& value) {
    if (field_.type == FieldType::choice) {
      return dropdown("choice", line().inset(px(4.0F), 0.0F), value, field_.choice_names());
    }
    auto slid = static_cast<float>(value);
    const bool changed =
        number(box_, slid, static_cast<float>(std::get<int>(initial_)), ShortText("{}", value));
    value = changed ? static_cast<int>(slid) : value;
    return changed;
  }

  bool operator()(bool& value) { return toggle("toggle", line(), value); }

  bool operator()(Color& value) {
    Box rest = line();
    const ShortText hex = hex_text(value);
    type_in(rest.cut_right(px(number_width + 8.0F)), {.content = hex});
    return color_swatch("swatch", rest.inset(px(4.0F), px(3.0F)), value);
  }

  template <int Count>
  bool operator()(glm::vec<Count, float>& value) {
    bool changed = false;
    Box rest = box_.inset(0.0F, px(2.0F));
    for (int axis = 0; axis < Count; ++axis) {
      const IdScope scope(axis);
      const Box row = rest.cut_top(px(component_height));
      text(Box(row).moved({-px(12.0F), 0.0F}), Font::caps, ink::faint, axes_.substr(axis, 1));
      const bool had_text = typed.has_value();
      changed |= number(row, value[axis], components(initial_)[axis], ShortText("{}", value[axis]));
      if (typed && !had_text) {
        typed = with_component(std::span<const float>(&value.x, Count), axis, *typed);
      }
    }
    return changed;
  }

  bool operator()(Range& value) {
    Box rest = line();
    const ShortText content("{}, {}", value.min, value.max);
    const ShortText shown = value.min == value.max
                                ? number_text(value.min)
                                : ShortText("{}–{}", std::string_view(number_text(value.min)),
                                            std::string_view(number_text(value.max)));
    const float needed = text_width(Font::body, shown) + text_width(Font::small, unit_text(field_));
    // The slider keeps its length while it is dragged, so long numbers lose their unit instead.
    const bool has_room = needed + px(10.0F) <= px(number_width);
    type_in(rest.cut_right(px(number_width)),
            {.content = content, .shown = shown, .unit = has_room ? unit_text(field_) : ""});
    return slider("range", rest, value, scale_for(field_, std::get<Range>(initial_).max), color_);
  }

  bool operator()(Gradient& value) {
    return gradient_editor("gradient", box_.inset(0.0F, px(4.0F)), value);
  }

  bool operator()(Curve& value) {
    return curve_editor("curve", box_.inset(px(4.0F)), value,
                        {static_cast<float>(field_.min), static_cast<float>(field_.max)});
  }

  /// Text is the value itself, so it needs no parsing.
  std::optional<std::string_view> words(std::string_view value) {
    focus_if_asked();
    return text_field("##words", line().inset(px(4.0F), 0.0F),
                      {.content = value, .align = Align::left, .framed = true});
  }

 private:
  static std::string with_component(std::span<const float> values, std::size_t replaced,
                                    const std::string& replacement) {
    std::string whole;
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
      whole += axis > 0 ? "," : "";
      whole += axis == replaced ? replacement : fmt::format("{}", values[axis]);
    }
    return whole;
  }

  Box line() const { return box_.band(px(metric::control_height)); }

  void focus_if_asked() {
    if (std::exchange(takes_focus_, false)) {
      ImGui::SetKeyboardFocusHere();
    }
  }

  void type_in(const Box& box, const TextField& field) {
    focus_if_asked();
    if (const std::optional<std::string_view> entered = text_field("##typed", box, field)) {
      typed = *entered;
    }
  }

  bool number(const Box& box, float& value, float initial, std::string_view exact) {
    Box rest = box.band(px(metric::control_height));
    const bool is_endless = field_.unit_name == "s" && value > max_seconds / 2.0;
    type_in(rest.cut_right(px(number_width)),
            {.content = exact,
             .shown = is_endless ? ShortText("Endless") : number_text(value),
             .unit = is_endless ? "" : unit_text(field_)});
    return slider("slider", rest, value, scale_for(field_, initial), color_);
  }

  const Field& field_;
  const Value& initial_;
  Box box_;
  Ink color_;
  bool takes_focus_;
  std::string_view axes_;
};

}  // namespace

float control_height(const Field& field) {
  if (field.asset != AssetKind::none) {
    return px(asset_control_height);
  }
  switch (field.type) {
    case FieldType::vector2:
      return 2.0F * px(component_height) + px(4.0F);
    case FieldType::vector3:
      return 3.0F * px(component_height) + px(4.0F);
    case FieldType::gradient:
      return px(34.0F);
    case FieldType::curve:
      return px(68.0F);
    default:
      return px(metric::row_height);
  }
}

std::optional<SettingRequest> draw_control(const Parameter& parameter, const Value& value,
                                           const ControlLook& look) {
  Control control(parameter, look);
  const auto edit = [&]<typename Type>(const Type& shown) -> std::optional<SettingRequest> {
    if constexpr (std::is_same_v<Type, std::string>) {
      if (const std::optional<std::string_view> words = control.words(shown)) {
        return Setting{std::string(*words), {}};
      }
    } else if (Type copy = shown; control(copy)) {
      return Setting{copy, {}};
    } else if (control.typed) {
      return *control.typed;
    }
    return std::nullopt;
  };
  return std::visit(edit, value);
}

ShortText limits_text(const Field& field) {
  const bool has_limits = field.type != FieldType::choice && field.type != FieldType::boolean &&
                          is_bounded(field.min) && is_bounded(field.max);
  if (!has_limits) {
    return ShortText("");
  }
  return ShortText("{} to {}{}{}", std::string_view(number_text(field.min)),
                   std::string_view(number_text(field.max)), field.unit_name.empty() ? "" : " ",
                   field.unit_name);
}

}  // namespace cantrip
