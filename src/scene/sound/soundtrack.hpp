#pragma once

#include "scenario/scope.hpp"
#include "scene/sound/loudness.hpp"

namespace cantrip {

namespace audio {
struct Voice;
}  // namespace audio

struct SceneState;
struct SoundMemory;

/// All that a scene sounds like. It lists voices, and a Hearing makes samples of them.
class Soundtrack {
 public:
  explicit Soundtrack(SceneState& scene);
  ~Soundtrack();
  Soundtrack(const Soundtrack&) = delete;
  Soundtrack& operator=(const Soundtrack&) = delete;

  /// Each time that the scene lists its parameters.
  void add_parameters(std::vector<Parameter>& table);

  /// Reads its entities and compiles their phrases, each time that the scene has a new scope.
  void bind(Report& report);

  /// Adds the voices of one block, in which the scene goes from one time to a later one. It seeks.
  void gather(Ticks after, Ticks until, SoundMemory& memory, std::vector<audio::Voice>& out);

  /// What multiplies them all, at the time that was last sought.
  float volume() const;

  /// For how long the beds and the cues remember what has happened.
  double memory_seconds() const;

 private:
  struct Score;

  void gather_effects(Ticks after, const Placement& ears, std::vector<audio::Voice>& out);

  SceneState& scene_;
  Loudness loudness_;
  std::unique_ptr<Score> score_;
};

}  // namespace cantrip
