#include "kits/terrain/terrain.hpp"

namespace cantrip::terrain {

Fields fields(Tag<WaterLook>) {
  return {
      field(&WaterLook::ripples, "ripples", "0 is a mirror, and 1 is ruffled all over")
          .range(0, 1)
          .group("Still water"),
      field(&WaterLook::clarity, "clarity", "The depth at which the bed is lost from sight")
          .metres(0.05, 100)
          .slider(0.1, 10),
  };
}

namespace {

/// Whatever stands in deep water stands this far below its surface, in metres.
constexpr float wading_depth = 0.8F;

class StillWaterPart final : public WorldPart, public Ground {
 public:
  explicit StillWaterPart(PartSetup& setup)
      : terrain_(*setup.part<TerrainPart>()), look_(setup.block<WaterLook>()) {
    setup.add_parameters(look_);
    setup.add_stat({.name = "waterDepth",
                    .help = "Of the still water under the camera, in metres",
                    .read = [this, &moment = setup.moment()] {
                      const vec2 place = ground_place(moment.eye());
                      const Heightfield& land = terrain_.land();
                      return std::max<double>(land.water_at(place) - land.level_at(place).x, 0.0);
                    }});
  }

  const Ground* ground() const override { return this; }

  GroundPoint under(dvec3 point) const override {
    return {{point.x, terrain_.land().water_at(ground_place(point)) - wading_depth, point.z}};
  }

  void draw(Frame& frame) const override {
    frame.list.add(WaterRecord{TerrainPart::last_record(frame.list), look_});
  }

 private:
  const TerrainPart& terrain_;
  WaterLook look_;
};

}  // namespace

WorldFeature still_water() {
  return {.name = "stillWater",
          .help = "The water of lakes, rivers and the sea",
          .types = {entity_type<WaterLook>({.name = "stillWater",
                                            .help = "How lakes, rivers and the sea look",
                                            .example = R"({"type": "stillWater", "ripples": 0.2})",
                                            .count = EntityCount::one_for_each_world})},
          .needs = {"terrain"},
          .when = {"lake", "river", "coast"},
          .make = make_part<StillWaterPart>};
}

}  // namespace cantrip::terrain
