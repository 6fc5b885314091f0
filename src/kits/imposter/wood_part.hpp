#pragma once

#include "kits/imposter/plantation.hpp"
#include "kits/imposter/wood_drops.hpp"

namespace cantrip::imposter {

/// The feature "woods": all the models that stand in a world, on its terrain or on any other
/// ground.
class WoodPart final : public WorldPart {
 public:
  explicit WoodPart(PartSetup& setup);

  // These are for the constructors of later parts. What they are given must last.

  /// Without it, nothing of the wood casts a shadow.
  void cast_shadows_by(const ShadowPlan& plan) { shadows_ = &plan; }

  /// Asked in each frame, for `WoodRecord::canopy_ranges`.
  void give_way_to_canopy(std::function<vec2(const Frame&)> ranges) {
    canopy_ranges_ = std::move(ranges);
  }

  /// Has `toggle` told of each change to one of the world's switches or choices.
  void tell_of_changes(PartSetup& setup, std::string_view parameter);

  void build() override;
  bool move_ground() override;
  void draw(Frame& frame) const override;
  void tell(Ticks after, std::vector<SceneEvent>& events) const override;

  /// Only for after `build`. On terrain it then stays the same.
  const Wood& wood() const { return plantation_->wood; }

  /// Null if the world has none.
  const terrain::TerrainPart* terrain() const { return terrain_; }

  const Roster& roster() const { return roster_; }

  /// Only for after `build`.
  Seedbed seedbed() const;

 private:
  void start_light(PartSetup& setup) const;
  void add_controls(PartSetup& setup);
  void add_stats(PartSetup& setup);
  void add_landmarks(PartSetup& setup) const;

  bool casts_shadows() const { return shadows_ != nullptr && shadows_->controls.is_on; }
  std::optional<WoodCounts> counts() const;

  const WorldMoment& moment_;
  Report& report_;
  const models::ModelShelf& shelf_;
  const terrain::TerrainPart* terrain_;
  std::vector<const WorldPart*> earlier_parts_;
  Roster roster_;
  LodPlan lod_;
  WindPlan wind_;
  WoodDrops drops_;
  const ShadowPlan* shadows_ = nullptr;
  std::function<vec2(const Frame&)> canopy_ranges_;
  std::vector<const ParameterLog*> logs_;

  std::shared_ptr<const Plantation> plantation_;
  std::uint64_t plain_ground_digest_ = 0;
};

/// Gives the parameters of a block, in their order, other names than its keys.
void name_parameters(std::span<Parameter> parameters, const PartSetup& setup,
                     std::initializer_list<std::string_view> names);

}  // namespace cantrip::imposter
