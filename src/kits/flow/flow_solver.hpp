#pragma once

#include "kits/flow/course.hpp"

namespace cantrip::flow {

/// What is measured of the water at the end of a step.
struct Soundings {
  Ticks time = 0;
  std::int64_t steps = 0;  ///< Since time 0.
  double volume = 0.0;     ///< In cubic metres.
  double wet = 0.0;        ///< The share of the cells that are deeper than `minDepth`.
  float fastest = 0.0F;    ///< In metres a second.
  uint afloat = 0;         ///< Logs.

  /// For each tile, in rows, the sum over its cells of their depth, up to a metre, times their
  /// speed cubed. The noise of a river goes with that.
  std::vector<float> churn;
};

/// Solves the shallow-water equations on a device (kits/flow/gpu). What it gives is a function of
/// the course, whatever was asked before. References are valid until the next call.
class FlowSolver : public Solver {
 public:
  // At the last whole step by the course's time, which costs little however often it is asked for.
  virtual const Soundings& soundings(const Course& course) = 0;
  virtual Cell cell(const Course& course, ivec2 at) = 0;

  // At exactly the course's time.
  virtual double volume(const Course& course) = 0;
  virtual std::span<const Cell> cells(const Course& course) = 0;
};

}  // namespace cantrip::flow
