#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "action/action.hpp"

namespace cantrip {

struct CatalogueState;

/// What came of `Catalogue::reload`.
struct Reloaded {
  std::vector<std::string> effects;  ///< The ids of those that were read again.
  std::vector<std::string> actions;
  std::vector<Diagnostic> errors;  ///< Of those that stay as they were. Each is told once.
};

/// What came of `Catalogue::load_bundle`. It is an effect or an action, and the other is null.
struct LoadedBundle {
  std::shared_ptr<const Effect> effect;
  std::shared_ptr<const Action> action;
  std::string seal;  ///< The SHA-256 of its seal.json, as `cantrip asset promote` printed it.
};

/// A game's effects and actions, with every layer type. Each file is read once, and is then known
/// by its id too. A call that cannot give what is asked for throws an Error that says why.
///
/// Any thread may call it, and one call waits for another. Only `reload` and `choose_variants`
/// change effects, so no other thread may be using those meanwhile. What it has given out may
/// outlive it.
class Catalogue {
 public:
  Catalogue();
  ~Catalogue();
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;

  /// Keeps a file in memory, where it takes the place of any on disk: an effect, an action, a
  /// texture or a model. Its folder need not exist. To `reload`, putting it again is an edit.
  void put_file(const Path& file, std::string bytes);

  /// An id that is not loaded is looked for here, as ID.effect.json or ID.action.json. Earlier
  /// folders come first.
  void add_folder(const Path& folder);

  std::shared_ptr<const Effect> load_effect(const Path& file);

  /// With its model, and with each effect that it names by a file or by an id.
  std::shared_ptr<const Action> load_action(const Path& file);

  /// A folder that `cantrip asset promote` published. Every byte is verified before any is used. If
  /// `seal` is given, no other bundle is taken in its place. An action brings its own copies of its
  /// effects, which are not known by their ids. `reload` leaves a bundle alone.
  LoadedBundle load_bundle(const Path& folder, std::string_view seal = {});

  /// From now on only bundles load, and an id is looked for in each folder as a bundle of that
  /// name. It throws if anything else is loaded already, and it cannot be undone.
  void require_seals();

  /// For all of its effects, and those that it loads later. What is playing is reshaped at once. As
  /// with `reload`, no other thread may be using them.
  void choose_variants(Variants variants);

  std::shared_ptr<const Effect> effect(std::string_view id);

  /// Its newest version. Ask at each start, and a reload is taken up.
  std::shared_ptr<const Action> action(std::string_view id);

  /// Of all that was read since the last call.
  std::vector<Diagnostic> take_warnings();

  /// Reads again whatever has a file that has changed, be it a texture, a model or an include. With
  /// no change it costs one look at each file's time and size.
  ///
  /// An effect changes in place, and all that plays it is reshaped. An action gets a new version,
  /// and what is playing the old one finishes on that. What fails to load stays as it was.
  Reloaded reload();

  /// Forgets one, so that its id is free. Whatever holds it can go on. False if it is not loaded.
  bool unload_effect(std::string_view id);
  bool unload_action(std::string_view id);

  /// Draw lists and batches point into effects, so those that were replaced or unloaded are kept.
  /// This frees them, unless they are still held. Call it when no earlier list will be used again.
  void trim();

 private:
  std::unique_ptr<CatalogueState> state_;
};

}  // namespace cantrip
