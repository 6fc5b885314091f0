#include "fx/binding.hpp"

namespace cantrip {
namespace {

/// More pieces give a tighter bound on an expression that reads its age more than once.
constexpr int peak_pieces = 16;

double eased(Ease ease, double t) {
  if (ease == Ease::step) {
    return 0.0;
  }
  return ease == Ease::smooth ? t * t * (3.0 - 2.0 * t) : t;
}

double peak_of(const Expression& expression, std::span<const double> slots) {
  const double piece = slots[slot::span] / peak_pieces;
  double highest = -infinity;
  for (int index = 0; index < peak_pieces; ++index) {
    const Interval ages{piece * index, piece * (index + 1)};
    highest = std::max(highest, expression.bounds(slots, slot::age, ages).high);
  }
  return highest;
}

void set_component(Value& value, std::size_t component, double number) {
  if (int* whole = std::get_if<int>(&value)) {
    constexpr double largest = std::numeric_limits<int>::max();
    *whole = std::isnan(number)
                 ? 0
                 : static_cast<int>(std::round(std::clamp(number, -largest, largest)));
  } else if (bool* flag = std::get_if<bool>(&value)) {
    *flag = number != 0.0 && !std::isnan(number);
  } else {
    constexpr double largest = std::numeric_limits<float>::max();
    components(value)[component] = static_cast<float>(std::clamp(number, -largest, largest));
  }
}

/// An angle that may grow without limit drops its whole turns, which would use up a float.
double unwound(double number, const Field& field) {
  constexpr double open_range = 1e6;
  constexpr double ten_turns = 3600.0;
  const bool winds = field.max >= open_range && field.unit_name == "deg";
  return winds && std::isfinite(number) ? std::fmod(number, ten_turns) : number;
}

Diagnostic formula_fault(std::string id, std::string cause, std::string remedy) {
  return {std::move(id), "", "", std::move(cause), std::move(remedy)};
}

bool keys_run_backward(const NumberTrack& track, std::span<const double> slots) {
  double latest = -infinity;
  for (const Keyframe& key : track.keys) {
    if (!reads_cast(key.time)) {
      const double time = key.time.evaluate(slots);
      if (!std::isfinite(time) || time < latest) {
        return true;
      }
      latest = time;
    }
  }
  return false;
}

}  // namespace

bool reads_cast(const Expression& expression) {
  for (std::size_t index = 0; index < slot::endless; ++index) {
    if (expression.reads(index)) {
      return true;
    }
  }
  return false;
}

double NumberTrack::at(std::span<const double> slots) const {
  const double age = slots[slot::age];
  double from = keys.size() > 1 ? keys.front().time.evaluate(slots) : infinity;
  if (age < from) {
    return keys.front().value.evaluate(slots);
  }
  for (std::size_t index = 1; index < keys.size(); ++index) {
    // A cast can push a key to before the one ahead of it. It then waits its turn.
    const double to = std::max(from, keys[index].time.evaluate(slots));
    if (age < to) {
      return std::lerp(keys[index - 1].value.evaluate(slots), keys[index].value.evaluate(slots),
                       eased(ease, (age - from) / (to - from)));
    }
    from = to;
  }
  return keys.back().value.evaluate(slots);
}

double NumberTrack::peak(std::span<double> slots) const {
  double highest = -infinity;
  if (std::ranges::any_of(keys, [](const Keyframe& key) { return key.value.reads(slot::age); })) {
    for (const Keyframe& key : keys) {
      highest = std::max(highest, peak_of(key.value, slots));
    }
    return highest;
  }
  // Between two keys the value only rises or only falls, so it peaks at a key or at an end.
  for (const double age : {0.0, slots[slot::span]}) {
    slots[slot::age] = age;
    highest = std::max(highest, at(slots));
  }
  double time = -infinity;
  for (const Keyframe& key : keys) {
    time = std::max(time, key.time.evaluate(slots));
    if (time >= 0.0 && time <= slots[slot::span]) {
      highest = std::max(highest, key.value.evaluate(slots));
    }
  }
  return highest;
}

bool Binding::reads(std::size_t variable) const {
  return std::ranges::any_of(tracks, [variable](const NumberTrack& track) {
    return std::ranges::any_of(track.keys, [variable](const Keyframe& key) {
      return key.time.reads(variable) || key.value.reads(variable);
    });
  });
}

Value Binding::at(std::span<const double> slots) const {
  Value value = base;
  for (const NumberTrack& track : tracks) {
    const double number = track.at(slots);
    const bool may_grow = varies && track.keys.size() == 1;
    set_component(value, track.component, may_grow ? unwound(number, *field) : number);
  }
  make_legal(value, *field);
  return value;
}

Value Binding::peak(std::span<double> slots) const {
  Value value = base;
  for (const NumberTrack& track : tracks) {
    set_component(value, track.component, track.peak(slots));
  }
  make_legal(value, *field);
  return value;
}

std::optional<Diagnostic> Binding::fault(std::span<const double> slots) const {
  const Value legal = at(slots);
  for (const NumberTrack& track : tracks) {
    if (keys_run_backward(track, slots)) {
      return formula_fault("effect.key-order", "the times of the keys do not rise",
                           "list the keys from earliest to latest");
    }
    for (const Keyframe& key : track.keys) {
      if (reads_cast(key.value)) {
        continue;
      }
      const double number = key.value.evaluate(slots);
      if (!std::isfinite(number)) {
        return formula_fault("field.not-finite", "the expression has no finite value",
                             "look for a division by zero, or the root of a negative number");
      }
      Value value = legal;
      set_component(value, track.component, number);
      if (std::optional<Diagnostic> found = fault_in(value, *field)) {
        return found;
      }
    }
  }
  return std::nullopt;
}

}  // namespace cantrip
