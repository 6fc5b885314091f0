#include "core/package_folder.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace cantrip {
namespace {

/// With its links followed, as far as it exists.
Path real_path(const Path& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

bool starts_with_folder(const Path& path, const Path& folder) {
  const Path rest = path.lexically_relative(folder);
  return !rest.empty() && *rest.begin() != "..";
}

Error outside_package(const Path& path, bool is_by_a_link = false) {
  return bad_input({.id = "package.outside",
                    .file = path.string(),
                    .cause = std::string("is outside the effect's own folder") +
                             (is_by_a_link ? ", by way of a link" : ""),
                    .remedy = "copy it into that folder or one below it, and name it from there"});
}

}  // namespace

FileStamp FileStamp::of(const Path& path) {
  std::error_code is_no_file;
  const std::uintmax_t size = std::filesystem::file_size(path, is_no_file);
  return is_no_file ? FileStamp{}
                    : FileStamp{std::filesystem::last_write_time(path, is_no_file), size};
}

PackageFolder::PackageFolder(const Path& root) : home_(Home::disk), root_(real_path(root / ".")) {
  root_ = root_.has_filename() ? root_ : root_.parent_path();
}

PackageFolder::PackageFolder(std::span<const EmbeddedFile> files, const Path& root)
    : home_(Home::program), root_(root.lexically_normal()), embedded_(files) {}

PackageFolder PackageFolder::around(const Path& file) {
  return file.empty() ? PackageFolder() : PackageFolder(file.parent_path());
}

PackageFolder PackageFolder::seen_through(std::shared_ptr<DiskView> view) const {
  PackageFolder folder = *this;
  folder.view_ = std::move(view);
  return folder;
}

DiskView& PackageFolder::disk() const {
  static DiskView plain;
  return view_ != nullptr ? *view_ : plain;
}

bool PackageFolder::encloses(const Path& path) const {
  return starts_with_folder(is_on_disk() ? real_path(path) : path.lexically_normal(), root_);
}

void PackageFolder::require_inside(const Path& path) const {
  if (home_ == Home::nowhere) {
    throw bad_input({.id = "package.no-folder",
                     .file = path.string(),
                     .cause = "cannot be found, because the effect has no folder yet",
                     .remedy = "save the effect beside its files first"});
  }
  if (!encloses(path)) {
    throw outside_package(path, starts_with_folder(path.lexically_normal(), root_));
  }
}

Path PackageFolder::path_of(std::string_view name) const {
  std::string written(name);
  std::ranges::replace(written, '\\', '/');
  const Path relative = Path(written).lexically_normal();
  // These are refused even where they lead back in, since they would not once the folder is moved.
  const bool names_drive = written.size() > 1 && written[1] == ':';
  if (relative.has_root_path() || names_drive || (!relative.empty() && *relative.begin() == "..")) {
    throw outside_package(written);
  }
  const Path path = root_ / relative;
  require_inside(path);
  return path;
}

PackageFolder PackageFolder::folder_of(const Path& path) const {
  return is_on_disk() ? around(path).seen_through(view_)
                      : PackageFolder(embedded_, path.parent_path());
}

const EmbeddedFile* PackageFolder::find_embedded(const Path& path) const {
  const std::string name = path.lexically_normal().generic_string();
  const auto found = std::ranges::find(embedded_, name, &EmbeddedFile::name);
  return found != embedded_.end() ? &*found : nullptr;
}

bool PackageFolder::holds(const Path& path) const {
  if (home_ == Home::nowhere || !encloses(path)) {
    return false;
  }
  return is_on_disk() ? stamp_of(path).size.has_value() : find_embedded(path) != nullptr;
}

FileStamp PackageFolder::stamp_of(const Path& path) const {
  return is_on_disk() ? disk().stamp_of(path) : FileStamp{};
}

std::string PackageFolder::read(const Path& path, std::size_t max_bytes) const {
  require_inside(path);
  if (is_on_disk()) {
    return disk().read(path, max_bytes);
  }
  const EmbeddedFile* file = find_embedded(path);
  if (file == nullptr) {
    throw bad_input({.id = "file.unreadable",
                     .file = path.string(),
                     .cause = "is not among the built-in files",
                     .remedy = "save a copy of the effect beside your own files"});
  }
  return std::string(file->bytes);
}

}  // namespace cantrip
