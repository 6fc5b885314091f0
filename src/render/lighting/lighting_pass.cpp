#include "render/lighting/lighting_pass.hpp"

#include "render/lighting/daylight.shared.h"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// The specialisation constants of render/lighting/shading.glsl.
std::array<uint, 5> shading_constants(const QualitySettings& quality, bool has_scenery = false) {
  return {quality.shadow_taps, quality.occlusion_taps > 0 ? 1U : 0U, quality.cascades,
          quality.detail > 0 ? 1U : 0U, has_scenery ? 1U : 0U};
}

}  // namespace

LightingPass::LightingPass(gpu::Device& device, const QualitySettings& quality, bool has_host)
    : shade_(device.compute(shaders::shade_comp, shading_constants(quality))),
      no_kernel_cascades_(device.texture({.format = gpu::Format::r32_uint})),
      day_sky_(device.compute(shaders::day_sky_comp, {quality.detail})),
      downsample_(device.compute(shaders::downsample_comp)),
      sky_sampler_(quality.detail > 0 ? gpu::Sampler::mipmapped_clamp
                                      : gpu::Sampler::linear_clamp) {
  if (quality.occlusion_taps > 0) {
    occlusion_ =
        device.compute(shaders::occlusion_comp,
                       {quality.occlusion_taps, quality.contact_steps, has_host ? 1U : 0U});
  }
}

LitScene LightingPass::draw(const PassContext& context, const GBuffer& gbuffer,
                            const Sources& sources) const {
  const gpu::Image occlusion = trace_occlusion(context, gbuffer, sources);
  const LitScene scene{shade(context, gbuffer, sources, occlusion), gbuffer.depth};
  if (const std::optional<Daylight>& day = context.frame.settings.daylight) {
    paint_day(context, *day, scene);
  }
  return at_picture_size(context, scene);
}

void LightingPass::expect_open_sky(gpu::Device& device, const QualitySettings& quality) {
  shade_outdoors_ = device.compute(shaders::shade_outdoors_comp, shading_constants(quality));
}

void LightingPass::expect_scenery(gpu::Device& device, const QualitySettings& quality) {
  shade_scenery_ = device.compute(shaders::shade_comp, shading_constants(quality, true));
  shade_scenery_outdoors_ =
      device.compute(shaders::shade_outdoors_comp, shading_constants(quality, true));
}

const gpu::Pipeline& LightingPass::shading_kernel(bool is_outdoors, bool has_scenery) const {
  if (has_scenery) {
    return is_outdoors ? shade_scenery_outdoors_.value() : shade_scenery_.value();
  }
  return is_outdoors ? shade_outdoors_.value() : shade_;
}

LitScene LightingPass::draw_outdoors(const PassContext& context, const GBuffer& gbuffer,
                                     const Sources& sources, const Outdoors& outdoors) const {
  const gpu::Image occlusion = trace_occlusion(context, gbuffer, sources);
  return {shade(context, gbuffer, sources, occlusion, &outdoors), gbuffer.depth};
}

gpu::Image LightingPass::draw_unoccluded(const PassContext& context, const GBuffer& gbuffer,
                                         const Sources& sources) const {
  const gpu::Image open = context.graph.image(uvec2(1), gpu::Format::rg8_unorm);
  context.graph.fill(open, vec4(1.0F));
  return shade(context, gbuffer, sources, open);
}

gpu::Image LightingPass::shade(const PassContext& context, const GBuffer& gbuffer,
                               const Sources& sources, gpu::Image occlusion,
                               const Outdoors* outdoors) const {
  const Outdoors own = outdoors != nullptr ? *outdoors : Outdoors{};
  const gpu::Image lit = context.graph.image(gbuffer.depth.size, gpu::Format::rgba16_float);
  context.graph.pass("lighting");
  const bool has_scenery = static_cast<bool>(sources.kernel_cascades);
  const gpu::Image kernel_cascades =
      has_scenery ? sources.kernel_cascades : context.graph.import(no_kernel_cascades_);
  context.graph.dispatch(shading_kernel(outdoors != nullptr, has_scenery), lit.size,
                         {context.view_buffer,
                          gpu::nearest(gbuffer.color),
                          gpu::nearest(gbuffer.shape),
                          gpu::nearest(gbuffer.emission),
                          gpu::nearest(gbuffer.depth),
                          occlusion,
                          gpu::nearest(sources.cascades),
                          {sources.cascades, gpu::Sampler::shadow},
                          {sources.sky_reflections, sky_sampler_},
                          {sources.light_masks, gpu::Format::r32_uint},
                          context.lights,
                          lit,
                          own.sky,
                          own.transmittance,
                          own.open,
                          gpu::nearest(kernel_cascades)});
  return lit;
}

gpu::Image LightingPass::trace_occlusion(const PassContext& context, const GBuffer& gbuffer,
                                         const Sources& sources) const {
  if (!occlusion_) {
    // The slot must hold some image even where the shader never reads it.
    return gbuffer.color;
  }
  const Lighting& lighting = context.frame.settings.lighting;
  const gpu::Image occlusion = context.graph.image(context.size, gpu::Format::rg8_unorm);
  context.graph.pass("occlusion");
  context.graph.dispatch(
      *occlusion_, occlusion.size,
      {context.view_buffer, gpu::nearest(gbuffer.shape), gpu::nearest(gbuffer.depth), occlusion,
       gpu::nearest(sources.host_depth ? sources.host_depth : gbuffer.depth)},
      vec3(lighting.occlusion, lighting.contact_shadows, sources.occludes_host ? 1.0F : 0.0F));
  return occlusion;
}

void LightingPass::paint_day(const PassContext& context, const Daylight& day,
                             LitScene scene) const {
  context.graph.pass("sky");
  context.graph.dispatch(day_sky_, scene.color.size,
                         {context.view_buffer, gpu::nearest(scene.depth), scene.color},
                         DaylightConstants{.hill_color = day.hill_color.rgb(),
                                           .hill_height = std::sin(glm::radians(day.hill_height)),
                                           .origin = context.frame.list.local(dvec3(0.0)),
                                           .clouds = day.clouds});
}

LitScene LightingPass::at_picture_size(const PassContext& context, LitScene scene) const {
  if (scene.color.size == context.size) {
    return scene;
  }
  const LitScene small{context.graph.image(context.size, gpu::Format::rgba16_float),
                       context.graph.image(context.size, gpu::Format::r32_float)};
  context.graph.pass("downsample");
  context.graph.dispatch(
      downsample_, context.size,
      {{}, gpu::nearest(scene.color), gpu::nearest(scene.depth), small.color, small.depth});
  return small;
}

}  // namespace cantrip
