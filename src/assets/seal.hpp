// A sealed folder lists the SHA-256 of each of its files in seal.json, and is known by the SHA-256
// of that list (docs/assets.md).
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "core/package_folder.hpp"

namespace cantrip {

inline constexpr std::string_view seal_file_name = "seal.json";

/// Bytes, by paths from one folder that have slashes and no "..".
using FileBytes = std::map<std::string, std::string>;

struct SealedFiles {
  std::string entry;  ///< The file to open first.
  FileBytes files;
  std::string seal;    ///< The text of seal.json.
  std::string digest;  ///< Of that text.
};

/// `kind` goes into the seal's format: "cantrip.KIND/1".
SealedFiles seal_files(std::string_view kind, std::string entry, FileBytes files);

/// Reads every file, so that what was verified is what is used. It throws "seal.missing" if the
/// folder has no seal of that kind, and "seal.broken" for each file that is changed, gone or added.
/// Hidden files and litter that the seal does not list are passed over, since nothing can name
/// them.
SealedFiles read_sealed(const Path& folder, std::string_view kind,
                        const std::shared_ptr<DiskView>& disk = nullptr);

/// Whether a file manager makes a file of this name by itself, such as Thumbs.db.
bool is_litter(const Path& file);

/// What `cantrip asset promote` publishes.
inline constexpr std::string_view bundle_kind = "bundle";

}  // namespace cantrip
