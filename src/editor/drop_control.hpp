#pragma once

#include <atomic>
#include <deque>
#include <future>

#include "editor/studio.hpp"
#include "scenario/drop_taker.hpp"

namespace cantrip {

/// Hands dropped files to the world that has the focus, one after another, and adds the entities
/// that it makes of each to the scenario. The slow work is done on another thread.
class DropControl {
 public:
  DropControl(Studio& studio, Toast& toast);
  ~DropControl();
  DropControl(const DropControl&) = delete;
  DropControl& operator=(const DropControl&) = delete;

  /// Returns false if no world wants it, or if it is an effect or an action that is being edited.
  bool take(const Path& file);

  /// Call it in each frame, before the studio catches up.
  void advance();

  bool is_busy() const { return !waiting_.empty() || errand_ != nullptr; }

 private:
  struct Delivery {
    Path file;
    std::string world;
    dvec3 eye{0.0};  ///< In that world's frame, when the file was dropped.
    dvec3 target{0.0};
    uint scenarios_left = 0;
  };

  struct Errand;

  /// Null if the scenario has lost it since.
  DropTaker* taker_of(const Delivery& delivery) const;

  void start(Delivery delivery);
  void finish(Errand& errand);

  Studio& studio_;
  Toast& toast_;
  std::deque<Delivery> waiting_;
  std::shared_ptr<Errand> errand_;
};

}  // namespace cantrip
