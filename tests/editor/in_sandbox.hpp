#pragma once

#include <gmock/gmock.h>

#include "editor/sandbox.hpp"
#include "editor/take_summary.hpp"
#include "kits/features.hpp"
#include "support/files.hpp"
#include "support/gpu.hpp"

namespace cantrip {

inline constexpr std::string_view flare_file = R"({
  "format": "cantrip.effect/1", "id": "flare", "name": "Flare", "duration": 30,
  "params": { "power": { "value": 40, "min": 0, "max": 200 } },
  "cast": { "shape": "zone", "key": "J", "range": 12, "minRange": 1, "speed": 100, "cooldown": 5 },
  "layers": [{ "id": "glow", "type": "light", "intensity": "power", "radius": 9 }]
})";

inline constexpr uvec2 small_window{400, 240};
inline constexpr vec2 far_floor{200.0F, 95.0F};

/// The window's contents with no window: events go in, and pictures and takes come out.
class InSandbox : public ::testing::Test {
 protected:
  InSandbox() { sandbox.resize(small_window, 0.5F); }

  void tap(Key key, bool control = false) {
    sandbox.handle(input::KeyChange{.key = key, .down = true, .modifiers = {.control = control}});
    sandbox.handle(input::KeyChange{.key = key, .down = false});
  }

  void type(std::string_view words) {
    for (const char character : words) {
      const Key key = character == '\n' ? Key::enter : character_key(character);
      sandbox.handle(input::KeyChange{.key = key, .down = true});
      if (key != Key::enter) {
        sandbox.handle(input::Text{{character}});
      }
      sandbox.handle(input::KeyChange{.key = key, .down = false});
    }
  }

  void drag(input::Button button, vec2 from, vec2 to) {
    sandbox.handle(input::PointerMove{from});
    sandbox.handle(input::ButtonChange{button, true, from});
    sandbox.handle(input::PointerMove{to});
    sandbox.handle(input::ButtonChange{button, false, to});
  }

  void cast_at(vec2 pointer) {
    sandbox.handle(input::PointerMove{pointer});
    type("j");
    drag(input::Button::left, pointer, pointer);
  }

  void edit(std::string_view path, std::string_view value) {
    tap(character_key('F'), true);
    type(fmt::format("{}\n{}\n", path, value));
  }

  /// Records a frame that is said to take `seconds`, and does not run it.
  void step(double seconds) {
    graph.clear();
    canvas = sandbox.draw(graph, seconds);
    sandbox.finish_frame(seconds);
  }

  Bitmap shown(double seconds) {
    step(seconds);
    return test::read_display(device, graph, canvas);
  }

  Bitmap settled() {
    Bitmap last = shown(0.25);
    for (int frame = 0; frame < 20 && sandbox.activity() != Sandbox::Activity::idle; ++frame) {
      last = shown(0.25);
    }
    EXPECT_EQ(sandbox.activity(), Sandbox::Activity::idle);
    return last;
  }

  Value value_of(std::string_view path) { return find_parameter(scene.parameters(), path).get(); }
  std::vector<test::TakeStep> steps() const { return test::steps_of_take(recording.text()); }

  test::ScratchFolder folder;
  SceneSetup setup{.effects = {folder.write("flare.effect.json", flare_file)}};
  Report report;
  Scene scene{setup, report};
  Recording recording{setup, scene};
  Session session{scene, &recording};
  gpu::Device device{test::validated_options()};
  RendererOptions options{.quality = Quality::low, .features = scene_features()};
  Path keys_path = folder.path() / "keys.json";
  Sandbox sandbox{session,
                  device,
                  {.renderer = options, .keys = {keys_path}, .studio = {folder.path() / "config"}},
                  report};
  gpu::FrameGraph graph;
  gpu::Image canvas;
};

}  // namespace cantrip
