#include "editor/hud/announcer.hpp"

#include <utility>

#include "scenario/scenario.hpp"

namespace cantrip {
namespace {

constexpr double keys_toast_seconds = 4.0;

}  // namespace

ui::ShortText moving_keys(const Keymap& keys) {
  return ui::ShortText("{} {} {} {}", keys.label_of(KeyAction::walk_forward),
                       keys.label_of(KeyAction::walk_left), keys.label_of(KeyAction::walk_back),
                       keys.label_of(KeyAction::walk_right));
}

std::string keys_of_mode(const Keymap& keys, CameraMode mode) {
  std::string words(moving_keys(keys));
  const auto add = [&](KeyAction action, std::string_view meaning) {
    if (!keys.label_of(action).empty()) {
      words += fmt::format("  ·  {} {}", keys.label_of(action), meaning);
    }
  };
  if (mode == CameraMode::fly) {
    words += " to fly  ·  Drag to look";
    add(KeyAction::rise, "up");
    add(KeyAction::sink, "down");
    add(KeyAction::hurry, "faster");
  } else if (mode == CameraMode::walk) {
    words += " to walk  ·  Click to look";
    add(KeyAction::hurry, "to run");
    add(KeyAction::jump, "to jump");
    add(KeyAction::use, "to use");
  } else {
    words += " to walk  ·  An ability's key, then a click, to cast";
  }
  add(KeyAction::handheld, "for the handheld");
  return words;
}

const ToastPlan* toast_at(const Scenario& scenario, Ticks time) {
  const ToastPlan* latest = nullptr;
  for (const Entity& entity : scenario.entities) {
    const auto* plan = entity.as<ToastPlan>();
    if (plan != nullptr && plan->start() <= time &&
        (latest == nullptr || plan->start() >= latest->start())) {
      latest = plan;
    }
  }
  return latest != nullptr && time < latest->end() ? latest : nullptr;
}

void Announcer::start_again() {
  told_until_ = -1;
  told_mode_.reset();
}

void Announcer::follow(const Scene& scene, Ticks time, const Keymap& keys, KeyContext context) {
  if (std::exchange(edition_, scene.edition()) != scene.edition()) {
    plans_.clear();
    for (const Entity& entity : scene.scenario()->entities) {
      if (const auto* plan = entity.as<ToastPlan>()) {
        plans_.push_back(*plan);
      }
    }
    std::ranges::stable_sort(plans_, {}, &ToastPlan::start);
  }
  const auto next = std::ranges::upper_bound(plans_, time, {}, &ToastPlan::start);
  if (next != plans_.begin() && std::prev(next)->start() > told_until_) {
    const ToastPlan& plan = *std::prev(next);
    toast_.show(plan.text, Toast::Tone::remark, plan.milliseconds / 1000.0);
  }
  told_until_ = std::max(told_until_, time);

  // The opening one waits its turn.
  if (told_mode_ != context.mode && (told_mode_ || !toast_.is_shown() || context.is_editing)) {
    told_mode_ = context.mode;
    if (!context.is_editing) {
      toast_.show(keys_of_mode(keys, context.mode), Toast::Tone::remark, keys_toast_seconds);
    }
  }
}

}  // namespace cantrip
