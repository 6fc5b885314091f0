// The format "cantrip.imposter/1" (docs/imposters.md).
#pragma once

#include "kits/baker/atlas_images.hpp"
#include "schema/json.hpp"

namespace cantrip::baker {

inline constexpr std::array<std::string_view, 2> coverage_names{"hemisphere", "sphere"};

/// For each of `atlas_kinds`, the file of each mip, from the description's folder.
using AtlasFiles = std::array<std::vector<std::string>, atlas_kinds.size()>;

std::string description_of(const Imposter& imposter, const AtlasFiles& files);

/// Gives an imposter with no maps. Throws all that is wrong with the document.
Imposter read_description(const JsonDocument& document, AtlasFiles& files);

}  // namespace cantrip::baker
