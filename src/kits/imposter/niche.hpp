#pragma once

#include "core/dice.hpp"
#include "kits/imposter/scatter_plan.hpp"
#include "kits/imposter/seedbed.hpp"

namespace cantrip::imposter {

/// Why nothing grew at a place that was tried.
enum class Snag : std::uint8_t {
  none,
  outside,
  chance,  ///< It might have.
  crowded,
  prop,
  glade,
  haunt,
  water,
  steep,
  gentle,
  high,
  low,
};

inline constexpr std::size_t snag_kinds = static_cast<std::size_t>(Snag::low) + 1;

struct Sprout {
  vec2 place{0.0F};
  uint key = 0;  ///< Of its dice.
  vec3 level{0.0F};
  float vigour = 1.0F;  ///< It falls toward 0 at a stand's edge, and at the tree line.
};

/// Where a scatter grows, and how readily. Any number of threads may ask it.
class Niche {
 public:
  Niche(const ScatterPlan& plan, const Seedbed& bed);

  vec2 centre() const { return plan_.centre; }

  /// It lies within this of its centre, along each axis.
  float reach() const { return outer_; }
  float area() const;

  bool covers(vec2 place) const;

  /// False only if it covers none of a square.
  bool may_cover(vec2 middle, float half_side) const;

  /// Gives a sprout at a place that it covers its level and its vigour, or says why not.
  Snag judge(Sprout& sprout, float roll) const;

 private:
  /// From 0 at its centre to 1 at its rim.
  float outness_at(vec2 place) const;

  float rim_share(vec2 place) const;
  float stand_share(vec2 place) const;
  float tree_line_share(vec2 place, float height) const;
  float damp_share(const Footprint& ground) const;
  Snag bar_at(const Footprint& ground) const;

  const ScatterPlan& plan_;
  const Seedbed& bed_;
  bool is_square_;
  float outer_;
  Range gradients_;
  Range heights_{-infinity, infinity};
  float tree_line_band_ = 0.0F;
};

}  // namespace cantrip::imposter
