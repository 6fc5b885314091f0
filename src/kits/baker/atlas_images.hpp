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

inline constexpr std::array<AtlasKind, 4> atlas_kinds{{
    {"color", "srgb", {"red", "green", "blue", "coverage"}},
    {"normal", "linear", {"x", "y", "z"}},
    {"surface", "linear", {"occlusion", "roughness", "metallic"}},
    {"depth", "linear", {"depth", "translucency", "glow"}},
}};

/// One mip, in the order of `atlas_kinds`.
using AtlasImages = std::array<Bitmap, atlas_kinds.size()>;

AtlasImages images_of(const Imposter& imposter, uint mip);

/// The inverse. The imposter's maps must have that many mips.
void take_images(AtlasImages images, uint mip, Imposter& imposter);

}  // namespace cantrip::baker
