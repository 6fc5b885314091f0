// Where one asset's files lie, and how each is read back and verified (docs/assets.md).
#pragma once

#include <string>
#include <string_view>

#include "assets/seal.hpp"
#include "core/error.hpp"

namespace cantrip {

/// The kinds of sealed folder, each of which lies under its seal's hash.
struct SealedShelf {
  std::string_view kind;
  std::string_view folder;
};

inline constexpr SealedShelf candidate_shelf{"candidate", "candidates"};
inline constexpr SealedShelf packet_shelf{"packet", "packets"};
inline constexpr SealedShelf atlas_shelf{"prepared", "atlases"};

/// The kinds of lone file, each of which is named by its hash.
struct FileShelf {
  std::string_view folder;
  std::string extension;
};

inline const FileShelf input_shelf{"inputs", ".json"};
inline const FileShelf page_shelf{"pages", ".html"};

/// A report keeps its extension if that is plain, so that it opens in the right program.
FileShelf report_shelf(const Path& name);

class AssetFolder {
 public:
  /// Throws bad input unless `id` could be an effect's. The folder need not exist.
  AssetFolder(Path root, std::string id);

  const Path& root() const { return root_; }
  const std::string& id() const { return id_; }
  Path path() const { return root_ / id_; }

  Path path_of(const SealedShelf& shelf, std::string_view hash) const;
  Path path_of(const FileShelf& shelf, std::string_view hash) const;

  /// Both throw "asset.changed" unless every byte is as it was stored.
  SealedFiles read(const SealedShelf& shelf, std::string_view hash) const;
  std::string read(const FileShelf& shelf, std::string_view hash) const;

  template <typename Shelf>
  bool is_intact(const Shelf& shelf, std::string_view hash) const {
    try {
      read(shelf, hash);
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  /// "cantrip asset VERB ID REST --root DIR", for a shell.
  std::string command(std::string_view verb, std::string_view rest = {}) const;

 private:
  Path root_;
  std::string id_;
};

/// Something that the rules do not allow. Its exit status is that of a check that said no.
Error refusal_of(const AssetFolder& asset, std::string id, std::string cause, std::string remedy);

/// Enough of a hash to tell it from all others.
inline std::string_view short_hash(std::string_view hash) {
  return hash.substr(0, 12);
}

/// Keeps Git from changing the line endings of hashed files.
inline constexpr std::string_view git_attributes_name = ".gitattributes";
inline constexpr std::string_view git_attributes = "* -text\n";

}  // namespace cantrip
