#pragma once

#include "kits/imposter/settings.hpp"
#include "scenario/drop_taker.hpp"
#include "scenario/world_part.hpp"

namespace cantrip::imposter {

class WoodPart;

/// Bakes and scatters the models that are dropped on the window.
class WoodDrops final : public DropTaker {
 public:
  /// It also offers the stats `loading` and `baking`, and the event `baked`.
  WoodDrops(PartSetup& setup, const WoodPart& woods);

  bool takes(const Path& file) const override;
  Welcome welcome(const DroppedFile& file) const override;
  void prepare(std::string_view id) const override;
  std::string_view preparation() const override { return "Baking the imposter of"; }

  void tell(Ticks after, std::vector<SceneEvent>& events) const;

 private:
  std::string unused_id(const Path& file) const;

  const WorldMoment& moment_;
  std::span<const Entity* const> entities_;
  const WoodPart& woods_;
  DropPlan plan_;
};

}  // namespace cantrip::imposter
