#pragma once

#include <vector>

#include "scene/keys.hpp"
#include "schema/parameter.hpp"

namespace cantrip {

/// The edits of parameters over time. Each edited parameter has its own keys, so a seek costs one
/// search for each of them, however far it goes and however many edits lie between.
class Timeline {
 public:
  /// Gives every parameter the setting that it has at `time`.
  void seek(Ticks time);

  /// Throws bad input, and records nothing, if the setting is not allowed at that time.
  void set(Ticks time, const Parameter& parameter, const Setting& setting);

  /// Gives a parameter one setting at all times, in place of any edits. It throws as `set` does.
  void set_throughout(const Parameter& parameter, const Setting& setting);

  /// Forgets every edit, and undoes those that apply now.
  void clear();

  /// Goes up each time that a parameter changes.
  std::uint64_t changes() const { return changes_; }

  /// Notes that a parameter has been changed in some other way.
  void note_change() { ++changes_; }

  /// If the parameter has edits, visits its setting at `from`, and then each edit up to `until`.
  void visit_edits(const Parameter& parameter, Ticks from, Ticks until,
                   const std::function<void(Ticks, const Setting&)>& visit) const;

  /// The time of a parameter's first edit after this one, if it has one.
  std::optional<Ticks> next_edit(const Parameter& parameter, Ticks time) const;

  /// Of every edit, in no order.
  std::vector<Ticks> times() const;

 private:
  struct Edits {
    const Parameter* parameter = nullptr;
    Setting before_any;
    Keys<Setting> keys;
    const Setting* applied = nullptr;  ///< One of the keys, or null for `before_any`.
  };

  std::vector<Edits> edited_;
  std::uint64_t changes_ = 0;
};

}  // namespace cantrip
