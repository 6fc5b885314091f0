#include "fx/package/package.hpp"

namespace cantrip {
namespace {

const AssetName& name_in(const void* object, const Field& field) {
  return *reinterpret_cast<const AssetName*>(static_cast<const std::byte*>(object) + field.offset);
}

}  // namespace

void Package::forget_names() {
  // What failed is tried again, in case its file has been put right.
  std::erase_if(loaded_, [this](const auto& asset) {
    return asset->loaded == nullptr && std::ranges::count(named_, asset.get()) == 0;
  });
  named_.clear();
}

const PackageAsset* Package::find(const void* object, const Field& field) const {
  const std::string_view name = name_in(object, field).text();
  const auto found = std::ranges::find_if(loaded_, [&](const auto& asset) {
    return asset->kind == field.asset && asset->name == name;
  });
  return found != loaded_.end() ? found->get() : nullptr;
}

void Package::resolve(void* object, const Field& field) {
  auto& name = *reinterpret_cast<AssetName*>(static_cast<std::byte*>(object) + field.offset);
  if (name.shared == nullptr) {
    return;
  }
  const PackageAsset* asset = find(object, field);
  if (asset == nullptr) {
    asset = loaded_.emplace_back(load_asset(folder_, field.asset, name.text())).get();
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
