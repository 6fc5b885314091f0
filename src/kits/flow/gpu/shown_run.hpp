#pragma once

#include "kits/flow/course.hpp"
#include "kits/flow/gpu/shown.shared.h"
#include "kits/water/gpu/shown_waves.hpp"

namespace cantrip::flow {

/// One world's water in the frame that is being recorded, for what is drawn on it and over it.
struct ShownRun {
  Course course;
  terrain::ShownLand land;
  water::ShownWaves waves;
  gpu::Image cells;
  gpu::Image traces;
  gpu::Buffer logs;
  ShownTerms terms{};
  bool is_shaded = true;
};

}  // namespace cantrip::flow
