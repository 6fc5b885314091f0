// The images of an exported imposter. Their channels are laid out for people and for other engines,
// where those of its maps are laid out for few fetches. Either can be had from the other exactly.
#pragma once

#include <string_view>

#include "kits/baker/imposter.hpp"

namespace cantrip::baker {

struct AtlasKind {
  std::string_view name;
  std::string_view color_space;
  std::array<std::string_view, 4> channels;  ///< With no fourth it is opaque.
};

inline constexpr std::array<AtlasKind, 5> atlas_kinds{{
    {"color", "srgb", {"red", "green", "blue", "coverage"}},
    {"normal", "linear", {"x", "y", "z"}},
    {"surface", "linear", {"occlusion", "roughness", "metallic"}},
    {"depth", "linear", {"front", "back", "translucency"}},
    {"emissive", "srgb", {"red", "green", "blue"}},
}};

/// How many of them it has. The last is only for one that glows.
inline std::size_t atlas_count(const Imposter& imposter) {
  return atlas_kinds.size() - (imposter.glows() ? 0 : 1);
}

/// One mip, in the order of `atlas_kinds`.
using AtlasImages = std::array<Bitmap, atlas_kinds.size()>;

AtlasImages images_of(const Imposter& imposter, uint mip);

/// The inverse. There must be room for that mip in the imposter.
void take_images(AtlasImages images, uint mip, Imposter& imposter);

}  // namespace cantrip::baker
