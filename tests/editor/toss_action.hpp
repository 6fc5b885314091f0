#pragma once

#include "support/files.hpp"

namespace cantrip::test {

/// A light that emits for 1 s, and fades for 0.5 s.
inline constexpr std::string_view ember_effect = R"({
  "format": "cantrip.effect/1", "id": "ember", "duration": 1,
  "params": { "power": { "value": 20, "min": 0, "max": 90 } },
  "layers": [{ "id": "glow", "type": "light", "intensity": "power", "radius": 4, "rise": 0, "fade": 0.5 }]
})";

/// The second step starts at 1 s, and its clip's own "release" is at 1.6 s.
inline constexpr std::string_view toss_action = R"({
  "format": "cantrip.action/1", "id": "toss",
  "steps": [
    { "id": "gather", "clip": "Cast_Raise", "to": 0.25, "repeat": 4 },
    { "id": "throw", "clip": "Cast_Thrust", "to": 1, "rate": 0.5, "blendIn": 0.1 }
  ],
  "cues": [
    // In the palm.
    { "id": "charge", "effect": "parts/ember.effect.json", "anchor": "handslot.r",
      "params": { "power": 30 }, "start": 0.1, "end": { "marker": "release" } },
    { "id": "flash", "effect": "parts/ember.effect.json", "start": { "step": "throw", "offset": 1.2 } }
  ]
})";

/// Returns the action's path.
inline Path write_toss(const ScratchFolder& folder) {
  folder.write("parts/ember.effect.json", ember_effect);
  return folder.write("toss.action.json", toss_action);
}

}  // namespace cantrip::test
