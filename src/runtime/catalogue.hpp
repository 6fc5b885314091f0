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

/// A game's effects and actions, with every layer type. Each file is read once, and is then known
/// by its id too. A call that cannot give what is asked for throws an Error that says why.
///
/// Any thread may call it, and one call waits for another. `reload` alone changes effects, so no
/// other thread may be using those meanwhile. What it has given out may outlive it.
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
