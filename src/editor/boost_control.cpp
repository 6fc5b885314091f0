#include "editor/boost_control.hpp"

#include "editor/aim_control.hpp"

namespace cantrip {

std::optional<std::string> BoostControl::press(uint ability, Key key) {
  std::erase_if(presses_, [&](const Press& press) { return press.ability == ability; });
  if (session_.is_running(ability)) {
    session_.dismiss(ability);
    return std::nullopt;
  }
  if (const auto refusal = session_.cast(ability, session_.scene().standing_place())) {
    return refusal_text(session_, ability, *refusal);
  }
  if (key != Key::none) {
    presses_.push_back({ability, key});
  }
  return std::nullopt;
}

void BoostControl::release(Key key) {
  for (const Press& press : presses_) {
    if (press.key == key && press.is_held) {
      session_.dismiss(press.ability);
    }
  }
  std::erase_if(presses_, [&](const Press& press) { return press.key == key; });
}

void BoostControl::advance(double seconds) {
  for (Press& press : presses_) {
    // The first step passed before the key went down. Counting it would make a hold of a tap.
    press.seconds = press.seconds ? *press.seconds + seconds : 0.0;
    if (!press.is_held && press.seconds >= hold_delay && session_.is_running(press.ability)) {
      press.is_held = !session_.hold(press.ability);
    }
  }
}

bool BoostControl::is_waiting() const {
  return std::ranges::any_of(presses_,
                             [](const Press& press) { return press.seconds < hold_delay; });
}

}  // namespace cantrip
