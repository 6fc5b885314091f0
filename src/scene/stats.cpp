#include "scene/scene_state.hpp"

namespace cantrip {

void declare_stats(SceneState& scene) {
  SceneScope& scope = scene.scope;
  const Gauge time = [&scene] { return to_seconds(scene.now); };
  const Gauge fps = [&scene] { return scene.measures.fps; };
  scope.add(Stat{"time", "Seconds since the start", time});
  scope.add(Stat{"fps", "Frames a second: measured in the window, and otherwise --fps or 60", fps});
  scope.add(Stat{"scenario", "Its name", [&scene] { return scene.library.scenario->name; }});
  scope.add(Stat{"character.present", "Whether the caster is in the scene",
                 [&scene] { return scene.caster != nullptr; }});
  scope.add(Stat{"fx.casts", "Effects alive, less those that the limit has retired",
                 [&scene] { return static_cast<double>(scene.cast_counts().alive); }});
  scope.add(Stat{"fx.standing", "Those that never end by themselves, until they are dismissed",
                 [&scene] { return static_cast<double>(scene.cast_counts().standing); }});

  const auto add_measure = [&](const char* name, const char* help, const double& measure) {
    scope.add(Stat{
        .name = name, .help = help, .read = [&measure] { return measure; }, .is_measured = true});
  };
  const Measures& measures = scene.measures;
  add_measure("fx.particles", "Particles alive, not counting the stage's dust", measures.particles);
  add_measure("fx.dropped", "Particles left out for distance, the scene's limit or the device's",
              measures.dropped);
  add_measure("render.lights", "Point lights in the frame", measures.lights);
  add_measure("render.draws", "Draw calls", measures.draws);
  add_measure("render.triangles", "Their triangles", measures.triangles);

  for (const World& world : scene.worlds.all()) {
    const std::string& id = world.plan->id;
    scope.add(Stat{id + ".time", "The world's seconds, which run at global.timeScale",
                   [&world] { return to_seconds(world.moment.world_time); }});
    scope.add(Stat{id + ".fps", "The same as fps", fps});
    for (const Stat& stat : world.stats) {
      scope.add(stat);
    }
    for (const SceneEventKind& kind : world.events) {
      scope.add(kind);
    }
  }
}

}  // namespace cantrip
