#pragma once

#include "gpu/device.hpp"
#include "render/effects/primitive.shared.h"

namespace cantrip {

/// The frame's one list of translucent primitives. An emit kernel includes
/// render/effects/emit.glsl, and is dispatched with these bindings ahead of its own:
///
///     {context.view_buffer, list.header, list.keys, list.outlines, list.surfaces, ...}
struct PrimitiveList {
  gpu::Buffer header;
  gpu::Buffer keys;
  gpu::Buffer outlines;
  gpu::Buffer surfaces;
  uint count = 0;  ///< Places in the list. An emitter need not run for those beyond them.
};

/// The most primitives that one frame can hold on a device. Any more are dropped.
constexpr uint primitive_capacity(const gpu::DeviceInfo& device) {
  constexpr std::size_t most = std::size_t{1} << 24U;
  return static_cast<uint>(std::min(device.max_buffer_binding / sizeof(PrimitiveOutline), most));
}

}  // namespace cantrip
