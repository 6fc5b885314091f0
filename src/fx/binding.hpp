// Formulas in fields: expressions and keys, and the variables that they read.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "expr/expression.hpp"
#include "schema/value_json.hpp"

namespace cantrip {

/// The variables of every effect, each known before the one above it is. So what a field may read
/// is given by one of them: that one, all below it, and the parameters, which come last.
namespace slot {
enum : std::size_t {
  age,
  span,
  remaining,
  beat,
  ending,
  impact,
  release,
  distance,
  endless,
  first_param
};
}

inline constexpr std::array<std::string_view, slot::first_param> built_in_names{
    "age", "span", "remaining", "beat", "ending", "impact", "release", "distance", "endless"};

/// What a formula may name.
struct Scope {
  std::span<const std::string> names;
  std::size_t first_readable = slot::age;
};

enum class Ease { linear, smooth, step };

struct Keyframe {
  Expression time;
  Expression value;
};

/// The formula of one number in a value. A plain expression is a track with one key.
struct NumberTrack {
  std::size_t component = 0;
  std::vector<Keyframe> keys;
  Ease ease = Ease::linear;

  double at(std::span<const double> slots) const;

  /// At least the highest value from age 0 to `span`. It leaves any age in the slots.
  double peak(std::span<double> slots) const;
};

/// A field's value, with formulas for some of its numbers. With no tracks it is a constant.
struct Binding {
  const Field* field = nullptr;
  Value base;
  std::vector<NumberTrack> tracks;
  std::string formula;  ///< As JSON.

  bool varies = false;        ///< With age.
  bool follows_cast = false;  ///< So it is not settled until an instance is drawn.

  bool reads(std::size_t variable) const;

  /// Always legal for the field.
  Value at(std::span<const double> slots) const;
  Value peak(std::span<double> slots) const;

  /// What is wrong with a result that depends on the parameters alone.
  std::optional<Diagnostic> fault(std::span<const double> slots) const;
};

/// Whether an expression reads anything that differs between instances or frames.
bool reads_cast(const Expression& expression);

/// Gives nothing if the node is absent, or after reporting an error.
std::optional<Binding> read_binding(const JsonNode& node, const Field& field, const Scope& scope);

}  // namespace cantrip
