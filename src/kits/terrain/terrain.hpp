#pragma once

#include "kits/terrain/records.hpp"
#include "scenario/world_part.hpp"

namespace cantrip::terrain {

/// The feature "terrain": a world's heightfield, and what is told of it.
class TerrainPart final : public WorldPart {
 public:
  explicit TerrainPart(PartSetup& setup);

  void build() override { land_ = build_land(plan_, entities_); }
  const Ground* ground() const override { return land_.get(); }
  void draw(Frame& frame) const override;

  const TerrainPlan& plan() const { return plan_; }

  /// Only after `build`.
  const Heightfield& land() const { return *land_; }

  /// Its place among a list's LandRecords, for a later part of the same world to draw on.
  static uint last_record(const DrawList& list) {
    return static_cast<uint>(list.all<LandRecord>().size() - 1);
  }

 private:
  void add_stats(PartSetup& setup) const;

  const WorldMoment& moment_;
  std::span<const Entity* const> entities_;
  TerrainPlan plan_;
  std::shared_ptr<const Heightfield> land_;
};

/// Offers a landmark for each stamp that has a place, and a shot of the whole map.
void add_landmarks(const TerrainPart& part, PartSetup& setup);

// The kit's other features.
WorldFeature still_water();
WorldFeature ground_cover();

}  // namespace cantrip::terrain
