#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/playhead.hpp"

namespace cantrip {

class Scene;

/// Plays a scene's sound as a window shows it.
class Speaker {
 public:
  /// Opens the sound device. With none, it stays silent and costs nothing.
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  /// Why nothing can be heard, as a sentence for the user. It is given once.
  std::optional<std::string> take_notice();

  /// Call it once a frame, paused or not, when the frame's input has been played into the scene and
  /// before the frame is evaluated. It seeks the scene, and leaves it at the playhead's time.
  /// It notices seeks, loops, edits and another scene by itself, and fades out if the calls stop.
  void follow(Scene& scene, const Playhead& playhead);

 private:
  struct Line;

  std::unique_ptr<Line> line_;
  std::optional<std::string> notice_;
};

}  // namespace cantrip
