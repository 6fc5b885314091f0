#include "kits/terrain/boulders.hpp"
#include "kits/terrain/terrain.hpp"

namespace cantrip::terrain {

Fields fields(Tag<CoverLook>) {
  return {
      field(&CoverLook::grass, "grass", "Scales the height of grass and heather")
          .range(0, 3)
          .group("Ground cover"),
      field(&CoverLook::wind, "breeze", "How far the wind bends them").range(0, 2),
      field(&CoverLook::boulders, "boulders", "Scales how many boulders there are").range(0, 2),
      field(&CoverLook::seed, "seed", "Gives other boulders").range(0, 1e9).slider(0, 100),
  };
}

namespace {

class GroundCoverPart final : public WorldPart {
 public:
  explicit GroundCoverPart(PartSetup& setup)
      : terrain_(*setup.part<TerrainPart>()), look_(setup.block<CoverLook>()) {
    // Boulders are ground, so they stay as the scenario has them.
    setup.add_parameters(look_);
    std::erase_if(setup.parameters(), [&](const Parameter& parameter) {
      return parameter.path == setup.world_id() + ".boulders" ||
             parameter.path == setup.world_id() + ".seed";
    });
  }

  void build() override { boulders_.emplace(terrain_.land(), look_.boulders, look_.seed); }
  const Ground* ground() const override { return boulders_ ? &*boulders_ : nullptr; }

  void draw(Frame& frame) const override {
    frame.list.add(CoverRecord{TerrainPart::last_record(frame.list), look_});
  }

 private:
  const TerrainPart& terrain_;
  CoverLook look_;
  std::optional<BoulderField> boulders_;
};

}  // namespace

WorldFeature ground_cover() {
  return {.name = "groundCover",
          .help = "Grass, heather and boulders near the camera",
          .types = {entity_type<CoverLook>({.name = "groundCover",
                                            .help = "How much grows and lies on the ground",
                                            .example = R"({"type": "groundCover", "breeze": 0.8})",
                                            .count = EntityCount::one_for_each_world})},
          .needs = {"terrain"},
          .when = {"hills", "mountain", "range"},
          .make = make_part<GroundCoverPart>};
}

}  // namespace cantrip::terrain
