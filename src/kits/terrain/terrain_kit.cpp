#include "kits/terrain/dam_stones.hpp"
#include "kits/terrain/terrain.hpp"

namespace cantrip {
namespace terrain {

TerrainPart::TerrainPart(PartSetup& setup)
    : moment_(setup.moment()), entities_(setup.entities()), plan_(setup.block<TerrainPlan>()) {
  setup.add_parameters(plan_.climate);
  add_stats(setup);
  add_landmarks(*this, setup);
  setup.add_field({"terrain.height", "The ground at the centre of each cell, in metres",
                   [this] { return FieldGrid{land().resolution(), land().map_heights()}; }});
}

void TerrainPart::build() {
  stamped_ = expects_work_ ? build_land(plan_, with_lakes_filled_late(entities_))
                           : build_land(plan_, entities_);
  if (expects_work_) {
    worked_ = *stamped_;
  }
  for (const Entity* entity : entities_) {
    const auto* stamp = entity->as<Stamp>();
    if (const Dam* dam = stamp != nullptr ? std::get_if<Dam>(&stamp->shape) : nullptr) {
      stonework_.push_back(stonework_of(*dam, *stamped_));
    }
  }
}

void TerrainPart::add_stats(PartSetup& setup) const {
  const auto below = [this] { return land().under(moment_.eye()); };
  setup.add_stat({.name = "height",
                  .help = "Of the ground under the camera, in metres",
                  .read = [below] { return below().position.y; },
                  .title = "Ground",
                  .format = "dist"});
  setup.add_stat({.name = "agl",
                  .help = "Of the camera above that ground, in metres",
                  .read = [this, below] { return moment_.eye().y - below().position.y; },
                  .title = "Above ground",
                  .format = "dist"});
  setup.add_stat({.name = "slope", .help = "Of that ground, in degrees", .read = [below] {
                    return glm::degrees(std::acos(double{below().normal.y}));
                  }});
}

void TerrainPart::draw(Frame& frame) const {
  frame.list.add(LandRecord{
      .land = &land(),
      .origin = moment_.from_scene(frame.list.origin),
      .local_from_own = moment_.placement.rotation,
      .climate = plan_.climate,
      .seconds = static_cast<float>(std::fmod(to_seconds(moment_.world_time), motion_period)),
      .meadow = plan_.meadow});
  for (const Stonework& stonework : stonework_) {
    draw_stonework(stonework, *stamped_, land(), moment_, frame.list);
  }
}

}  // namespace terrain

Kit terrain_kit() {
  std::vector<EntityType> types = terrain::stamp_types();
  types.insert(types.begin(),
               entity_type<terrain::TerrainPlan>(
                   {.name = "terrain",
                    .help = "The map that the stamps shape",
                    .example = R"({"type": "terrain", "size": 2048, "resolution": 512})",
                    .count = EntityCount::one_for_each_world}));
  return {.features = {{.name = "terrain",
                        .help = "A heightfield, and the country round it",
                        .types = std::move(types),
                        .make = make_part<terrain::TerrainPart>},
                       terrain::ground_cover()}};
}

}  // namespace cantrip
