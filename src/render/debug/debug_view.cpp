#include "render/debug/debug_view.hpp"

namespace cantrip {

// The labels follow the scales of debug.shared.h. Lightness changes by about as much from each stop
// to the next, so both ramps read in greyscale.
std::span<const LegendStop> legend_of(DebugView view) {
  static const std::array layers{LegendStop{"1", srgb(0x261c80)}, LegendStop{"4", srgb(0x8a22a0)},
                                 LegendStop{"16", srgb(0xdc4f62)}, LegendStop{"64", srgb(0xf9a13a)},
                                 LegendStop{"256", srgb(0xfcf6b4)}};
  static const std::array metres{
      LegendStop{"2 m", srgb(0xfdf3c0)},  LegendStop{"4 m", srgb(0xa5dc86)},
      LegendStop{"8 m", srgb(0x3cb598)},  LegendStop{"16 m", srgb(0x28809c)},
      LegendStop{"32 m", srgb(0x344a88)}, LegendStop{"64 m", srgb(0x261c48)}};
  switch (view) {
    case DebugView::overdraw:
      return layers;
    case DebugView::depth:
      return metres;
    default:
      return {};
  }
}

std::optional<Diagnostic> obstacle_to(DebugView view, const gpu::DeviceInfo& device) {
  if (view != DebugView::wireframe || device.draws_edges) {
    return std::nullopt;
  }
  return Diagnostic{.id = "render.no-wireframe",
                    .cause = device.name + " cannot draw a wireframe, as it lacks fillModeNonSolid",
                    .remedy = "show another view, or choose another device with --gpu"};
}

}  // namespace cantrip
