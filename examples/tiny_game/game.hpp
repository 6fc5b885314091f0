// A mage hunts wisps. The game owns the ground, the pose, the rules and every hit, and cantrip
// shows them.
#pragma once

#include <array>
#include <vector>

#include "hills.hpp"

namespace tiny {

/// The mage's skeleton, in the frame of its feet.
struct MagePose {
  vec3 shoulder;
  vec3 hand;
  vec3 staff_head;
};

struct Score {
  int casts = 0;
  int hits = 0;
  int misses = 0;
};

class Game {
 public:
  /// Throws a cantrip::Error if its content cannot be loaded.
  explicit Game(const Path& content);

  // The player's input.
  void point_along(dvec3 eye, vec3 ray) { aim_.follow_ray(eye, ray); }
  void click();

  void update(Ticks step);
  void draw_effects(DrawList& out) { scheduler_.draw(out); }

  double time() const { return to_seconds(scheduler_.now()); }
  const Score& score() const { return score_; }
  bool is_over() const {
    return scheduler_.counts().actors == 1 && scheduler_.counts().actions == 0;
  }
  const Placement& stance() const { return stance_; }
  const MagePose& pose() const { return pose_; }
  std::optional<AimedCast> aimed() { return aim_.preview(); }

  /// Where the nearest of the living wisps will be in so many seconds.
  std::optional<dvec3> nearest_wisp(double ahead) const;

 private:
  struct Wisp {
    dvec2 home;
    double pace = 1.0;
    ActorHandle actor;
    EffectHandle glow;

    dvec3 position(double time) const;
  };

  struct Bolt {
    ActionHandle cast;
    std::optional<dvec3> last_seen;
  };

  void add_wisp(dvec2 home, double pace, Color color);
  void animate_mage(Ticks step);

  /// Whether it has hit something.
  bool test_bolt(Bolt& bolt);

  Hills ground_;
  Catalogue catalogue_;
  Scheduler scheduler_{{.ground = &ground_}};
  AimController aim_{ground_};

  ActorHandle mage_;
  Placement stance_{Hills::at(0.0, 0.0)};
  MagePose pose_{};
  std::vector<Wisp> wisps_;
  std::vector<Bolt> bolts_;
  Score score_;
};

}  // namespace tiny
