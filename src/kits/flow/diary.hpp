#pragma once

#include "kits/flow/course.hpp"

namespace cantrip::flow {

/// All that has been done to one world's water, from which it can be solved for any moment.
class Diary {
 public:
  /// How things stood from one of the viewer's times on.
  struct Entry {
    Ticks time = 0;
    Ticks world_time = 0;
    Controls controls;
    ToolHold hold;
    uint resets = 0;

    Ticks water_time = 0;
    std::size_t first_stretch = 0;  ///< Since the last reset.
    std::size_t stretch = 0;
  };

  explicit Diary(std::shared_ptr<const Start> start) : start_(std::move(start)) {}

  /// Adds an entry, if anything has changed since the last.
  void note(const WorldMoment& moment, const Controls& controls);
  void forget_from(Ticks time);

  /// Valid until the diary is next changed.
  Course course_at(Ticks time, Ticks world_time) const;

  /// The same, with the stretches that come later, up to the next reset.
  Course whole_course_at(Ticks time, Ticks world_time) const;

  /// What is being done at one of the viewer's times, even if the water is paused.
  const Forcing& forcing_at(Ticks time) const;

  uint resets_by(Ticks time) const;

  const Start& start() const { return *start_; }
  std::span<const Entry> entries() const { return entries_; }
  const Forcing& forcing_of(const Entry& entry) const { return stretches_[entry.stretch].forcing; }

 private:
  /// Null before the first.
  const Entry* entry_at(Ticks time) const;

  std::span<const Stretch> stretches_up_to(const Entry& entry) const;

  std::shared_ptr<const Start> start_;
  std::vector<Entry> entries_;
  std::vector<Stretch> stretches_;
};

}  // namespace cantrip::flow
