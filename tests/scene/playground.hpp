#pragma once

#include <gmock/gmock.h>

#include <fmt/core.h>

#include "scene/scene.hpp"
#include "support/files.hpp"

namespace cantrip::test {

/// An ability whose first light sits on the hand, and whose second marks the impact for 1.5 s.
inline constexpr std::string_view beacon_effect = R"({
  "format": "cantrip.effect/1", "id": "beacon", "duration": "impact + 1.5",
  "params": { "zoneRadius": { "value": 3, "min": 0.5, "max": 10 } },
  "cast": { "shape": "zone", "range": 12, "minRange": 2, "speed": 16, "cooldown": 1 },
  "layers": [
    { "id": "palm", "type": "light", "anchor": "hand", "duration": 2, "radius": 1 },
    { "id": "glow", "type": "light", "start": "impact", "duration": 1.5, "radius": "zoneRadius" }
  ]
})";

/// Makes scenes that know the beacon, with their files in a scratch folder.
class Playground : public ::testing::Test {
 protected:
  ScratchFolder folder;
  Report report;
  SceneSetup setup{.effects = {folder.write("beacon.effect.json", beacon_effect)}};

  void use_take(std::string_view events) {
    setup.take = folder.write(
        "test.take.json", fmt::format(R"({{"format": "cantrip.take/1", "events": [{}]}})", events));
  }

  std::unique_ptr<Scene> load() {
    report = {};
    return std::make_unique<Scene>(setup, report);
  }

  /// The errors that loading throws.
  std::vector<Diagnostic> load_errors() {
    try {
      load();
    } catch (const Error& error) {
      EXPECT_EQ(error.kind(), ErrorKind::bad_input);
      return {error.diagnostics().begin(), error.diagnostics().end()};
    }
    return {};
  }
};

inline auto has_id(const std::string& id) {
  return ::testing::Field(&Diagnostic::id, id);
}

inline auto says(const std::string& words) {
  return ::testing::Property(&Diagnostic::text, ::testing::HasSubstr(words));
}

inline Frame frame_at(Scene& scene, double seconds) {
  Frame frame;
  scene.evaluate(to_ticks(seconds), frame);
  return frame;
}

/// All that a frame hands to the renderer, in a form that can be compared.
struct Look {
  FrameSettings settings;
  std::uint64_t drawn = 0;

  bool operator==(const Look&) const = default;
};

inline Look look_of(Scene& scene, double seconds) {
  const Frame frame = frame_at(scene, seconds);
  return {frame.settings, frame.list.fingerprint()};
}

inline void set_value(Scene& scene, double seconds, std::string_view path, const Value& value) {
  scene.set(to_ticks(seconds), find_parameter(scene.parameters(), path), {value, {}});
}

inline uint ability_index(const Scene& scene, std::string_view id) {
  const auto abilities = scene.abilities();
  return static_cast<uint>(std::ranges::find(abilities, id, &Effect::id) - abilities.begin());
}

}  // namespace cantrip::test

namespace cantrip {

inline std::ostream& operator<<(std::ostream& out, const Diagnostic& diagnostic) {
  return out << diagnostic.id << ": " << diagnostic.text();
}

}  // namespace cantrip
