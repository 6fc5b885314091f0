#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "assets/textures/atlas.hpp"
#include "assets/textures/generated.hpp"
#include "assets/textures/sheet.hpp"
#include "assets/textures/sheet_rules.hpp"
#include "core/limits.hpp"
#include "fx/package/asset_loaders.hpp"

namespace cantrip {
namespace {

/// The text of the atlas that lies beside a PNG, if one does.
std::optional<std::string> atlas_beside(const AssetSource& source, const Path& image) {
  if (extension_of(image) != ".png") {
    return std::nullopt;
  }
  // It is asked for even when it is missing, so that its coming is noticed.
  const Path file = atlas_file_of(image);
  try {
    std::string text = source.read(file, limits::json_bytes);
    return is_meant_as_atlas(text) ? std::optional(std::move(text)) : std::nullopt;
  } catch (const Error& error) {
    if (source.folder.holds(file) || error.diagnostics().front().id == "package.outside") {
      throw;
    }
    return std::nullopt;
  }
}

Sheet sheet_of_frames(const Flipbook& frames, const PackageAsset& asset) {
  return asset.kind == AssetKind::pattern ? pattern_sheet(frames, asset.name)
                                          : texture_sheet(frames, asset.name);
}

/// `named` is the atlas's file, or the PNG beside it.
Sheet sheet_of_atlas(const AssetSource& source, const Path& named, std::string_view text,
                     PackageAsset& asset) {
  const bool names_image = extension_of(named) == ".png";
  const Path file = names_image ? atlas_file_of(named) : named;
  const Atlas atlas = read_atlas(JsonDocument(text, file.string(), asset.report));
  const PackageFolder folder = source.folder.folder_of(file);
  if (names_image && folder.path_of(atlas.image.file).filename() != named.filename()) {
    throw bad_input({.id = "atlas.other-image",
                     .file = file.string(),
                     .place = "image.file",
                     .cause = fmt::format("is \"{}\", but it lies beside {}", atlas.image.file,
                                          named.filename().string()),
                     .remedy = "correct it if both files were renamed"});
  }
  const Flipbook frames = atlas_flipbook(atlas, file, folder, source.read);
  const bool is_ready = atlas.multiplies_light && asset.kind != AssetKind::pattern &&
                        atlas.encoding == Encoding{.is_premultiplied = true};
  return is_ready ? packed_sheet(frames, asset.name) : sheet_of_frames(frames, asset);
}

Sheet sheet_of_file(const AssetSource& source, PackageAsset& asset) {
  const Path path = source.folder.path_of(asset.name);
  const std::optional<std::string> atlas = extension_of(path) == ".json"
                                               ? source.read(path, limits::json_bytes)
                                               : atlas_beside(source, path);
  if (atlas) {
    return sheet_of_atlas(source, path, *atlas, asset);
  }
  const bool is_color = asset.kind != AssetKind::pattern;
  const FileGamma gamma = is_color ? FileGamma::to_srgb : FileGamma::ignored;
  return sheet_of_frames(flipbook_of(read_bitmap(path, source.read, gamma)), asset);
}

Sheet sheet_named(const AssetSource& source, PackageAsset& asset) {
  const bool is_pattern = asset.kind == AssetKind::pattern;
  if (!is_built_in_name(asset.name)) {
    return sheet_of_file(source, asset);
  }
  std::optional<Sheet> generated =
      is_pattern ? generated_pattern(asset.name) : generated_texture(asset.name);
  if (!generated) {
    throw unknown_built_in(asset);
  }
  return std::move(*generated);
}

}  // namespace

void load_sheet(const AssetSource& source, PackageAsset& asset) {
  const auto sheet = std::make_shared<const Sheet>(sheet_named(source, asset));
  asset.sheets = {sheet.get()};
  asset.loaded = sheet;
}

}  // namespace cantrip
