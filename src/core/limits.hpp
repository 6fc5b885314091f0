#pragma once

#include <cstddef>

/// The stated limits on input. Each is checked before anything of that size is allocated.
namespace cantrip::limits {

inline constexpr std::size_t json_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t json_depth = 64;
inline constexpr std::size_t expression_length = 4096;
inline constexpr std::size_t expression_depth = 64;
inline constexpr std::size_t entities = 200'000;
inline constexpr std::size_t image_side = 16'384;
inline constexpr std::size_t sheet_side = 8192;  ///< Of an effect's texture, with its padding.
inline constexpr std::size_t model_bytes = std::size_t{1} << 30U;
inline constexpr std::size_t joints = 1024;

}  // namespace cantrip::limits
