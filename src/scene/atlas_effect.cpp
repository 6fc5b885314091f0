#include "scene/atlas_effect.hpp"

#include <algorithm>

#include "scene/content.hpp"

namespace cantrip {
namespace {

/// What a template calls the atlas.
constexpr std::string_view atlas_placeholder = "ATLAS";

/// How long a lone frame is shown, having no time of its own.
constexpr double lone_frame_seconds = 1.0;

/// The most of a short atlas that its fade may take.
constexpr double largest_fading_share = 0.4;

void fit_to_atlas(JsonValue& sprite, const Atlas& atlas, std::string_view name) {
  sprite.set("texture", JsonValue::of_text(name));
  const bool is_lone = atlas.frames.size() == 1;
  if (is_lone) {
    sprite.erase("blendFrames");
  }
  if (atlas.loops) {
    return;
  }
  if (is_lone) {
    sprite.set("life", JsonValue::of_number(lone_frame_seconds));
  } else if (JsonValue* fade = sprite.find("fadeOut")) {
    const double longest = std::floor(100.0 * largest_fading_share * atlas.duration()) / 100.0;
    fade->number = std::min(fade->number, longest);
  }
}

}  // namespace

JsonValue effect_round_atlas(const Atlas& atlas, std::string_view name) {
  // Both are linked into the program.
  const std::vector<ContentFile> templates = shipped_files("templates/atlas");
  const auto file = std::ranges::find(templates, atlas.loops ? "loop" : "once", &ContentFile::id);
  JsonValue effect = JsonValue::parse(file->text, file->file);
  std::erase_if(effect.children, [](const JsonValue& one) { return one.key == "$comment"; });
  if (JsonValue* layers = effect.find("layers")) {
    for (JsonValue& layer : layers->children) {
      if (layer.text_of("texture") == atlas_placeholder) {
        fit_to_atlas(layer, atlas, name);
      }
    }
  }
  return effect;
}

}  // namespace cantrip
