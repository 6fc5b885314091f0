#include "editor/art/previews.hpp"

#include <fmt/core.h>

#include "editor/art/thumbnail.hpp"
#include "fx/package/package_asset.hpp"

namespace cantrip {
namespace {

std::string sheet_note(const Sheet& sheet) {
  const uvec2 size = sheet.layout.frame_size;
  const std::string sides = fmt::format("{} × {}", size.x, size.y);
  return sheet.layout.frame_count == 1
             ? sides
             : fmt::format("{} frames of {}, {:.4g} a second", sheet.layout.frame_count, sides,
                           sheet.rate.per_second());
}

Preview preview_of(const PackageAsset& asset) {
  if (asset.loaded == nullptr) {
    return {.note = asset.report.errors.front().cause};
  }
  if (asset.kind == AssetKind::mesh) {
    const auto& mesh = *static_cast<const EffectMesh*>(asset.loaded.get());
    return {std::make_shared<const Bitmap>(mesh_thumbnail(mesh)),
            fmt::format("{} triangles", mesh.triangle_count)};
  }
  const auto& sheet = *static_cast<const Sheet*>(asset.loaded.get());
  return {
      std::make_shared<const Bitmap>(asset.kind == AssetKind::pattern ? pattern_thumbnail(sheet)
                                                                      : texture_thumbnail(sheet)),
      sheet_note(sheet)};
}

}  // namespace

const Preview* Previews::find(const PackageFolder& folder, AssetKind kind,
                              std::string_view name) const {
  const auto found = std::ranges::find_if(known_, [&](const Known& known) {
    return known.kind == kind && known.name == name &&
           (known.is_built_in || known.folder == folder);
  });
  return found != known_.end() ? &found->preview : nullptr;
}

const Preview& Previews::get(const PackageFolder& folder, AssetKind kind, std::string_view name) {
  if (const Preview* made = find(folder, kind, name)) {
    return *made;
  }
  const std::shared_ptr<const PackageAsset> asset = load_asset(folder, kind, name);
  Known known{.folder = folder,
              .kind = kind,
              .name = std::string(name),
              .is_built_in = asset->loaded != nullptr && asset->files.empty(),
              .preview = preview_of(*asset)};
  for (const Path& file : asset->files) {
    known.stamps.emplace_back(file, folder.stamp_of(file));
  }
  return known_.emplace_back(std::move(known)).preview;
}

bool Previews::forget_changed() {
  return std::erase_if(known_, [](const Known& known) {
           return std::ranges::any_of(known.stamps, [&](const auto& file) {
             return known.folder.stamp_of(file.first) != file.second;
           });
         }) > 0;
}

}  // namespace cantrip
