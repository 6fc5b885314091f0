#include "author/package_files.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {
namespace {

constexpr int most_numbered_copies = 1000;

/// Bytes, by their paths from a folder.
using FileSet = std::map<Path, std::string>;

FileSet contents_of(const NamedFiles& named, const PackageFolder& folder) {
  FileSet contents;
  for (const Path& file : named.files) {
    if (folder.holds(file)) {
      contents[file.lexically_relative(folder.root())] = folder.read(file, limits::model_bytes);
    }
  }
  return contents;
}

/// Whether the folder has those bytes there, or else has room for them.
bool can_hold(const PackageFolder& folder, const Path& relative, const std::string& bytes) {
  std::error_code ignored;
  const Path path = folder.root() / relative;
  if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) {
    return folder.holds(path) && std::filesystem::file_size(path, ignored) == bytes.size() &&
           folder.read(path, bytes.size()) == bytes;
  }
  try {
    folder.path_of(relative.generic_string());
  } catch (const Error&) {
    return false;  // A link on the way leads out of the folder.
  }
  return true;
}

/// Where a file of an asset goes on the try with that number. Several files name each other, so
/// they keep their names, and move together into a folder.
Path place_on_try(const Path& file, const Path& main, bool is_alone, int number) {
  if (number == 1) {
    return file;
  }
  const std::string name = main.filename().string();
  const std::size_t dot = std::min(name.find('.', 1), name.size());
  const std::string stem = fmt::format("{}-{}", name.substr(0, dot), number);
  return is_alone ? file.parent_path() / (stem + name.substr(dot)) : stem / file;
}

void replace_names(JsonValue& value, const std::map<std::string, std::string>& names) {
  if (const auto found = names.find(value.text); value.is_string() && found != names.end()) {
    value.text = found->second;
  }
  for (JsonValue& child : value.children) {
    replace_names(child, names);
  }
}

}  // namespace

std::vector<NamedFiles> files_named_by(const Effect& effect) {
  std::vector<NamedFiles> all;
  for (const PackageAsset* asset : effect.data().package.assets()) {
    if (!asset->files.empty() && std::ranges::count(all, asset->name, &NamedFiles::name) == 0) {
      all.push_back({asset->name, asset->files});
    }
  }
  return all;
}

std::string copy_named(const NamedFiles& named, const PackageFolder& from, const Path& to,
                       const Path& subfolder, std::vector<Path>& written) {
  const PackageFolder target(to.empty() ? "." : to);
  const FileSet contents = contents_of(named, from);
  const Path main = from.path_of(named.name).lexically_relative(from.root());
  for (int number = 1; number <= most_numbered_copies; ++number) {
    const auto place = [&](const Path& file) {
      return subfolder / place_on_try(file, main, contents.size() == 1, number);
    };
    const auto fits = [&](const auto& file) {
      return can_hold(target, place(file.first), file.second);
    };
    if (!std::ranges::all_of(contents, fits)) {
      continue;
    }
    for (const auto& [file, bytes] : contents) {
      if (!target.holds(target.root() / place(file))) {
        write_file(written.emplace_back(to / place(file)), bytes);
      }
    }
    return place(main) == main ? named.name : place(main).generic_string();
  }
  throw bad_input({.id = "package.no-room",
                   .file = (to / subfolder / main).string(),
                   .cause = "cannot be written inside the effect's folder, under any number",
                   .remedy = "see that no folder on the way is a link to somewhere else"});
}

std::vector<Path> carry_files(JsonValue& file, const Effect& effect, const Path& to) {
  std::vector<Path> written;
  std::map<std::string, std::string> new_names;
  for (const NamedFiles& named : files_named_by(effect)) {
    new_names[named.name] = copy_named(named, effect.data().package.folder(), to, {}, written);
  }
  if (JsonValue* layers = file.find("layers")) {
    replace_names(*layers, new_names);
  }
  return written;
}

}  // namespace cantrip
