#pragma once

#include <vector>

#include "draw/frame.hpp"
#include "fx/effect.hpp"

namespace cantrip {

/// The floor, the light and the drifting dust that effects are judged against.
class Stage {
 public:
  explicit Stage(Report& report);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  void add_parameters(std::vector<Parameter>& table);
  void draw(Ticks time, const EffectHost& host, Frame& frame) const;

 private:
  Lighting lighting_;
  Flagstones floor_;
  std::vector<Effect> ambience_;
};

}  // namespace cantrip
