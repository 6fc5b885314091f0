#pragma once

#include "action/scheduler.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// Many of a scene's subject at their busiest, in rows on its stage and all in view.
///
/// Each has an actor of its own on a scheduler, as in a game. So the sandbox's rules for its one
/// caster (cooldowns, global.maxCasts, a boost that replaces itself) thin none of them out.
class Peak {
 public:
  /// `scene` is lent. `aspect` is the picture's width over its height.
  Peak(Scene& scene, uint count, float aspect);

  /// Starts them all again, one frame short of the peak.
  void gather();

  /// Advances by that frame.
  void advance();

  /// With the stage.
  void draw(Frame& frame);
  void draw_members(DrawList& out);

  /// The effects and the actions that are playing.
  SchedulerCounts counts() const { return scheduler_.counts(); }

 private:
  /// One of the scene's casts. Its target is from the caster's feet.
  struct Part {
    const Effect* effect = nullptr;
    Ticks start = 0;
    std::optional<dvec3> target;
  };

  struct Member {
    dvec3 place{0.0};
    ActorHandle actor;
  };

  void find_parts();
  void add_members(uint count);
  void start(const Member& member, Ticks elapsed, uint seed);
  std::vector<dvec3> landmarks() const;

  Scene& scene_;
  Ticks busiest_;
  Ticks stagger_;
  SceneLimits limits_;
  Scheduler scheduler_;
  std::vector<Part> parts_;
  std::vector<Member> members_;
  bool shows_figures_ = true;
  Camera camera_;
};

}  // namespace cantrip
