#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"

namespace cantrip {

/// A take in the making. Events at one time keep the order that they happened in, since an edit
/// can decide whether the cast after it is accepted.
class Recording {
 public:
  /// Starts from what `setup` put into `scene`: its values, its take, its casts and its camera.
  Recording(const SceneSetup& setup, Scene& scene);

  void cast(Ticks time, std::string_view id, dvec2 at);
  void cast(Ticks time, std::string_view id, std::span<const dvec2> path);
  void hold(Ticks time, std::string_view id);
  void dismiss(Ticks time, std::string_view id);
  void clear(Ticks time);
  void walk(Ticks time, dvec2 direction);
  void arm(Ticks time, std::string_view id, dvec2 at);
  void arm(Ticks time, std::string_view id, std::span<const dvec2> path);
  void disarm(Ticks time);
  void release_camera(Ticks time);

  /// Records the setting that it has now.
  void set(Ticks time, const Parameter& parameter);

  /// The file.
  std::string text() const;

 private:
  struct Entry {
    Ticks time = 0;
    std::string subject;  ///< If it is not empty, a repeat at the same time replaces this entry.
    std::string json;
  };

  void add(Ticks time, std::string_view subject, JsonWriter& event);
  void hold_camera(const Shot& shot);

  std::vector<Entry> entries_;
};

}  // namespace cantrip
