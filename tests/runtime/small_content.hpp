// Files whose counts and times can be worked out on paper.
#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

namespace cantrip::test {

/// Still particles that live for a second, so `rate` of them are alive. `more` adds to their keys.
inline std::string stream_text(int rate, std::string_view more = "",
                               std::string_view id = "stream") {
  return fmt::format(R"({{"format": "cantrip.effect/1", "id": "{}", "duration": "endless",
    "params": {{"rate": {{"value": {}, "min": 0, "max": 1000}}, "tint": "#ffffff", "shown": true}},
    "budget": {{"particles": 500}},
    "layers": [{{"id": "dots", "type": "particles", "rate": "rate * shown", "life": 1, "speed": 0,
                 "gradient": "tint" {}}}]}})",
                     id, rate, more);
}

/// Twelve particles at once, and a light.
inline constexpr std::string_view pop_text = R"({"format": "cantrip.effect/1", "id": "pop",
  "duration": 0.25, "layers": [
    {"id": "bits", "type": "burst", "count": 12, "life": 0.5, "radius": 0, "outward": 0},
    {"id": "lamp", "type": "light", "offset": [0, 1, 0], "radius": 3}]})";

/// A stroke that leaves particles along its way.
inline constexpr std::string_view lash_text = R"({"format": "cantrip.effect/1", "id": "lash",
  "duration": "impact", "cast": {"shape": "stroke", "range": 10, "minRange": 2, "speed": 20},
  "layers": [{"id": "dots", "type": "particles", "anchor": "front", "rate": 60, "life": 5, "speed": 0}]})";

/// One triangle, and so one node, with no clips.
inline constexpr std::string_view prop_text = "o grip\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// Stands for `hold` seconds with a stream on its grip and a beam, and has an impact at 0.5 s.
inline std::string wave_text(double hold, std::string_view stream = "stream") {
  return fmt::format(R"({{"format": "cantrip.action/1", "id": "wave", "model": "prop.obj",
    "steps": [{{"id": "stand", "hold": {}}}],
    "cues": [
      {{"id": "held", "effect": "{}", "anchor": "grip", "params": {{"rate": 20}}}},
      {{"id": "ray", "effect": "pop", "placement": "beam", "start": 0.75}},
      {{"id": "hit", "effect": "pop", "placement": "target", "impact": true, "start": 0.5}}]}})",
                     hold, stream);
}

}  // namespace cantrip::test
