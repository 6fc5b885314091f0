#pragma once

#include "editor/hud/ability_bar.hpp"
#include "editor/hud/overlays.hpp"
#include "editor/keymap.hpp"
#include "editor/ui/context.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// The window's keys and those of the scene's abilities. Clashes are warnings.
Keymap keymap_for(const Scene& scene, Report& report);

/// All that lies over the viewport.
class Hud {
 public:
  struct State {
    ui::Box viewport;
    Ticks time = 0;
    std::optional<uint> armed;
    bool paused = false;
    bool panel_open = false;
    Counters counters;
  };

  struct Clicks {
    std::optional<uint> ability;
    bool panel = false;
  };

  Toast toast;

  Clicks draw(const Scene& scene, const Keymap& keys, const State& state);

  /// Only the ability bar.
  AbilityBar draw_bar(const Scene& scene, const Keymap& keys, const State& state);

 private:
  std::vector<AbilitySlot> slots_;
};

/// The ability bar without a window, as a function of the scene and the time.
class PictureHud {
 public:
  explicit PictureHud(gpu::Device& device) : context_(device) {}

  /// Draws over a picture's display image. The bar's size follows the picture's.
  void draw(gpu::FrameGraph& graph, const Scene& scene, Ticks time, gpu::Image display);

 private:
  ui::Context context_;
  Hud hud_;
};

}  // namespace cantrip
