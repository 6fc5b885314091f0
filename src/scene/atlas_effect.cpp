#include "scene/atlas_effect.hpp"

#include <algorithm>

#include "scene/content.hpp"

namespace cantrip {
namespace {

/// What a template calls the atlas.
constexpr std::string_view atlas_placeholder = "ATLAS";

void name_the_atlas(JsonValue& value, std::string_view name) {
  if (value.is_string() && value.text == atlas_placeholder) {
    value.text = name;
  }
  for (JsonValue& child : value.children) {
    name_the_atlas(child, name);
  }
}

}  // namespace

JsonValue effect_round_atlas(const Atlas& atlas, std::string_view name) {
  // Both are linked into the program.
  const std::vector<ContentFile> templates = shipped_files("templates/atlas");
  const auto file = std::ranges::find(templates, atlas.loops ? "loop" : "once", &ContentFile::id);
  JsonValue effect = JsonValue::parse(file->text, file->file);
  std::erase_if(effect.children, [](const JsonValue& one) { return one.key == "$comment"; });
  name_the_atlas(effect, name);
  return effect;
}

}  // namespace cantrip
