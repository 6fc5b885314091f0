// What the reader of effect files allows, which their JSON Schema states too.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace cantrip {

inline constexpr std::size_t longest_id = 64;  ///< In bytes.
inline constexpr std::size_t most_keys = 256;
inline constexpr std::int64_t largest_budget = 1'000'000'000;

/// In the order of Ease.
inline constexpr std::array<std::string_view, 3> ease_names{"linear", "smooth", "step"};

}  // namespace cantrip
