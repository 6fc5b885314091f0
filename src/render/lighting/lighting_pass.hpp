#pragma once

#include "render/feature.hpp"
#include "render/gbuffer.hpp"

namespace cantrip {

/// The opaque scene, at the size of the picture.
struct LitScene {
  gpu::Image color;
  gpu::Image depth;
};

/// Turns a G-buffer into light.
class LightingPass {
 public:
  struct Sources {
    gpu::Image cascades;
    gpu::Image sky_reflections;
    gpu::Buffer light_masks;

    // Where the G-buffer has this depth it shows a host's surface, which only ours occlude.
    gpu::Image host_depth;
    bool occludes_host = true;
  };

  LightingPass(gpu::Device& device, const QualitySettings& quality, bool has_host);

  LitScene draw(const PassContext& context, const GBuffer& gbuffer, const Sources& sources) const;

  /// The same light with no occlusion, to the bit wherever `draw` finds none.
  gpu::Image draw_unoccluded(const PassContext& context, const GBuffer& gbuffer,
                             const Sources& sources) const;

 private:
  gpu::Image shade(const PassContext& context, const GBuffer& gbuffer, const Sources& sources,
                   gpu::Image occlusion) const;
  gpu::Image trace_occlusion(const PassContext& context, const GBuffer& gbuffer,
                             const Sources& sources) const;
  void paint_day(const PassContext& context, const Daylight& day, LitScene scene) const;
  LitScene downsample(const PassContext& context, LitScene large) const;

  std::optional<gpu::Pipeline> occlusion_;
  gpu::Pipeline shade_;
  gpu::Pipeline day_sky_;
  gpu::Pipeline downsample_;
  gpu::Sampler sky_sampler_;
};

}  // namespace cantrip
