#pragma once

#include "flipbook/bake.hpp"
#include "flipbook/span.hpp"

namespace cantrip {

/// From where and when the cells of a sheet are drawn.
struct BakePlan {
  Shot shot;  ///< With its field of view.
  BakeSpan span;
  uint gutter = 0;
};

/// Throws bad input if a span is too long or too short for an atlas.
void check_span(const FlipbookRecipe& recipe, Ticks length);

SpanRules span_rules_of(const FlipbookRecipe& recipe);

/// Settles what the recipe and the scene's setup leave open. Throws if nothing is there to be seen.
BakePlan plan_bake(const FlipbookRecipe& recipe, const Scene& scene, const BakedCast& cast,
                   BakeStudio& studio);

}  // namespace cantrip
