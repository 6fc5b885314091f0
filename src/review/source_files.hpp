// What staging reads from: a package, the libraries behind it, and the atlases in front of it.
#pragma once

#include "review/resources.hpp"
#include "runtime/watched_files.hpp"

namespace cantrip {

/// A folder with a rights.json. Nothing is ever written in one.
struct ArtLibrary {
  PackageFolder folder;
  Rights rights;
};

struct FileProvenance {
  std::string origin;
  RightsTerms terms;
};

class SourceFiles final : public DiskView {
 public:
  /// The package is the folder of `file`. A name that it lacks is looked for in each library.
  SourceFiles(const Path& file, Rights own, std::span<const Path> libraries);

  /// Its disk is not this view.
  const PackageFolder& package() const { return package_; }
  std::span<const PackageFolder> named_libraries() const { return named_libraries_; }

  /// Nothing if the path's own words lead out of the package.
  std::optional<std::string> name_in_package(const Path& path) const;

  /// A library that was named, or else the nearest folder above the file with a rights.json, unless
  /// the package is in that one too. Null if there is none.
  const ArtLibrary* library_of(const Path& file);

  void add_prepared(const std::string& name, std::string bytes, RightsTerms terms);

  /// Of a file that was read through this view. It counts among the originals from then on. Throws
  /// bad input if no rights cover it.
  FileProvenance claim(const Path& path, std::string_view sha256);
  const OriginalHashes& originals() const { return originals_; }
  std::span<const Diagnostic> warnings() const { return warnings_; }

  FileStamp stamp_of(const Path& path) override;
  std::string read(const Path& path, std::size_t max_bytes) override;

 private:
  bool is_prepared(const Path& path) const;
  Path place_on_disk(const Path& path) const;
  const ArtLibrary& library_at(const Path& folder);

  PackageFolder package_;
  Rights own_;
  std::vector<PackageFolder> named_libraries_;
  std::map<Path, ArtLibrary> libraries_;
  FileOverlay prepared_{FileOverlay::Behind::nothing};
  std::map<std::string, RightsTerms> prepared_terms_;
  OriginalHashes originals_;
  std::vector<Diagnostic> warnings_;
};

/// A file's path from a folder, with slashes. Nothing unless it is inside, by its words alone.
std::optional<std::string> name_within(const Path& folder, const Path& file);

}  // namespace cantrip
