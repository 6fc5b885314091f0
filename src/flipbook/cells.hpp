#pragma once

#include "capture/frame_times.hpp"
#include "flipbook/plan.hpp"

namespace cantrip {

/// Draws the cells of a sheet, and closes its loop.
class CellDrawer {
 public:
  CellDrawer(const FlipbookRecipe& recipe, const BakePlan& plan, BakeStudio& studio);

  LoopSeam seam() const { return seam_; }
  uint faded_frames() const { return faded_frames_; }
  std::span<const TimedFrame> frames() const { return frames_; }

  /// In the sheet's own light: the scene's for an EXR, and tone-mapped for a PNG. A cell may be
  /// drawn `later` than its time. The one after the last is what follows it in play.
  Matte draw(uint cell, Ticks later = 0) const;

  /// The colour of a cell as srgb_encoded gives it.
  HdrImage encoded(const Matte& cell) const;

 private:
  Matte draw_at(Ticks time) const;

  const FlipbookRecipe& recipe_;
  const BakePlan& plan_;
  BakeStudio& studio_;
  std::vector<TimedFrame> frames_;
  LoopSeam seam_ = LoopSeam::none;
  uint faded_frames_ = 0;
};

}  // namespace cantrip
