// The `include` layer, which plays another effect of the package. Each has a copy of its own.
#pragma once

#include "fx/effect_data.hpp"

namespace cantrip {

inline constexpr std::string_view include_type_name = "include";
inline constexpr std::size_t deepest_include = 8;

struct Included : Pinned {
  std::unique_ptr<EffectData> effect;
  PackageAsset file;

  // A layer type of its own, whose fields are that effect's params.
  LayerBytes defaults{};
  std::optional<Schema> schema;
  LayerType type;
};

/// What the reading of an effect shares with that of all it includes.
struct EffectReading {
  std::span<const LayerType> types;
  std::vector<Path> chain;  ///< The files that are being read, outermost first.
  std::string id_prefix;    ///< The ids of the includes between them, each with a dot.
  std::size_t layer_count = 0;
  std::size_t included_bytes = 0;
};

std::unique_ptr<EffectData> read_effect_data(const JsonDocument& document,
                                             const PackageFolder& folder, EffectReading& reading);

/// `name` is the layer's `effect` key. Gives null after reporting what is wrong there.
std::shared_ptr<Included> read_included(const JsonNode& name, const std::string& layer_id,
                                        const EffectData& outer, EffectReading& reading);

void read_included_params(const JsonNode& params, const EffectData& outer, EffectLayer& layer);

/// Hands an include's params to its effect, and that effect's files to the outer package.
void refresh_included(EffectData& outer, EffectLayer& layer, std::span<double> slots);

/// The last part of a parameter's path. An included param that has the name of a key of every
/// layer, such as `scale`, becomes `paramScale`.
std::string layer_parameter_name(const EffectLayer& layer, const Field& field);

}  // namespace cantrip
