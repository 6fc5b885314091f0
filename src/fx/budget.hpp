// The limits of one cast. Reading, checking, the schema and the editor all go by this table.
#pragma once

#include <array>
#include <optional>

#include "fx/layer_type.hpp"
#include "schema/json.hpp"

namespace cantrip {

struct BudgetLine {
  std::string_view key;
  std::uint64_t Cost::* amount;
  std::uint64_t ceiling;  ///< No cast may cost more, whatever its budget says.
  const char* title;
  std::string_view help;
  std::string_view excess;     ///< Follows the amount in a message.
  std::string_view remedy;     ///< For a cost over the ceiling.
  std::string_view unit = {};  ///< In a file. With none, it is a count.
  double per_unit = 1.0;

  double in_units(std::uint64_t held) const { return static_cast<double>(held) / per_unit; }

  /// Rounded up to a thousandth, so that a cost which is copied into a budget fits it.
  std::string text_of(std::uint64_t held) const;
};

/// An effect that would emit for this long is costed as an endless one.
inline constexpr std::uint64_t most_cast_seconds = 100'000'000;

/// Half of what the renderer holds, which leaves room for the gaps between sheets.
inline constexpr std::uint64_t most_texture_bytes = std::uint64_t{512} << 20U;

inline constexpr std::array<BudgetLine, 8> budget_lines{{
    {"particles", &Cost::particles, most_particles, "Budget", "The most particles alive at once",
     "particles can be alive at once",
     "use fewer, and cap with min() any rate or life that grows with age"},
    {"lights", &Cost::lights, 1U << 16U, "Most lights", "The most lights alive at once",
     "lights can be alive at once", "use fewer"},
    {"layers", &Cost::layers, 1U << 16U, "Layers",
     "The most layers playing at once, with each beat, round and include",
     "layers can be playing at once", "use fewer beats, or shorten what plays on them"},
    {"history", &Cost::history, 1U << 26U, "History",
     "The most points of the past that trails and moving emitters hold",
     "points of history can be held at once", "use fewer trails, or fewer points in each"},
    {"vertices", &Cost::vertices, 1U << 28U, "Vertices", "The most vertices of geometry in a frame",
     "vertices can be drawn at once", "use fewer pieces, or simpler ones"},
    {"draws", &Cost::draws, 1U << 17U, "Draws", "The most batches in a frame",
     "batches can be drawn at once", "use fewer layers, or models of fewer parts"},
    {"textureMemory", &Cost::texture_bytes, most_texture_bytes, "Textures",
     "The most MiB of textures, with their mips", "MiB of textures are needed",
     "use smaller images, or fewer frames", "MiB", 1024.0 * 1024.0},
    {"duration", &Cost::milliseconds, 2000 * most_cast_seconds, "Duration",
     "The most seconds to the last tail's end: from the cast, or from an endless one's dismissal",
     "seconds can pass before the last tail ends",
     "give a finite time to each flight, and to each layer that plays on a beat or at the ending",
     "s", 1000.0},
}};

/// What a file states, in the order of `budget_lines` and the units of Cost.
using Budget = std::array<std::optional<std::uint64_t>, budget_lines.size()>;

Budget read_budget(const JsonNode& node);

/// The budget, with the cost wherever it states no limit.
Cost allowance(const Budget& budget, const Cost& cost);

/// An error for each part of a cost that is over its budget or its ceiling.
std::vector<Diagnostic> overruns(const Budget& budget, const Cost& cost,
                                 std::string_view effect_id);

}  // namespace cantrip
