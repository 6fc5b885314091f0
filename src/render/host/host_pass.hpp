#pragma once

#include "render/host/host_scene.hpp"
#include "render/lighting/lighting_pass.hpp"

namespace cantrip {

/// The steps that put a host's scene in the place of the stage (docs/host-rendering.md).
class HostPass {
 public:
  HostPass(gpu::Device& device, HostFormats formats);

  /// The host's picture and depth, in our units.
  LitScene read(const PassContext& context, const HostScene& host) const;

  /// Adds a guess at the host's surfaces. The context's lights are the host's alone.
  void add_surfaces(const PassContext& context, const HostScene& host, LitScene shown,
                    const GBuffer& gbuffer, gpu::Buffer light_masks) const;

  /// Where `lit` shows that guess, puts the host's own picture, changed by as much as `lit`
  /// differs from `unchanged`.
  void relight(const PassContext& context, LitScene shown, gpu::Image unchanged,
               LitScene lit) const;

  /// Writes into the host's images wherever `finished` differs from `shown`.
  void write(const PassContext& context, const HostScene& host, LitScene shown, LitScene finished,
             gpu::Image haze_offsets) const;

 private:
  gpu::Pipeline read_;
  gpu::Pipeline surfaces_;
  gpu::Pipeline relight_;
  gpu::Pipeline write_color_;
  gpu::Pipeline write_depth_;
};

}  // namespace cantrip
