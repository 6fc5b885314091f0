#pragma once

#include "assets/model_builder.hpp"

namespace cantrip {

inline constexpr std::size_t most_clip_markers = 1024;
inline constexpr std::size_t longest_marker_name = 128;  ///< In bytes.

/// Fills the markers of a clip that has been named and measured, from the JSON of its animation's
/// `extras` (docs/markers.md). What is wrong is left out with a warning, and nothing is thrown.
void read_gltf_markers(std::string_view extras, std::size_t animation, ModelBuilder& builder);

}  // namespace cantrip
