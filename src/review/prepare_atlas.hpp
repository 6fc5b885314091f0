#pragma once

#include "review/asset_writer.hpp"
#include "review/brief.hpp"
#include "review/source_files.hpp"

namespace cantrip {

/// Puts an atlas in front of the package, with the rights of its sources. It is made and recorded
/// only if the asset has none of these options and these sources yet. Returns whether it was.
bool prepare_atlas(const AtlasOrder& order, const std::shared_ptr<SourceFiles>& sources,
                   AssetWriter& writer);

}  // namespace cantrip
