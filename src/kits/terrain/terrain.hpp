#pragma once

#include "kits/terrain/records.hpp"
#include "kits/terrain/stonework.hpp"
#include "scenario/world_part.hpp"

namespace cantrip::terrain {

/// The feature "terrain": a world's heightfield, and what is told of it.
class TerrainPart final : public WorldPart {
 public:
  explicit TerrainPart(PartSetup& setup);

  void build() override;
  const Ground* ground() const override { return &land(); }
  void draw(Frame& frame) const override;

  const TerrainPlan& plan() const { return plan_; }

  /// Has `build` make a copy of the land, which a later part may then change.
  void expect_work() { expects_work_ = true; }

  // These are only for after `build`.
  const Heightfield& land() const { return worked_ ? *worked_ : *stamped_; }
  const Heightfield& stamped_land() const { return *stamped_; }
  Heightfield& worked_land() { return worked_.value(); }

  /// Its place among a list's LandRecords, for a later part of the same world to draw on.
  static uint last_record(const DrawList& list) {
    return static_cast<uint>(list.all<LandRecord>().size() - 1);
  }

 private:
  void add_stats(PartSetup& setup) const;

  const WorldMoment& moment_;
  std::span<const Entity* const> entities_;
  TerrainPlan plan_;
  bool expects_work_ = false;
  std::shared_ptr<const Heightfield> stamped_;
  std::optional<Heightfield> worked_;
  std::vector<Stonework> stonework_;  ///< Of each dam.
};

/// Offers a landmark for each stamp that has a place, and a shot of the whole map.
void add_landmarks(const TerrainPart& part, PartSetup& setup);

WorldFeature ground_cover();

}  // namespace cantrip::terrain
