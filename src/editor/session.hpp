#pragma once

#include "editor/recording.hpp"
#include "scene/rehearsal.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// A scene being played live: its clock, and the one door through which a user changes it.
class Session {
 public:
  /// Whatever is done is also added to `recording`, if there is one.
  explicit Session(Scene& scene, Recording* recording = nullptr);

  const Scene& scene() const { return scene_; }
  /// The viewer's time. `global.timeScale` is applied by the scene.
  Ticks time() const { return time_; }

  bool is_paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }

  /// Goes up with each change, other than the passing of time.
  std::uint64_t revision() const { return revision_; }

  /// Does nothing while paused.
  void advance(double seconds);

  void evaluate(Frame& frame) { scene_.evaluate(time_, frame); }

  CastCounts cast_counts() { return scene_.cast_counts(time_); }

  /// Fills `frame` with all that can be cast (scene/rehearsal.hpp).
  void rehearse(Frame& frame) { cantrip::rehearse(scene_, frame); }

  /// Throws bad input, and changes nothing, if the setting is not allowed.
  void set(const Parameter& parameter, const Setting& setting);

  /// Casts toward `point`, as far as the ability reaches, or says why not. A boost ignores it.
  [[nodiscard]] std::optional<Diagnostic> cast(uint ability, dvec3 point);

  /// Casts a stroke along any number of points (x, z), each brought within range.
  [[nodiscard]] std::optional<Diagnostic> cast_along(uint ability, std::span<const dvec2> path);

  /// Keeps a running cast going until it is dismissed. A boost that is not running is cast first.
  [[nodiscard]] std::optional<Diagnostic> hold(uint ability);
  void dismiss(uint ability);
  void clear();

  /// Along (x, z), or zero to stop. Repeating a direction does nothing, so call it every frame.
  void walk(dvec2 direction);

  bool is_running(uint ability) const { return scene_.is_running(time_, ability); }

  /// Takes the camera back from a held shot if need be.
  void set_orbit(float yaw, float pitch, float distance);

  // The live indicator runs on real time, outside the scene. These only record it.
  void note_aim(uint ability, dvec3 point, std::span<const dvec2> stroke = {});
  void note_cancel();

 private:
  std::vector<dvec2> tidy_path(uint ability, std::span<const dvec2> path, std::size_t most) const;

  /// Counts a change, and passes the recording to `record` if there is one.
  template <typename Record>
  void changed(Record record);

  Scene& scene_;
  Recording* recording_;
  Ticks time_ = 0;
  Ticks exact_time_ = 0;  ///< Before it is rounded to a step of the clock.
  dvec2 walking_{0.0};
  bool paused_ = false;
  std::uint64_t revision_ = 0;
};

}  // namespace cantrip
