#include "kits/imposter/canopy/canopy_part.hpp"

#include <map>
#include <mutex>

#include "kits/imposter/canopy/map_wood.hpp"
#include "kits/imposter/wood_part.hpp"
#include "kits/terrain/terrain.hpp"

namespace cantrip::imposter {
namespace {

/// The `canopy` block.
struct CanopyPlan {
  float distance = 3000.0F;
  float fade = 0.25F;
};

Fields fields(Tag<CanopyPlan>) {
  return {
      field(&CanopyPlan::distance, "distance", "At which trees give way to a canopy on the terrain")
          .metres(10, 1e6)
          .slider(200, 10000)
          .group("Canopy"),
      field(&CanopyPlan::fade, "fade", "The share of that distance over which they do")
          .range(0.01, 1),
  };
}

/// While anything holds the map of a wood, that is given again.
std::shared_ptr<const terrain::CanopyMap> shared_map_of(const Wood& wood) {
  static std::mutex mutex;
  static std::map<std::uint64_t, std::weak_ptr<const terrain::CanopyMap>> made;

  const std::scoped_lock lock(mutex);
  std::erase_if(made, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<const terrain::CanopyMap> map = made[wood.identity.value()].lock();
  if (!map) {
    map = std::make_shared<terrain::CanopyMap>(map_wood(wood));
    made[wood.identity.value()] = map;
  }
  return map;
}

class CanopyPart final : public WorldPart {
 public:
  explicit CanopyPart(PartSetup& setup)
      : woods_(*setup.part<WoodPart>()),
        terrain_(*setup.part<terrain::TerrainPart>()),
        plan_(setup.block<CanopyPlan>()) {
    name_parameters(setup.add_parameters(plan_), setup, {"canopyDistance", "canopyFade"});
    woods_.give_way_to_canopy([this](const Frame& /*frame*/) {
      return plan_.distance * (1.0F + vec2(-0.5F, 0.5F) * plan_.fade);
    });
    setup.add_field({"canopy.height",
                     "The crowns over the centre of each cell of the terrain, in metres above it",
                     [this] { return heights(); }});
  }

  void build() override { map_ = shared_map_of(woods_.wood()); }

  void draw(Frame& frame) const override {
    const std::span<const WoodRecord> records = frame.list.all<WoodRecord>();
    const auto own = std::ranges::find(records, &woods_.wood(), &WoodRecord::wood);
    if (own != records.end() && !map_->crowns.empty()) {
      frame.list.add(terrain::CanopyRecord{.map = map_.get(),
                                           .land = terrain::TerrainPart::last_record(frame.list),
                                           .ranges = own->canopy_ranges,
                                           .casts_shadows = own->casts_shadows,
                                           .shows_levels = own->shows_levels});
    }
  }

 private:
  FieldGrid heights() const {
    const terrain::Heightfield& land = terrain_.land();
    FieldGrid grid{land.resolution(), {}};
    grid.values.reserve(std::size_t{grid.side} * grid.side);
    for (uint z = 0; z < grid.side; ++z) {
      for (uint x = 0; x < grid.side; ++x) {
        grid.values.push_back(map_->height_at(land.sheets.front().place_of(land.map_cell({x, z}))));
      }
    }
    return grid;
  }

  WoodPart& woods_;
  const terrain::TerrainPart& terrain_;
  CanopyPlan plan_;
  std::shared_ptr<const terrain::CanopyMap> map_;
};

}  // namespace

WorldFeature canopy_feature() {
  return {.name = "canopy",
          .help = "The farthest trees as part of the terrain, their shade, and the forest floor",
          .types = {entity_type<CanopyPlan>({.name = "canopy",
                                             .help = "Where trees give way to a canopy",
                                             .example = R"({"type": "canopy", "distance": 3000})",
                                             .count = EntityCount::one_for_each_world})},
          .needs = {"woods", "terrain"},
          .when = {"scatter", "prop", "compare"},
          .make = make_part<CanopyPart>};
}

}  // namespace cantrip::imposter
