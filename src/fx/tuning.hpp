#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fx/effect.hpp"

namespace cantrip {

/// Values that one instance has for some of its effect's `params`.
class Tuning {
 public:
  /// Says what is wrong, and changes nothing, unless the effect has such a param and it can take
  /// that value: a float, a bool or a Color.
  std::optional<Diagnostic> set(const Effect& effect, std::string_view name, const Value& value);

  /// Sets each param that a JSON object names.
  void read(const Effect& effect, const JsonNode& params);

  /// Takes the other params afresh from an effect that has been edited or reloaded. A value that
  /// the effect can no longer take is kept, and does nothing until it can again.
  void refit(const Effect& effect);

  /// For EffectInstance::tuning. Empty if nothing is set.
  std::span<const double> slots() const { return slots_; }

 private:
  std::vector<std::pair<std::string, Value>> values_;
  std::vector<double> slots_;
};

/// What an instance costs beyond its effect's budget, with its own params and length.
std::vector<Diagnostic> overruns_of(const Effect& effect, const EffectInstance& instance);

}  // namespace cantrip
