#include "editor/handheld_control.hpp"

#include <utility>

#include "editor/commands/scenario_commands.hpp"

namespace cantrip {
namespace {

// In the order of Quality.
constexpr std::array<std::string_view, 4> quality_titles{"Low", "Medium", "High", "Ultra"};

template <typename Pressed>
std::optional<HandheldKey> key_at_place_of(const std::array<Pressed, 6>& in_order,
                                           Pressed pressed) {
  const auto found = std::ranges::find(in_order, pressed);
  return found != in_order.end() ? std::optional(static_cast<HandheldKey>(found - in_order.begin()))
                                 : std::nullopt;
}

}  // namespace

std::optional<HandheldKey> handheld_key_for(Key key) {
  return key_at_place_of({Key::up, Key::down, Key::left, Key::right, Key::enter, Key::backspace},
                         key);
}

std::optional<HandheldKey> handheld_key_for(input::PadButton button) {
  using enum input::PadButton;
  return key_at_place_of({up, down, left, right, south, east}, button);
}

void HandheldControl::operate(const Handheld::TakeEvents& events) {
  revision_ += is_out() || !events.empty() ? 1 : 0;
  try {
    studio_.session.operate(events);
  } catch (const Error& error) {
    studio_.complain(error.diagnostics());
  }
  for (const HandheldRequest& request : phone().take_requests()) {
    carry_out(request);
  }
}

void HandheldControl::show(bool out) {
  if (out != is_out()) {
    make_offer();
    operate(phone().show(studio_.session.time(), out));
  }
}

void HandheldControl::move_pointer(std::optional<PicturePoint> point) {
  const bool had_pointer = has_pointer();
  const std::uint64_t before = revision_;
  const Handheld::TakeEvents events = phone().move_pointer(studio_.session.time(), point);
  operate(events);
  // Elsewhere the pointer changes nothing, and a still picture can be kept.
  revision_ = before + (had_pointer || has_pointer() || !events.empty() ? 1 : 0);
}

void HandheldControl::press() {
  is_pressed_ = true;
  operate(phone().press(studio_.session.time()));
}

void HandheldControl::release() {
  if (std::exchange(is_pressed_, false)) {
    operate(phone().release(studio_.session.time()));
  }
}

void HandheldControl::turn_wheel(float notches) {
  phone().turn_wheel(notches);
  ++revision_;
}

void HandheldControl::navigate(HandheldKey key) {
  operate(phone().navigate(studio_.session.time(), key));
}

void HandheldControl::advance(double seconds) {
  clock_ += seconds;
  phone().set_clock(clock_);
  if (is_out()) {
    make_offer();
  }
}

void HandheldControl::carry_out(const HandheldRequest& request) {
  switch (request.kind) {
    case HandheldRequest::Kind::scenario:
      if (!request.id.empty()) {
        studio_.later([id = request.id](Studio& own) { open_shipped_scenario(own, id); });
      }
      break;
    case HandheldRequest::Kind::gpu:
      if (const auto index = static_cast<uint>(std::stoul(request.id));
          index != studio_.viewport.device_info().index) {
        wanted_gpu_ = index;
      }
      break;
    case HandheldRequest::Kind::quality:
      studio_.viewport.set_quality(static_cast<Quality>(
          std::ranges::find(quality_titles, request.id) - quality_titles.begin()));
      break;
    case HandheldRequest::Kind::editor:
      show(false);
      studio_.is_editing = true;
      break;
  }
}

// Both lists take a moment to make, so a window that never shows the handheld never makes them.
void HandheldControl::list_choices() {
  try {
    for (const gpu::DeviceInfo& device : gpu::list_devices()) {
      if (device.unusable_because.empty()) {
        offer_.gpus.push_back({std::to_string(device.index), device.name});
      }
    }
    Report told_on_opening;
    for (const ShippedScenario& scenario : shipped_scenarios(told_on_opening)) {
      shipped_.push_back(
          {scenario.id, scenario.name.empty() ? scenario.id : scenario.name, scenario.group});
    }
  } catch (const Error& error) {
    studio_.complain(error.diagnostics());
  }
}

void HandheldControl::make_offer() {
  const Viewport& viewport = studio_.viewport;
  const std::tuple state(studio_.scenario_files.revision() + studio_.scene().edition(),
                         viewport.quality(), viewport.device_info().index);
  if (offered_for_ == state) {
    return;
  }
  if (!std::exchange(offered_for_, state)) {
    list_choices();
  }
  const std::string& shipped_id = studio_.scenario_files.shipped_id();
  offer_.scenarios = shipped_;
  if (shipped_id.empty()) {
    offer_.scenarios.insert(offer_.scenarios.begin(), {"", studio_.scenario_files.title(), "File"});
  }
  for (HandheldOffer::Choice& scenario : offer_.scenarios) {
    scenario.is_current = scenario.id == shipped_id;
  }
  for (HandheldOffer::Choice& device : offer_.gpus) {
    device.is_current = device.id == std::to_string(viewport.device_info().index);
  }
  offer_.qualities.clear();
  for (const std::string_view title : quality_titles) {
    const bool is_current = title == quality_titles.at(static_cast<int>(viewport.quality()));
    offer_.qualities.push_back({std::string(title), std::string(title), "", is_current});
  }
  phone().offer(offer_);
  ++revision_;
}

}  // namespace cantrip
