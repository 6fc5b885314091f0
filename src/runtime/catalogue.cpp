#include "runtime/catalogue.hpp"

#include <map>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "anim/bind_clips.hpp"
#include "assets/figure/figure.hpp"
#include "assets/model_file.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "layers/registry.hpp"
#include "runtime/watched_files.hpp"

namespace cantrip {

/// An effect or an action, and where it came from.
template <typename Thing>
struct CatalogueEntry {
  Path file;
  Path real_file;
  std::shared_ptr<Thing> thing;
  std::shared_ptr<WatchedFiles> files;  ///< Of the last reading, whether or not that failed.

  /// Of an action whose last reading failed, `CatalogueState::effects_read` just after that.
  std::optional<std::uint64_t> failed_at;
};

/// All of one kind, by id.
template <typename Thing>
struct CatalogueShelf {
  std::string_view kind;
  std::map<std::string, CatalogueEntry<Thing>, std::less<>> entries;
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
  std::vector<Diagnostic> warnings;

  /// What draw lists may still point into.
  std::vector<std::shared_ptr<const void>> retired;
};

namespace {

/// One reading of one file. It notes each file that it needs, even if it fails, so that an edit to
/// any of them brings another.
class CatalogueReading {
 public:
  CatalogueReading(CatalogueState& state, std::vector<Diagnostic>& warnings)
      : state_(state), warnings_(warnings), files_(std::make_shared<WatchedFiles>(state.overlay)) {}

  const std::shared_ptr<WatchedFiles>& files() const { return files_; }

  template <typename Thing>
  std::shared_ptr<Thing> read(const Path& file) {
    Report report;
    const auto keep_warnings = [&] {
      std::ranges::move(report.warnings, std::back_inserter(warnings_));
    };
    try {
      const JsonDocument document(files_->read(file, limits::json_bytes), file.string(), report);
      auto thing = std::make_shared<Thing>(read_as(Tag<Thing>(), document));
      keep_warnings();
      return thing;
    } catch (const Error&) {
      keep_warnings();
      throw;
    }
  }

  template <typename Thing>
  std::shared_ptr<Thing> in_file(CatalogueShelf<Thing>& shelf, const Path& named) {
    const Path real_file = one_path_of(named);
    for (const auto& [id, entry] : shelf.entries) {
      if (entry.real_file == real_file) {
        return entry.thing;
      }
    }
    std::error_code ignored;
    const Path file = std::filesystem::absolute(named, ignored);
    const std::shared_ptr<Thing> thing = read<Thing>(file);
    const auto [entry, is_new] = shelf.entries.try_emplace(
        id_of(*thing), CatalogueEntry<Thing>{file, real_file, thing, files_});
    if (!is_new) {
      throw bad_input({.id = "catalogue.repeated-id",
                       .file = file.string(),
                       .place = "id",
                       .cause = fmt::format("{} has the id '{}' too", entry->second.file.string(),
                                            entry->first),
                       .remedy = "give this one an id of its own, or unload the other"});
    }
    return thing;
  }

  template <typename Thing>
  std::shared_ptr<Thing> with_id(CatalogueShelf<Thing>& shelf, std::string_view id) {
    if (const auto found = shelf.entries.find(id); found != shelf.entries.end()) {
      return found->second.thing;
    }
    const bool could_be_a_path = id.find_first_of("./\\:") != std::string_view::npos;
    for (const Path& folder : state_.folders) {
      const Path file = folder / fmt::format("{}.{}.json", id, shelf.kind);
      if (!could_be_a_path && files_->stamp_of(file).size) {
        std::shared_ptr<Thing> thing = in_file(shelf, file);
        require_id(id_of(*thing), id, file);
        return thing;
      }
    }
    std::vector<std::string> ids;
    ids.reserve(shelf.entries.size());
    for (const auto& entry : shelf.entries) {
      ids.push_back(entry.first);
    }
    const std::string remedy = "load its file, or add its folder";
    throw bad_input({.id = fmt::format("catalogue.unknown-{}", shelf.kind),
                     .cause = fmt::format("there is no {} '{}'", shelf.kind, id),
                     .remedy = ids.empty() ? remedy : remedy + "; " + suggest_name(id, ids)});
  }

  /// The new version of an entry. With errors there is none.
  template <typename Thing>
  std::shared_ptr<Thing> again(CatalogueEntry<Thing>& entry, std::vector<Diagnostic>& errors) {
    entry.files = files_;
    try {
      std::shared_ptr<Thing> fresh = read<Thing>(entry.file);
      require_id(id_of(*fresh), id_of(*entry.thing), entry.file);
      return fresh;
    } catch (const Error& error) {
      std::ranges::copy(error.diagnostics(), std::back_inserter(errors));
      return nullptr;
    }
  }

 private:
  static const std::string& id_of(const Effect& effect) { return effect.id(); }
  static const std::string& id_of(const Action& action) { return action.id; }

  static void require_id(std::string_view id, std::string_view wanted, const Path& file) {
    if (id != wanted) {
      throw bad_input(
          {.id = "catalogue.other-id",
           .file = file.string(),
           .place = "id",
           .cause = fmt::format("it is '{}', and the game knows it as '{}'", id, wanted),
           .remedy = fmt::format("make it '{}'", wanted)});
    }
  }

  Effect read_as(Tag<Effect> /*tag*/, const JsonDocument& document) {
    const PackageFolder folder = PackageFolder::around(document.root().file());
    Effect effect = read_effect(document, layer_types(), folder.seen_through(files_));
    ++state_.effects_read;
    return effect;
  }

  Action read_as(Tag<Action> /*tag*/, const JsonDocument& document) {
    return read_action(
        document, {.effect = [this](const std::string& name, const std::optional<Path>& path,
                                    Report& report) { return effect_of_cue(name, path, report); },
                   .model = [this](const ModelFiles& files,
                                   Report& report) { return shared_model(files, report); }});
  }

  std::shared_ptr<const Effect> effect_of_cue(const std::string& name,
                                              const std::optional<Path>& path, Report& report) {
    CatalogueReading inner(state_, report.warnings);
    try {
      return path ? inner.in_file(state_.effects, *path) : inner.with_id(state_.effects, name);
    } catch (const Error&) {
      files_->watch_also(*inner.files_);
      throw;
    }
  }

  std::shared_ptr<const Model> shared_model(const ModelFiles& names, Report& report) {
    CatalogueState::SharedModel& shared = state_.models[names];
    std::shared_ptr<const Model> model = shared.model.lock();
    if (model != nullptr && !shared.files->has_changed()) {
      files_->watch_also(*shared.files);
      return model;
    }
    shared = {.files = std::make_shared<WatchedFiles>(state_.overlay)};
    const auto read_part = [&](const Path& path, std::size_t max_bytes) {
      files_->stamp_of(path);
      return shared.files->read(path, max_bytes);
    };
    Model fresh = names.model ? load_model(*names.model, report, read_part) : make_hooded_figure();
    for (const Path& clips : names.clips) {
      bind_clips(fresh, load_model(clips, report, read_part), clips, report);
    }
    report.throw_errors();
    model = std::make_shared<const Model>(std::move(fresh));
    shared.model = model;
    return model;
  }

  CatalogueState& state_;
  std::vector<Diagnostic>& warnings_;
  std::shared_ptr<WatchedFiles> files_;
};

void reload_effects(CatalogueState& state, Reloaded& done) {
  for (auto& [id, entry] : state.effects.entries) {
    if (!entry.files->has_changed()) {
      continue;
    }
    if (auto other = CatalogueReading(state, state.warnings).again(entry, done.errors)) {
      state.retired.push_back(other);
      std::swap(*entry.thing, *other);
      done.effects.push_back(id);
    }
  }
}

/// An action is checked against its effects' params and budgets, so it is read again after them.
void reload_actions(CatalogueState& state, Reloaded& done) {
  const auto plays_an_edit = [&](const ActionCue& cue) {
    return std::ranges::binary_search(done.effects, cue.effect->id());
  };
  for (auto& [id, entry] : state.actions.entries) {
    const bool may_be_mended = entry.failed_at && *entry.failed_at != state.effects_read;
    if (!may_be_mended && std::ranges::none_of(entry.thing->cues, plays_an_edit) &&
        !entry.files->has_changed()) {
      continue;
    }
    if (auto fresh = CatalogueReading(state, state.warnings).again(entry, done.errors)) {
      state.retired.push_back(std::exchange(entry.thing, fresh));
      entry.failed_at.reset();
      done.actions.push_back(id);
    } else {
      entry.failed_at = state.effects_read;
    }
  }
}

template <typename Thing>
bool unload_from(CatalogueState& state, CatalogueShelf<Thing>& shelf, std::string_view id) {
  const std::scoped_lock lock(state.guard);
  const auto found = shelf.entries.find(id);
  if (found == shelf.entries.end()) {
    return false;
  }
  state.retired.push_back(found->second.thing);
  shelf.entries.erase(found);
  return true;
}

/// What is loaded already is given with no allocation, since a game asks at every start.
template <typename Thing>
std::shared_ptr<const Thing> look_up(CatalogueState& state, CatalogueShelf<Thing>& shelf,
                                     std::string_view id) {
  const std::scoped_lock lock(state.guard);
  const auto found = shelf.entries.find(id);
  return found != shelf.entries.end() ? found->second.thing
                                      : CatalogueReading(state, state.warnings).with_id(shelf, id);
}

}  // namespace

Catalogue::Catalogue() : state_(std::make_unique<CatalogueState>()) {}
Catalogue::~Catalogue() = default;

void Catalogue::put_file(const Path& file, std::string bytes) {
  const std::scoped_lock lock(state_->guard);
  state_->overlay->put(file, std::move(bytes));
}

void Catalogue::add_folder(const Path& folder) {
  const std::scoped_lock lock(state_->guard);
  state_->folders.push_back(one_path_of(folder / "."));
}

std::shared_ptr<const Effect> Catalogue::load_effect(const Path& file) {
  const std::scoped_lock lock(state_->guard);
  return CatalogueReading(*state_, state_->warnings).in_file(state_->effects, file);
}

std::shared_ptr<const Action> Catalogue::load_action(const Path& file) {
  const std::scoped_lock lock(state_->guard);
  return CatalogueReading(*state_, state_->warnings).in_file(state_->actions, file);
}

std::shared_ptr<const Effect> Catalogue::effect(std::string_view id) {
  return look_up(*state_, state_->effects, id);
}

std::shared_ptr<const Action> Catalogue::action(std::string_view id) {
  return look_up(*state_, state_->actions, id);
}

std::vector<Diagnostic> Catalogue::take_warnings() {
  const std::scoped_lock lock(state_->guard);
  return std::exchange(state_->warnings, {});
}

Reloaded Catalogue::reload() {
  const std::scoped_lock lock(state_->guard);
  Reloaded done;
  reload_effects(*state_, done);
  reload_actions(*state_, done);
  return done;
}

bool Catalogue::unload_effect(std::string_view id) {
  return unload_from(*state_, state_->effects, id);
}

bool Catalogue::unload_action(std::string_view id) {
  return unload_from(*state_, state_->actions, id);
}

void Catalogue::trim() {
  const std::scoped_lock lock(state_->guard);
  const auto is_unheld = [](const auto& thing) { return thing.use_count() == 1; };
  // Twice, since freeing an action lets go of its effects.
  std::erase_if(state_->retired, is_unheld);
  std::erase_if(state_->retired, is_unheld);
}

}  // namespace cantrip
