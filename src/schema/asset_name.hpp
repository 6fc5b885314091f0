#pragma once

#include <string>
#include <string_view>

namespace cantrip {

/// What a field names: something built in, or a file of its effect's package.
enum class AssetKind {
  none,
  texture,  ///< Colour and alpha, perhaps in several frames.
  pattern,  ///< One number for each texel: a noise or a mask.
  mesh,
};

/// A text field that can be copied as bytes, with what its owner loaded for it. Equal names share
/// one string, which lasts as long as the program.
struct AssetName {
  AssetName() = default;
  explicit AssetName(std::string_view name);

  std::string_view text() const { return shared != nullptr ? *shared : std::string_view(); }

  const std::string* shared = nullptr;  ///< Null if the name is empty.
  const void* loaded = nullptr;
};

template <AssetKind Kind, typename Asset>
struct AssetRef : AssetName {
  using AssetName::AssetName;

  static constexpr AssetKind kind = Kind;

  /// Null if nothing is named, or if it could not be loaded.
  const Asset* get() const { return static_cast<const Asset*>(loaded); }
  explicit operator bool() const { return shared != nullptr; }
};

}  // namespace cantrip
