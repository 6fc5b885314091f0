#pragma once

#include <optional>

#include "core/files.hpp"
#include "kits/baker/imposter.hpp"

namespace cantrip::baker {

/// The SHA-256 of all that a bake depends on, the baker's own version among it.
std::string key_of(const models::Scenery& scenery, const BakeSettings& settings);

/// Bakes by their keys, each an export in a folder of its own. Any number of programs may share it.
/// Whatever goes wrong with it costs only time.
struct BakeCache {
  Path folder;
  std::uintmax_t most_bytes = std::uintmax_t{2} << 30U;

  /// In $CANTRIP_CACHE, or else where the system keeps this user's caches, if it says.
  static std::optional<BakeCache> of_user();

  /// The entry may yet prove damaged.
  bool has(const models::Scenery& scenery, const BakeSettings& settings) const;

  /// The same as `bake`. What it has to bake it keeps, and drops what was used longest ago.
  Imposter fetch(const models::Scenery& scenery, const BakeSettings& settings) const;
};

}  // namespace cantrip::baker
