#include "fx/package/package_asset.hpp"

#include <map>
#include <mutex>
#include <tuple>

#include <fmt/core.h>

#include "assets/meshes/built_in_meshes.hpp"
#include "assets/textures/generated.hpp"
#include "core/text.hpp"
#include "fx/package/asset_cache.hpp"
#include "fx/package/asset_loaders.hpp"

namespace cantrip {
namespace {

struct SharedAsset {
  std::weak_ptr<const PackageAsset> asset;
  std::shared_ptr<const PackageAsset> kept;  ///< What is built in is small, and never changes.
  std::vector<std::pair<Path, FileStamp>> stamps;

  bool is_current(const PackageFolder& folder) const {
    return std::ranges::all_of(
        stamps, [&](const auto& file) { return folder.stamp_of(file.first) == file.second; });
  }
};

struct AssetCache {
  std::mutex guard;
  std::map<std::tuple<Path, AssetKind, std::string>, SharedAsset> known;
};

AssetCache& asset_cache() {
  static AssetCache cache;
  return cache;
}

std::shared_ptr<const PackageAsset> load_afresh(const PackageFolder& folder, AssetKind kind,
                                                std::string_view name, SharedAsset& shared) {
  const auto asset = std::make_shared<PackageAsset>(PackageAsset{kind, std::string(name)});
  const auto read = [&](const Path& path, std::size_t max_bytes) {
    asset->files.push_back(path);
    shared.stamps.emplace_back(path, folder.stamp_of(path));
    return folder.read(path, max_bytes);
  };
  try {
    (kind == AssetKind::mesh ? load_mesh : load_sheet)({folder, read}, *asset);
  } catch (const Error& error) {
    asset->report.errors.assign(error.diagnostics().begin(), error.diagnostics().end());
  }
  return asset;
}

}  // namespace

bool is_built_in_name(std::string_view name) {
  return name.find_first_of("./\\") == std::string_view::npos;
}

Error unknown_built_in(const PackageAsset& asset) {
  return bad_input(
      {.id = "package.unknown-name",
       .cause = fmt::format("nothing built in is called \"{}\", and a file's name needs "
                            "its extension",
                            asset.name),
       .remedy = suggest_name(asset.name, built_in_assets(asset.kind))});
}

std::vector<std::string> built_in_assets(AssetKind kind) {
  return kind == AssetKind::mesh ? built_in_mesh_names() : generated_texture_names();
}

void forget_loaded_assets() {
  auto& [guard, known] = asset_cache();
  const std::scoped_lock lock(guard);
  known.clear();
}

std::shared_ptr<const PackageAsset> load_asset(const PackageFolder& folder, AssetKind kind,
                                               std::string_view name) {
  auto& [guard, known] = asset_cache();
  const bool is_built_in = is_built_in_name(name);
  const std::scoped_lock lock(guard);
  std::erase_if(known, [](const auto& entry) { return entry.second.asset.expired(); });
  SharedAsset& shared = known[{is_built_in ? Path() : folder.root(), kind, std::string(name)}];
  std::shared_ptr<const PackageAsset> asset = shared.asset.lock();
  if (asset == nullptr || !shared.is_current(folder)) {
    SharedAsset fresh;
    asset = load_afresh(folder, kind, name, fresh);
    // A failure leaves the last good one known, which an editor goes on asking for.
    if (asset->loaded != nullptr) {
      shared = {asset, is_built_in ? asset : nullptr, std::move(fresh.stamps)};
    }
  }
  return asset;
}

}  // namespace cantrip
