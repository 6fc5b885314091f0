#pragma once

#include <deque>
#include <memory>

#include "assets/image.hpp"
#include "core/package_folder.hpp"
#include "schema/asset_name.hpp"

namespace cantrip {

/// What the editor shows of a texture or a mesh.
struct Preview {
  std::shared_ptr<const Bitmap> picture;  ///< Null if it does not load.
  std::string note;                       ///< Its size, or else why not.
};

/// Makes each preview once, and again when its files change.
class Previews {
 public:
  /// Null if it has not been made yet. This allocates nothing.
  const Preview* find(const PackageFolder& folder, AssetKind kind, std::string_view name) const;

  /// It lasts until the next `forget_changed`.
  const Preview& get(const PackageFolder& folder, AssetKind kind, std::string_view name);

  /// Returns true if there were any.
  bool forget_changed();

 private:
  struct Known {
    PackageFolder folder;
    AssetKind kind = AssetKind::none;
    std::string name;
    bool is_built_in = false;  ///< Then it is the same in any folder.
    std::vector<std::pair<Path, FileStamp>> stamps;
    Preview preview;
  };

  std::deque<Known> known_;
};

}  // namespace cantrip
