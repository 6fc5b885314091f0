#include "assets/image_file.hpp"
#include "assets/textures/generated.hpp"
#include "assets/textures/sheet.hpp"
#include "fx/package/asset_loaders.hpp"

namespace cantrip {
namespace {

Flipbook flipbook_named(const AssetSource& source, const PackageAsset& asset) {
  if (is_built_in_name(asset.name)) {
    std::optional<Flipbook> generated = generated_texture(asset.name);
    if (!generated) {
      throw unknown_built_in(asset);
    }
    return std::move(*generated);
  }
  const Path path = source.folder.path_of(asset.name);
  return flipbook_of(read_bitmap(path, source.read));
}

}  // namespace

void load_sheet(const AssetSource& source, PackageAsset& asset) {
  const Flipbook flipbook = flipbook_named(source, asset);
  const auto sheet = std::make_shared<const Sheet>(asset.kind == AssetKind::pattern
                                                       ? pattern_sheet(flipbook, asset.name)
                                                       : texture_sheet(flipbook, asset.name));
  asset.sheets = {sheet.get()};
  asset.loaded = sheet;
}

}  // namespace cantrip
