#include "assets/meshes/built_in_meshes.hpp"
#include "assets/model_file.hpp"
#include "fx/package/asset_loaders.hpp"

namespace cantrip {
namespace {

EffectMesh mesh_named(const AssetSource& source, PackageAsset& asset) {
  if (is_built_in_name(asset.name)) {
    std::optional<EffectMesh> built = built_in_mesh(asset.name);
    if (!built) {
      throw unknown_built_in(asset);
    }
    return std::move(*built);
  }
  // A model may try a path outside and then find a copy inside. Only that is the package's file.
  const auto read = [&](const Path& path, std::size_t max_bytes) {
    const Path inside = path.lexically_normal().lexically_relative(source.folder.root());
    return source.read(source.folder.path_of((inside.empty() ? path : inside).generic_string()),
                       max_bytes);
  };
  const Path path = source.folder.path_of(asset.name);
  return bake_mesh(load_model(path, asset.report, read), path.string());
}

}  // namespace

void load_mesh(const AssetSource& source, PackageAsset& asset) {
  const auto mesh = std::make_shared<const EffectMesh>(mesh_named(source, asset));
  for (const Sheet& sheet : mesh->sheets) {
    asset.sheets.push_back(&sheet);
  }
  asset.map_bytes = mesh->map_bytes();
  asset.loaded = mesh;
}

}  // namespace cantrip
