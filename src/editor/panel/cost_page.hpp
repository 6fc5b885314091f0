#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// What a frame costs: the GPU's time by pass, and the particles of each layer against the budget.
class CostPage {
 public:
  /// Call it after each frame. It passes over one that drew only the interface.
  void add_frame(const gpu::FrameStats& stats, double frame_seconds);

  void draw(Studio& studio, const Counters& counters, const ui::Box& box);

 private:
  struct LayerCost {
    std::string id;
    std::uint64_t alive = 0;
    std::uint64_t most = 0;
    bool plays_on_beats = false;  ///< Then `most` is of one beat.
  };

  void count_particles(Studio& studio);
  void draw_passes(const Counters& counters, ui::Box card) const;
  void draw_particles(Studio& studio, ui::Box card) const;

  // Times are averaged over a moment, so that they stay long enough to be read.
  std::vector<gpu::PassTime> shown_;
  std::vector<gpu::PassTime> sums_;
  int summed_frames_ = 0;
  double summed_seconds_ = 0.0;

  std::vector<LayerCost> layers_;  ///< Those that have particles.
  Cost cost_;
  std::pair<std::uint64_t, std::string> costed_;  ///< A revision, and an effect.
  DrawList scratch_;
};

}  // namespace cantrip
