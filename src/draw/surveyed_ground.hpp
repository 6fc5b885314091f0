#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

#include "core/ground.hpp"
#include "draw/draw_list.hpp"
#include "draw/ground_chart.shared.h"

namespace cantrip {

/// A tile of a chart, counted from the world's origin. In a draw list it is one of the finest, and
/// asks for the ground round it.
struct ChartSite {
  std::int64_t level = 0;
  std::int64_t x = 0;
  std::int64_t z = 0;

  auto operator<=>(const ChartSite&) const = default;
};

ChartSite chart_site_at(dvec3 place);

/// The nearest corner to a place that tiles of all levels share, at the place's own height.
dvec3 chart_origin_near(dvec3 place);

/// Any ground, with what effects must know to lie on it: its form, and for open ground its chart.
class SurveyedGround final : public Ground {
 public:
  /// The ground must outlive it.
  explicit SurveyedGround(const Ground& ground, uint form = ground_plain)
      : ground_(ground), form_(form) {}

  uint form() const { return form_; }

  /// Call it whenever the ground has changed, for heights are kept from frame to frame.
  void reshape(uint form);

  /// Adds a GroundChart, with the tiles round the list's sites, if the ground is open. Call it once
  /// the effects are drawn.
  void chart(DrawList& list);

  GroundPoint under(dvec3 point) const override { return ground_.under(point); }

  dvec3 eased_under(dvec3 point, float ease) const override {
    return ground_.eased_under(point, ease);
  }

  float unevenness(dvec3 centre, float radius) const override {
    return ground_.unevenness(centre, radius);
  }

 private:
  using Heights = std::array<double, std::size_t{tile_side} * tile_side>;

  struct KeptTile {
    ChartSite site;
    std::size_t slot = 0;
  };

  void find_wanted(const DrawList& list, dvec3 origin);
  const Heights& heights_of(const ChartSite& site);

  const Ground& ground_;
  uint form_;
  std::vector<KeptTile> kept_;  ///< In the order of their sites.
  std::vector<Heights> slots_;
  std::vector<ChartSite> sites_;
  std::vector<ChartSite> wanted_;
};

/// `ground_plain`, unless the ground is surveyed or has a relief.
uint form_of(const Ground& ground);

inline bool is_open(const Ground& ground) {
  return form_of(ground) == ground_open;
}

}  // namespace cantrip
