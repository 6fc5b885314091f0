#pragma once

#include <functional>

#include "editor/aim_control.hpp"
#include "editor/boost_control.hpp"
#include "editor/editor.hpp"
#include "editor/hud/hud.hpp"
#include "editor/orbit_control.hpp"
#include "editor/panel/panel.hpp"
#include "editor/viewport.hpp"
#include "editor/walk_control.hpp"

namespace cantrip {

/// What is in the window: it takes events, and draws frames. The loop that feeds it is elsewhere.
class Sandbox {
 public:
  struct Options {
    RendererOptions renderer;
    Window* window = nullptr;  ///< For its clipboard and its cursor.
    bool plays_take = false;   ///< Then parameters also change by themselves.
    KeyFile keys;
    Studio::Options studio;
  };

  /// Problems with the keys are shown, and left in `report` as warnings.
  Sandbox(Session& session, gpu::Device& device, const Options& options, Report& report);

  /// Draws every ability once, unseen, so that no first cast waits for the driver.
  void rehearse();

  /// In pixels, and pixels a point. Call it before anything else.
  void resize(uvec2 size, float scale);

  /// Each event has its whole effect before the next, so a slow frame loses and reorders nothing.
  void handle(const input::Event& event);

  /// Lets real time pass, and records a frame of the window's size.
  gpu::Image draw(gpu::FrameGraph& graph, double elapsed_seconds);

  /// Call it once that frame has been submitted, with how long all that took.
  void finish_frame(double frame_seconds);

  /// Looks for files that have changed, and saves unsaved work aside. Call it a few times a second.
  void tend_files();

  enum class Activity {
    playing,    ///< Wants the next frame at once.
    lingering,  ///< Nothing moves, but a fade or a delay has yet to end.
    idle,       ///< Every frame would be the same until there is an event.
  };

  Activity activity() const;
  bool wants_to_quit() const { return studio_.wants_to_quit; }

  Studio& studio() { return studio_; }
  PaneLayout panes() const { return editor_.layout(size_, scale_, panel_open_); }

 private:
  /// A press of the right button, which is a click until it moves.
  struct RightDrag {
    vec2 last{0.0F};
    bool has_moved = false;
  };

  void change_key(const input::KeyChange& change, bool is_typing);
  void act(const KeyBinding& binding);
  void move_pointer(vec2 position);
  void change_button(const input::ButtonChange& change);
  void use(uint ability, Key key);
  void show_help(bool open);
  void tell(std::optional<std::string> refusal);
  void tell_of_keys(const Report& report);
  void lay_out(double seconds);
  void lay_out_over_scene(const PaneLayout& boxes);
  void catch_up();
  void follow_mode();
  gpu::Image draw_scene(gpu::FrameGraph& graph);
  dvec3 ground_under_pointer() const;
  bool is_moving() const;

  Session& session_;
  gpu::Device& device_;
  Viewport viewport_;
  ui::Context context_;
  KeyEditor keys_;
  AimControl aim_;
  BoostControl boosts_;
  WalkControl walk_;
  OrbitControl orbit_;
  Hud hud_;
  Studio studio_;
  Editor editor_;
  Panel panel_;
  Frame frame_;
  Frame earlier_frame_;  ///< Of the comparison.
  Counters counters_;
  FrameTimeMeter meter_;

  uvec2 size_{1};
  float scale_ = 1.0F;
  bool panel_open_ = false;
  bool help_open_ = false;
  bool was_editing_ = false;
  bool had_panel_in_play_ = false;
  std::uint64_t edition_ = 0;  ///< Of the scene, when its abilities were last listed.
  uint casts_made_ = 0;
  std::uint64_t loop_revision_ = 0;
  std::optional<uint> looped_cast_;
  std::shared_ptr<const LoadedSky> sky_;
  std::optional<vec2> pointer_;
  std::optional<RightDrag> right_drag_;
  bool left_down_ = false;
  bool was_paused_ = false;
  double elapsed_seconds_ = 0.0;
  std::optional<double> quiet_seconds_;  ///< Since the first frame in which nothing happened.
};

}  // namespace cantrip
