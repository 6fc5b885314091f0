#include "scene/sound/soundtrack.hpp"

#include "core/text.hpp"
#include "layers/sound/sound.hpp"
#include "scenario/content.hpp"
#include "scene/scenario.hpp"
#include "scene/scene_state.hpp"
#include "scene/sound/cast_events.hpp"
#include "scene/sound/hear_effect.hpp"
#include "scene/sound/hearing.hpp"
#include "scene/sound/sound_bed.hpp"
#include "scene/sound/sound_cue.hpp"

namespace cantrip {
namespace {

using EventKinds = std::vector<SceneEventKind>;

/// The shipped part whose cues every scenario has.
constexpr std::string_view usual_sounds_id = "usual-sounds";

/// Stands for the id of any effect.
constexpr std::string_view any_effect = "fx.";

/// Finds the events that a cue's `on` names.
class EventFinder {
 public:
  explicit EventFinder(const SceneState& scene)
      : own_(scene.scope.events()), of_casts_(cast_event_kinds(scene.library.effects)) {}

  EventKinds find(const SoundCuePlan& cue, Report& report) {
    EventKinds found;
    for (const Phrase& phrase : cue.on) {
      const std::size_t before = found.size();
      const std::string name =
          phrase.text.find('.') != std::string::npos ? phrase.path() : phrase.text;
      add_named(own_, name, found);
      // So a walker's "land" is not also every boulder's.
      if (found.size() == before) {
        add_named(of_casts_, name.substr(name.starts_with(any_effect) ? any_effect.size() : 0),
                  found);
        has_found_casts = has_found_casts || found.size() > before;
      }
      if (found.size() == before) {
        report.error(phrase.source.blame({.id = "sound.unknown-event",
                                          .cause = "nothing here has the event '" + name + "'",
                                          .remedy = suggest_name(name, known_names())}));
      }
    }
    return found;
  }

  bool has_found_casts = false;

 private:
  static void add_named(std::span<const SceneEventKind> kinds, const std::string& name,
                        EventKinds& found) {
    std::ranges::copy_if(kinds, std::back_inserter(found), [&](const SceneEventKind& kind) {
      return kind.name == name || kind.source + "." + kind.name == name;
    });
  }

  std::vector<std::string> known_names() const {
    std::vector<std::string> names;
    for (const auto kinds : {own_, std::span<const SceneEventKind>(of_casts_)}) {
      for (const SceneEventKind& kind : kinds) {
        if (std::ranges::count(names, kind.name) == 0) {
          names.push_back(kind.name);
        }
        names.push_back(kind.source + "." + kind.name);
      }
    }
    return names;
  }

  std::span<const SceneEventKind> own_;
  EventKinds of_casts_;
};

std::shared_ptr<const Scenario> read_usual_sounds(Report& report) {
  for (ContentFile& file : shipped_files("scenarios/parts")) {
    if (file.id() == usual_sounds_id) {
      auto part = read_scenario({std::move(file.file), std::move(file.text)}, report);
      std::ranges::copy(part->faults, std::back_inserter(report.errors));
      return part;
    }
  }
  return std::make_shared<Scenario>();
}

/// An entity with an id keeps its rolls when others are added before it.
uint seed_of_sound(const Entity& entity, std::size_t number) {
  const uint own = entity.id.empty() ? static_cast<uint>(number) : hash_name(entity.id);
  return hash(hash_name(entity.type->name), own);
}

}  // namespace

struct Soundtrack::Score {
  float gain = 1.0F;
  std::vector<SoundBed> beds;
  std::vector<SoundCue> cues;
  bool hears_casts = false;
};

Soundtrack::Soundtrack(SceneState& scene) : scene_(scene), score_(std::make_unique<Score>()) {}
Soundtrack::~Soundtrack() = default;

void Soundtrack::add_parameters(std::vector<Parameter>& table) {
  const Entity* master = scene_.library.scenario->last<MasterPlan>();
  loudness_ = {.is_muted = master != nullptr && master->as<MasterPlan>()->is_muted};
  cantrip::add_parameters(table, "global", loudness_);
}

void Soundtrack::bind(Report& report) {
  Score& score = *score_ = {};
  EventFinder events(scene_);
  const auto add_entities = [&](const Scenario& scenario) {
    for (const Entity& entity : scenario.entities) {
      if (const auto* master = entity.as<MasterPlan>()) {
        score.gain = master->gain;
      } else if (const auto* bed = entity.as<BedPlan>()) {
        score.beds.emplace_back(*bed, seed_of_sound(entity, score.beds.size()), scene_.scope,
                                report);
      } else if (const auto* cue = entity.as<SoundCuePlan>()) {
        const std::size_t errors = report.errors.size();
        EventKinds kinds = events.find(*cue, report);
        // The fields of an unknown event are unknown too.
        if (report.errors.size() == errors) {
          score.cues.emplace_back(*cue, seed_of_sound(entity, score.cues.size()), std::move(kinds),
                                  scene_.scope, report);
        }
      }
    }
  };
  add_entities(*scene_.library.scenario);
  const std::size_t own_cues = score.cues.size();
  add_entities(*read_usual_sounds(report));
  for (SoundCue& usual : std::span(score.cues).subspan(own_cues)) {
    for (const SoundCue& own : std::span(score.cues).first(own_cues)) {
      usual.give_way_to(own);
    }
  }
  score.hears_casts = events.has_found_casts;
}

float Soundtrack::volume() const {
  return loudness_.is_muted ? 0.0F : loudness_.volume * score_->gain;
}

double Soundtrack::memory_seconds() const {
  double longest = 0.0;
  for (const SoundBed& bed : score_->beds) {
    longest = std::max(longest, bed.memory_seconds());
  }
  for (const SoundCue& cue : score_->cues) {
    longest = std::max(longest, cue.memory_seconds());
  }
  return longest;
}

void Soundtrack::gather(Ticks after, Ticks until, SoundMemory& memory,
                        std::vector<audio::Voice>& out) {
  const Ticks told = after > 0 ? after : -1;
  std::vector<SceneEvent> events = scene_.events_between(told, until);
  const Placement ears = scene_.camera.camera().placement;
  if (score_->hears_casts) {
    tell_of_casts(scene_, told, ears, events);
  }

  const Dice dice{scene_.history.casts.seed()};
  memory.beds.resize(score_->beds.size());
  for (std::size_t index = 0; index < score_->beds.size(); ++index) {
    score_->beds[index].follow(dice, after, until, memory.beds[index]);
    out.push_back(*memory.beds[index]);
  }
  for (const SoundCue& cue : score_->cues) {
    cue.set_off(events, dice, after, until, memory.ringing);
  }
  for (Ringing& ringing : memory.ringing) {
    ringing.advance(out);
  }
  std::erase_if(memory.ringing, [](const Ringing& ringing) { return ringing.is_over(); });
  gather_effects(after, ears, out);
}

// A sound may outlast its effect, whose record the scene keeps for a while yet.
void Soundtrack::gather_effects(Ticks after, const Placement& ears,
                                std::vector<audio::Voice>& out) {
  History& history = scene_.history;
  const Ticks now = history.casts.now().world;
  const Earshot earshot{ears, now - history.clock.at(after).world};
  const auto hear = [&](const Effect& effect, const EffectInstance& instance, Ticks own_now,
                        const EffectHost& host) {
    hear_effect(effect, instance, own_now, host, earshot, out);
  };
  const auto hear_playing = [&](EffectHandle effect) {
    const std::optional<EffectTimes> times = history.scheduler.times_of(effect);
    if (times && now - to_ticks(longest_sound_fade) < times->end) {
      history.scheduler.visit(effect, std::cref(hear));
    }
  };
  for (const Playing& playing : history.casts.roster()) {
    hear_playing(playing.handle);
  }
  if (const Action* action = history.performer.action()) {
    for (const ActionCue& cue : action->cues) {
      hear_playing(history.scheduler.effect_of(history.performer.handle(), cue.id));
    }
  }
}

}  // namespace cantrip
