#pragma once

namespace cantrip {

/// Slows the scene's clock where what it integrates cannot keep up with real time. Otherwise each
/// slow frame would leave more to solve in the next, until the window no longer answered.
class Pacer {
 public:
  /// How much of a frame's real time the scene may play.
  double allowed(double seconds) const { return seconds < limit_ ? seconds : limit_; }

  struct Costs {
    double elapsed = 0.0;  ///< The real time that the frame stood for.
    double played = 0.0;   ///< What was allowed of that.
    double solving = 0.0;  ///< What it took to bring the scene that far.
    double drawing = 0.0;  ///< And all else.
  };

  /// In seconds. Leave out the frames in which the clock stood still.
  void add_frame(const Costs& costs);

  /// The share of real time that the clock has lately kept.
  double pace() const { return pace_; }

 private:
  double limit_ = 1.0;
  double pace_ = 1.0;
};

}  // namespace cantrip
