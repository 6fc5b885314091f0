#pragma once

#include "gpu/commands.hpp"

namespace cantrip {

/// The effect materials of one frame, for shaders that include render/coats/coat.glsl.
struct FrameCoats {
  gpu::Buffer rows;
  gpu::Image pool;
  uint count = 0;
  bool any_refracts = false;

  /// Whether the scene has effects that use them, playing or not. The first such frame is the time
  /// to make the pipelines that they need: other scenes then never do, and no cast waits for one.
  bool are_expected = false;

  gpu::Binding rows_binding() const { return {rows, gpu::Format::rgba32_uint}; }
  gpu::Binding pool_binding() const { return {pool, gpu::Sampler::mipmapped_clamp}; }
};

}  // namespace cantrip
