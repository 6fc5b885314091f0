#include "fx/package/package.hpp"

#include "assets/textures/sheet.hpp"
#include "core/text.hpp"
#include "fx/budget.hpp"
#include "fx/package/asset_loaders.hpp"

namespace cantrip {
namespace {

const AssetName& name_in(const void* object, const Field& field) {
  return *reinterpret_cast<const AssetName*>(static_cast<const std::byte*>(object) + field.offset);
}

/// One spelling for each asset, so that none is loaded twice.
std::string plain_name(std::string_view written) {
  if (is_built_in_name(written)) {
    return lower_case(written);
  }
  std::string name(written);
  std::ranges::replace(name, '\\', '/');
  const std::string normal = Path(name).lexically_normal().generic_string();
  return is_built_in_name(normal) ? name : normal;
}

std::uint64_t bytes_of(std::span<const PackageAsset* const> assets) {
  std::uint64_t bytes = 0;
  for (const PackageAsset* asset : assets) {
    bytes += asset->map_bytes;
    for (const Sheet* sheet : asset->sheets) {
      bytes += sheet->bytes();
    }
  }
  return bytes;
}

}  // namespace

void Package::forget_names() {
  // What failed is tried again, in case its file has been put right.
  std::erase_if(loaded_, [this](const auto& asset) {
    return asset->loaded == nullptr && std::ranges::count(named_, asset.get()) == 0;
  });
  std::swap(named_, named_before_);
  named_.clear();
}

const PackageAsset* Package::find(const void* object, const Field& field) const {
  const std::string name = plain_name(name_in(object, field).text());
  const auto found = std::ranges::find_if(loaded_, [&](const auto& asset) {
    return asset->kind == field.asset && asset->name == name;
  });
  return found != loaded_.end() ? found->get() : nullptr;
}

void Package::resolve(void* object, const Field& field) {
  auto& name = *reinterpret_cast<AssetName*>(static_cast<std::byte*>(object) + field.offset);
  name.loaded = nullptr;
  if (name.shared == nullptr || !field.applies(object)) {
    return;
  }
  const PackageAsset* asset = find(object, field);
  const bool is_in_use =
      std::ranges::count(named_, asset) + std::ranges::count(named_before_, asset) > 0;
  if (!is_in_use) {
    if (bytes_of(named_) > most_texture_bytes) {
      return;  // The effect will be refused, and more would only fill the memory.
    }
    // One that was named long ago is asked for again, since its file may have changed.
    auto current = load_asset(folder_, field.asset, plain_name(name.text()));
    std::erase_if(loaded_, [asset](const auto& old) { return old.get() == asset; });
    asset = loaded_.emplace_back(std::move(current)).get();
  }
  name.loaded = asset->loaded.get();
  adopt(asset);
}

void Package::adopt(const PackageAsset* asset) {
  if (std::ranges::count(named_, asset) == 0) {
    named_.push_back(asset);
  }
}

}  // namespace cantrip
