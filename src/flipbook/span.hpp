// Chooses the stretch of an effect's time that a sheet shows.
#pragma once

#include "assets/textures/flipbook.hpp"
#include "flipbook/studio.hpp"

namespace cantrip {

/// What the user has fixed.
struct SpanRules {
  std::optional<Ticks> from;
  std::optional<Ticks> to;
  std::optional<Ticks> length;  ///< Never with `to`.
  bool loops = false;
  bool shows_marks = false;
  double trim = 0.0;  ///< The ends are dropped while they show less than this share of the peak.
};

struct BakeSpan {
  Ticks from = 0;
  Ticks to = 0;
  bool is_burst = false;  ///< It was to loop, and has no steady part to make a loop of.

  Ticks length() const { return to - from; }
};

/// The share of a loop that is cross-faded with what follows its end.
inline constexpr double faded_share = 1.0 / 3.0;

/// Nothing if the rules leave something to be chosen.
std::optional<BakeSpan> fixed_span(const SpanRules& rules);

/// `count` times over all that could be chosen, closer together at the start.
std::vector<Ticks> times_to_search(const BakedCast& cast, const SpanRules& rules, uint count);

/// Nothing if nothing shows through the shot.
std::optional<BakeSpan> choose_span(BakeStudio& studio, const BakedCast& cast, const Shot& shot,
                                    uvec2 cell, const SpanRules& rules);

/// Whether two pictures, as srgb_encoded gives them, differ by no more than rounding.
bool look_the_same(const HdrImage& first, const HdrImage& second);

/// The rate at which so many frames fill a time, as nearly as an atlas can state it.
FrameRate rate_of(uint frames, Ticks length);

}  // namespace cantrip
