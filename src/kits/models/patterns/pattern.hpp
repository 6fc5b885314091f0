// Generated surfaces that repeat with no seam.
#pragma once

#include "core/color.hpp"
#include "kits/models/swatch.hpp"

namespace cantrip::models {

enum class Pattern {
  none,
  rubble,
  ashlar,
  brick,
  planks,
  timber,
  logs,
  bark,
  plaster,
  shingles,
  slates,
  thatch,
  rock,
  metal,
};

/// What a material of a pattern is like, unless it says otherwise.
struct PatternTraits {
  Color color;
  float size = 2.0F;  ///< Of one repeat, in metres.
  float metallic = 0.0F;
  bool has_grain = false;  ///< It is turned to run along whatever it covers.
};

PatternTraits traits_of(Pattern pattern);

/// Its colours are divided by their mean before a material's multiplies them, so all share it.
struct PatternMaps {
  Swatch color;
  Swatch relief;
};

std::shared_ptr<const PatternMaps> maps_of(Pattern pattern);

}  // namespace cantrip::models
