#pragma once

#include "fx/package/package_asset.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// An effect's folder, and all that its layers name in it.
class Package {
 public:
  Package() = default;
  explicit Package(PackageFolder folder) : folder_(std::move(folder)) {}

  const PackageFolder& folder() const { return folder_; }

  /// What is named now, each once, with all included effects and what they name.
  std::span<const PackageAsset* const> assets() const { return named_; }

  /// Begins a round of `resolve`. What was loaded is kept, since a seek may name it again.
  void forget_names();

  /// Points a field of an object at what it names, which is loaded unless it is in use already.
  /// A field that does nothing with the object's other settings names nothing.
  void resolve(void* object, const Field& field);

  /// Counts as named what another keeps loaded, such as an included effect.
  void adopt(const PackageAsset* asset);

  /// What a resolved field names. Null if it is empty.
  const PackageAsset* find(const void* object, const Field& field) const;

 private:
  PackageFolder folder_;
  std::vector<std::shared_ptr<const PackageAsset>> loaded_;
  std::vector<const PackageAsset*> named_;
  std::vector<const PackageAsset*> named_before_;  ///< In the last round. They are only compared.
};

}  // namespace cantrip
