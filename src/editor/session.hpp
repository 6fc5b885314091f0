#pragma once

#include "editor/recording.hpp"
#include "scene/scene.hpp"

namespace cantrip {

/// A scene being played live: its clock, and the one door through which a user changes it.
class Session {
 public:
  /// Whatever is done is also added to `recording`, if there is one.
  explicit Session(Scene& scene, Recording* recording = nullptr);

  const Scene& scene() const { return scene_; }
  Ticks time() const { return time_; }

  bool is_paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }

  /// Goes up with each change, other than the passing of time.
  std::uint64_t revision() const { return revision_; }

  /// Does nothing while paused.
  void advance(double seconds);

  void evaluate(Frame& frame) { scene_.evaluate(time_, frame); }

  /// Throws bad input, and changes nothing, if the setting is not allowed.
  void set(const Parameter& parameter, const Setting& setting);

  /// Casts toward `point`, as far as the ability reaches, or says why not.
  [[nodiscard]] std::optional<Diagnostic> cast(uint ability, dvec3 point);

  /// Takes the camera back from a held shot if need be.
  void set_orbit(float yaw, float pitch, float distance);

  // The live indicator runs on real time, outside the scene. These only record it.
  void note_aim(uint ability, dvec3 point);
  void note_cancel();

 private:
  Scene& scene_;
  Recording* recording_;
  Ticks time_ = 0;
  Ticks exact_time_ = 0;  ///< Before it is rounded to a step of the clock.
  bool paused_ = false;
  std::uint64_t revision_ = 0;
};

}  // namespace cantrip
