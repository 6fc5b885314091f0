// What the kit's parts put in the draw list.
#pragma once

#include "kits/flow/diary.hpp"
#include "kits/water/records.hpp"

namespace cantrip::flow {

struct FlowRecord {
  const Diary* diary = nullptr;
  Ticks time = 0;  ///< The viewer's.
  Ticks world_time = 0;
  std::uint64_t digest = 0;  ///< Of the course, so that a list's fingerprint follows the water.
  uint land = 0;             ///< Among the LandRecords.
  water::FlowView view = water::FlowView::shaded;

  Course course() const { return diary->course_at(time, world_time); }
};

}  // namespace cantrip::flow
