// The part of EffectFiles that brings an effect's textures and models to where the effect is.
#include "author/field_site.hpp"
#include "editor/workspace/effect_files.hpp"

namespace cantrip {
namespace {

/// A folder that sorts its art, as the library does, has new files sorted the same way.
Path subfolder_for(AssetKind kind, const Path& folder) {
  const Path usual = kind == effect_file_kind  ? "parts"
                     : kind == AssetKind::mesh ? "meshes"
                                               : "textures";
  std::error_code is_not_there;
  return std::filesystem::is_directory(folder / usual, is_not_there) ? usual : Path();
}

}  // namespace

EffectText EffectFiles::carried_to(const EffectText& draft, const PackageFolder& to,
                                   std::vector<Path>& written) {
  if (draft->art.folder() == to) {
    return draft;
  }
  JsonValue file = JsonValue::parse(draft->text);
  std::ranges::move(carry_files(file, effect_from(draft), to.root()), std::back_inserter(written));
  return tidy_text(file, ArtFolder(to));
}

void EffectFiles::carry_recorded_files(const std::string& id, const PackageFolder& to,
                                       std::vector<Path>& written) {
  const PackageFolder from = workspace_.work().effects.at(id)->art.folder();
  const std::span<const Parameter> table = workspace_.scene().parameters();
  workspace_.session().recording().rewrite([&](Recording::Entry& entry) {
    if (from == to || entry.kind != "set" || owner_of(entry.name) != id) {
      return;
    }
    const auto parameter = std::ranges::find(table, entry.name, &Parameter::path);
    JsonValue event = JsonValue::parse(entry.json);
    std::string& name = event.find("value")->text;
    if (parameter == table.end() || parameter->field->asset == AssetKind::none || name.empty()) {
      return;
    }
    const auto asset = load_asset(from, parameter->field->asset, name);
    if (asset->loaded != nullptr && !asset->files.empty()) {
      name = copy_named({name, asset->files}, from, to.root(), {}, written);
      entry.json = event.dump();
    }
  });
}

std::string EffectFiles::adopt(const std::string& id, const PackageFolder& from, AssetKind kind,
                               std::string_view name, std::vector<Path>& written) {
  const NamedFiles named = files_named(from, kind, name);
  if (named.files.empty() || from == workspace_.work().effects.at(id)->art.folder()) {
    return named.name;
  }
  const std::optional<Path> path = path_of(id);
  const PackageFolder home =
      path ? PackageFolder::around(*path) : PackageFolder(drafts_.folder_for(id));
  std::vector<Path> its_own;
  workspace_.edit({}, [&](Work& work) {
    carry_recorded_files(id, home, its_own);
    work.effects[id] = carried_to(work.effects[id], home, its_own);
  });
  const bool is_sorted = Path(name).has_parent_path();
  return copy_named(named, from, home.root(), is_sorted ? Path() : subfolder_for(kind, home.root()),
                    written);
}

bool EffectFiles::is_at_home(std::string_view id) const {
  const File& file = files_[origin_of(id)];
  return file.path && !file.is_shipped && file.saved &&
         file.saved->art.folder() == workspace_.work().effects.find(id)->second->art.folder();
}

bool EffectFiles::has_unsaved_files(std::string_view id) const {
  const EffectText saved = saved_text(id);
  const EffectText& present = workspace_.work().effects.find(id)->second;
  return saved && saved->art.folder() != present->art.folder() &&
         !std::ranges::includes(saved->file_names, present->file_names);
}

}  // namespace cantrip
