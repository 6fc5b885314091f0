#pragma once

#include <optional>
#include <vector>

#include "scene/cast_log.hpp"

namespace cantrip {

/// The `character.` parameters of getting about.
struct TravelStyle {
  float walk_speed = 1.3F;
  float turn_time = 0.2F;
  float ride_height = 0.9F;
  float ride_bank = 24.0F;
};

Fields fields(Tag<TravelStyle>);

/// Where the caster is, and how it is getting there.
struct Posture {
  dvec2 place{0.0};  ///< On the ground, as (x, z).
  vec2 velocity{0.0F};
  vec2 pace{0.0F};      ///< That velocity, as a share of a full walk's.
  double stride = 0.0;  ///< The metres that a full walk would have covered, which time its steps.
  float yaw = 0.0F;
  float turn_rate = 0.0F;  ///< Of a walk's turn, in radians a second.
  float goal = 0.0F;       ///< The yaw that it is turning to.
  float aloft = 0.0F;      ///< From 0 on the ground to 1 at the height of a ride.
  float bank = 0.0F;       ///< From -1 to 1, positive in a turn to the left.

  float walking() const { return std::min(glm::length(pace), 1.0F); }

  /// How much of it is on the move, from 0 to 1. That much of it cannot turn to face a cast.
  float busy() const { return std::max(walking(), aloft); }
};

/// The caster's way through the world, as legs that each begin with an act. A leg keeps the posture
/// that it began with, and goes on from there in closed form, so any moment costs one search.
class Travel {
 public:
  Travel(const CastLog& casts, const TravelStyle& style) : casts_(casts), style_(style) {}

  /// At any time of the world's, up to the moment that the log of casts was brought to.
  Posture at(Ticks world) const;

  /// When it was last put somewhere, or else long ago.
  Ticks placed_by(Ticks world) const { return leg_at(world).placed; }

  /// Where it stands until it is told anything.
  void start_at(dvec2 place, float yaw);

  // These happen at that moment, which no leg may come after.

  /// A wish that is made during a ride waits for the landing.
  void walk(vec2 wish);

  /// Goes on as it was told to, at the speed that the style now has.
  void change_pace();

  /// Rides the front of the newest cast.
  void ride();

  /// Ends a ride wherever it has got to.
  void dismount();

  /// Ends any walk or ride, and stands it elsewhere.
  void place(dvec2 at, float yaw);

  void forget_after(Ticks time);

 private:
  struct Leg {
    Moment begun;
    Posture from;
    vec2 wish{0.0F};
    float speed = 0.0F;
    uint first_cast = 0;       ///< Earlier casts have had their say in `from`.
    std::optional<uint> ride;  ///< The cast. Then `from` is as that began, and the wish follows it.
    Ticks placed = std::numeric_limits<Ticks>::min();
  };

  /// What all the moments of one ride share.
  struct Ride {
    uint cast = 0;
    std::uint64_t edition = 0;  ///< Of the log, when this was worked out.
    CastGeometry geometry;
    Ticks start = 0;
    Ticks landing = 0;
    float first_yaw = 0.0F;  ///< Of the route.
    Posture landed;
  };

  const Leg& leg_at(Ticks world) const;
  const Ride& ride_of(const Leg& leg) const;
  Leg next_leg() const;
  bool is_riding() const;
  void turn_to_casts(uint first_cast, Ticks since, Ticks world, Posture& posture) const;

  const CastLog& casts_;
  const TravelStyle& style_;
  Leg at_rest_;
  std::vector<Leg> legs_;
  mutable std::optional<Ride>
      last_ride_;  ///< An emitter asks for hundreds of its moments in a row.
};

}  // namespace cantrip
