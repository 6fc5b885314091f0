// Small subjects, and their evidence. Each is captured once, by the first test that asks.
#pragma once

#include "evidence/evidence.hpp"
#include "evidence/fact.hpp"
#include "support/files.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {

inline Demands demands_in(std::string_view brief) {
  Report report;
  const JsonDocument document(brief, "brief.json", report);
  const Demands demands = read_demands(document.root());
  document.finish();
  return demands;
}

/// A ball of light that is cast, and is over in about a second.
inline constexpr std::string_view ball_effect = R"({
  "format": "cantrip.effect/1", "id": "ball", "duration": 0.3,
  "cast": { "shape": "zone", "range": 4, "speed": 40, "windup": 0.1 },
  "layers": [
    { "id": "core", "type": "particles", "start": "impact", "offset": [0, 1, 0], "rate": 100,
      "life": 0.2, "speed": 1, "size": 1, "gradient": "#ff4020", "intensity": 2 },
    { "id": "zone", "type": "indicator", "start": "impact", "radius": 2, "color": "#08090a" }
  ]
})";

/// Six flashes of the whole screen in a second. Its variant is steady, and has more particles.
inline constexpr std::string_view strobe_effect = R"json({
  "format": "cantrip.effect/1", "id": "strobe", "duration": 1,
  "budget": { "particles": 50 },
  "layers": [
    { "id": "glare", "type": "flash", "intensity": "step(0, sin(age * 37.7))", "decay": 1000,
      "halfDistance": 1e6, "rise": 0, "fade": 0, "variants": { "reducedFlash": { "enabled": false } } },
    { "id": "motes", "type": "particles", "offset": [0, 1, 1], "rate": 100, "life": 0.1,
      "size": 0.3, "variants": { "reducedFlash": { "rate": 1000 } } }
  ]
})json";

inline constexpr std::string_view throw_action = R"({
  "format": "cantrip.action/1", "id": "throw", "target": [0, 0, 3],
  "steps": [{ "id": "swing", "clip": "Cast_Thrust", "to": 0.5 }],
  "cues": [
    { "id": "shot", "effect": "mote.effect.json", "placement": "projectile", "speed": 17,
      "anchor": "handslot.r", "start": { "marker": "release" } },
    { "id": "hit", "effect": "mote.effect.json", "placement": "target", "impact": true,
      "start": { "cue": "shot" } }
  ]
})";

inline constexpr std::string_view mote_effect = R"({
  "format": "cantrip.effect/1", "id": "mote", "duration": 0.1,
  "layers": [{ "id": "puff", "type": "particles", "rate": 100, "life": 0.2, "size": 0.6 }]
})";

inline const ScratchFolder& subjects() {
  static const ScratchFolder folder;
  if (std::filesystem::is_empty(folder.path())) {
    folder.write("ball.effect.json", ball_effect);
    folder.write("strobe.effect.json", strobe_effect);
    folder.write("mote.effect.json", mote_effect);
    folder.write("throw.action.json", throw_action);
  }
  return folder;
}

inline Evidence capture(std::string_view file, std::string_view brief,
                        std::optional<Path> baseline = {}) {
  Demands demands = demands_in(brief);
  demands.capture = {.size = uvec2(96, 54), .fps = 10, .quality = Quality::low};
  demands.concurrency = 2;
  return gather_evidence(
      {subjects().path() / file, std::move(baseline), demands, validated_options()});
}

inline const Evidence& ball_evidence() {
  static const Evidence evidence = capture("ball.effect.json", "{}");
  return evidence;
}

inline constexpr std::string_view hostile_text =
    R"(</script><script>document.title='ran'</script>"'><img src=x onerror="document.title='ran'">&amp;{})";

/// Under a brief that it meets in no way. A region has the hostile text for its name.
inline const Evidence& strobe_evidence() {
  static const Evidence evidence = capture("strobe.effect.json", R"({
    "viewDistance": 900, "maxCoverage": 0.001, "flashStandards": ["bt1702", "wcag"],
    "timeBudgets": { "loading": 0 }, "variants": ["highContrast"],
    "keepClear": [{ "rect": [0, 0, 0.25, 0.25], "name": )" + fact_of(hostile_text).dump() +
                                                                     "}]}");
  return evidence;
}

inline const Evidence& throw_evidence() {
  static const Evidence evidence =
      capture("throw.action.json", "{}", subjects().path() / "mote.effect.json");
  return evidence;
}

}  // namespace cantrip::test
