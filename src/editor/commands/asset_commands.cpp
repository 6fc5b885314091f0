#include "editor/commands/asset_commands.hpp"

#include <fmt/format.h>

#include "author/field_site.hpp"
#include "author/layer_edits.hpp"
#include "author/new_effect.hpp"
#include "author/starters.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/layer_commands.hpp"
#include "editor/commands/parameter_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/file_dialog.hpp"

namespace cantrip {
namespace {

void tell_of_copies(Studio& studio, const std::string& id, std::span<const Path> copies) {
  if (copies.empty()) {
    return;
  }
  const Path folder = std::filesystem::proximate(copies.front().parent_path());
  if (!studio.effect_files.path_of(id)) {
    studio.tell(fmt::format("Copied {}, to be saved beside the effect", files_in_words(copies)));
  } else {
    studio.tell(fmt::format("Copied {} into {}", files_in_words(copies),
                            folder == "." ? "the effect's folder" : folder.string()));
  }
}

/// Gives what an effect is to call a file, which may be anywhere.
std::string adopt_file(Studio& studio, const std::string& id, AssetKind kind, const Path& file) {
  std::error_code told_on_reading;
  const Path real =
      std::filesystem::weakly_canonical(std::filesystem::absolute(file), told_on_reading);
  const PackageFolder own = folder_of_effect(studio, id);
  const PackageFolder from =
      own.is_on_disk() && own.holds(real) ? own : PackageFolder::around(real);
  std::vector<Path> copies;
  std::string name = studio.effect_files.adopt(
      id, from, kind, real.lexically_relative(from.root()).generic_string(), copies);
  tell_of_copies(studio, id, copies);
  return name;
}

AssetKind kind_at(const Studio& studio, const std::string& path) {
  return find_parameter(studio.scene().parameters(), path).field->asset;
}

void set_asset_file(Studio& studio, const std::string& path, const Path& file) {
  studio.workspace.begin_step("Set " + path);
  const std::string name =
      adopt_file(studio, std::string(owner_of(path)), kind_at(studio, path), file);
  set_parameter(studio, path, Setting{name, {}});
}

/// A layer that is named for a file, and that starts when the cast lands.
JsonValue layer_named_for(const Path& file, const Effect& effect, std::string_view json) {
  JsonValue layer = JsonValue::parse(json);
  layer.set("id", JsonValue::of_text(id_from_name(ContentFile{.name = file.string()}.id())));
  if (effect.cast() != nullptr && !is_boost(effect)) {
    layer.set("start", JsonValue::of_text("impact"));
  }
  return layer;
}

void add_art_layer(Studio& studio, AssetKind kind, const Path& file) {
  const bool is_mesh = kind == AssetKind::mesh;
  JsonValue layer =
      layer_named_for(file, *studio.effect(),
                      is_mesh ? R"({"type": "mesh", "size": 2, "pivot": "foot"})"
                              : R"({"type": "sprite", "size": 3, "offset": [0, 1.6, 0]})");
  studio.workspace.begin_step(fmt::format("Add {}", layer.text_of("id")));
  layer.set(is_mesh ? "model" : "texture",
            JsonValue::of_text(adopt_file(studio, studio.selection.effect, kind, file)));
  add_new_layer(studio, layer);
}

void create_blank_effect(Studio& studio, const Path& named_for) {
  const std::vector<EffectTemplate> templates = effect_templates();
  const auto blank = std::ranges::find(templates, "blank", &EffectTemplate::id);
  create_effect(studio, blank->effect,
                name_from_id(id_from_name(ContentFile{.name = named_for.string()}.id())));
}

/// Gives the file's name for the selected effect, which must not come to include itself.
std::string adopt_effect(Studio& studio, const Path& file) {
  const std::string id = studio.selection.effect;
  if (const std::optional<Path> own = studio.effect_files.path_of(id)) {
    const NamedFiles named =
        files_named(PackageFolder::around(file), effect_file_kind, file.filename().string());
    for (const Path& needed : named.files) {
      if (std::error_code differs; std::filesystem::equivalent(needed, *own, differs)) {
        throw bad_input({.id = "effect.include-cycle",
                         .file = file.string(),
                         .cause = "is this effect, or includes it",
                         .remedy = "choose another"});
      }
    }
  }
  return adopt_file(studio, id, effect_file_kind, file);
}

/// Starts in the effect's own folder, if it has been saved.
void browse_for(Studio& studio, std::string title, std::vector<std::string> endings,
                std::function<void(Studio&, const Path&)> accept) {
  const std::optional<Path> own = studio.effect_files.path_of(studio.selection.effect);
  choose_file(studio, {.title = std::move(title),
                       .suggestion = own ? own->parent_path() / "" : Path(),
                       .endings = std::move(endings),
                       .accept = std::move(accept)});
}

}  // namespace

const PackageFolder& folder_of_effect(const Studio& studio, std::string_view id) {
  return studio.workspace.work().effects.find(id)->second->art.folder();
}

const Field* field_for(const Studio& studio, AssetKind kind) {
  if (const EffectLayer* layer = studio.layer()) {
    for (const Field* field : layer->asset_fields) {
      if (field->asset == kind && field->applies(layer->bound_values.object())) {
        return field;
      }
    }
  }
  return nullptr;
}

void set_typed_asset(Studio& studio, const std::string& path, const std::string& typed) {
  const Path words = typed_path(typed, {});
  const PackageFolder& folder = folder_of_effect(studio, owner_of(path));
  const bool is_own = !words.is_absolute() && folder.holds(folder.root() / words);
  std::error_code is_not_there;
  if (!is_own && words.has_extension() && std::filesystem::is_regular_file(words, is_not_there)) {
    set_asset_file(studio, path, words);
  } else if (is_own && words.string().starts_with("..")) {
    set_asset_file(studio, path, folder.root() / words);
  } else {
    set_parameter(studio, path, Setting{words.generic_string(), {}});
  }
}

void try_on_asset(Studio& studio, const std::string& path, const std::string& name) {
  studio.workspace.abandon_step();
  try {
    set_parameter(studio, path, Setting{name, {}});
  } catch (const Error&) {
    // Choosing it will say why.
    studio.workspace.abandon_step();
  }
}

void ask_for_asset_file(Studio& studio, const std::string& path) {
  const AssetKind kind = kind_at(studio, path);
  std::vector<std::string> endings = extensions_of(kind);
  if (kind != AssetKind::mesh) {
    endings.emplace_back(".json");
  }
  browse_for(studio, kind == AssetKind::mesh ? "Choose a model" : "Choose a picture or an atlas",
             std::move(endings),
             [path](Studio& own, const Path& file) { set_asset_file(own, path, file); });
}

void use_art_file(Studio& studio, AssetKind kind, const Path& file) {
  if (!studio.is_editing || studio.effect() == nullptr) {
    // So that a file which does not load leaves no empty effect behind.
    const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(file));
    files_named(PackageFolder::around(real), kind, real.filename().string());
    create_blank_effect(studio, file);
  }
  if (const Field* field = field_for(studio, kind)) {
    const Selection& selected = studio.selection;
    set_asset_file(studio, fmt::format("{}.{}.{}", selected.effect, selected.layer, field->name),
                   file);
  } else {
    add_art_layer(studio, kind, file);
  }
  if (!studio.cast()) {
    start_recasting(studio);
  }
}

void ask_to_include(Studio& studio) {
  browse_for(studio, "Include an effect", {".json"}, [](Studio& own, const Path& file) {
    JsonValue layer = layer_named_for(file, *own.effect(), R"({"type": "include"})");
    own.workspace.begin_step(fmt::format("Add {}", layer.text_of("id")));
    layer.set("effect", JsonValue::of_text(adopt_effect(own, file)));
    add_new_layer(own, layer);
  });
}

void ask_to_change_include(Studio& studio) {
  browse_for(studio, "Include another effect", {".json"}, [](Studio& own, const Path& file) {
    own.workspace.begin_step("Include " + file.filename().string());
    const std::string name = adopt_effect(own, file);
    own.workspace.edit_effect({}, own.selection.effect, [&](JsonValue& json, const Effect&) {
      JsonValue& layer = layer_in(json, own.selection.layer);
      if (layer.text_of("effect") != name) {
        layer.set("effect", JsonValue::of_text(name));
        layer.erase("params");
      }
    });
  });
}

std::string with_files_adopted(Studio& studio, const std::string& clipboard) {
  const std::optional<PackageFolder> from = folder_of_copied(clipboard);
  if (!from) {
    return clipboard;
  }
  JsonValue copied = JsonValue::parse(clipboard);
  JsonValue& layers = *copied.find("layers");
  std::map<std::string, std::string> new_names;
  std::vector<Path> copies;
  for (const JsonValue& layer : layers.children) {
    for (const auto& [kind, name] : assets_named_in(layer)) {
      new_names[name] =
          studio.effect_files.adopt(studio.selection.effect, *from, kind, name, copies);
    }
  }
  rename_files(layers, new_names);
  tell_of_copies(studio, studio.selection.effect, copies);
  return copied.file_text();
}

}  // namespace cantrip
