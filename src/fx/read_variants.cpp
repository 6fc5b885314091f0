#include "fx/read_variants.hpp"

#include "fx/gains.hpp"

namespace cantrip {

void read_effect_variants(const JsonNode& node, EffectData& effect) {
  for (const Variant variant : all_variants) {
    if (const JsonNode gains = node[name_of(variant)]) {
      effect.defined_variants = effect.defined_variants.with(variant);
      read_fields(gains, variant_gains_schema(),
                  &effect.variant_gains[static_cast<std::size_t>(variant)]);
    }
  }
}

void read_layer_variants(const JsonNode& node, EffectData& effect, EffectLayer& layer) {
  for (const Variant variant : all_variants) {
    if (const JsonNode values = node[name_of(variant)]) {
      effect.defined_variants = effect.defined_variants.with(variant);
      layer.bound_basics.read_overrides(variant, values, effect.names);
      const JsonNode own = layer.included ? values["params"] : values;
      layer.bound_values.read_overrides(variant, own, effect.names);
    }
  }
}

}  // namespace cantrip
