// What a game gives to the calls of a Scheduler. docs/scheduler.md has the rules.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "action/handles.hpp"
#include "action/recipe/cue.hpp"
#include "assets/model.hpp"

namespace cantrip {

/// A scheduler's clock goes no further, so that an endless effect's end still fits in a Ticks.
inline constexpr Ticks last_scheduled_time = 5 * static_cast<Ticks>(max_seconds) * ticks_per_second;

/// What `advance` does with a step that is longer than the longest.
enum class LongStep {
  catch_up,  ///< Takes all of it. Only the beats and the rounds of its last part are told.
  clamp,     ///< Takes the longest, and drops the rest.
  refuse,
};

struct SchedulerOptions {
  const Ground* ground = nullptr;  ///< Lent for the scheduler's life. With none, it is level at 0.
  uint seed = 0;                   ///< Of whatever is started without one.
  Ticks longest_step = 2 * ticks_per_second;
  LongStep long_step = LongStep::catch_up;
  std::size_t max_actors = 65'536;  ///< An effect that is spawned by itself has one of its own.
  std::size_t max_effects =
      65'536;  ///< And as many actions, and starts from one advance's callbacks.
};

struct ActorOptions {
  Placement place;
  float scale = 1.0F;                  ///< Of its rig and its effects.
  std::shared_ptr<const Model> model;  ///< Its rig, at rest. With none, its first action gives one.

  /// Lent for the actor's life, by a host that can say where the actor was at any time. Its
  /// `body_at` then takes the place of `move` and `teleport`.
  const EffectHost* host = nullptr;
};

/// Who says what was hit.
enum class Outcomes {
  rehearsal,  ///< Impacts play as planned, and beams end, at the target.
  host,       ///< They wait for `request_impact` and `supply_beam`.
};

struct StartOptions {
  Outcomes outcomes = Outcomes::rehearsal;
  std::optional<dvec3> target;        ///< With none, the file's own, from where the actor is.
  std::optional<vec3> target_normal;  ///< Likewise.
  Ticks elapsed = 0;  ///< How far in it starts. Earlier boundaries are not told. Below 0, it waits.
  std::optional<uint> seed;
  std::uint64_t tag = 0;

  /// For an editor: it and its cues stay after they end, until it is cancelled, so that an edit can
  /// bring them back.
  bool is_kept = false;
};

struct SpawnOptions {
  Placement place;  ///< In the world, or if it has an actor from the anchor.
  float scale = 1.0F;
  ActorHandle actor;        ///< That it follows, and whose clock it keeps.
  std::string_view anchor;  ///< A joint of that actor. With none, the actor's own place.

  /// An ability is cast from the actor or the place to here. With none, it plays on the spot.
  std::optional<dvec3> target;
  const Route* route = nullptr;  ///< The way that a stroke goes there. It is copied.

  const Tuning* tuning = nullptr;  ///< Params of its own. They are copied.
  Ticks elapsed = 0;               ///< As an action's.
  bool is_held = false;            ///< It emits until it is stopped, whatever its duration.
  bool continues = false;          ///< It runs on while its actor is paused or slowed.
  TailMode tail = TailMode::attached;
  std::optional<uint> seed;
  std::uint64_t tag = 0;
};

struct ImpactRequest {
  dvec3 position{0.0};
  vec3 normal = up_axis;
  Ticks time = 0;        ///< When the game found the hit, on the scheduler's clock.
  std::string_view cue;  ///< With none, every impact cue of the action.
};

struct BeamInput {
  dvec3 to{0.0};
  Ticks time = 0;             ///< When the game found it, on the scheduler's clock.
  std::optional<dvec3> from;  ///< With none, the beam starts at its anchor.
  std::string_view cue;       ///< With none, every live beam of the action.
};

}  // namespace cantrip
