// What a new effect or a new layer starts from. All of it is content.
#pragma once

#include <string>
#include <vector>

#include "scene/library.hpp"
#include "schema/json.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// A whole effect: content/templates/NAME.effect.json.
struct EffectTemplate {
  std::string id;
  std::string title;
  std::string help;  ///< The file's `$comment`.
  JsonValue effect;
};

/// In order of name.
std::vector<EffectTemplate> effect_templates();

/// A starter of the library. With no `$comment`, its help is the types of its layers, and if it is
/// not even JSON, why not.
EffectTemplate described_starter(const EffectSource& starter);

/// One layer that looks like something as it is: an entry of content/palette/GROUP.json.
struct LayerStarter {
  std::string group;
  std::string title;
  std::string help;
  JsonValue layer;
};

/// Throws bad input. It does not look inside the layers.
std::vector<LayerStarter> read_palette(const JsonDocument& document);

/// In order of file and then of entry. A type that has no entry comes last, with its defaults.
std::vector<LayerStarter> layer_starters();

}  // namespace cantrip
