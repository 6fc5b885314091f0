#pragma once

#include "draw/relief.hpp"
#include "fx/effect.hpp"
#include "scenario/world_part.hpp"

namespace cantrip {

enum class StageKind { dark, pale, uneven };

struct StageChoice {
  StageKind kind = StageKind::dark;
};

/// The floor, the light and the drifting dust that effects are judged against.
class Stage final : public WorldPart {
 public:
  explicit Stage(PartSetup& setup);
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  const Ground* ground() const override { return &ground_; }
  bool has_sky() const override { return true; }
  void light(Frame& frame) const override;
  void draw(Frame& frame) const override;

 private:
  /// Night and day each keep their own, so that a switch loses no edit.
  struct Dressing {
    Lighting lighting;
    Flagstones floor;
  };

  bool is_pale() const { return choice_.kind == StageKind::pale; }
  const Dressing& dressing() const { return is_pale() ? pale_ : dark_; }
  void add_kind_parameter(PartSetup& setup);

  const WorldMoment& moment_;
  ReliefGround ground_;
  StageChoice choice_;
  Dressing dark_;
  Dressing pale_;
  Daylight daylight_;
  std::vector<Effect> ambience_;
};

}  // namespace cantrip
