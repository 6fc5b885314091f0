#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "assets/image.hpp"
#include "draw/frame.hpp"
#include "gpu/device.hpp"
#include "render/effects/effects_pass.hpp"
#include "render/feature.hpp"
#include "render/host/host_scene.hpp"
#include "render/quality.hpp"

namespace cantrip {

struct RendererOptions {
  Quality quality = Quality::high;
  std::vector<FeatureFactory> features;

  /// An equirectangular sky, which lights the scene and is never shown. It is read only while the
  /// renderer is constructed. Without one, a studio sky is generated.
  const HdrImage* sky = nullptr;

  /// Makes it a renderer for `draw_into`, which has all of its pipelines from the start.
  std::optional<HostFormats> host;

  // The off switches of optimisations. None changes the picture.
  EffectsPath effects_path = EffectsPath::tiled;
  bool cull_lights = true;
  std::optional<bool> defer_materials;  ///< Unless told, on a GPU and not on a software device.
};

/// The images of one frame. The passes behind one that nobody uses are dropped.
struct Picture {
  gpu::Image display;  ///< rgba8_unorm, holding opaque sRGB: graded, or else the debug view.
  gpu::Image linear;   ///< rgba16_float: scene light with effects, before haze, bloom and exposure.
  gpu::Image depth;    ///< r32_float: metres along the camera's axis.

  /// rgba32_float, and only of a frame with a PlainBackdrop. Z is the share of the pixel that shows
  /// a surface, and x and y are its normal to the right and up, times that. W is the effects'
  /// alpha.
  gpu::Image matte;
};

/// The one renderer. It makes its pipelines when it is constructed, but for those of the debug
/// views, of an OpenSky, of a PlainBackdrop and of FrameCoats::are_expected. It uploads a model or
/// a texture when it first meets it, and carries nothing else from one frame to the next.
class Renderer {
 public:
  Renderer(gpu::Device& device, const RendererOptions& options);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Records a frame. The caller then reads back or presents the result, and submits the graph.
  /// One graph may hold many frames. Throws if the device cannot draw the frame's debug view
  /// (render/debug/debug_view.hpp), before it records anything.
  Picture draw(gpu::FrameGraph& graph, const Frame& frame, uvec2 size);

  /// Records a frame whose stage is a scene that a host has drawn, and whose result goes into the
  /// host's images. Of the steps after the effects it has only the haze.
  void draw_into(gpu::FrameGraph& graph, const Frame& frame, const HostScene& host);

  /// How many point lights the last frame was shaded with.
  uint light_count() const;

  /// How many translucent primitives the last frame had beyond what the device can hold.
  std::uint64_t dropped_primitives() const;

 private:
  struct Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace cantrip
