#pragma once

#include "kits/imposter/stature.hpp"
#include "kits/imposter/wood.hpp"
#include "scenario/entity.hpp"

namespace cantrip::imposter {

/// The ground that a scatter takes. All of it is dry.
enum class Haunt : std::uint8_t { wild, forests, beds, anywhere };

/// The `scatter` entity. docs/forests.md says what each key does.
struct ScatterPlan {
  std::vector<ModelName> mix;
  uint count = 200;
  uint seed = 0;

  vec2 centre{0.0F};
  float inner = 0.0F;
  std::optional<float> outer;
  float fringe = 0.15F;
  std::optional<float> spacing;
  bool is_undergrowth = false;

  Haunt haunt = Haunt::wild;
  float min_slope = 0.0F;
  float max_slope = 35.0F;
  std::optional<float> min_height;
  std::optional<float> max_height;
  float damp = 0.0F;

  float clumping = 0.0F;
  float stand_size = 180.0F;
  uint stand_seed = 0;
  float patches = 0.5F;

  Range scale{0.8F, 1.2F};
  Color tint;
  float variety = 0.5F;
  float lean = 2.0F;
  float align = 0.0F;
  float sink = 0.0F;
  Guise guise = Guise::by_range;
  std::optional<bool> joins_canopy;

  std::size_t digest = 0;  ///< Of its JSON.
};

EntityType scatter_type();

}  // namespace cantrip::imposter
