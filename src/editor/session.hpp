#pragma once

#include "author/preset_shelf.hpp"
#include "editor/camera_stance.hpp"
#include "editor/playhead.hpp"
#include "editor/recording.hpp"
#include "scene/rehearsal.hpp"
#include "scene/settings.hpp"
#include "scene/survey.hpp"

namespace cantrip {

class Speaker;
struct WorldMoment;

/// What the viewer asks of a flight or a walk, in one frame.
struct Helm {
  vec3 wish{0.0F};  ///< To the right, up and ahead.
  bool runs = false;
  vec2 turn{0.0F};  ///< Degrees to the left, and up.
  bool jumps = false;
};

/// A scene being played live: its clock, and the one door through which a user changes it.
class Session {
 public:
  /// Whatever is done is added to `recording`, which starts as a performance. Without one, the
  /// session keeps its own, which does not.
  explicit Session(Scene& scene, Recording* recording = nullptr);

  const Scene& scene() const { return scene_; }
  Survey survey() { return Survey(scene_, plan()); }

  /// Of the scene's action, with its effects as they are now. Null if it has none.
  const ActionPlan* plan();
  Recording& recording() { return recording_; }

  /// The viewer's time. `global.timeScale` is applied by the scene.
  Ticks time() const { return playhead_.time(); }
  const Playhead& playhead() const { return playhead_; }

  bool is_paused() const { return playhead_.is_paused; }
  void set_paused(bool paused) { playhead_.is_paused = paused; }
  void set_speed(double speed) { playhead_.speed = speed; }
  void set_loop(const std::optional<TimeSpan>& loop) { playhead_.loop = loop; }
  void seek(Ticks time);

  /// In a performance, aiming, edits and the camera's moves go into the take at their times.
  /// Otherwise only what the caster does goes in, and the camera is the viewer's own.
  bool is_performance() const { return is_performance_; }
  void set_performance(bool is_performance);

  /// Whether the take moves the camera, but the viewer has taken it away.
  bool ignores_takes_camera() const { return is_only_looking() && has_camera_moves(); }
  void follow_takes_camera();

  /// The same for the orbit alone.
  void release_orbit();

  /// Goes up with each change, other than the passing of time.
  std::uint64_t revision() const { return revision_; }

  /// Does nothing while paused.
  void advance(double seconds);

  void evaluate(Frame& frame) { evaluate_at(time(), frame); }

  /// Another moment, with the playhead left where it is.
  void evaluate(Ticks other_time, Frame& frame);

  CastCounts cast_counts() { return scene_.cast_counts(time()); }

  /// Saves what a span of it sounds like, as a .wav.
  void write_sound(TimeSpan span, const Path& path);

  /// Fills `frame` with all that can be cast (scene/rehearsal.hpp).
  void rehearse(Frame& frame) { cantrip::rehearse(scene_, frame); }

  /// From now on. Throws bad input, and changes nothing, if the setting is not allowed.
  void set(const Parameter& parameter, const Setting& setting);

  /// At all times, in place of its edits in the take. It throws as `set` does.
  void set_throughout(const Parameter& parameter, const Setting& setting);

  /// Whether an edit of it holds only from the playhead on, even outside a performance. That is so
  /// of whatever a world integrates, which would otherwise have to be solved again from the start.
  bool applies_forward(const Parameter& parameter) const;

  /// As a key does. The take gets it either way, but what is only a way of looking holds at all
  /// times. It throws as `set` does.
  void turn(const Parameter& parameter, const Setting& setting);

  /// Plays a whole event and adds it to the take, as the act `what`. Throws bad input if it cannot
  /// happen.
  void act(std::string_view what, const std::string& event);

  /// The settings that the scene was started with, before any event, where they are not the
  /// defaults.
  std::vector<Edit> starting_values();

  void mute(std::string_view effect, std::span<const std::string> layer_ids);

  /// Has the scene start again from these values and play the take, so that it is just as a replay
  /// would be. The camera stays where the viewer has it, or where it was in the revision's
  /// scenario. Returns the paths of the values that could not be had.
  std::vector<std::string> replay(SceneRevision revision, const Values& starting_values);

  /// Goes back to time 0, and has the next replay leave the camera where its scenario starts it.
  void leave_scenario();

  /// Goes up with each of those.
  uint scenarios_left() const { return scenarios_left_; }

  /// Whether something has been done since then that the scene could not take in exactly, such as
  /// a cast before the take's end.
  bool needs_replay() const { return needs_replay_; }

  /// What a scene is to play, and what a take's file is to hold.
  std::vector<std::string> events_to_play(const Values& starting_values);
  std::vector<std::string> events_to_save(const Values& starting_values);

  /// Where the viewer has put the camera, if it has. Then it is the viewer's no more.
  Values take_free_orbit();
  bool has_free_orbit() const { return free_orbit_.has_value(); }

  bool is_walking() const { return walking_ != dvec2(0.0); }

  /// Told what is about to be added to the take, such as "Cast".
  std::function<void(std::string_view)> before_act;

  /// Goes up with each cast that the user makes.
  uint casts_made() const { return casts_made_; }

  /// Casts toward `point`, as far as the ability reaches, or says why not. A boost ignores it.
  [[nodiscard]] std::optional<Diagnostic> cast(uint ability, dvec3 point);

  /// Adds a cast of any effect to the take, which no rule refuses. It shows after the next replay.
  void add_cast(std::string_view effect, dvec2 at, bool clears_first);

  /// Empties the take if all that it holds is what `add_cast` last put there.
  void drop_lone_added_cast();

  /// Casts a stroke along any number of points (x, z), each brought within range.
  [[nodiscard]] std::optional<Diagnostic> cast_along(uint ability, std::span<const dvec2> path);

  /// Keeps a running cast going until it is dismissed. A boost that is not running is cast first.
  [[nodiscard]] std::optional<Diagnostic> hold(uint ability);
  void dismiss(uint ability);
  void clear();

  /// Along (x, z), or zero to stop. Repeating a direction does nothing, so call it every frame.
  void walk(dvec2 direction);

  bool is_running(uint ability) const { return scene_.is_running(time(), ability); }

  /// Takes the camera back from a held shot if need be.
  void set_orbit(float yaw, float pitch, float distance);

  CameraMode mode() const;
  CameraStance stance() const;

  /// Casting brings the caster to where the viewer looks, unless it is near already.
  void set_mode(CameraMode mode);

  /// Flies or walks for a frame of real time, paused or not. Call it before `advance`.
  void steer(const Helm& helm, double seconds);

  /// Whether the camera will move in the next frame even if nothing is asked of it.
  bool is_coasting() const { return turn_ != vec2(0.0F) || (loose_ && !loose_->is_at_rest()); }

  /// In metres a second. It is brought within the limits.
  void set_fly_speed(float speed);
  void go_to_view(std::string_view name);
  void use(bool is_down);

  /// Its input gives events, which are for `operate`.
  Handheld& handheld() { return scene_.handheld(); }

  /// Plays them at the playhead. Throws bad input if one cannot happen.
  void operate(std::span<const std::string> events);

  Measures& measures() { return scene_.measures(); }

  /// `pace` is the share of real time that the clock is keeping.
  void sound_through(Speaker& speaker, double pace = 1.0);

  // The live indicator runs on real time, outside the scene. These only record it.
  void note_aim(uint ability, dvec3 point, std::span<const dvec2> stroke = {});
  void note_cancel();

 private:
  std::vector<dvec2> tidy_path(uint ability, std::span<const dvec2> path, std::size_t most) const;

  /// Counts an act that is about to be recorded.
  void note_act(std::string_view what);

  void stop_walking_at(Ticks time);
  bool has_camera_moves() const;
  bool is_only_looking() const { return free_orbit_ || own_camera_; }
  void evaluate_at(Ticks time, Frame& frame);
  void apply_orbit(vec3 orbit);
  void record_own_camera();
  std::vector<std::string> play_take(SceneRevision revision, const Values& starting_values);

  // These are in session_camera.cpp.
  bool is_on_scenes_clock() const;
  void take_camera();
  void play_camera_event(const std::string& event);
  void put_camera(const CameraStance& stance);
  void steer_in_scene(const Helm& helm);
  void steer_loose(const Helm& helm, double seconds);
  void loosen();
  void summon_caster();
  void note_caster();
  void operate_aside(const std::string& event);
  void note_world_work(std::span<const WorldMoment> before);
  void jump_in_time(Ticks from, const CameraStance& stance);
  void restore_viewer(CameraStance stance, bool is_revised_scenario);

  Values with_free_orbit(Values values) const;
  std::vector<Recording::Entry*> played_entries();

  Scene& scene_;
  std::optional<Recording> own_recording_;
  Recording& recording_;
  bool is_performance_;
  Playhead playhead_;
  std::optional<vec3> free_orbit_;  ///< Yaw, pitch and distance.
  dvec2 walking_{0.0};

  /// Outside a performance, what the viewer does with the camera and the handheld is played in the
  /// scene, so that it is heard and seen there, but is in no take. A replay puts it back.
  struct Asides {
    std::vector<std::string> handheld;  ///< The way to the page that is open.
    Ticks end = 0;                      ///< Of the latest that the scene has.
    bool has_trail = false;             ///< Whether any has been added since the last replay.
  };

  Asides asides_;
  bool own_camera_ = false;      ///< Whether the viewer has flown or walked it from the take's.
  std::optional<Viewer> loose_;  ///< It moves on real time, while the scene's will not do.
  Helm sent_;                    ///< The move that the scene has from the viewer.
  vec2 turn_{0.0F};              ///< What has yet to be sent.
  double seconds_since_sent_ = 1.0;
  std::optional<std::pair<std::uint64_t, Ticks>> clear_after_;  ///< See `take_camera`.
  uint scenarios_left_ = 0;
  bool is_leaving_ = false;
  std::uint64_t revision_ = 0;
  uint casts_made_ = 0;
  std::optional<std::uint64_t> lone_cast_revision_;  ///< Of the take, when it was only that.
  bool needs_replay_ = false;
  ActionPlan plan_;
  std::optional<std::pair<std::uint64_t, std::uint64_t>> planned_for_;
};

}  // namespace cantrip
