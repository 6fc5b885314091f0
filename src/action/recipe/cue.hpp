#pragma once

#include <memory>
#include <optional>
#include <string>

#include "fx/tuning.hpp"

namespace cantrip {

enum class CuePlacement { follow, world, projectile, target, beam };
enum class CueAxes { anchor, actor };
enum class BeamEndpoint { live, target };
enum class TailMode { attached, captured };

/// The keys of a cue that are plain values. Its `fields` describe them.
struct CueSettings {
  CuePlacement placement = CuePlacement::follow;
  vec3 offset{0.0F};
  vec3 rotation{0.0F};
  float scale = 1.0F;
  CueAxes axes = CueAxes::anchor;
  bool continues = false;

  float speed = 20.0F;
  float arc = 0.0F;

  bool is_impact = false;
  float window = 0.5F;

  BeamEndpoint endpoint = BeamEndpoint::live;
  float max_age = 0.25F;
  float max_rate = 1000.0F;

  bool is_live_beam() const {
    return placement == CuePlacement::beam && endpoint == BeamEndpoint::live;
  }

  /// Whether it goes on reading its anchor after it has started.
  bool follows() const {
    return placement == CuePlacement::follow || placement == CuePlacement::beam;
  }
};

Fields fields(Tag<CueSettings>);

/// In the order of TailMode.
inline constexpr std::array<std::string_view, 2> tail_mode_names{"attached", "captured"};

/// What becomes of an effect once its emission has ended.
struct CueTail {
  std::optional<Ticks> longest;  ///< With none, it drains for as long as it takes.
  TailMode mode = TailMode::attached;
};

/// An effect, bound to a place and a time of an action.
struct ActionCue {
  std::string id;
  std::string effect_name;  ///< As the file has it.
  std::shared_ptr<const Effect> effect;
  Tuning tuning;
  std::string anchor;  ///< The model's name for it. With none, it is the actor's own place.
  int node = no_index;
  CueSettings settings;
  CueTail tail;

  int after = no_index;  ///< An earlier cue, from whose end `start` counts.
  Ticks start = 0;       ///< Or else from the action's start.

  /// With none, a projectile flies at its speed, and any other plays for its effect's duration.
  std::optional<Ticks> length;
};

/// For how long a cue emits if it is `distance` from its target, or nothing if its effect says.
/// One that would be endless stops after `until_motion_end`.
std::optional<Ticks> length_of(const ActionCue& cue, double distance, Ticks until_motion_end);

/// Whether it is cast from the actor to the target, with the anchor for its hand.
bool is_cast_at_target(const Effect& effect, CuePlacement placement);

/// Makes an instance emit for that long, whether or not its effect loops.
void give_length(EffectInstance& instance, std::optional<Ticks> length);

/// Whether an effect with these params never ends by itself.
bool is_endless(const Effect& effect, const Tuning& tuning);

}  // namespace cantrip
