// The inside of a Catalogue.
#pragma once

#include <map>
#include <mutex>

#include <fmt/core.h>

#include "runtime/catalogue.hpp"
#include "runtime/watched_files.hpp"

namespace cantrip {

/// An effect or an action, and where it came from.
template <typename Thing>
struct CatalogueEntry {
  Path file;
  Path real_file;
  std::shared_ptr<Thing> thing;
  std::shared_ptr<WatchedFiles> files;  ///< Of the last reading, whether or not that failed.
  std::string seal;                     ///< Of a bundle, which has no `files` to watch.

  /// Of an action whose last reading failed, `CatalogueState::effects_read` just after that.
  std::optional<std::uint64_t> failed_at;
};

/// All of one kind, by id.
template <typename Thing>
struct CatalogueShelf {
  std::string_view kind;
  std::map<std::string, CatalogueEntry<Thing>, std::less<>> entries;

  void add(const std::string& id, CatalogueEntry<Thing> entry) {
    if (const auto other = entries.find(id); other != entries.end()) {
      throw bad_input(
          {.id = "catalogue.repeated-id",
           .file = entry.file.string(),
           .place = "id",
           .cause = fmt::format("{} has the id '{}' too", other->second.file.string(), id),
           .remedy = "give this one an id of its own, or unload the other"});
    }
    entries.emplace(id, std::move(entry));
  }
};

struct CatalogueState {
  struct SharedModel {
    std::weak_ptr<const Model> model;
    std::shared_ptr<WatchedFiles> files;
  };

  std::mutex guard;
  std::shared_ptr<FileOverlay> overlay = std::make_shared<FileOverlay>();
  std::vector<Path> folders;
  CatalogueShelf<Effect> effects{"effect"};
  CatalogueShelf<Action> actions{"action"};
  std::map<ModelFiles, SharedModel> models;
  std::uint64_t effects_read = 0;
  bool requires_seals = false;
  Variants variants;
  std::vector<std::weak_ptr<Effect>> all_effects;  ///< With those that are on no shelf.
  std::vector<Diagnostic> warnings;

  /// What draw lists may still point into.
  std::vector<std::shared_ptr<const void>> retired;

  /// Gives a new effect the chosen variants, and every later choice.
  void adopt(const std::shared_ptr<Effect>& effect) {
    effect->choose_variants(variants);
    std::erase_if(all_effects, [](const auto& held) { return held.expired(); });
    all_effects.push_back(effect);
  }
};

/// `Catalogue::load_bundle`, with the guard held.
LoadedBundle shelve_bundle(CatalogueState& state, const Path& folder, std::string_view seal);

/// Shelves the first folder's bundle that is named after an id, and says whether there was one.
bool shelve_bundle_named(CatalogueState& state, std::string_view id);

/// Why a loose file cannot be had once seals are required.
Error unsealed_file(const Path& file);

}  // namespace cantrip
