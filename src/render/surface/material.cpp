#include "render/surface/material.hpp"

#include <utility>

namespace cantrip {
namespace {

gpu::RasterDesc raster_desc(const MaterialDesc& desc, const gpu::ShaderCode& fragment,
                            const QualitySettings& quality) {
  std::vector<uint> constants = desc.constants;
  constants.insert(constants.begin(), quality.defers_materials ? 1 : 0);
  return {.vertex = desc.vertex, .fragment = fragment, .constants = constants};
}

}  // namespace

SurfaceMaterial::SurfaceMaterial(gpu::Device& device, const QualitySettings& quality,
                                 const MaterialDesc& desc)
    : shadow_(device.raster(for_shadows(raster_desc(desc, desc.shadow_fragment, quality)))),
      surface_(device.raster(for_gbuffer(raster_desc(desc, desc.fragment, quality)))) {
  if (quality.defers_materials) {
    kernel_ =
        device.compute(desc.kernel, for_gbuffer(raster_desc(desc, desc.kernel, quality)).constants);
  }
}

void SurfaceMaterial::draw_shadow(const PassContext& context, gpu::DrawCall call,
                                  const OwnBindings& own) const {
  call.instances *= context.view.cascade_count;
  call.first_instance *= context.view.cascade_count;
  context.graph.draw(shadow_, call, {context.view_buffer, {}, {}, {}, {}, own[0], own[1], own[2]});
}

void SurfaceMaterial::draw(const PassContext& context, const gpu::DrawCall& call,
                           const OwnBindings& own) {
  if (tag_ == 0) {
    tag_ = ++context.materials;
  }
  context.graph.draw(surface_, call, {context.view_buffer, {}, {}, {}, {}, own[0], own[1], own[2]},
                     uvec2(tag_, context.surface_size.y));
}

void SurfaceMaterial::shade(const PassContext& context, const GBuffer& gbuffer,
                            const OwnBindings& own) {
  const uint tag = std::exchange(tag_, 0);
  if (tag != 0 && kernel_) {
    context.graph.dispatch(*kernel_, gbuffer.depth.size,
                           {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission,
                            gpu::nearest(gbuffer.depth), own[0], own[1], own[2]},
                           uvec2(tag, gbuffer.depth.size.y));
  }
}

}  // namespace cantrip
