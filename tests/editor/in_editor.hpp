#pragma once

#include "editor/in_sandbox.hpp"

namespace cantrip {

inline constexpr uvec2 editor_window{640, 360};
inline constexpr float editor_scale = 0.5F;

inline constexpr std::string_view brazier_file = R"({
  "format": "cantrip.effect/1", "id": "brazier", "duration": "impact + 3",
  "cast": { "key": "N", "speed": 16 },
  "layers": [
    { "id": "ball", "type": "orb", "start": "impact + 0.5", "duration": 2, "radius": 1, "height": 0, "offset": [0, "1 + 1", 0] },
    { "id": "puff", "type": "particles", "rate": 60, "size": 1, "speed": 0, "offset": [4, 1, 0], "rotation": [0, 10, 0] },
    { "id": "lamp", "type": "light", "intensity": 30, "offset": [0, 1, 0] }
  ]
})";

class InEditor : public InSandbox {
 protected:
  InEditor() {
    // What it saves without being told where goes into the working folder.
    std::filesystem::current_path(folder.path());
    session.set_performance(false);
    sandbox.resize(editor_window, editor_scale);
    sandbox.handle(input::Drop{brazier.string()});
    session.set_paused(true);
    session.seek(to_ticks(1.5));
    step(0.1);
  }

  ~InEditor() override { std::filesystem::current_path(first_folder); }

  void select(std::string_view layer) {
    studio.select("brazier", layer);
    step(0.1);
  }

  std::vector<std::string> layer_ids() const {
    std::vector<std::string> ids;
    std::ranges::transform(studio.effect()->data().layers, std::back_inserter(ids),
                           &EffectLayer::id);
    return ids;
  }

  std::string formula_of(std::string_view path) const {
    return find_parameter(scene.parameters(), path).setting().formula;
  }

  /// The pointer moves in whole pixels, and `slack` is about what one of them comes to.
  void expect_near(std::string_view path, vec3 wanted, float slack) {
    EXPECT_LT(glm::distance(std::get<vec3>(value_of(path)), wanted), slack) << path;
  }

  Projection projection() {
    Frame frame;
    session.evaluate(frame);
    return {frame.settings.camera, sandbox.panes().viewport};
  }

  vec2 pixel_of(dvec3 point) { return projection().pixel_of(point).value(); }

  /// Of a row of the tracks, while they show the loop.
  vec2 on_track(int row, double seconds) const {
    const ui::Box pane = sandbox.panes().timeline;
    const float left = 208.0F * editor_scale;
    TimeAxis axis{.left = left, .width = pane.width() - left - 12.0F * editor_scale};
    axis.fit(session.playhead().loop.value());
    return {axis.x_of(to_ticks(seconds)),
            pane.min.y + (76.0F + 22.0F * (row + 0.5F)) * editor_scale};
  }

  void left_drag(vec2 from, vec2 to) {
    sandbox.handle(input::PointerMove{from});
    sandbox.handle(input::ButtonChange{input::Button::left, true, from});
    for (const float share : {0.3F, 0.7F, 1.0F}) {
      sandbox.handle(input::PointerMove{glm::mix(from, to, share)});
      step(0.2);
    }
    sandbox.handle(input::ButtonChange{input::Button::left, false, to});
    step(0.5);
  }

  void command(char letter) { tap(character_key(letter), true); }

  Path first_folder = std::filesystem::current_path();
  Path brazier = folder.write("brazier.effect.json", brazier_file);
  Studio& studio = sandbox.studio();
};

}  // namespace cantrip
