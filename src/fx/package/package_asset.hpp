#pragma once

#include <memory>
#include <vector>

#include "core/error.hpp"
#include "core/package_folder.hpp"
#include "schema/asset_name.hpp"

namespace cantrip {

struct Sheet;

/// What was loaded for one name of an effect.
struct PackageAsset {
  AssetKind kind = AssetKind::none;
  std::string name;
  std::shared_ptr<const void> loaded;  ///< Null if the report has errors.
  std::vector<const Sheet*> sheets;    ///< All that it would put on the GPU.
  std::vector<Path> files;             ///< All that were read for it, or that were missed.
  Report report;
  std::uint64_t map_bytes = 0;  ///< Texture memory beside the sheets: the maps of a model.
};

/// A name with no extension is of something built in. It never throws: faults are in the report.
///
/// Effects that name one file share what was loaded, for as long as the file does not change.
std::shared_ptr<const PackageAsset> load_asset(const PackageFolder& folder, AssetKind kind,
                                               std::string_view name);

/// The names of that kind that need no file.
std::vector<std::string> built_in_assets(AssetKind kind);

}  // namespace cantrip
