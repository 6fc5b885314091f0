// What an asset is meant to be, and what it is held to (docs/assets.md).
#pragma once

#include <string>
#include <vector>

#include "assets/textures/make_atlas.hpp"
#include "evidence/demands.hpp"
#include "review/role.hpp"

namespace cantrip {

struct ReviewPhase {
  std::string name;
  std::vector<Role> roles;  ///< Each must accept.
};

/// An atlas that staging makes, so that what ships is known to come from these sources.
struct AtlasOrder {
  std::string name;                  ///< Its PNG, from the staged file's folder.
  std::vector<std::string> sources;  ///< Likewise. A `*` stands for any letters.
  AtlasRecipe recipe;                ///< With no sources of its own.
  std::string text;                  ///< Its JSON, by which two orders are told apart.
};

struct Brief {
  std::string intent;
  std::vector<ReviewPhase> phases;  ///< At least one. The last takes every role.
  std::vector<AtlasOrder> atlases;
  Demands demands;
};

inline constexpr std::size_t most_phases = 16;
inline constexpr std::size_t most_atlas_orders = 64;

/// Reads a whole document and finishes it, so all errors are thrown in one go.
Brief read_brief(const JsonDocument& document);

}  // namespace cantrip
