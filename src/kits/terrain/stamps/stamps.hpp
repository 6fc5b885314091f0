// The entities that shape the land. docs/terrain.md says what each does.
#pragma once

#include <variant>

#include "kits/terrain/heightfield.hpp"
#include "scenario/entity.hpp"

namespace cantrip::terrain {

using Points = std::vector<vec2>;

struct Tilt {
  vec2 direction{0.0F, 1.0F};
  float drop = 50.0F;
};

struct Hills {
  float amplitude = 30.0F;
  float scale = 500.0F;
  int octaves = 5;
  int seed = 0;
  bool is_ridged = false;
};

struct Mountain {
  vec2 centre{0.0F};
  float radius = 500.0F;
  float height = 250.0F;
  float roughness = 0.5F;
};

struct MountainRange {
  Points path;
  float width = 1000.0F;
  float height = 250.0F;
  float roughness = 0.5F;
};

struct Valley {
  Points path;
  float width = 120.0F;
  float channel = 0.0F;
  float bank = 250.0F;
  std::vector<float> levels;
  float wiggle = 0.0F;
};

struct Basin {
  vec2 centre{0.0F};
  float radius = 200.0F;
  std::optional<float> floor;
  float rim = 0.0F;
  float rim_width = 80.0F;
};

struct Coast {
  vec2 direction{0.0F, 1.0F};
  float at = 600.0F;
  float width = 300.0F;
  float floor = -20.0F;
  float level = 0.0F;
};

struct River {
  Points path;
  float width = 20.0F;
  float depth = 1.5F;
  float bank = 30.0F;
  float wiggle = 0.0F;
  std::optional<float> freeboard;
  float pools = 0.0F;
  float bars = 0.0F;
};

struct Delta {
  vec2 centre{0.0F};  ///< Its apex.
  vec2 direction{0.0F, 1.0F};
  float radius = 300.0F;
  float spread = 100.0F;
  float level = 0.0F;
  float rise = 2.0F;
  int mouths = 5;
  float width = 30.0F;
  float depth = 1.0F;
};

struct Lake {
  vec2 centre{0.0F};
  float radius = 150.0F;
  std::optional<float> level;
  float depth = 8.0F;
  float surcharge = 0.0F;
};

struct Spillway {
  float width = 0.0F;
  float depth = 2.0F;
  float chute = 0.0F;
};

struct DamGap {
  float at = 0.5F;
  float width = 30.0F;
};

struct Dam {
  vec2 from{0.0F};
  vec2 to{0.0F};
  float crest = 0.0F;
  float top = 8.0F;
  float side = 1.5F;
  Spillway spillway;
  DamGap gap;
  float breach_time = 12.0F;
  float breached = 0.0F;
  float towers = 0.0F;
};

struct Clearing {
  vec2 centre{0.0F};
  float radius = 60.0F;
  float flatten = 1.0F;
};

struct Town {
  vec2 centre{0.0F};
  float radius = 300.0F;
};

struct Forest {
  vec2 centre{0.0F};
  float radius = 300.0F;
  float density = 0.8F;
};

struct Heightmap {
  Path file;
  float scale = 1.0F;
  float offset = 0.0F;
  float roughness = 0.0F;
};

/// What each of those entities is read into.
struct Stamp {
  std::variant<Tilt, Hills, Mountain, MountainRange, Valley, Basin, Coast, Heightmap, River, Delta,
               Lake, Dam, Clearing, Town, Forest>
      shape;
  std::size_t digest = 0;  ///< Of its JSON.
};

std::vector<EntityType> stamp_types();

/// The land while it is being stamped.
struct Worksite {
  Heightfield& land;
  uint seed = 0;

  /// Noise of a stamp's own, which follows its place so that it survives a reordering.
  uint seed_at(vec2 place) const;

  /// Calls `visit(sheet, index, place)` for the cells of every sheet in a square.
  template <typename Visit>
  void for_cells_near(vec2 centre, float reach, Visit visit) const {
    for (Sheet& sheet : land.sheets) {
      sheet.for_cells_in(centre - reach, centre + reach,
                         [&](std::size_t index, vec2 place) { visit(sheet, index, place); });
    }
  }

  template <typename Visit>
  void for_all_cells(Visit visit) const {
    for_cells_near(vec2(0.0F), infinity, visit);
  }
};

// stamps/landforms.cpp
void apply(const Tilt& tilt, const Worksite& site);
void apply(const Hills& hills, const Worksite& site);
void apply(const Mountain& mountain, const Worksite& site);
void apply(const MountainRange& range, const Worksite& site);
void apply(const Valley& valley, const Worksite& site);
void apply(const Basin& basin, const Worksite& site);

/// How many cells the level of a stamp's water runs on under its shores.
inline constexpr float shore_cells = 2.5F;

// stamps/rivers.cpp
void apply(const River& river, const Worksite& site);
void apply(const Delta& delta, const Worksite& site);

// stamps/waterworks.cpp
void apply(const Coast& coast, const Worksite& site);
void apply(const Lake& lake, const Worksite& site);
void apply(const Dam& dam, const Worksite& site);

/// Lays sand under the water that stands at a level, and along its gentler shores.
void lay_beaches(Heightfield& land, float level);

// stamps/land_use.cpp
void apply(const Clearing& clearing, const Worksite& site);
void apply(const Town& town, const Worksite& site);
void apply(const Forest& forest, const Worksite& site);

// stamps/heightmap.cpp
void apply(const Heightmap& heightmap, const Worksite& site);

}  // namespace cantrip::terrain
