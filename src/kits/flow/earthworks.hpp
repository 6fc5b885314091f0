#pragma once

#include <functional>
#include <unordered_map>
#include <utility>

#include "kits/flow/course.hpp"

namespace cantrip::flow {

/// See Start::earth_grain.
using EarthVisit = std::function<void(ivec2 cell, std::int64_t grains)>;

/// Visits what the tools and the breaches add to the ground between two times. A cell may be
/// visited more than once.
void visit_earthworks(const Course& course, Ticks after, Ticks until, const EarthVisit& visit);

/// Keeps the ground that is drawn and walked on where the solver has its bed. It needs no GPU.
class Earthworks {
 public:
  Earthworks(const terrain::Heightfield& stamped, terrain::Heightfield& worked)
      : stamped_(stamped), worked_(worked), beds_(worked.sheets.front().sediment) {}

  /// Goes on, or back, from where it is. `run` tells the courses of different resets apart.
  void move_to(const Course& course, uint run);

  /// Puts all of the ground back.
  void clear();

  /// Whether any has moved since the last call.
  bool take_change() { return std::exchange(has_changed_, false); }

  /// Brings the land's `lowest` and `highest` up to date, which only drawing needs.
  void bound() const;

 private:
  void shift(ivec2 cell, std::int64_t grains);

  const terrain::Heightfield& stamped_;
  terrain::Heightfield& worked_;
  std::vector<terrain::Sediment> beds_;  ///< Of the first sheet, before any was moved.
  std::unordered_map<std::size_t, std::int64_t> moved_;  ///< Grains, by the first sheet's index.
  double grain_ = 0.0;
  uint run_ = 0;
  Ticks time_ = 0;
  bool has_changed_ = false;
  mutable std::uint64_t bounded_revision_ = 0;
};

}  // namespace cantrip::flow
