// The stills for which a scene's one caster will not do.
#include <fmt/core.h>

#include "anim/rig.hpp"
#include "assets/model_names.hpp"
#include "evidence/own_files.hpp"
#include "evidence/stills.hpp"
#include "layers/registry.hpp"

namespace cantrip {
namespace {

struct Entrance {
  Placement place;
  Ticks time = 0;
};

/// Who plays the subject, and what befalls them.
struct EnsembleScript {
  std::vector<Entrance> actors;
  std::optional<dvec3> brazier;
  Ticks interruption = never;
  bool cancels = false;  ///< Or else the interruption is a stop.
};

/// An effect has no motion of its own, so the sandbox's figure makes its gesture and stands by.
Action gesture_for(Subject& subject) {
  const Model& model = subject.scene().character()->model();
  std::string cast;
  if (const CastRules* rules = subject.rules()) {
    const int clip = rules->clip.empty() ? no_index : find_clip(model, rules->clip);
    cast = fmt::format(R"({{"id": "cast", "clip": "{}"}},)",
                       clip != no_index ? model.clips[clip].name : "Cast_Thrust");
  }
  const std::string text = fmt::format(
      R"({{"format": "cantrip.action/1", "id": "gesture",
           "steps": [{} {{"id": "wait", "clip": "Idle", "repeat": 8, "blendIn": {}}}]}})",
      cast, cast.empty() ? 0.0 : 0.2);
  Report report;
  return read_action(JsonDocument(text, "", report),
                     {.model = [&](const ModelFiles&, Report&) { return lent(model); }});
}

Effect brazier_effect() {
  const EmbeddedFile& file = evidence_file("brazier.effect.json");
  Report report;
  return parse_effect(file.bytes, std::string(file.name), layer_types(), report);
}

/// Plays a script through a scheduler, from the start for each picture.
class Ensemble {
 public:
  explicit Ensemble(Subject& subject)
      : subject_(subject),
        motion_(subject.action() != nullptr ? *subject.action() : gesture_for(subject)) {}

  Staging staging(const EnsembleScript& script, bool shows_effects = true) {
    return [this, script, shows_effects](Ticks time, const Camera& camera, Frame& frame) {
      subject_.bare()(time, camera, frame);
      frame.list.models.clear();
      play(script, time);
      for (const Player& player : players_) {
        scheduler_->draw_model(player.actor, frame.list);
      }
      if (shows_effects) {
        scheduler_->draw(frame.list);
      }
    };
  }

  /// When the last effect retires after the interruption, if that is within an hour.
  std::optional<Ticks> drained_at(const EnsembleScript& script) {
    Ticks last = script.interruption;
    play(script, last);
    const auto note = [&last](const ActionEvent& event) {
      last = event.kind == Boundary::retirement && event.effect ? event.time : last;
    };
    scheduler_->listen(note, {.layers = false, .beats = false});
    scheduler_->advance(3600 * ticks_per_second);
    scheduler_->listen({});
    return scheduler_->counts().effects == 0 ? std::optional(last) : std::nullopt;
  }

  /// At the time that was last played to.
  std::size_t living_effects() const { return scheduler_->counts().effects; }

 private:
  struct Player {
    ActorHandle actor;
    ActionHandle action;
    EffectHandle effect;
  };

  template <typename Handle>
  static Handle started(Made<Handle> made) {
    if (made.status != Status::ok) {
      throw Error(ErrorKind::failed,
                  Diagnostic{.id = "evidence.not-started",
                             .cause = fmt::format("a scheduler would not start the subject: {}",
                                                  name_of(made.status))});
    }
    return made.handle;
  }

  Player enter(const Entrance& entrance) {
    Player player{started(scheduler_->add_actor({.place = entrance.place}))};
    player.action =
        started(scheduler_->start(player.actor, lent(motion_), {.elapsed = -entrance.time}));
    if (subject_.action() == nullptr) {
      SpawnOptions options{.actor = player.actor, .elapsed = -entrance.time};
      if (subject_.rules() != nullptr) {
        const Model& model = *motion_.motion->model();
        options.anchor = model.nodes.at(find_hand(model, Side::right)).name;
        options.target = entrance.place.to_world(subject_.survey().geometry_of(0).target);
      }
      player.effect = started(scheduler_->spawn(lent(*subject_.casts().front().effect), options));
    }
    return player;
  }

  void play(const EnsembleScript& script, Ticks time) {
    scheduler_.emplace(SchedulerOptions{.longest_step = last_scheduled_time});
    players_.clear();
    for (const Entrance& entrance : script.actors) {
      players_.push_back(enter(entrance));
    }
    if (script.brazier) {
      started(scheduler_->spawn(lent(brazier_),
                                {.place = {*script.brazier}, .elapsed = 3 * ticks_per_second}));
    }
    scheduler_->advance(std::min(time, script.interruption));
    if (time >= script.interruption) {
      for (const Player& player : players_) {
        const auto interrupt = [&](auto handle) {
          return script.cancels ? scheduler_->cancel(handle) : scheduler_->stop(handle);
        };
        player.effect ? interrupt(player.effect) : interrupt(player.action);
      }
      scheduler_->advance(time - script.interruption);
    }
  }

  Subject& subject_;
  Action motion_;
  Effect brazier_ = brazier_effect();
  std::optional<Scheduler> scheduler_;
  std::vector<Player> players_;
};

/// Halfway through the longest emission, and within the motion.
Ticks interruption_time(const Subject& subject) {
  constexpr Ticks latest = 2 * ticks_per_second;
  const Ticks motion = subject.action() != nullptr ? subject.action()->motion->duration() : never;
  Ticks time = motion / 2;
  Ticks longest = -1;
  for (const SubjectCast& cast : subject.casts()) {
    const Ticks length = std::min(cast.times.ending, motion) - cast.times.impact;
    if (length > longest) {
      longest = length;
      time = cast.times.impact + std::min(length / 2, latest);
    }
  }
  return time;
}

}  // namespace

void show_two_actors(Darkroom& darkroom, const Framing& framing, Ticks peak, Album& album) {
  album.begin("actors", "Two actors",
              "They share one scheduler with a fire that burns throughout. The further one starts "
              "later, and rolls other dice.");
  Ensemble ensemble(darkroom.subject());
  const double gap = std::max(0.25 * framing.distance, 1.5);
  const Ticks delay = std::min(darkroom.settings().playback_length / 6, ticks_per_second / 2);
  // Both face the same way, so their hits fall apart, and neither hides the other from the camera.
  const dvec3 beside(2.0 * gap, 0.0, -1.2 * gap);
  const EnsembleScript script{.actors = {{}, {{beside}, delay}},
                              .brazier = dvec3(-0.9 * gap, 0.0, 0.5 * framing.target.z)};
  const Ticks last = peak + std::max(2 * delay, (darkroom.settings().playback_length - peak) / 2);
  const std::array<Ticks, 3> times{std::max(peak, delay), peak + delay * 3 / 2, last};
  const auto [feet, head] = darkroom.subject().figure();
  const std::array points{feet, head, beside, beside + head, *script.brazier};
  const Framing wide =
      darkroom.frame(ensemble.staging(script), ensemble.staging(script, false), times, points,
                     {0.5 * (beside + head), 1.5 * framing.distance});
  for (const Ticks time : times) {
    album.add(darkroom.still(ensemble.staging(script), time, wide), time,
              fmt::format("the second is {:.2f} s behind", to_seconds(delay)), wide);
  }
}

void show_interruption(Darkroom& darkroom, const Framing& framing, Album& album) {
  album.begin("interruption", "Interruption",
              "A stop ends emission, and lets the rest drain. A cancellation removes all at once.");
  Ensemble ensemble(darkroom.subject());
  const Ticks stop = interruption_time(darkroom.subject());
  EnsembleScript script{.actors = {{}}, .interruption = stop};
  const auto show = [&](Ticks time, const std::string& caption) {
    const Bitmap picture = darkroom.still(ensemble.staging(script), time, framing);
    album.add(picture, time, fmt::format("{} ({} playing)", caption, ensemble.living_effects()),
              framing);
  };
  const std::optional<Ticks> drained = ensemble.drained_at(script);
  const Ticks end = drained.value_or(stop + to_ticks(longest_capture));
  show(stop, "stopped");
  if (end > stop) {
    for (const Ticks time : moments_within(stop, end, 2)) {
      show(time, fmt::format("{:.2f} s after the stop", to_seconds(time - stop)));
    }
    show(end, fmt::format("{} after {:.2f} s", drained ? "drained" : "not drained",
                          to_seconds(end - stop)));
  }
  script.cancels = true;
  show(stop, "cancelled instead");
}

}  // namespace cantrip
