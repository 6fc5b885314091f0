#pragma once

#include "scenario/worlds.hpp"

namespace cantrip {

EntityType view_type();

/// A shot that is given in a world's frame, or with none in the scene's. With a `ground`, its
/// heights are above that.
Shot shot_in_scene(Shot shot, const World* world, const Ground* ground);

/// With no place yet. That is to be a metre above its feet.
Landmark caster_landmark();

/// A scenario's views: those that it fixes, those that follow something, and one for each member of
/// what a view with `each` follows. A scenario with none gets each world's overview.
class ViewSet {
 public:
  ViewSet() = default;

  /// The worlds need not be built yet. `caster` is the landmark of that name, in the scene's frame.
  ViewSet(const Scenario& scenario, const Worlds& worlds, const Landmark& caster, Report& report);

  std::size_t size() const { return views_.size(); }
  const std::string& name_of(std::size_t view) const { return views_[view].name; }
  const World* world_of(std::size_t view) const { return views_[view].world; }

  /// In any letter case.
  std::optional<std::size_t> find(std::string_view name) const;
  std::vector<std::string> names() const;

  // These are of the moment that was last sought.
  Shot shot_of(std::size_t view) const;
  std::string detail_of(std::size_t view) const;

 private:
  struct Entry {
    std::string name;
    const World* world = nullptr;
    const Landmark* followed = nullptr;
    std::optional<Shot> shot;  ///< In the frame of what it follows. With none, the overview.
    bool is_on_ground = false;
    bool is_landmarks_own = false;  ///< The shot is not the view's, and so grows with the landmark.
  };

  struct Gatherer;

  const Ground* ground_ = nullptr;
  std::vector<Entry> views_;
};

}  // namespace cantrip
