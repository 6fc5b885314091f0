#pragma once

#include "draw/light.shared.h"
#include "playground.hpp"

namespace cantrip::test {

/// A playground with one ability of each kind. Each is one light, which the radius of its effect
/// tells from the others, and which fades for a second once its emission ends. Fronts go 10 m/s.
class Arena : public Playground {
 protected:
  static constexpr float bolt_light = 1.0F;
  static constexpr float door_light = 2.0F;
  static constexpr float hoop_light = 3.0F;
  static constexpr float vigor_light = 4.0F;
  static constexpr float lash_light = 5.0F;
  static constexpr float gust_light = 6.0F;

  Arena() {
    add_ability("bolt", R"("shape": "line", "range": 12)", "10", bolt_light);
    add_ability("door", R"("shape": "gate")", "\"endless\"", door_light);
    add_ability("hoop", R"("shape": "ring")", "\"endless\"", hoop_light);
    add_ability("lash", R"("shape": "stroke", "range": 12, "minRange": 2)", "10", lash_light);
    add_ability("gust", R"("shape": "stroke", "carries": true, "windup": 0.5)", "10", gust_light);
    write_effect("vigor", R"("shape": "self")", "3", vigor_light, "body");
  }

  static std::vector<dvec3> lights_of(Scene& scene, double seconds, float radius) {
    const Frame frame = frame_at(scene, seconds);
    std::vector<dvec3> places;
    for (const PointLight& light : frame.list.all<PointLight>()) {
      if (light.radius == radius) {
        places.push_back(dvec3(light.position) + frame.list.origin);
      }
    }
    return places;
  }

  static CastCounts counts_at(Scene& scene, double seconds) {
    return scene.cast_counts(to_ticks(seconds));
  }

  static dvec3 place_at(Scene& scene, double seconds) {
    scene.seek(to_ticks(seconds));
    return scene.standing_place();
  }

 private:
  void add_ability(std::string_view id, std::string_view rules, std::string_view duration,
                   float radius) {
    write_effect(id, fmt::format(R"({}, "speed": 10)", rules), duration, radius, "front");
  }

  void write_effect(std::string_view id, std::string_view rules, std::string_view duration,
                    float radius, std::string_view anchor) {
    setup.effects.push_back(
        folder.write(fmt::format("{}.effect.json", id),
                     fmt::format(R"({{"format": "cantrip.effect/1", "id": "{}", "duration": {},
            "cast": {{{}, "cooldown": 0}}, "layers": [{{"id": "a", "type": "light", "radius": {},
            "anchor": "{}", "rise": 0, "fade": 1}}]}})",
                                 id, duration, rules, radius, anchor)));
  }
};

}  // namespace cantrip::test
