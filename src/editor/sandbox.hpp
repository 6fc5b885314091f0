#pragma once

#include <functional>

#include "editor/aim_control.hpp"
#include "editor/boost_control.hpp"
#include "editor/drop_control.hpp"
#include "editor/editor.hpp"
#include "editor/handheld_control.hpp"
#include "editor/hud/announcer.hpp"
#include "editor/hud/hud.hpp"
#include "editor/orbit_control.hpp"
#include "editor/pacer.hpp"
#include "editor/panel/panel.hpp"
#include "editor/roam_control.hpp"
#include "editor/tool_control.hpp"
#include "editor/viewport.hpp"
#include "editor/walk_control.hpp"

namespace cantrip {

/// What is in the window: it takes events, and draws frames. The loop that feeds it is elsewhere.
class Sandbox {
 public:
  struct Options {
    RendererOptions renderer;
    Window* window = nullptr;  ///< For its clipboard, its cursor and its title.
    bool plays_take = false;   ///< Then parameters also change by themselves.
    KeyFile keys;
    Studio::Options studio;
    Speaker* speaker = nullptr;  ///< Null if nothing can be heard.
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

  /// Call it once that frame has been submitted, with how long all that took, and how much of it
  /// went on `draw`. That is where the worlds are solved.
  void finish_frame(double frame_seconds, double draw_seconds = 0.0);

  /// Looks for files that have changed, and saves unsaved work aside. Call it a few times a second.
  void tend_files();

  enum class Activity {
    playing,    ///< Wants the next frame at once.
    lingering,  ///< Nothing moves, but a fade or a delay has yet to end.
    idle,       ///< Every frame would be the same until there is an event.
  };

  Activity activity() const;
  bool wants_to_quit() const { return studio_.wants_to_quit; }

  /// Whether the handheld has asked for another GPU. Then whoever owns the device is to call these
  /// two, and replace the device between them.
  bool wants_another_gpu() const { return handheld_.wants_another_gpu(); }

  /// Lets go of all that is on the device, and returns the index of the one that is wanted.
  std::optional<uint> leave_device();
  void use_device(gpu::Device& device);

  bool has_captured_mouse() const { return has_mouse_; }
  const Toast& toast() const { return hud_.toast; }
  Studio& studio() { return studio_; }
  PaneLayout panes() const { return editor_.layout(size_, scale_, panel_open_); }

 private:
  /// A press that turns the camera, and is a click until it moves.
  struct LookDrag {
    input::Button button = input::Button::right;
    vec2 last{0.0F};
    bool has_moved = false;
  };

  void change_key(const input::KeyChange& change, bool is_typing);
  const KeyBinding* binding_for(const input::KeyChange& press) const;
  void act(const KeyBinding& binding);
  void cancel();
  void toggle_handheld();
  void capture_mouse(bool is_captured);
  bool handle_at_once(const input::Event& event);
  void change_pad(const input::PadChange& change);
  void turn_wheel(float notches);
  void press_left_on_scene(vec2 position);
  void steer(double seconds);
  void follow_scenario();
  void follow_camera_mode();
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
  PointerRay ray_at(vec2 point) const;
  dvec3 ground_under_pointer() const;
  PointerRay tool_ray() const;
  bool points_at_scene() const;
  void play_on(double seconds);
  void use_by_middle(bool is_down);
  bool is_moving() const;

  Session& session_;
  gpu::Device* device_;
  Window* window_;
  Speaker* speaker_;
  Viewport viewport_;
  std::optional<ui::Context> context_;  ///< Empty only between two devices.
  KeyEditor keys_;
  AimControl aim_;
  BoostControl boosts_;
  WalkControl walk_;
  OrbitControl orbit_;
  RoamControl roam_;
  Hud hud_;
  Announcer announcer_{hud_.toast};
  Studio studio_;
  HandheldControl handheld_;
  ToolControl tools_{studio_.workspace, hud_.toast};
  DropControl drops_{studio_, hud_.toast};
  Editor editor_;
  Panel panel_;
  Frame frame_;
  Frame earlier_frame_;  ///< Of the comparison.
  Counters counters_;
  FrameTimeMeter meter_;
  Pacer pacer_;
  Pacer::Costs costs_;  ///< Of the frame that is being made.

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
  std::optional<LookDrag> look_drag_;
  bool has_mouse_ = false;
  bool had_mouse_before_handheld_ = false;
  bool is_using_by_click_ = false;
  bool is_using_by_middle_ = false;
  bool aims_by_pad_ = false;  ///< Until the pointer next moves.
  int gamepads_ = 0;
  uint scenarios_left_ = 0;
  CameraMode camera_mode_ = CameraMode::cast;
  bool owes_rehearsal_ = false;
  bool left_down_ = false;
  bool was_paused_ = false;
  double elapsed_seconds_ = 0.0;
  std::optional<double> quiet_seconds_;  ///< Since the first frame in which nothing happened.
};

}  // namespace cantrip
