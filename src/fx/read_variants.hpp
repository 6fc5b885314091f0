// The `variants` keys of an effect and of its layers.
#pragma once

#include "fx/effect_data.hpp"

namespace cantrip {

/// Each variant of the effect holds multipliers.
void read_effect_variants(const JsonNode& node, EffectData& effect);

/// Each variant of a layer holds any of the layer's own fields.
void read_layer_variants(const JsonNode& node, EffectData& effect, EffectLayer& layer);

}  // namespace cantrip
