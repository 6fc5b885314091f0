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

    gpu::Image kernel_cascades;  ///< Only in a frame with scenery, after `expect_scenery`.
  };

  /// What an open sky adds to those.
  struct Outdoors {
    gpu::Buffer sky;
    gpu::Image transmittance;
    gpu::Image open;  ///< See RenderFeature::dim_daylight.
  };

  LightingPass(gpu::Device& device, const QualitySettings& quality, bool has_host);

  LitScene draw(const PassContext& context, const GBuffer& gbuffer, const Sources& sources) const;

  /// The same light with no occlusion, to the bit wherever `draw` finds none.
  gpu::Image draw_unoccluded(const PassContext& context, const GBuffer& gbuffer,
                             const Sources& sources) const;

  /// Makes the pipeline that `draw_outdoors` needs.
  void expect_open_sky(gpu::Device& device, const QualitySettings& quality);

  /// Makes those that a frame with SceneryShadows needs.
  void expect_scenery(gpu::Device& device, const QualitySettings& quality);

  /// Lights the surfaces alone, with no air before them, at the size of the G-buffer.
  LitScene draw_outdoors(const PassContext& context, const GBuffer& gbuffer, const Sources& sources,
                         const Outdoors& outdoors) const;

  LitScene at_picture_size(const PassContext& context, LitScene scene) const;

 private:
  gpu::Image shade(const PassContext& context, const GBuffer& gbuffer, const Sources& sources,
                   gpu::Image occlusion, const Outdoors* outdoors = nullptr) const;
  const gpu::Pipeline& shading_kernel(bool is_outdoors, bool has_scenery) const;
  gpu::Image trace_occlusion(const PassContext& context, const GBuffer& gbuffer,
                             const Sources& sources) const;
  void paint_day(const PassContext& context, const Daylight& day, LitScene scene) const;

  std::optional<gpu::Pipeline> occlusion_;
  gpu::Pipeline shade_;
  std::optional<gpu::Pipeline> shade_outdoors_;
  std::optional<gpu::Pipeline> shade_scenery_;
  std::optional<gpu::Pipeline> shade_scenery_outdoors_;
  gpu::Texture no_kernel_cascades_;  ///< For the slot, where the shader never reads it.
  gpu::Pipeline day_sky_;
  gpu::Pipeline downsample_;
  gpu::Sampler sky_sampler_;
};

}  // namespace cantrip
