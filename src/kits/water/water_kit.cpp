#include "kits/terrain/terrain.hpp"
#include "kits/water/records.hpp"

namespace cantrip {
namespace water {

using terrain::ground_place;
using terrain::Heightfield;
using terrain::TerrainPart;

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

class ShadingPart final : public WorldPart {
 public:
  explicit ShadingPart(PartSetup& setup) : look_(setup.block<WaterLook>()) {
    setup.add_parameters(look_);
  }

  void draw(Frame& frame) const override {
    frame.list.add(WaterRecord{TerrainPart::last_record(frame.list), look_});
  }

 private:
  WaterLook look_;
};

class StillWaterPart final : public WorldPart, public Ground {
 public:
  explicit StillWaterPart(PartSetup& setup) : terrain_(*setup.part<TerrainPart>()) {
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

 private:
  const TerrainPart& terrain_;
};

EntityType look_type(std::string_view name, std::string_view example) {
  return entity_type<WaterLook>({.name = name,
                                 .help = "How lakes, rivers and the sea look",
                                 .example = example,
                                 .count = EntityCount::one_for_each_world});
}

}  // namespace
}  // namespace water

Kit water_kit() {
  return {
      .features = {
          {.name = "waterShading",
           .help = "Draws whatever water a world has",
           .types = {water::look_type("waterShading", R"({"type": "waterShading", "clarity": 4})")},
           .needs = {"terrain"},
           .make = make_part<water::ShadingPart>},
          {.name = "stillWater",
           .help = "The water of lakes, rivers and the sea",
           .types = {water::look_type("stillWater", R"({"type": "stillWater", "ripples": 0.2})")},
           .needs = {"terrain", "waterShading"},
           .when = {"lake", "river", "coast"},
           .make = make_part<water::StillWaterPart>}}};
}

}  // namespace cantrip
