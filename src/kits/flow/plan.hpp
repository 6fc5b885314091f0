// The entities of running water. docs/water.md says what each does.
#pragma once

#include <optional>

#include "kits/flow/debris.hpp"
#include "kits/flow/grid.hpp"
#include "kits/flow/tools.hpp"
#include "scenario/world_part.hpp"

namespace cantrip::flow {

/// The part of `sim` that can change while the water runs.
struct Physics {
  float time_scale = 1.0F;
  float friction = 0.035F;
  float absorption = 8.0F;
  float evaporation = 0.5F;

  bool operator==(const Physics&) const = default;
};

enum class MapEdges { open, wall };

struct SimPlan {
  MapEdges edges = MapEdges::open;
  float min_depth = 1e-4F;
  bool skips_dry = true;
  std::optional<double> warmup;
  Physics physics;

  bool operator==(const SimPlan&) const = default;
};

struct Sea {
  float level = 0.0F;

  bool operator==(const Sea&) const = default;
};

struct Pool {
  vec2 low{0.0F};
  vec2 high{0.0F};
  float level = 0.0F;
  vec2 slope{0.0F};
  vec2 velocity{0.0F};

  bool operator==(const Pool&) const = default;
};

/// A spring, or with a negative rate a drain.
struct Well {
  vec2 centre{0.0F};
  float rate = 10.0F;
  float radius = 10.0F;

  bool operator==(const Well&) const = default;
};

struct Rain {
  float rate = 60.0F;
  bool is_enabled = true;

  bool operator==(const Rain&) const = default;
};

/// All that a world's entities say of its running water.
struct FlowPlan {
  SimPlan sim;
  std::optional<Sea> sea;
  Rain rain{.is_enabled = false};
  std::vector<Pool> pools;
  std::vector<Well> wells;
  std::vector<Debris> debris;
  std::vector<Tool> tools;

  bool operator==(const FlowPlan&) const = default;
};

/// The world's parameters that bear on what the water does.
struct Controls {
  bool rains = false;
  float rain_rate = 0.0F;
  bool boosts = false;
  float boost_factor = 4.0F;
  bool breaches = false;
  bool is_paused = false;
  Physics physics;

  bool operator==(const Controls&) const = default;
};

Fields fields(Tag<Physics>);
Fields fields(Tag<Controls>);

/// All but those of debris, which is a feature of its own.
std::vector<EntityType> flow_types();

/// Reports each entity that lies off the map.
FlowPlan gather_plan(const PartSetup& setup, const Grid& grid);

Controls first_controls(const FlowPlan& plan);

/// Reports an entity whose `pos` is not on the map.
void require_on_map(const Entity& entity, vec2 place, const Grid& grid, Report& report);

}  // namespace cantrip::flow
