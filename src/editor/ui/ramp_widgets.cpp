#include "editor/ui/ramp_widgets.hpp"

#include <utility>

#include "editor/ui/color_widgets.hpp"

namespace cantrip::ui {
namespace {

constexpr int no_stop = -1;
constexpr float grab_radius = 9.0F;
constexpr float smallest_stop_gap = 0.002F;

/// State that a widget keeps between layouts.
template <typename Number>
Number& remembered(const char* name) {
  if constexpr (std::is_same_v<Number, int>) {
    return *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID(name), no_stop);
  } else {
    return *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(name));
  }
}

template <typename Value, typename Distance>
int stop_within_reach(const Ramp<Value>& ramp, Distance distance_to) {
  int nearest = no_stop;
  float least = px(grab_radius);
  for (uint index = 0; index < ramp.count; ++index) {
    const float distance = distance_to(ramp.storage[index]);
    if (distance < least) {
      least = distance;
      nearest = static_cast<int>(index);
    }
  }
  return nearest;
}

/// The new stop leaves the ramp's shape as it is. Gives no_stop if the ramp is full.
template <typename Value>
int add_stop(Ramp<Value>& ramp, float at) {
  if (ramp.count == ramp.max_stops) {
    return no_stop;
  }
  const Value value = ramp.at(at);
  uint index = ramp.count++;
  for (; index > 0 && ramp.storage[index - 1].at > at; --index) {
    ramp.storage[index] = ramp.storage[index - 1];
  }
  ramp.storage[index] = {at, value};
  return static_cast<int>(index);
}

template <typename Value>
void remove_stop(Ramp<Value>& ramp, int index) {
  if (ramp.count > 1) {
    std::shift_left(ramp.storage.begin() + index, ramp.storage.begin() + ramp.count, 1);
    --ramp.count;
  }
}

/// A stop does not pass its neighbours.
template <typename Value>
void move_stop(Ramp<Value>& ramp, uint index, float at) {
  const float low = index > 0 ? ramp.storage[index - 1].at + smallest_stop_gap : 0.0F;
  const float high = index + 1 < ramp.count ? ramp.storage[index + 1].at - smallest_stop_gap : 1.0F;
  if (low <= high) {
    ramp.storage[index].at = std::clamp(at, low, high);
  }
}

/// Adds and removes stops, and returns the one that is being worked on.
template <typename Value>
int grab_stop(Ramp<Value>& ramp, const Touch& state, int pointed_stop, float pointed_place) {
  int& chosen = remembered<int>("chosen");
  if (state.pressed) {
    chosen = pointed_stop != no_stop ? pointed_stop : add_stop(ramp, pointed_place);
  }
  if (state.right_clicked && pointed_stop != no_stop) {
    remove_stop(ramp, pointed_stop);
  }
  return chosen < static_cast<int>(ramp.count) ? chosen : no_stop;
}

bool has_dragged() {
  const float slack = px(3.0F);
  return ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] > slack * slack;
}

void draw_gradient(const Box& bar, const Gradient& gradient) {
  // In slices, since the stops blend in linear light and ImGui's vertices in sRGB.
  constexpr int slices = 48;
  chequer(bar);
  for (int slice = 0; slice < slices; ++slice) {
    const float from = static_cast<float>(slice) / slices;
    const float to = static_cast<float>(slice + 1) / slices;
    Box strip{bar.point({from, 0.0F}), bar.point({to, 1.0F})};
    const Ink left = ink_of(gradient.at(from));
    const Ink right = ink_of(gradient.at(to));
    // The lower part is opaque, so that the hue of a faint stop can still be judged.
    fill_across(strip.cut_bottom(px(7.0F)), left | ink::black, right | ink::black);
    fill_across(strip, left, right);
  }
  outline(bar.inset(-px(1.0F)), make_ink(0x2b313d), 4.0F, 2.0F);
}

/// From zero to a little beyond the curve, so that there is room to drag a stop further.
Range plot_range(const Curve& curve, Range legal) {
  constexpr float headroom = 1.4F;
  Range range;
  for (const Curve::Stop& stop : curve.stops()) {
    range = {std::min(range.min, stop.value * headroom),
             std::max(range.max, stop.value * headroom)};
  }
  range.max = range.max > range.min ? range.max : 1.0F;
  return {std::max(range.min, legal.min), std::min(range.max, legal.max)};
}

void draw_curve_line(const Box& plot, std::span<const vec2> line) {
  // Bare triangles, since smoothed edges would show between the pieces.
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImDrawListFlags flags =
      std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (std::size_t index = 1; index < line.size(); ++index) {
    const vec2 from = line[index - 1];
    const vec2 to = line[index];
    list.AddQuadFilled(to_imgui(from), to_imgui(to), {to.x, plot.max.y}, {from.x, plot.max.y},
                       faded(ink::accent, 0.10F));
  }
  list.Flags = flags;
  stroke(line, ink::accent, 1.5F);
}

}  // namespace

bool gradient_editor(const char* name, const Box& box, Gradient& gradient) {
  const IdScope scope(ImGui::GetID(name));
  const Gradient before = gradient;
  const Touch state = touch("bar", box, Cursor::slide);
  const Box bar = box.inset(px(6.0F), 0.0F).cut_top(box.height() - px(7.0F));
  const float place = SliderScale{}.value_at(bar.fraction(state.pointer).x);
  const auto centre_of = [&](const Gradient::Stop& stop) { return bar.point({stop.at, 1.0F}); };
  const int pointed = stop_within_reach(gradient, [&](const Gradient::Stop& stop) {
    return std::abs(centre_of(stop).x - state.pointer.x);
  });

  const int chosen = grab_stop(gradient, state, pointed, place);
  if (chosen != no_stop) {
    if (state.held && has_dragged()) {
      move_stop(gradient, chosen, place);
    } else if (state.clicked && !has_dragged()) {
      ImGui::OpenPopup("color");
    }
    color_picker("color", box, gradient.storage[chosen].value);
  }

  draw_gradient(bar, gradient);
  const bool is_busy = state.held || ImGui::IsPopupOpen("color");
  const int lit = is_busy ? chosen : state.hovered ? pointed : no_stop;
  for (uint index = 0; index < gradient.count; ++index) {
    const Gradient::Stop& stop = gradient.storage[index];
    disc(centre_of(stop), 6.5F, faded(ink::black, 0.6F));
    disc(centre_of(stop), 5.5F, std::cmp_equal(index, lit) ? ink::accent : ink::text);
    disc(centre_of(stop), 4.0F, ink_of(stop.value) | ink::black);
  }
  return gradient != before;
}

bool curve_editor(const char* name, const Box& box, Curve& curve, Range legal) {
  const IdScope scope(ImGui::GetID(name));
  const Curve before = curve;
  const Touch state = touch("plot", box, Cursor::crosshair);
  if (!state.held || state.pressed) {
    const Range fitted = plot_range(curve, legal);
    remembered<float>("low") = fitted.min;
    remembered<float>("high") = fitted.max;
  }
  const SliderScale height{.min = remembered<float>("low"), .max = remembered<float>("high")};
  const Box plot = box.inset(px(metric::gap));
  const auto point_of = [&](const Curve::Stop& stop) {
    return plot.point({stop.at, 1.0F - height.place_of(stop.value)});
  };
  const vec2 place = plot.fraction(state.pointer);
  const float at = SliderScale{}.value_at(place.x);
  const int pointed = stop_within_reach(
      curve, [&](const Curve::Stop& stop) { return glm::distance(point_of(stop), state.pointer); });

  const int chosen = grab_stop(curve, state, pointed, at);
  if (chosen != no_stop && state.held && (has_dragged() || pointed == no_stop)) {
    move_stop(curve, chosen, at);
    curve.storage[chosen].value = height.value_at(1.0F - place.y);
  }

  fill(box, ink::well, metric::control_radius);
  outline(box, state.lit() ? ink::faint : ink::hairline, metric::control_radius);
  std::array<vec2, Curve::max_stops + 2> line{point_of({0.0F, curve.at(0.0F)})};
  std::ranges::transform(curve.stops(), line.begin() + 1, point_of);
  line[curve.count + 1] = point_of({1.0F, curve.at(1.0F)});
  draw_curve_line(plot, std::span(line).first(curve.count + 2));

  const int lit = state.held ? chosen : state.hovered ? pointed : no_stop;
  for (uint index = 0; index < curve.count; ++index) {
    disc(point_of(curve.storage[index]), std::cmp_equal(index, lit) ? 4.5F : 3.0F, ink::text);
  }
  if (lit != no_stop && std::cmp_less(lit, curve.count)) {
    const Curve::Stop& stop = curve.storage[lit];
    text(Box(plot).cut_top(px(8.0F)), Font::small, ink::label,
         ShortText("{:.3g} at {:.2g}", stop.value, stop.at),
         stop.at > 0.5F ? Align::left : Align::right);
  } else {
    const Curve::Stop peak = std::ranges::max(curve.stops(), {}, &Curve::Stop::value);
    text(Box(plot).cut_top(px(4.0F)), Font::small, ink::faint, ShortText("peak {:.3g}", peak.value),
         peak.at > 0.5F ? Align::left : Align::right);
  }
  return curve != before;
}

}  // namespace cantrip::ui
