#pragma once

#include <memory>

#include "draw/frame.hpp"
#include "gpu/device.hpp"
#include "render/quality.hpp"
#include "render/view.shared.h"

namespace cantrip {

/// What every pass is given.
struct PassContext {
  gpu::FrameGraph& graph;
  const Frame& frame;
  const View& view;
  gpu::Buffer view_buffer;  ///< For binding 0 (render/view.glsl).
  gpu::Buffer lights;       ///< `view.light_count` PointLights.
  uvec2 size;               ///< Of the picture.
};

/// The list of translucent primitives (render/effects/).
struct PrimitiveList;

/// The GPU half of a layer type or a kit. It adds to the stages of the one renderer, and makes all
/// of its pipelines when it is constructed.
class RenderFeature {
 public:
  virtual ~RenderFeature() = default;

  /// Called once a frame before any stage, to upload what the stages share.
  virtual void prepare(const PassContext& /*context*/) {}

  /// Inside the raster pass of the sun's cascades. Draw depth alone, with each instance repeated
  /// `view.cascade_count` times (render/project.glsl).
  virtual void draw_shadows(const PassContext& /*context*/) {}

  /// Inside the raster pass of the G-buffer (render/gbuffer.glsl).
  virtual void draw_surfaces(const PassContext& /*context*/) {}

  /// How many translucent primitives `emit_primitives` will write this frame.
  virtual uint primitive_count(const PassContext& /*context*/) { return 0; }

  /// Writes that many primitives into the frame's one list, from index `first`. The work
  /// is timed as part of the effects pass, so it names no pass of its own.
  virtual void emit_primitives(const PassContext& /*context*/, const PrimitiveList& /*list*/,
                               uint /*first*/) {}
};

using FeatureFactory = std::unique_ptr<RenderFeature> (*)(gpu::Device&, const QualitySettings&);

}  // namespace cantrip
