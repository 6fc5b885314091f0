#include "render/cues/cue_pass.hpp"

#include "draw/backdrop.hpp"
#include "draw/ground_cue.shared.h"
#include "render/screen_bounds.hpp"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// For the dark line outside a cue, which is some pixels wide at any distance.
constexpr float cue_margin_pixels = 8.0F;

ScreenBounds cue_bounds(const GroundCue& cue, const View& view, uvec2 size) {
  const float radius =
      (cue.shape == cue_lane ? std::hypot(cue.size, cue.extent) : cue.size) + 2.0F * cue.line_width;
  const float slope = glm::length(vec2(cue.normal.x, cue.normal.z)) / std::max(cue.normal.y, 0.1F);
  ScreenBounds bounds =
      upright_cylinder_bounds(view, cue.centre, radius, cue.reach + radius * slope);
  if (!bounds.empty()) {
    bounds.min = glm::max(bounds.min - cue_margin_pixels / vec2(size), 0.0F);
    bounds.max = glm::min(bounds.max + cue_margin_pixels / vec2(size), 1.0F);
  }
  return bounds;
}

}  // namespace

CuePass::CuePass(gpu::Device& device) : kernel_(device.compute(shaders::ground_cues_comp)) {}

void CuePass::draw(const PassContext& context, const GBuffer& gbuffer, gpu::Image color,
                   gpu::Image depth) const {
  const bool has_backdrop = !context.frame.list.all<PlainBackdrop>().empty();
  context.graph.pass("cues");
  for (std::span<const GroundCue> left = context.frame.list.all<GroundCue>(); !left.empty();) {
    const auto batch = left.first(std::min<std::size_t>(left.size(), cues_per_dispatch));
    left = left.subspan(batch.size());
    ScreenBounds area;
    for (const GroundCue& cue : batch) {
      area.include(cue_bounds(cue, context.view, context.size));
    }
    if (!area.empty()) {
      const gpu::Rect pixels = area.pixels(context.size);
      context.graph.dispatch(kernel_, pixels.size,
                             {context.view_buffer, context.graph.upload(batch), color,
                              gpu::nearest(depth), gpu::nearest(gbuffer.shape)},
                             glm::ivec4(pixels.origin, batch.size(), has_backdrop ? 1 : 0));
    }
  }
}

}  // namespace cantrip
