#include "kits/models/patterns/pattern.hpp"

#include "core/parallel.hpp"
#include "kits/models/patterns/painters.hpp"
#include "kits/models/texels.hpp"
#include "kits/models/while_held.hpp"

namespace cantrip::models {
namespace {

constexpr uint pattern_side = 512;

/// What a Daub's colour of 1 is stored as, which leaves room for brighter ones.
constexpr float stored_white = 0.4F;

struct PatternRecipe {
  PatternTraits traits;
  Daub (*paint)(vec2) = nullptr;
};

PatternRecipe recipe_for(Pattern pattern) {
  // clang-format off
  switch (pattern) {
    case Pattern::rubble:   return {{srgb(0x867e70), 2.6F}, rubble_at};
    case Pattern::ashlar:   return {{srgb(0x9d9483), 2.4F}, ashlar_at};
    case Pattern::brick:    return {{srgb(0x8a5643), 1.8F}, brick_at};
    case Pattern::planks:   return {{srgb(0x75604a), 2.4F}, planks_at};
    case Pattern::timber:   return {{srgb(0x5c4936), 1.2F, 0.0F, true}, timber_at};
    case Pattern::logs:     return {{srgb(0x66503a), 2.2F}, logs_at};
    case Pattern::bark:     return {{srgb(0x54463a), 0.9F, 0.0F, true}, bark_at};
    case Pattern::plaster:  return {{srgb(0xcfc6b2), 3.0F}, plaster_at};
    case Pattern::shingles: return {{srgb(0x665a4c), 2.4F}, shingles_at};
    case Pattern::slates:   return {{srgb(0x51555b), 2.4F}, slates_at};
    case Pattern::thatch:   return {{srgb(0x8d7850), 2.0F}, thatch_at};
    case Pattern::rock:     return {{srgb(0x7b776f), 2.5F}, rock_at};
    case Pattern::metal:    return {{srgb(0x8a8580), 2.4F, 0.8F}, metal_at};
    case Pattern::none:     break;
  }
  // clang-format on
  return {};
}

PatternMaps painted_maps(const PatternRecipe& recipe) {
  constexpr uint side = pattern_side;
  ImageOf<Daub> daubs{.size = uvec2(side), .pixels = std::vector<Daub>(std::size_t{side} * side)};
  for_each_in_parallel(side, [&](std::size_t y) {
    for (uint x = 0; x < side; ++x) {
      daubs.at(x, y) = recipe.paint((vec2(x, y) + 0.5F) / static_cast<float>(side));
    }
  });
  Bitmap color{.size = daubs.size, .pixels = std::vector<Rgba8>(daubs.pixels.size())};
  Bitmap relief = color;
  const float two_texels = 2.0F * recipe.traits.size / side;
  const auto height = [&](uint x, uint y) { return daubs.at(x % side, y % side).height; };
  for_each_in_parallel(side, [&](std::size_t y) {
    for (uint x = 0; x < side; ++x) {
      const Daub& daub = daubs.at(x, y);
      const vec3 normal = glm::normalize(vec3(height(x - 1, y) - height(x + 1, y),
                                              height(x, y + 1) - height(x, y - 1), two_texels));
      color.at(x, y) = srgb_texel(daub.color * stored_white, 1.0F);
      relief.at(x, y) = plain_texel({0.5F + 0.5F * vec2(normal), daub.roughness, daub.metallic});
    }
  });
  return {*make_swatch(std::move(color), SwatchKind::color),
          *make_swatch(std::move(relief), SwatchKind::relief)};
}

}  // namespace

PatternTraits traits_of(Pattern pattern) {
  return recipe_for(pattern).traits;
}

std::shared_ptr<const PatternMaps> maps_of(Pattern pattern) {
  static WhileHeld<Pattern, PatternMaps> painted;
  return painted.get(
      pattern, [&] { return std::make_shared<PatternMaps>(painted_maps(recipe_for(pattern))); });
}

}  // namespace cantrip::models
