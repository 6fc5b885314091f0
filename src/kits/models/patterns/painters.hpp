#pragma once

#include "core/math.hpp"

namespace cantrip::models {

/// One point of a pattern.
struct Daub {
  vec3 color{1.0F};     ///< Linear, about 1, and under 2.5.
  float height = 0.0F;  ///< In metres, at the pattern's usual size.
  float roughness = 1.0F;
  float metallic = 1.0F;
};

// Each repeats over the unit square, whose y runs down a wall.

Daub rubble_at(vec2 uv);
Daub ashlar_at(vec2 uv);
Daub brick_at(vec2 uv);
Daub plaster_at(vec2 uv);
Daub slates_at(vec2 uv);
Daub rock_at(vec2 uv);
Daub metal_at(vec2 uv);

Daub planks_at(vec2 uv);
Daub timber_at(vec2 uv);
Daub logs_at(vec2 uv);
Daub bark_at(vec2 uv);
Daub shingles_at(vec2 uv);
Daub thatch_at(vec2 uv);

}  // namespace cantrip::models
