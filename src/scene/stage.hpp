#pragma once

#include <functional>
#include <vector>

#include "draw/frame.hpp"
#include "draw/relief.hpp"
#include "fx/effect.hpp"

namespace cantrip {

enum class StageKind { dark, pale, uneven };

struct StageChoice {
  StageKind kind = StageKind::dark;
};

/// The floor, the light and the drifting dust that effects are judged against.
class Stage {
 public:
  /// It shapes `ground` to suit its kind, and calls `on_reshaped` each time that it has.
  Stage(ReliefGround& ground, std::function<void()> on_reshaped, Report& report);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  void add_parameters(std::vector<Parameter>& table);
  void draw(Ticks time, const EffectHost& host, Frame& frame) const;

 private:
  /// Night and day each keep their own, so that a switch loses no edit.
  struct Dressing {
    Lighting lighting;
    Flagstones floor;
  };

  bool is_pale() const { return choice_.kind == StageKind::pale; }
  void add_kind_parameter(std::vector<Parameter>& table);

  ReliefGround& ground_;
  std::function<void()> on_reshaped_;
  StageChoice choice_;
  Dressing dark_;
  Dressing pale_;
  Daylight daylight_;
  std::vector<Effect> ambience_;
};

}  // namespace cantrip
