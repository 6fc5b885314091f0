#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/scene.hpp"
#include "scene/tool_event.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {

/// The parameters that orbiting and zooming change.
inline constexpr std::array<std::string_view, 3> orbit_paths{"camera.yaw", "camera.pitch",
                                                             "camera.distance"};

inline bool is_orbit_path(std::string_view path) {
  return std::ranges::find(orbit_paths, path) != orbit_paths.end();
}

/// A take in the making. Events at one time keep the order that they happened in, since an edit
/// can decide whether the cast after it is accepted.
class Recording {
 public:
  struct Entry {
    enum class Role {
      event,
      starting_value,  ///< What the setup gave a parameter.
      live_aim,        ///< The window drew it by itself, so its own scene does not play it.
    };

    std::uint64_t order = 0;  ///< Names the entry, and ranks those that have one time.
    Ticks time = 0;
    std::string kind;  ///< The key that says what happened, such as "cast".
    std::string name;  ///< That key's text: an effect, a parameter's path or a marker's name.
    std::string json;
    Role role = Role::event;
    bool was_accepted =
        false;  ///< A cast that was once accepted stays so, whatever the rules become.
    bool is_playable = true;  ///< False while what it names is gone.
    bool has_place = false;   ///< Whether it has an `at`, as a tool has while it acts.

    bool moves_camera() const;
  };

  /// What an edit did to the take.
  struct Change {
    std::vector<Entry> removed;
    std::vector<Entry> added;

    bool empty() const { return removed.empty() && added.empty(); }
  };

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

  void mark(Ticks time, std::string_view name);

  /// Any whole event that a scene has played.
  void add(std::string_view event);

  /// Adds the events of a take that has been checked. The files that it names are in `folder`.
  void add_take(std::string_view text, const Path& folder, std::span<const Parameter> table);

  /// In no order of time.
  std::span<const Entry> entries() const { return entries_; }
  std::vector<Entry*> in_order();

  /// Of the latest event that a scene plays.
  Ticks end() const;

  void remove_if(const std::function<bool(const Entry&)>& is_unwanted);

  /// Gives entries another time, name or text. `change` gets a copy of each.
  void rewrite(const std::function<void(Entry&)>& change);

  /// Has the take say that a cast is not to be refused.
  static void insist_on(Entry& cast);

  /// From now on, notes all that is added and removed in `journal`. Null stops that.
  /// Returns the one that it kept until now.
  Change* keep_journal(Change* journal) { return std::exchange(journal_, journal); }

  /// Takes out some entries, and puts others back where they were.
  void exchange(std::span<const Entry> out, std::span<const Entry> in);

  /// Goes up with each change.
  std::uint64_t revision() const { return revision_; }

  /// The file.
  std::string text() const;

 private:
  void add(Ticks time, JsonWriter& event, Entry::Role role = Entry::Role::event);
  void append(Entry entry);
  void insert(Entry entry);

  std::vector<Entry> entries_;  ///< By their `order`.
  std::uint64_t next_order_ = 0;
  std::uint64_t revision_ = 0;
  Change* journal_ = nullptr;
};

/// The start of a take's event, with its time.
JsonWriter event_at(Ticks time);

/// A whole event that says one thing, such as "jump": true.
template <typename Said>
std::string simple_event(Ticks time, std::string_view key, const Said& said) {
  return event_at(time).member(key, said).end_object().text();
}

std::string numbers_event(Ticks time, std::string_view key, std::initializer_list<double> numbers,
                          bool runs = false);
std::string shot_event(Ticks time, const Shot& shot);
std::string tool_event(Ticks time, const ToolEvent& use);
std::string reset_event(Ticks time, std::string_view world);

/// A take's event that gives a parameter a setting.
std::string set_event(Ticks time, std::string_view path, std::string_view setting_json);

/// A take's file. `events` are in order of time.
std::string take_text(std::span<const std::string> events, uint seed = 0);

}  // namespace cantrip
