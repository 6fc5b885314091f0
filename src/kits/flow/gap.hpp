#pragma once

#include "kits/flow/grid.hpp"
#include "kits/terrain/stamps/stamps.hpp"

namespace cantrip::flow {

/// Where a dam gives way: a notch that deepens and widens down to the ground that it was built on.
class Gap {
 public:
  struct Piece {
    ivec2 cell{0};  ///< Of the map.
    float top = 0.0F;
    float ground = 0.0F;
    float aside = 0.0F;  ///< How far it is from the middle of the gap, along the dam.
    float out = 0.0F;    ///< And from the line of the crest.
  };

  Gap(const terrain::Dam& dam, std::span<const terrain::Footing> footings,
      const terrain::Heightfield& land, const Grid& grid);

  /// Those that it takes anything off in the end.
  std::span<const Piece> pieces() const { return pieces_; }

  /// From 0 to 1, so many seconds after the breach.
  float opened(double seconds) const { return saturate(static_cast<float>(seconds / seconds_)); }

  /// How far a piece has been worn down by then, in metres.
  float worn(const Piece& piece, float opened) const;

  vec3 middle() const { return middle_; }

 private:
  vec3 middle_;  ///< On the crest.
  float floor_;
  float half_width_;
  double seconds_;
  std::vector<Piece> pieces_;
};

}  // namespace cantrip::flow
