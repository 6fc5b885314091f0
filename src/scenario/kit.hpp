// What a kit registers. docs/kits.md builds a small one.
#pragma once

#include <memory>

#include "scenario/entity.hpp"
#include "scenario/native_layout.hpp"

namespace cantrip {

class PartSetup;
class WorldPart;

/// Something that a world can be made of: its terrain, its sky, its lakes.
///
/// A world has the features that its type lists. It can have any other whose `needs` it can meet,
/// and gains that one when it has an entity of its `types` or `when`, or when its root's `features`
/// says so. A feature that is off is never made.
struct WorldFeature {
  std::string_view name;
  std::string_view help;
  std::vector<EntityType> types;
  std::vector<std::string_view> needs;  ///< Features that are made before it, in the same world.
  std::vector<std::string_view> when;   ///< Types of other features, or of roots.
  std::unique_ptr<WorldPart> (*make)(PartSetup&) = nullptr;
  std::vector<std::string_view>
      replaces;  ///< Earlier features that are off wherever this one is on.

  /// Any world can have it, and an entity of its `types` with no `of` serves all that could take
  /// it.
  bool is_shared = false;
};

/// The `make` of a feature whose part is constructed from its setup.
template <typename Made>
std::unique_ptr<WorldPart> make_part(PartSetup& setup) {
  return std::make_unique<Made>(setup);
}

/// A type of root entity.
struct WorldType {
  std::string_view name;
  std::string_view help;
  std::vector<std::string_view> features;
  bool is_single = false;  ///< A scenario may have only one.
  bool is_titled = true;   ///< Its root may have a `name`.
  bool is_vast = true;     ///< With no caster, the camera flies through it and does not orbit.
};

/// The folder src/kits/NAME defines `Kit NAME_kit()`.
struct Kit {
  std::vector<WorldType> worlds;
  std::vector<WorldFeature> features;
  std::vector<NativeLayout> layouts;
};

}  // namespace cantrip
