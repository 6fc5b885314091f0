#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// The rows of the timeline: each cue and each cast that is in view, and under the one that is
/// being worked on, each of its layers. The times of a row are worked out only once it is shown.
class TrackList {
 public:
  struct Row {
    uint cast = 0;
    std::optional<std::size_t> layer;

    /// Its place among the action's, if it is a cue's own row.
    std::optional<int> cue() const { return layer ? std::nullopt : Survey::cue_of(cast); }
  };

  /// Does nothing unless something has changed.
  void catch_up(Studio& studio, TimeSpan view);

  std::span<const Row> rows() const { return rows_; }
  const std::optional<uint>& open_cast() const { return open_cast_; }

  const CastTimes& times_of(Studio& studio, uint cast);

  // These are of the open cast.
  std::span<const LayerRun> runs_of(Studio& studio, std::size_t layer);
  std::span<const double> key_ages_of(Studio& studio, std::size_t layer);
  std::span<const TimedBeat> beats() const { return beats_; }

 private:
  std::vector<Row> rows_;
  std::optional<uint> open_cast_;
  std::map<uint, CastTimes> times_;
  std::map<std::size_t, std::vector<LayerRun>> runs_;
  std::map<std::size_t, std::vector<double>> key_ages_;
  std::vector<TimedBeat> beats_;
  std::uint64_t revision_ = 0;
  TimeSpan view_;
  Ticks last_run_time_ = 0;
};

}  // namespace cantrip
