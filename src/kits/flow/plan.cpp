#include "kits/flow/plan.hpp"

#include <fmt/core.h>

#include "schema/part_fields.hpp"

namespace cantrip::flow {
namespace {

/// Nothing is placed further off than this, or higher or deeper, in metres.
constexpr double farthest_place = 1e6;
constexpr double highest_level = 2e4;

/// In millimetres an hour.
constexpr double heaviest_rain = 1e7;

constexpr double longest_warmup = 1e5;

void read_warmup(const EntityNode& node, SimPlan& sim) {
  sim.warmup = node["warmup"].number(0.0, longest_warmup);
}

void read_corners(const EntityNode& node, Pool& pool) {
  if (node["min"] && node["max"] && (pool.low.x >= pool.high.x || pool.low.y >= pool.high.y)) {
    node["max"].error("flow.empty-pool", "is not beyond min in both x and z",
                      "give the corner with the least x and z as min");
  }
}

void read_drain(const EntityNode& /*node*/, Well& well) {
  well.rate = -well.rate;
}

Diagnostic off_the_map(const Grid& grid) {
  return {.id = "flow.off-map",
          .cause = fmt::format("lies off the map, which runs from {} to {}", -0.5F * grid.size(),
                               0.5F * grid.size()),
          .remedy = "move it, or give the terrain a larger size"};
}

}  // namespace

Fields fields(Tag<Physics>) {
  using P = Physics;
  return {
      field(&P::time_scale, "timeScale", "Seconds that the water runs for each of the world's")
          .range(0, 1000)
          .slider(0, 20)
          .group("Simulation"),
      field(&P::friction, "friction", "Manning's n: 0.015 is concrete, and 0.1 is brushwood")
          .range(0, 10)
          .slider(0, 0.2),
      field(&P::absorption, "absorption", "How fast the ground takes water in")
          .range(0, heaviest_rain)
          .slider(0, 200)
          .unit("mm/h"),
      field(&P::evaporation, "evaporation", "How fast the air takes it away")
          .range(0, heaviest_rain)
          .slider(0, 200)
          .unit("mm/h"),
  };
}

Fields fields(Tag<Controls>) {
  using C = Controls;
  return joined(
      {{field(&C::rains, "rain", "Whether it is raining on the whole map").group("Running water"),
        field(&C::rain_rate, "rainRate", "How hard, while it is")
            .range(0, heaviest_rain)
            .slider(0, 300)
            .unit("mm/h"),
        field(&C::boosts, "boost", "Whether the springs are in spate"),
        field(&C::boost_factor, "boostFactor", "Multiplies their rates, while they are")
            .range(0, 1000)
            .slider(0, 20),
        field(&C::breaches, "breach", "Turning it on makes every dam give way"),
        field(&C::is_paused, "paused", "Holds the water still, while all else goes on")},
       part_fields(&C::physics)});
}

Fields fields(Tag<SimPlan>) {
  using S = SimPlan;
  return joined(
      {{field(&S::edges, "edges", "Whether water can leave the map").choices({"open", "wall"}),
        field(&S::min_depth, "minDepth", "Water that is thinner than this does not run")
            .metres(1e-12, 1)
            .slider(1e-5, 0.01),
        field(&S::skips_dry, "skipDry",
              "Leaves dry tiles out of each step, which changes no result")},
       part_fields(&S::physics)});
}

Fields fields(Tag<Sea>) {
  return {field(&Sea::level, "level", "All that lies below it is under water")
              .metres(-highest_level, highest_level)
              .slider(-50, 200)};
}

Fields fields(Tag<Pool>) {
  return {
      field(&Pool::low, "min", "The corner with the least x and z")
          .metres(-farthest_place, farthest_place),
      field(&Pool::high, "max", "The opposite corner").metres(-farthest_place, farthest_place),
      field(&Pool::level, "level", "The height of its surface, in the middle")
          .metres(-highest_level, highest_level)
          .slider(-50, 500),
      field(&Pool::slope, "slope", "How far the surface rises in a metre of x and of z")
          .range(-10, 10),
      field(&Pool::velocity, "velocity", "How fast it is moving at the start, in x and z")
          .range(-100, 100)
          .unit("m/s"),
  };
}

Fields fields(Tag<Well>) {
  return {
      field(&Well::centre, "pos", "Its centre, as x and z").metres(-farthest_place, farthest_place),
      field(&Well::rate, "rate", "How much it gives, or the most that it takes")
          .range(0, 1e7)
          .slider(0, 200)
          .unit("m³/s"),
      field(&Well::radius, "radius", "Of the ground that it covers")
          .metres(0, farthest_place)
          .slider(1, 100),
  };
}

Fields fields(Tag<Rain>) {
  return {
      field(&Rain::rate, "rate", "How hard it falls")
          .range(0, heaviest_rain)
          .slider(0, 300)
          .unit("mm/h"),
      field(&Rain::is_enabled, "enabled", "Whether it is falling at the start"),
  };
}

std::vector<EntityType> flow_types() {
  const EntityKey warmup{
      "warmup", "Seconds that the water has run for by time 0. If left out, springs get up to 900",
      R"({"type": "number", "minimum": 0, "maximum": 100000})"};
  return {
      entity_type<SimPlan>({.name = "sim",
                            .help = "How the water is solved",
                            .example = R"({"type": "sim", "edges": "open", "friction": 0.035})",
                            .count = EntityCount::one_for_each_world,
                            .keys = {warmup}},
                           read_warmup),
      entity_type<Sea>({.name = "sea",
                        .help = "Water up to a level, which open edges keep it at",
                        .example = R"({"type": "sea", "level": 0})",
                        .count = EntityCount::one_for_each_world}),
      entity_type<Pool>(
          {.name = "pool",
           .help = "A box of water, which is let go at the start",
           .example = R"({"type": "pool", "min": [-4, -4], "max": [4, 4], "level": 2})",
           .required = {"min", "max", "level"}},
          read_corners),
      entity_type<Well>(
          {.name = "spring",
           .help = "Water that wells up",
           .example = R"({"type": "spring", "pos": [0, 0], "rate": 10, "radius": 10})",
           .required = {"pos"}}),
      entity_type<Well>({.name = "drain",
                         .help = "A place where water runs away",
                         .example = R"({"type": "drain", "pos": [0, 0], "rate": 10, "radius": 10})",
                         .required = {"pos"}},
                        read_drain),
      entity_type<Rain>({.name = "rain",
                         .help = "Rain on the whole map",
                         .example = R"({"type": "rain", "rate": 60})",
                         .count = EntityCount::one_for_each_world}),
      tool_type(),
  };
}

void require_on_map(const Entity& entity, vec2 place, const Grid& grid, Report& report) {
  if (!grid.covers(place)) {
    report.error(entity.source.blame(off_the_map(grid)));
  }
}

FlowPlan gather_plan(const PartSetup& setup, const Grid& grid) {
  FlowPlan plan{.sim = setup.block<SimPlan>(), .tools = gather_tools(setup, grid)};
  for (const Entity* entity : setup.entities()) {
    if (const auto* sea = entity->as<Sea>()) {
      plan.sea = *sea;
    } else if (const auto* rain = entity->as<Rain>()) {
      plan.rain = *rain;
    } else if (const auto* pool = entity->as<Pool>()) {
      require_on_map(*entity, glm::clamp(vec2(0.0F), pool->low, pool->high), grid, setup.report());
      plan.pools.push_back(*pool);
    } else if (const auto* well = entity->as<Well>()) {
      require_on_map(*entity, well->centre, grid, setup.report());
      plan.wells.push_back(*well);
    }
  }
  return plan;
}

Controls first_controls(const FlowPlan& plan) {
  return {.rains = plan.rain.is_enabled, .rain_rate = plan.rain.rate, .physics = plan.sim.physics};
}

}  // namespace cantrip::flow
