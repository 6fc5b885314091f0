#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "core/color.hpp"
#include "core/error.hpp"
#include "draw/frame.hpp"
#include "gpu/device.hpp"

namespace cantrip {

/// In the order of DebugView.
inline constexpr std::array<std::string_view, 5> debug_view_names{"lit", "overdraw", "depth",
                                                                  "normals", "wireframe"};

struct LegendStop {
  std::string_view label;
  Color color;
};

/// The evenly spaced stops of the ramp that a view draws, which runs straight from each to the next
/// in encoded sRGB. Empty for a view with no scale.
std::span<const LegendStop> legend_of(DebugView view);

/// Why a device cannot draw a view, if it cannot.
std::optional<Diagnostic> obstacle_to(DebugView view, const gpu::DeviceInfo& device);

}  // namespace cantrip
