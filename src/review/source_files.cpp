#include "review/source_files.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"

namespace cantrip {
namespace {

constexpr std::string_view library_rights_name = "rights.json";

bool has_library_rights(const Path& folder) {
  const Path file = folder / library_rights_name;
  return FileStamp::of(file).size &&
         read_file(file, limits::json_bytes).find("cantrip.rights") != std::string::npos;
}

}  // namespace

std::optional<std::string> name_within(const Path& folder, const Path& file) {
  const Path rest = file.lexically_normal().lexically_relative(folder);
  if (rest.empty() || *rest.begin() == "..") {
    return std::nullopt;
  }
  return rest.generic_string();
}

SourceFiles::SourceFiles(const Path& file, Rights own, std::span<const Path> libraries)
    : package_(PackageFolder::around(file)), own_(std::move(own)) {
  for (const Path& folder : libraries) {
    if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
      throw bad_input({"file.unreadable", folder.string(), "--library", "there is no such folder",
                       "check the path"});
    }
    if (!has_library_rights(folder)) {
      throw bad_input(
          {.id = "rights.no-library",
           .file = folder.string(),
           .cause = "is no library: it has no rights.json that says whose its files are",
           .remedy = "write one there with 'cantrip new rights'"});
    }
    named_libraries_.push_back(library_at(PackageFolder(folder).root()).folder);
  }
}

std::optional<std::string> SourceFiles::name_in_package(const Path& path) const {
  return name_within(package_.root(), path);
}

const ArtLibrary& SourceFiles::library_at(const Path& folder) {
  if (!libraries_.contains(folder)) {
    Report report;
    const JsonDocument rights = JsonDocument::load(folder / library_rights_name, report);
    ArtLibrary library{PackageFolder(folder), read_rights(rights)};
    for (const RightsGrant& grant : library.rights.grants) {
      if (grant.terms.holder.empty()) {
        throw bad_input({"rights.no-holder", library.rights.file, "resources",
                         fmt::format("the entry for {} has no holder", grant.files.front()),
                         "give it one, since a library has no creator"});
      }
    }
    libraries_.emplace(folder, std::move(library));
  }
  return libraries_.at(folder);
}

const ArtLibrary* SourceFiles::library_of(const Path& file) {
  for (Path folder = one_path_of(file).parent_path(); folder.has_relative_path();
       folder = folder.parent_path()) {
    const bool holds_package = name_within(folder, package_.root()).has_value();
    if (libraries_.contains(folder) || (!holds_package && has_library_rights(folder))) {
      return &library_at(folder);
    }
  }
  return nullptr;
}

void SourceFiles::add_prepared(const std::string& name, std::string bytes, RightsTerms terms) {
  prepared_.put(package_.path_of(name), std::move(bytes));
  prepared_terms_[name] = std::move(terms);
}

bool SourceFiles::is_prepared(const Path& path) const {
  return prepared_terms_.contains(name_in_package(path).value_or(""));
}

Path SourceFiles::place_on_disk(const Path& path) const {
  const std::optional<std::string> name = name_in_package(path);
  // A library's atlas must not lend its frames to a picture of the package's own.
  const bool is_beside_own_picture =
      extension_of(path) == ".json" && FileStamp::of(Path(path).replace_extension(".png")).size;
  if (!name || FileStamp::of(path).size || is_beside_own_picture) {
    return path;
  }
  for (const PackageFolder& library : named_libraries_) {
    if (FileStamp::of(library.root() / *name).size) {
      return library.path_of(*name);
    }
  }
  return path;
}

FileStamp SourceFiles::stamp_of(const Path& path) {
  return is_prepared(path) ? prepared_.stamp_of(path) : FileStamp::of(place_on_disk(path));
}

std::string SourceFiles::read(const Path& path, std::size_t max_bytes) {
  return is_prepared(path) ? prepared_.read(path, max_bytes)
                           : read_file(place_on_disk(path), max_bytes);
}

FileProvenance SourceFiles::claim(const Path& path, std::string_view sha256) {
  if (is_prepared(path)) {
    return {"the brief's atlases", prepared_terms_.at(*name_in_package(path))};
  }
  const Path file = place_on_disk(path).lexically_normal();
  const std::string name = file.lexically_proximate(package_.root()).generic_string();
  originals_[name] = sha256;
  if (const ArtLibrary* library = library_of(file)) {
    const Path& root = library->folder.root();
    return {fmt::format("the library '{}'", root.filename().string()),
            library->rights.terms_for(name_within(root, one_path_of(file)).value(), sha256)};
  }
  const RightsTerms& terms = own_.terms_for(name, sha256);
  if (name_in_package(file)) {
    return {"the package", terms};
  }
  if (!own_.spells_out_part_of(name)) {
    warnings_.push_back(
        {"rights.blanket", name, "",
         fmt::format("is from elsewhere, and only \"*\" says that {} holds it", terms.holder),
         "give it an entry of its own in the rights"});
  }
  return {"outside the package", terms};
}

}  // namespace cantrip
