// What load_asset calls. Each fills in `loaded` and `sheets`, or throws.
#pragma once

#include "fx/package/package_asset.hpp"

namespace cantrip {

/// A package's folder, while one asset is read from it.
struct AssetSource {
  const PackageFolder& folder;
  FileReader read;  ///< Reads from that folder, and notes the file in the asset.
};

bool is_built_in_name(std::string_view name);
Error unknown_built_in(const PackageAsset& asset);

/// A texture or a pattern.
void load_sheet(const AssetSource& source, PackageAsset& asset);

/// An EffectMesh.
void load_mesh(const AssetSource& source, PackageAsset& asset);

}  // namespace cantrip
