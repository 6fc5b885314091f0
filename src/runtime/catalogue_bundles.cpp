#include "core/text.hpp"
#include "runtime/catalogue_state.hpp"
#include "runtime/sealed_content.hpp"

namespace cantrip {
namespace {

template <typename Thing>
std::shared_ptr<Thing> sealed_with(const CatalogueShelf<Thing>& shelf, std::string_view seal) {
  for (const auto& [id, entry] : shelf.entries) {
    if (entry.seal == seal) {
      return entry.thing;
    }
  }
  return nullptr;
}

template <typename Thing>
void refuse_loose_files(const CatalogueShelf<Thing>& shelf) {
  for (const auto& [id, entry] : shelf.entries) {
    if (entry.seal.empty()) {
      throw bad_input({.id = "catalogue.unsealed",
                       .file = entry.file.string(),
                       .cause = "is loaded already, and is in no sealed bundle",
                       .remedy = "require seals before loading anything"});
    }
  }
}

}  // namespace

Error unsealed_file(const Path& file) {
  return bad_input({.id = "catalogue.unsealed",
                    .file = file.string(),
                    .cause = "is no sealed bundle, and this catalogue takes nothing else",
                    .remedy = "publish it with 'cantrip asset promote', and load the bundle"});
}

LoadedBundle shelve_bundle(CatalogueState& state, const Path& folder, std::string_view seal) {
  const SealedFiles sealed = read_sealed(folder, bundle_kind, state.overlay);
  if (!seal.empty() && !equal_ignoring_case(seal, sealed.digest)) {
    throw bad_input({.id = "seal.other",
                     .file = folder.string(),
                     .cause = fmt::format("has the seal {}, and not {}", sealed.digest, seal),
                     .remedy = "install the bundle that the game was built with"});
  }
  LoadedBundle loaded{sealed_with(state.effects, sealed.digest),
                      sealed_with(state.actions, sealed.digest), sealed.digest};
  if (loaded.effect || loaded.action) {
    return loaded;
  }

  Report report;
  const SealedContent content = read_sealed_content(sealed, folder, report);
  if (content.action) {
    state.actions.add(content.id(), {.file = folder, .thing = content.action, .seal = loaded.seal});
    loaded.action = content.action;
  } else {
    const std::shared_ptr<Effect>& effect = content.effects.front();
    state.effects.add(content.id(), {.file = folder, .thing = effect, .seal = loaded.seal});
    loaded.effect = effect;
  }
  for (const std::shared_ptr<Effect>& effect : content.effects) {
    state.adopt(effect);
  }
  std::ranges::move(report.warnings, std::back_inserter(state.warnings));
  return loaded;
}

bool shelve_bundle_named(CatalogueState& state, std::string_view id) {
  for (const Path& folder : state.folders) {
    if (state.overlay->stamp_of(folder / id / seal_file_name).size) {
      shelve_bundle(state, folder / id, {});
      return true;
    }
  }
  return false;
}

LoadedBundle Catalogue::load_bundle(const Path& folder, std::string_view seal) {
  const std::scoped_lock lock(state_->guard);
  return shelve_bundle(*state_, folder, seal);
}

void Catalogue::require_seals() {
  const std::scoped_lock lock(state_->guard);
  refuse_loose_files(state_->effects);
  refuse_loose_files(state_->actions);
  state_->requires_seals = true;
}

}  // namespace cantrip
