#include "scene/atlas_effect.hpp"

#include <algorithm>

#include <fmt/core.h>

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

/// A baked sheet is a whole effect already, and is shown alone at its own size.
void strip_to_the_sprite(JsonValue& effect, const Atlas& atlas) {
  std::vector<JsonValue>& layers = effect.find("layers")->children;
  std::erase_if(layers,
                [](const JsonValue& one) { return one.text_of("texture") != atlas_placeholder; });
  const auto formula = JsonValue::of_text;
  const AtlasBake& bake = *atlas.bake;
  for (JsonValue& sprite : layers) {
    sprite.set("pivot", JsonValue::array({JsonValue::of_number(bake.pivot.x),
                                          JsonValue::of_number(bake.pivot.y)}));
    sprite.set("nearer", formula("size * 0.5"));
    sprite.set("intensity", formula("glow"));
    sprite.set("softness", JsonValue::of_number(0.0));
    sprite.erase("variants");
    if (!atlas.loops) {
      sprite.erase("fadeOut");
    }
  }
  JsonValue& size = effect.object_at("params").object_at("size");
  size.set("value", JsonValue::of_number(bake.cell_size.x));
  size.set("min", JsonValue::of_number(0.0));
  size.erase("max");
  effect.erase("variants");
  if (!atlas.loops) {
    effect.set("duration", formula(fmt::format("impact + {}", atlas.duration())));
  }
}

}  // namespace

JsonValue effect_round_atlas(const Atlas& atlas, std::string_view name) {
  // Both are linked into the program.
  const std::vector<ContentFile> templates = shipped_files("templates/atlas");
  const char* nearest = atlas.loops || atlas.bake ? "loop" : "once";
  const auto file = std::ranges::find(templates, nearest, &ContentFile::id);
  JsonValue effect = JsonValue::parse(file->text, file->file);
  std::erase_if(effect.children, [](const JsonValue& one) { return one.key == "$comment"; });
  if (atlas.bake) {
    strip_to_the_sprite(effect, atlas);
  }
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
