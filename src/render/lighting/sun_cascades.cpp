// Each cascade covers the bounding sphere of a slice of the view, and moves in whole texels, so
// shadows hold still as the camera turns (Valient, "Stable Rendering of Cascaded Shadow Maps").

#include "render/lighting/sun_cascades.hpp"

#include "render/gbuffer.hpp"
#include "render/lighting/wanted_shadows.shared.h"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// The depths at which cascades end, for each number of cascades.
using CascadeEnds = std::array<std::array<float, max_cascades>, max_cascades>;

constexpr CascadeEnds stage_cascade_ends{{
    {22.0F},
    {14.0F, 44.0F},
    {5.0F, 16.0F, 50.0F},
    {4.0F, 11.0F, 26.0F, 70.0F},
}};

constexpr CascadeEnds outdoor_cascade_ends{{
    {32.0F},
    {16.0F, 90.0F},
    {9.0F, 36.0F, 160.0F},
    {7.0F, 24.0F, 85.0F, 320.0F},
}};

struct SliceSphere {
  float depth = 0.0F;
  float radius = 0.0F;
};

SliceSphere sphere_round_slice(const View& view, float start, float end) {
  const float slope = std::hypot(view.tan_half_width, view.tan_half_height);
  const float depth = std::min(0.5F * (start + end) * (1.0F + slope * slope), end);
  return {depth, std::hypot(end - depth, end * slope)};
}

float cascade_end(uint index, uint count, ShadowReach reach, const SceneryShadows& scenery) {
  if (scenery.count == 0) {
    return (reach == ShadowReach::stage ? stage_cascade_ends
                                        : outdoor_cascade_ends)[count - 1][index];
  }
  const float first = std::min(scenery.first_end, 0.5F * scenery.reach);
  const float along = count > 1 ? static_cast<float>(index) / static_cast<float>(count - 1) : 1.0F;
  return first * std::pow(scenery.reach / first, along);
}

}  // namespace

std::optional<SceneryShadows> scenery_shadows_of(const DrawList& list,
                                                 const QualitySettings& quality) {
  const std::span<const SceneryShadows> all = list.all<SceneryShadows>();
  if (all.empty()) {
    return std::nullopt;
  }
  SceneryShadows farthest = *std::ranges::max_element(
      all, {}, [](const SceneryShadows& each) { return std::pair(each.side > 0, each.reach); });
  constexpr uint full_detail = 2;
  farthest.side >>= full_detail - quality.detail;
  return farthest;
}

void fit_cascades(View& view, dvec3 origin, const QualitySettings& quality, ShadowReach reach,
                  const SceneryShadows& scenery) {
  const vec3 toward_sun = view.sun_direction;
  const vec3 helper = std::abs(toward_sun.y) < 0.999F ? up_axis : vec3(0.0F, 0.0F, 1.0F);
  const vec3 across = glm::normalize(glm::cross(helper, toward_sun));
  const vec3 down = glm::cross(across, toward_sun);

  view.cascade_count = scenery.count > 0 ? scenery.count : quality.cascades;
  view.shadow_texel = 1.0F / static_cast<float>(quality.cascade_size);
  const uint coarser_side =
      scenery.side > 0 ? std::min(scenery.side, quality.cascade_size) : quality.cascade_size;
  float start = 0.0F;
  for (uint index = 0; index < view.cascade_count; ++index) {
    const float end = cascade_end(index, view.cascade_count, reach, scenery);
    const SliceSphere sphere = sphere_round_slice(view, start, end);
    const vec3 centre = view.eye + view.forward * sphere.depth;
    const float width = 2.0F * sphere.radius;

    const auto snapped_row = [&](vec3 axis) {
      const double texel = width / static_cast<float>(coarser_side);
      const double excess = std::remainder(glm::dot(origin + dvec3(centre), dvec3(axis)), texel);
      return vec4(axis, static_cast<float>(excess) - glm::dot(axis, centre)) / sphere.radius;
    };
    // Depth spans the sphere. Casters nearer the sun than that are flattened onto its near side.
    const vec4 depth_row = vec4(toward_sun, sphere.radius - glm::dot(toward_sun, centre)) / width;
    view.cascade_from_local[index] = glm::transpose(
        mat4(snapped_row(across), snapped_row(down), depth_row, vec4(0.0F, 0.0F, 0.0F, 1.0F)));
    view.cascade_widths[static_cast<int>(index)] = width;
    start = end;
  }
}

gpu::Image draw_cascades(const PassContext& context,
                         std::span<const std::unique_ptr<RenderFeature>> features,
                         const QualitySettings& quality) {
  const uint side = quality.cascade_size;
  const gpu::Image atlas =
      context.graph.image({side * context.view.cascade_count, side}, shadow_format);
  context.graph.pass("shadows");
  context.graph.begin_raster({.depth = atlas});
  for (const auto& feature : features) {
    feature->draw_shadows(context);
  }
  context.graph.end_raster();
  return atlas;
}

KernelCascades::KernelCascades(gpu::Device& device)
    : want_(device.compute(shaders::want_shadows_comp)),
      start_(device.compute(shaders::start_cascades_comp)) {}

gpu::Image KernelCascades::draw(const PassContext& context,
                                std::span<const std::unique_ptr<RenderFeature>> features,
                                const GBuffer& gbuffer, const SceneryShadows& scenery) const {
  gpu::FrameGraph& graph = context.graph;
  const uvec2 tiles =
      uvec2(context.view.cascade_count, 1) * std::max(scenery.side / wanted_tile, 1U);
  const gpu::Image tile_depths = graph.image(tiles, gpu::Format::r32_uint);
  const gpu::Image atlas = graph.image(tiles * uint{wanted_tile}, gpu::Format::r32_uint);
  const bool masks = scenery.side > 0 && scenery.are_whole == 0;
  graph.pass("wanted shadows");
  graph.fill(tile_depths, vec4(masks ? unwanted_depth : 0.0F));
  if (masks) {
    graph.dispatch(want_, gbuffer.depth.size,
                   {context.view_buffer, gpu::nearest(gbuffer.shape), gpu::nearest(gbuffer.depth),
                    tile_depths});
  }
  graph.dispatch(start_, tiles, {context.view_buffer, gpu::nearest(tile_depths), atlas});
  if (scenery.side > 0) {
    for (const auto& feature : features) {
      feature->cast_shadows(context, atlas);
    }
  }
  return atlas;
}

gpu::Image empty_cascades(const PassContext& context) {
  const gpu::Image atlas = context.graph.image(uvec2(1), shadow_format);
  context.graph.begin_raster({.depth = atlas});
  context.graph.end_raster();
  return atlas;
}

}  // namespace cantrip
