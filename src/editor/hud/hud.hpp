#pragma once

#include "editor/hud/ability_bar.hpp"
#include "editor/hud/help_card.hpp"
#include "editor/hud/overlays.hpp"
#include "editor/hud/tool_bar.hpp"
#include "editor/key_editor.hpp"
#include "editor/ui/context.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// All that lies over the viewport.
class Hud {
 public:
  struct State {
    ui::Box viewport;
    Ticks time = 0;
    std::optional<uint> armed;
    std::optional<ToolChoice> tool;  ///< In hand.
    bool paused = false;
    bool panel_open = false;
    bool help_open = false;
    CameraMode mode = CameraMode::cast;
    bool handheld_out = false;
    bool has_mouse = false;  ///< Whether it is captured.
    bool has_gamepad = false;
    Counters counters;
  };

  struct Clicks {
    std::optional<uint> ability;
    std::optional<uint> offer;
    bool panel = false;
    bool editor = false;
    bool handheld = false;
    bool help = false;  ///< On the button that opens it.
    HelpCard::Clicks in_help;
    ui::Box room_for_notices;
  };

  explicit Hud(const Scene& scene);

  Toast toast;

  /// Call it for each edition of the scene.
  void list_slots();
  std::span<const WorldOffer> offers() const { return tools_.offers(); }

  /// It leaves the toast to be drawn after any other notice.
  Clicks draw(const KeyEditor& editor, const State& state);

  /// Only the help card, with the editor's keys.
  HelpCard::Clicks draw_editor_help(const KeyEditor& editor, const ui::Box& area);

  /// Only the bar: the abilities' while casting, and else the tools'.
  SlotBar draw_bar(const Keymap& keys, const State& state);

 private:
  std::span<const BarSlot> slots_for(const Keymap& keys, const State& state);
  void draw_hints(const Keymap& keys, const State& state, const ui::Box& area) const;

  const Scene& scene_;
  std::vector<BarSlot> slots_;  ///< Of the abilities.
  ToolBar tools_;
  HelpCard help_;
};

/// The bar and the scenario's toasts without a window, as a function of the scene and the time.
class PictureHud {
 public:
  explicit PictureHud(gpu::Device& device) : context_(device) {}

  /// Adds the in-world labels, and the ring of a tool that is acting, to a frame that was just
  /// evaluated for a picture of this size.
  static void add_labels(Scene& scene, Frame& frame, uvec2 size);

  /// Draws over a picture's display image, of the time that the scene was last brought to. The bar
  /// has the worlds' tools unless the caster has the camera, and else the abilities if the caster
  /// is there. Its size follows the picture's.
  void draw(gpu::FrameGraph& graph, const Scene& scene, Ticks time, gpu::Image display);

 private:
  ui::Context context_;
};

}  // namespace cantrip
