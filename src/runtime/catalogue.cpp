#include "runtime/catalogue.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "layers/registry.hpp"
#include "runtime/catalogue_state.hpp"

namespace cantrip {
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
      std::shared_ptr<Thing> thing = read_as(Tag<Thing>(), document);
      keep_warnings();
      return thing;
    } catch (const Error&) {
      keep_warnings();
      throw;
    }
  }

  template <typename Thing>
  std::shared_ptr<Thing> in_file(CatalogueShelf<Thing>& shelf, const Path& named) {
    if (state_.requires_seals) {
      throw unsealed_file(named);
    }
    const Path real_file = one_path_of(named);
    for (const auto& [id, entry] : shelf.entries) {
      if (entry.real_file == real_file) {
        return entry.thing;
      }
    }
    std::error_code ignored;
    const Path file = std::filesystem::absolute(named, ignored);
    const std::shared_ptr<Thing> thing = read<Thing>(file);
    shelf.add(id_of(*thing), {file, real_file, thing, files_});
    return thing;
  }

  template <typename Thing>
  std::shared_ptr<Thing> with_id(CatalogueShelf<Thing>& shelf, std::string_view id) {
    if (const auto found = shelf.entries.find(id); found != shelf.entries.end()) {
      return found->second.thing;
    }
    const bool could_be_a_path = id.find_first_of("./\\:") != std::string_view::npos;
    if (!could_be_a_path && state_.requires_seals && shelve_bundle_named(state_, id)) {
      return bundled(shelf, id);
    }
    for (const Path& folder : state_.folders) {
      const Path file = folder / fmt::format("{}.{}.json", id, shelf.kind);
      if (!could_be_a_path && files_->stamp_of(file).size) {
        std::shared_ptr<Thing> thing = in_file(shelf, file);
        require_id(id_of(*thing), id, file);
        return thing;
      }
    }
    if (!could_be_a_path && shelve_bundle_named(state_, id)) {
      return bundled(shelf, id);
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

  template <typename Thing>
  static std::shared_ptr<Thing> bundled(const CatalogueShelf<Thing>& shelf, std::string_view id) {
    const auto found = shelf.entries.find(id);
    if (found == shelf.entries.end()) {
      throw bad_input(
          {.id = "catalogue.other-id",
           .cause = fmt::format("the bundle '{}' holds no {} with that id", id, shelf.kind),
           .remedy = "ask for the id in its file, now that it is loaded"});
    }
    return found->second.thing;
  }

  std::shared_ptr<Effect> read_as(Tag<Effect> /*tag*/, const JsonDocument& document) {
    const PackageFolder folder = PackageFolder::around(document.root().file());
    auto effect =
        std::make_shared<Effect>(read_effect(document, layer_types(), folder.seen_through(files_)));
    effect->check_variants(document.report());
    document.report().throw_errors();
    state_.adopt(effect);
    ++state_.effects_read;
    return effect;
  }

  std::shared_ptr<Action> read_as(Tag<Action> /*tag*/, const JsonDocument& document) {
    return std::make_shared<Action>(
        read_action(document, {.effect = std::bind_front(&CatalogueReading::effect_of_cue, this),
                               .model = std::bind_front(&CatalogueReading::shared_model, this)}));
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
    model = load_action_model(names, report, read_part);
    report.throw_errors();
    shared.model = model;
    return model;
  }

  CatalogueState& state_;
  std::vector<Diagnostic>& warnings_;
  std::shared_ptr<WatchedFiles> files_;
};

void reload_effects(CatalogueState& state, Reloaded& done) {
  for (auto& [id, entry] : state.effects.entries) {
    if (!entry.seal.empty() || !entry.files->has_changed()) {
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
    if (!entry.seal.empty()) {
      continue;
    }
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

void Catalogue::choose_variants(Variants variants) {
  const std::scoped_lock lock(state_->guard);
  state_->variants = variants;
  for (const std::weak_ptr<Effect>& held : state_->all_effects) {
    if (const std::shared_ptr<Effect> effect = held.lock()) {
      effect->choose_variants(variants);
    }
  }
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
