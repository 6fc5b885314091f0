#pragma once

#include "kits/flow/gpu/shown_run.hpp"

namespace cantrip::flow {

/// Finds where water may be throwing spray that the camera can see (flow_spray.comp).
class Whitewater {
 public:
  /// `churn` is that of the run's Soundings. Valid until the next call.
  std::span<const SprayPatch> patches_of(const ShownRun& run, std::span<const float> churn,
                                         const View& view);

 private:
  struct Search;

  void count_churning_tiles(std::span<const float> churn, int across);
  bool churns_in(const Grid& grid, vec2 corner, float width) const;
  void search_square(const Search& search, vec2 corner, float width);

  /// A summed-area table (Crow, 1984) of the tiles that churn, with a first row and column of 0.
  std::vector<uint> sums_;
  int stride_ = 0;
  std::vector<SprayPatch> patches_;
};

}  // namespace cantrip::flow
