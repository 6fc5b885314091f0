#pragma once

#include <map>
#include <span>
#include <vector>

#include "action/scheduler.hpp"
#include "action/scheduler/world_clock.hpp"
#include "scene/act.hpp"

namespace cantrip {

/// Why a cast was told to end.
enum class Dismissal : std::uint8_t { none, recast, limit, release, clear };

/// All that is kept of an accepted cast: what was decided about it, and when. Its size and timing
/// are derived from the parameters while it is on the roster, so that an edit reshapes it.
struct Cast {
  const Effect* effect = nullptr;
  Ticks time = 0;
  Ticks start = 0;  ///< The same moment on the world's clock.
  Ticks held = never;
  Ticks dismissed = never;
  Ticks gone = never;  ///< When it left the roster. From then on no edit brings it back.
  dvec2 from{0.0};
  dvec2 to{0.0};
  float heading = 0.0F;   ///< The yaw that the caster turns to.
  float cooldown = 0.0F;  ///< In the world's seconds, as is `lasted`.
  float lasted = 0.0F;    ///< Playing::lasts, at the moment that it went.
  uint first_point = 0;   ///< Of its stroke, among those of the log.
  std::uint16_t point_count = 0;
  Dismissal cause = Dismissal::none;
  bool was_endless = false;  ///< Playing::is_endless, at the moment that it went.
  bool is_accepted = false;  ///< Act::is_accepted.

  float age(Ticks world) const { return static_cast<float>(to_seconds(world - start)); }

  /// When its cooldown ends, on the world's clock.
  Ticks ready() const;
};

/// A cast on the roster, as it is at the moment that was sought: it knows nothing that comes later.
/// Its times are the world's.
struct Playing {
  uint number = 0;  ///< Its place in the log.
  const Effect* effect = nullptr;
  EffectHandle handle;  ///< On the scheduler, whose tag for it is its number.
  EffectInstance instance;
  Dismissal cause = Dismissal::none;
  bool is_endless = false;  ///< By its own duration, and not for being held.
  Ticks impact = 0;
  Ticks ending = 0;  ///< Of its emission.
  Ticks end = 0;     ///< Of its last tail.
  bool is_stale = true;
  mutable std::optional<Ticks> spent;  ///< Kept by `is_spent`.

  bool is_dismissed() const { return cause != Dismissal::none; }
  bool is_alive(Ticks world) const { return world < end; }
  bool is_running(Ticks world) const { return !is_dismissed() && world < ending; }
  bool is_standing() const { return is_endless && !is_dismissed(); }

  /// Whether it has left only its stains, if that. Only a cast in its tails costs anything to ask.
  bool is_spent(Ticks world) const;

  /// For how many seconds it is worth watching.
  float lasts() const;
};

/// Of casts in order of time, those that have begun by a time on the world's clock.
std::span<const Cast> begun_by(std::span<const Cast> casts, Ticks world);

/// Likewise, those that began within the `seconds` up to then.
std::span<const Cast> begun_within(std::span<const Cast> casts, Ticks world, double seconds);

/// Every cast that was accepted, in order of time, and the short roster of those that a frame has
/// to look at. The rules (cast_rules.hpp) keep the roster short, so the rest cost a frame nothing.
/// Whatever is on the roster plays on the scheduler, which times it, tells of it and draws it.
class CastLog {
 public:
  CastLog(uint seed, const WorldClock& clock, const EffectHost& host, const Ground& ground,
          Scheduler& scheduler);

  /// Going forward costs only the casts that are passed. Going back reads one time of each cast.
  void seek(Moment now);
  Moment now() const { return now_; }

  /// In the order of the log. Some may be dead, and an edit may yet lengthen those.
  std::span<const Playing> roster() const { return roster_; }

  /// Null unless that cast is on the roster.
  const Playing* playing(uint number) const;

  std::span<const Cast> all() const { return casts_; }

  /// Those that have been made by the moment that was sought.
  std::span<const Cast> made() const { return all().first(made_); }

  /// The cast of an effect whose cooldown is running at a moment, or null.
  const Cast* cooling(const Effect& effect, Moment moment) const;

  /// The way and timing of any cast, on the roster or not. It is valid until the next seek.
  CastGeometry geometry(uint number) const;

  /// For as long as this stays the same, a geometry that was kept is still valid and true.
  std::uint64_t edition() const { return edition_; }

  /// Any cast, with all that was ever decided about it. It is valid until the next seek.
  EffectInstance whole_instance(uint number) const;

  /// What would make that cast again.
  Act act_of(uint number) const;

  /// Notes that an effect's parameters have changed, so the ends of its casts may have moved.
  void mark_edited(const Effect& effect);

  // These happen at the moment that was sought, which no cast or decision may come after.

  /// Fills in the cast's times, and keeps a copy of the stroke that was drawn, if any.
  void add(Cast cast, std::span<const dvec2> stroke);
  void hold(uint number);
  void dismiss(uint number, Dismissal cause);
  void remove(uint number);

  /// Forgets the casts and the decisions that come after `time`.
  void forget_after(Ticks time);

  /// Forgets every cast, and rolls those to come with another seed.
  void restart(uint seed);
  uint seed() const { return seed_; }

 private:
  EffectInstance instance_of(uint number) const;
  const Route* route_of(uint number) const;
  void update(Playing& playing);
  void forget_spare_routes();

  uint seed_;
  const WorldClock& clock_;
  const Ground& ground_;
  Scheduler& scheduler_;
  ActorHandle caster_;
  std::vector<Cast> casts_;
  std::vector<vec2> points_;  ///< Each from its stroke's end, so that a float is enough.
  float longest_cooldown_ = 0.0F;

  Moment now_;
  std::size_t made_ = 0;
  std::uint64_t edition_ = 0;
  std::vector<Playing> roster_;
  mutable std::map<uint, Route> routes_;  ///< Smoothed when they are first needed.
};

}  // namespace cantrip
