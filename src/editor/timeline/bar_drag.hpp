#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// A bar of the timeline being moved, or one of its ends. A time that is an expression stays one.
class BarDrag {
 public:
  enum class Grip { body, start, ending };

  /// Of a layer's run: it edits `start` and `duration`.
  BarDrag(Studio& studio, uint cast, const EffectLayer& layer, const LayerRun& run, Grip grip);

  /// Of a cast: its body moves it in the take, and its ending edits the effect's `duration`.
  BarDrag(Studio& studio, uint cast, Grip grip);

  /// The time that is held, where it was.
  Ticks origin() const { return origin_; }

  /// Moves that to a time, or to a landmark within `reach` of it.
  void move_to(Studio& studio, Ticks time, Ticks reach);

 private:
  struct Held {
    std::string path;
    JsonValue original;
    double seconds = 0.0;
  };

  static Held hold(Studio& studio, std::string path, double seconds);
  void retime_layer(Studio& studio, Ticks time, double change) const;

  Grip grip_;
  CastTimes cast_;
  Ticks origin_ = 0;
  Ticks last_ = 0;
  std::optional<Held> start_;
  std::optional<Held> duration_;
  bool follows_beat_ = false;
  std::vector<Ticks> landmarks_;
};

}  // namespace cantrip
