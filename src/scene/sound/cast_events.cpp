#include "scene/sound/cast_events.hpp"

#include <set>

#include "fx/include.hpp"
#include "scene/scene_state.hpp"
#include "scene/sound/hear_effect.hpp"

namespace cantrip {
namespace {

bool has_an_impact(const Effect& effect) {
  return effect.cast() != nullptr && effect.cast()->shape != CastShape::self;
}

void add_beat_names(const EffectData& effect, std::set<std::string_view>& names) {
  for (const EffectLayer& layer : effect.layers) {
    names.insert(layer.type.beat_kinds.begin(), layer.type.beat_kinds.end());
    if (layer.included) {
      add_beat_names(*layer.included->effect, names);
    }
  }
}

}  // namespace

std::vector<SceneEventKind> cast_event_kinds(std::span<const Effect> effects) {
  std::vector<SceneEventKind> kinds;
  for (const Effect& effect : effects) {
    std::set<std::string_view> names{"cast", "hold", "dismissal", "end"};
    if (has_an_impact(effect)) {
      names.insert("impact");
    }
    add_beat_names(effect.data(), names);
    for (const std::string_view name : names) {
      kinds.push_back({.source = effect.id(),
                       .name = std::string(name),
                       .fields = {"distance", "pan", "layer", "strength"}});
    }
  }
  return kinds;
}

void tell_of_casts(const SceneState& scene, Ticks after, const Placement& ears,
                   std::vector<SceneEvent>& events) {
  const CastLog& casts = scene.history.casts;
  const Moment now = casts.now();
  const Ticks first_world = scene.history.clock.at(after).world + 1;
  for (const Playing& playing : casts.roster()) {
    const auto tell = [&](Ticks time, const TimedBeat& what) {
      if (time > after && time <= now.time) {
        events.push_back({time,
                          playing.effect->id(),
                          std::string(what.name),
                          {{"distance", glm::distance(what.position, ears.position)},
                           {"pan", as_written(pan_toward(ears, what.position))},
                           {"layer", std::string(what.layer)},
                           {"strength", as_written(what.strength)}}});
      }
    };
    const auto tell_of_world = [&](const TimedBeat& what) {
      if (what.time >= first_world && what.time <= now.world) {
        tell(scene.history.clock.time_of(what.time, after + 1, now.time), what);
      }
    };
    const Cast& cast = casts.all()[playing.number];
    const EffectInstance& instance = playing.instance;
    tell(cast.time, {.name = "cast", .position = instance.caster.position});
    tell(cast.held, {.name = "hold", .position = instance.target});
    tell(cast.dismissed, {.name = "dismissal", .position = instance.target});
    if (has_an_impact(*playing.effect)) {
      tell_of_world({.time = playing.impact, .name = "impact", .position = instance.target});
    }
    tell_of_world({.time = playing.end, .name = "end", .position = instance.target});
    if (first_world <= playing.end) {
      // A tick more on each side is asked for, since a beat's age falls between ticks.
      std::ranges::for_each(playing.effect->beats(instance, first_world - 1, now.world + 1, scene),
                            tell_of_world);
    }
  }
}

}  // namespace cantrip
