#include "render/marks/mark_pass.hpp"

#include "render/marks/marks.shared.h"
#include "render/screen_bounds.hpp"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// No style paints further than this outside its radius, or to the side of its line.
float margin_of(const Mark& mark) {
  const bool is_line = mark.style == mark_front;
  return is_line ? 2.0F * mark.width : mark.width + 0.1F * mark.radius;
}

ScreenBounds bounds_of(const Mark& mark, const View& view) {
  const vec3 ahead(mark.heading.x, 0.0F, mark.heading.y);
  const vec3 aside = glm::cross(ahead, up_axis);
  const float extent = mark.radius * mark.spread;
  const float margin = margin_of(mark);
  if (mark.style == mark_front) {
    return screen_bounds(view, mark.centre + ahead * (0.5F * extent),
                         {aside * margin, up_axis * mark.reach, ahead * (0.5F * extent + margin)});
  }
  return screen_bounds(
      view, mark.centre,
      {aside * (extent + margin), up_axis * mark.reach, ahead * (extent + margin)});
}

}  // namespace

MarkPass::MarkPass(gpu::Device& device, const QualitySettings& quality) {
  for (uint style = 0; style < mark_style_count; ++style) {
    painters_[style] = device.compute(shaders::paint_marks_comp, {style, quality.detail});
  }
}

void MarkPass::draw(const PassContext& context, const GBuffer& gbuffer) {
  context.graph.pass("marks");
  for (uint style = 0; style < mark_style_count; ++style) {
    batch_.clear();
    ScreenBounds area;
    for (const Mark& mark : context.frame.list.all<Mark>()) {
      const bool wanted = mark.style == style && mark.opacity > 0.0F;
      const ScreenBounds bounds = wanted ? bounds_of(mark, context.view) : ScreenBounds{};
      if (!bounds.empty()) {
        batch_.push_back(mark);
        area = {glm::min(area.min, bounds.min), glm::max(area.max, bounds.max)};
      }
    }
    if (batch_.empty()) {
      continue;
    }
    const auto count = std::min(static_cast<uint>(batch_.size()), max_marks_of_a_style);
    const uvec2 first = area.min * vec2(gbuffer.depth.size);
    const uvec2 end = glm::ceil(area.max * vec2(gbuffer.depth.size));
    context.graph.dispatch(
        painters_[style], end - first,
        {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission,
         gpu::nearest(gbuffer.depth), context.graph.upload<Mark>(std::span(batch_).last(count))},
        MarkBatch{first, count});
  }
}

}  // namespace cantrip
