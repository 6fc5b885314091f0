#pragma once

#include <memory>

#include "draw/frame.hpp"
#include "gpu/device.hpp"
#include "render/coats/frame_coats.hpp"
#include "render/quality.hpp"
#include "render/view.shared.h"

namespace cantrip {

/// Draws the meshes of effects, for any feature (render/meshes/).
class MeshPainter;

/// What every pass is given.
struct PassContext {
  gpu::FrameGraph& graph;
  const Frame& frame;
  const View& view;
  gpu::Buffer view_buffer;  ///< For binding 0 (render/view.glsl).
  gpu::Buffer lights;       ///< `view.light_count` PointLights.
  uvec2 size;               ///< Of the picture.
  uvec2 surface_size{0};    ///< Of the G-buffer.
  FrameCoats coats;
  MeshPainter* meshes = nullptr;

  /// What features have made for this frame in `prepare`, as records for other features to read.
  DrawList* notes = nullptr;

  mutable uint materials =
      0;  ///< How many have tagged pixels so far (render/surface/material.hpp).
};

/// A shader's own bindings, which follow those of the stage that it runs in.
using OwnBindings = std::array<gpu::Binding, 3>;

struct GBuffer;

/// The layer of translucent surfaces and volumes (render/veils/).
class VeilLayer;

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

  /// In compute, if the frame's SceneryShadows have a `side`. The r32_uint `atlas` has the same
  /// cascades side by side. Keep the greatest bits of each depth in it, as a float that is not
  /// negative.
  virtual void cast_shadows(const PassContext& /*context*/, gpu::Image /*atlas*/) {}

  /// Inside the raster pass of the G-buffer (render/gbuffer.glsl).
  virtual void draw_surfaces(const PassContext& /*context*/) {}

  /// In compute, once the G-buffer has its depth: before the marks, and then over them.
  virtual void shade_surfaces(const PassContext& /*context*/, const GBuffer& /*gbuffer*/) {}
  virtual void paint_ground(const PassContext& /*context*/, const GBuffer& /*gbuffer*/) {}

  /// Under an open sky, before the lighting: the shade of what is too large for the cascades, such
  /// as a mountain. `open` holds the share of the sun that reaches each pixel in x, and of the sky
  /// in y, and may be of any size. Gives it back, or a new rgba8 image that is nowhere brighter.
  virtual gpu::Image dim_daylight(const PassContext& /*context*/, const GBuffer& /*gbuffer*/,
                                  gpu::Image open) {
    return open;
  }

  /// In compute, over the lit opaque scene.
  virtual void draw_veils(const PassContext& /*context*/, VeilLayer& /*veils*/) {}

  /// Last of all, over the graded picture, for what must keep its own colours and stay sharp, such
  /// as the handheld. `depth` is in metres. Gives `display` back, or an image in its place.
  virtual gpu::Image draw_over_picture(const PassContext& /*context*/, gpu::Image display,
                                       gpu::Image /*depth*/) {
    return display;
  }

  /// How many translucent primitives `emit_primitives` will write this frame.
  virtual uint primitive_count(const PassContext& /*context*/) { return 0; }

  /// Writes that many primitives into the frame's one list, from index `first`. The work
  /// is timed as part of the effects pass, so it names no pass of its own.
  virtual void emit_primitives(const PassContext& /*context*/, const PrimitiveList& /*list*/,
                               uint /*first*/) {}
};

using FeatureFactory = std::unique_ptr<RenderFeature> (*)(gpu::Device&, const QualitySettings&);

}  // namespace cantrip
