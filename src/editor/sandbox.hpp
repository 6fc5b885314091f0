#pragma once

#include <functional>

#include "editor/aim_control.hpp"
#include "editor/boost_control.hpp"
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

  enum class Activity {
    playing,    ///< Wants the next frame at once.
    lingering,  ///< Nothing moves, but a fade or a delay has yet to end.
    idle,       ///< Every frame would be the same until there is an event.
  };

  Activity activity() const;
  bool wants_to_quit() const { return wants_to_quit_; }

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
  void apply(const ParameterEdit& edit);
  void lay_out(double seconds);
  void lay_out_panel();
  ui::Box viewport_box() const;
  dvec3 ground_under_pointer() const;
  bool is_moving() const;

  Session& session_;
  gpu::Device& device_;
  bool plays_take_;
  Viewport viewport_;
  ui::Context context_;
  KeyEditor keys_;
  AimControl aim_;
  BoostControl boosts_;
  WalkControl walk_;
  OrbitControl orbit_;
  Hud hud_;
  Panel panel_;
  Frame frame_;
  Counters counters_;
  FrameTimeMeter meter_;

  uvec2 size_{1};
  float scale_ = 1.0F;
  bool panel_open_ = false;
  bool help_open_ = false;
  std::uint64_t panel_revision_ = 0;
  Ticks panel_time_ = 0;  ///< When it last read all of its parameters.
  std::optional<vec2> pointer_;
  std::optional<RightDrag> right_drag_;
  bool left_down_ = false;
  bool was_paused_ = false;
  double elapsed_seconds_ = 0.0;
  std::optional<double> quiet_seconds_;  ///< Since the first frame in which nothing happened.
  bool wants_to_quit_ = false;
};

}  // namespace cantrip
