#include "scenario/content.hpp"

#include <cstdlib>
#include <map>

#include <fmt/core.h>

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"

namespace cantrip {

std::span<const EmbeddedFile> embedded_content();
std::span<const EmbeddedFile> embedded_library();

namespace {

/// A test program lies deepest, in build/tests/bin.
constexpr int deepest_program_folder = 4;

constexpr std::string_view built_in_prefix = "built-in ";

std::span<const EmbeddedFile> linked_files_round(std::string_view folder) {
  return folder.starts_with("library") ? embedded_library() : embedded_content();
}

std::optional<Path> checkout_content() {
  std::error_code ignored;
  Path folder = std::filesystem::read_symlink("/proc/self/exe", ignored);
  for (int depth = 0; depth < deepest_program_folder && folder.has_parent_path(); ++depth) {
    folder = folder.parent_path();
    if (std::filesystem::is_directory(folder / "content/scenarios", ignored)) {
      return folder / "content";
    }
  }
  return std::nullopt;
}

/// Editors and PendingFile leave hidden files beside the real ones.
bool is_content_file(const Path& path) {
  return extension_of(path) == ".json" && !path.filename().string().starts_with('.');
}

}  // namespace

std::string ContentFile::id() const {
  const std::string file_name = Path(name).filename().string();
  return file_name.substr(0, file_name.find('.'));
}

std::optional<Path> content_folder() {
  const char* named = std::getenv("CANTRIP_CONTENT");
  if (named == nullptr || *named == '\0') {
    return checkout_content();
  }
  if (std::error_code ignored; !std::filesystem::is_directory(named, ignored)) {
    throw bad_input({.id = "content.no-folder",
                     .place = "CANTRIP_CONTENT",
                     .cause = fmt::format("'{}' is not a folder", named),
                     .remedy = "name one that holds effects/ or scenarios/, or unset it"});
  }
  return named;
}

std::vector<ContentFile> shipped_files(std::string_view folder) {
  std::map<std::string, ContentFile> by_name;
  const std::span<const EmbeddedFile> linked = linked_files_round(folder);
  for (const EmbeddedFile& embedded : linked) {
    const std::string name(embedded.name);
    if (Path(name).parent_path() == folder && is_content_file(name)) {
      by_name[name] = {name, std::string(built_in_prefix) + name, std::string(embedded.bytes),
                       false, PackageFolder(linked, folder)};
    }
  }

  const std::optional<Path> root = content_folder();
  if (root && std::filesystem::is_directory(*root / folder)) {
    for (const auto& entry : std::filesystem::directory_iterator(*root / folder)) {
      const Path& path = entry.path();
      const std::string name = (folder / path.filename()).generic_string();
      if (is_content_file(path)) {
        by_name[name] = {name, path.string(), read_file(path, limits::json_bytes), true,
                         PackageFolder::around(path)};
      }
    }
  }

  std::vector<ContentFile> files;
  files.reserve(by_name.size());
  for (auto& [name, file] : by_name) {
    files.push_back(std::move(file));
  }
  return files;
}

std::vector<Path> built_in_files(const Path& folder) {
  const std::string start = (folder / "").generic_string();
  std::vector<Path> files;
  for (const EmbeddedFile& embedded : linked_files_round(start)) {
    if (embedded.name.starts_with(start)) {
      files.emplace_back(embedded.name);
    }
  }
  return files;
}

std::string folder_name(const PackageFolder& folder) {
  const bool is_built_in = !folder.is_on_disk() && !folder.root().empty();
  return std::string(is_built_in ? built_in_prefix : "") + folder.root().string();
}

PackageFolder folder_named(std::string_view name) {
  if (name.starts_with(built_in_prefix)) {
    name.remove_prefix(built_in_prefix.size());
    return {linked_files_round(name), name};
  }
  return name.empty() ? PackageFolder() : PackageFolder(name);
}

}  // namespace cantrip
