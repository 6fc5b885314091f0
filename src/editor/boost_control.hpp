#pragma once

#include "editor/session.hpp"
#include "platform/key.hpp"

namespace cantrip {

/// A tap switches a boost on or off. A key that stays down holds its boost until it is released.
class BoostControl {
 public:
  /// In seconds of real time.
  static constexpr double hold_delay = 0.35;

  explicit BoostControl(Session& session) : session_(session) {}

  /// `key` is Key::none for a click. If the cast is refused, it returns what to tell the user.
  [[nodiscard]] std::optional<std::string> press(uint ability, Key key);
  void release(Key key);

  /// Lets go of every key without dismissing anything, since its ability may be gone.
  void forget() { presses_.clear(); }

  void advance(double seconds);

  /// Whether a key is down that may yet turn out to be held.
  bool is_waiting() const;

 private:
  struct Press {
    uint ability = 0;
    Key key = Key::none;
    std::optional<double> seconds;  ///< Since the first frame after it.
    bool is_held = false;
  };

  Session& session_;
  std::vector<Press> presses_;
};

}  // namespace cantrip
