#pragma once

#include "core/dice.hpp"
#include "scenario/scope.hpp"
#include "scene/playground.hpp"

namespace cantrip::test {

inline std::string scenario_text(std::string_view entities) {
  return fmt::format(R"({{"entities": [{}]}})", entities);
}

inline Datum ask(Scene& scene, double seconds, const std::string& text) {
  scene.seek(to_ticks(seconds));
  Report report;
  const Query query = scene.scope().query({text}, report);
  report.throw_errors();
  return query.evaluate();
}

inline double ask_number(Scene& scene, double seconds, const std::string& text) {
  return number_of(ask(scene, seconds, text));
}

/// Makes scenes of a few entities.
class InScenario : public Playground {
 protected:
  void use_entities(std::string_view entities) {
    setup.what = folder.write("test.scenario.json", scenario_text(entities)).string();
  }

  std::unique_ptr<Scene> load_with(std::string_view entities, std::string_view events = "") {
    use_entities(entities);
    use_take(events);
    return load();
  }

  std::vector<Diagnostic> errors_with(std::string_view entities) {
    use_entities(entities);
    return load_errors();
  }
};

}  // namespace cantrip::test
