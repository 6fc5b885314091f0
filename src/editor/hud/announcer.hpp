#pragma once

#include "editor/hud/overlays.hpp"
#include "editor/keymap.hpp"
#include "scene/scene.hpp"
#include "scene/toast_plan.hpp"

namespace cantrip {

/// Such as "W A S D".
ui::ShortText moving_keys(const Keymap& keys);

/// One line of what can be done in a mode, with the keys that do it.
std::string keys_of_mode(const Keymap& keys, CameraMode mode);

/// The scenario's `hud.toast` that is due at a time, if any. Of several, the latest to start.
const ToastPlan* toast_at(const Scenario& scenario, Ticks time);

/// Shows a scenario's toasts once each, and the keys of each mode as it is entered.
class Announcer {
 public:
  explicit Announcer(Toast& toast) : toast_(toast) {}

  /// Call it when another scenario starts.
  void start_again();

  /// Call it every frame. In the editor, it says nothing of keys.
  void follow(const Scene& scene, Ticks time, const Keymap& keys, KeyContext context);

 private:
  Toast& toast_;
  std::uint64_t edition_ = 0;
  std::vector<ToastPlan> plans_;  ///< In order of start.
  Ticks told_until_ = -1;
  std::optional<CameraMode> told_mode_;
};

}  // namespace cantrip
