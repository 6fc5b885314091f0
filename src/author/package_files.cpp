#include "author/package_files.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "fx/include.hpp"
#include "layers/registry.hpp"
#include "scene/library.hpp"

namespace cantrip {
namespace {

constexpr int most_numbered_copies = 1000;

/// Bytes, by their paths from a folder. A file that was looked for and missed has none, and must be
/// missing beside the copy too: an atlas there would change what a picture means.
using FileSet = std::map<Path, std::optional<std::string>>;

FileSet contents_of(const NamedFiles& named, const PackageFolder& folder) {
  FileSet contents;
  for (const Path& file : named.files) {
    contents[file.lexically_relative(folder.root())] =
        folder.holds(file) ? std::optional(folder.read(file, limits::model_bytes)) : std::nullopt;
  }
  return contents;
}

/// Whether the folder has those bytes there, or else has room for them.
bool can_hold(const PackageFolder& folder, const Path& relative,
              const std::optional<std::string>& bytes) {
  std::error_code ignored;
  const Path path = folder.root() / relative;
  if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) {
    return bytes && folder.holds(path) && folder.stamp_of(path).size == bytes->size() &&
           folder.read(path, bytes->size()) == bytes;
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
  const std::string stem = fmt::format("{}-{}", main.stem().string(), number);
  return is_alone ? file.parent_path() / (stem + file.extension().string()) : stem / file;
}

NamedFiles with_all_files_of(const EffectData& effect, NamedFiles named) {
  for (const PackageAsset* asset : effect.package.assets()) {
    std::ranges::copy(asset->files, std::back_inserter(named.files));
  }
  return named;
}

std::vector<Path> files_on_disk_under(const Path& root) {
  constexpr int deepest_folder = 2;
  constexpr int most_entries = 4000;

  std::vector<Path> files;
  std::error_code unreadable;
  std::filesystem::recursive_directory_iterator entry(
      root, std::filesystem::directory_options::skip_permission_denied, unreadable);
  for (int count = 0; count < most_entries && entry != end(entry); ++count) {
    const bool is_hidden = entry->path().filename().string().starts_with('.');
    if (is_hidden || entry.depth() == deepest_folder) {
      entry.disable_recursion_pending();
    }
    if (!is_hidden) {
      files.push_back(entry->path());
    }
    entry.increment(unreadable);
  }
  return files;
}

}  // namespace

std::vector<NamedFiles> files_named_by(const Effect& effect) {
  std::vector<NamedFiles> all;
  const auto add = [&](NamedFiles named) {
    if (!named.files.empty() && std::ranges::count(all, named.name, &NamedFiles::name) == 0) {
      all.push_back(std::move(named));
    }
  };
  for (const EffectLayer& layer : effect.data().layers) {
    for (const Field* field : layer.asset_fields) {
      if (const auto* asset = effect.data().package.find(layer.bound_values.object(), *field)) {
        add({asset->name, asset->files});
      }
    }
    if (const Included* included = layer.included.get()) {
      add(with_all_files_of(*included->effect, {included->file.name, included->file.files}));
    }
  }
  return all;
}

std::vector<std::pair<AssetKind, std::string>> assets_named_in(const JsonValue& layer) {
  std::vector<std::pair<AssetKind, std::string>> names;
  const auto add = [&](AssetKind kind, std::string_view key) {
    if (!layer.text_of(key).empty()) {
      names.emplace_back(kind, layer.text_of(key));
    }
  };
  add(effect_file_kind, "effect");
  for (const LayerType& type : layer_types()) {
    for (const Field& field : type.schema->fields()) {
      if (field.asset != AssetKind::none && equal_ignoring_case(type.name, layer.text_of("type"))) {
        add(field.asset, field.name);
      }
    }
  }
  return names;
}

std::string files_in_words(std::span<const Path> files) {
  if (files.size() > 2) {
    return fmt::format("{} files", files.size());
  }
  return files.front().filename().string() +
         (files.size() == 2 ? " and " + files.back().filename().string() : "");
}

NamedFiles files_named(const PackageFolder& folder, AssetKind kind, std::string_view name) {
  if (kind == effect_file_kind) {
    const Path path = folder.path_of(name);
    Report report;
    const JsonDocument document(folder.read(path, limits::json_bytes), path.string(), report);
    return with_all_files_of(read_scene_effect(document, folder.folder_of(path)).data(),
                             {std::string(name), {path}});
  }
  const std::shared_ptr<const PackageAsset> asset = load_asset(folder, kind, name);
  asset->report.throw_errors();
  return {asset->name, asset->files};
}

std::vector<std::string> extensions_of(AssetKind kind) {
  if (kind == AssetKind::mesh) {
    return {".gltf", ".glb", ".fbx", ".obj"};
  }
  return {".png", ".jpg", ".jpeg"};
}

std::vector<std::string> list_files(const PackageFolder& folder, AssetKind kind) {
  const std::vector<std::string> extensions = extensions_of(kind);
  std::vector<std::string> names;
  for (const Path& file :
       folder.is_on_disk() ? files_on_disk_under(folder.root()) : built_in_files(folder.root())) {
    if (std::ranges::count(extensions, extension_of(file)) > 0 && folder.holds(file)) {
      names.push_back(file.lexically_relative(folder.root()).generic_string());
    }
  }
  std::ranges::sort(names, {}, lower_case);
  return names;
}

void rename_files(JsonValue& layers, const std::map<std::string, std::string>& new_names) {
  if (const auto found = new_names.find(layers.text);
      layers.is_string() && found != new_names.end()) {
    layers.text = found->second;
  }
  for (JsonValue& child : layers.children) {
    rename_files(child, new_names);
  }
}

std::string copy_named(const NamedFiles& named, const PackageFolder& from, const Path& to,
                       const Path& subfolder, std::vector<Path>& written) {
  const PackageFolder target(to.empty() ? "." : to);
  const FileSet contents = contents_of(named, from);
  const Path main = from.path_of(named.name).lexically_relative(from.root());
  const bool is_alone = std::ranges::count_if(contents, [](const auto& file) {
                          return file.second.has_value();
                        }) == 1;
  for (int number = 1; number <= most_numbered_copies; ++number) {
    const auto place = [&](const Path& file) {
      return subfolder / place_on_try(file, main, is_alone, number);
    };
    const auto fits = [&](const auto& file) {
      return can_hold(target, place(file.first), file.second);
    };
    if (!std::ranges::all_of(contents, fits)) {
      continue;
    }
    for (const auto& [file, bytes] : contents) {
      if (bytes && !target.holds(target.root() / place(file))) {
        write_file(written.emplace_back(to / place(file)), *bytes);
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
    rename_files(*layers, new_names);
  }
  return written;
}

}  // namespace cantrip
