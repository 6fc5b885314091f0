#include "render/marks/mark_pass.hpp"

#include "render/marks/marks.shared.h"
#include "render/screen_bounds.hpp"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

static_assert(sizeof(Mark) * max_marks <= 65536);

ScreenBounds bounds_of(const Mark& mark, const View& view) {
  const float extent = mark.radius * mark.spread;
  const float margin = mark_margin(mark);
  if (mark.style != mark_front) {
    return upright_cylinder_bounds(view, mark.centre, extent + margin, mark.reach);
  }
  const vec3 ahead(mark.heading.x, 0.0F, mark.heading.y);
  const mat3 half_axes(glm::cross(ahead, up_axis) * margin, up_axis * mark.reach,
                       ahead * (0.5F * extent + margin));
  return box_bounds(view, mark.centre + ahead * (0.5F * extent), half_axes);
}

/// The least x and z that a mark can reach, and then the most.
vec4 level_box_of(const Mark& mark) {
  const float extent = mark.radius * mark.spread;
  const vec2 start(mark.centre.x, mark.centre.z);
  if (mark.style != mark_front) {
    const float reach = extent + mark_margin(mark);
    return {start - reach, start + reach};
  }
  const vec2 end = start + mark.heading * extent;
  const float reach = mark_margin(mark) * (std::abs(mark.heading.x) + std::abs(mark.heading.y));
  return {glm::min(start, end) - reach, glm::max(start, end) + reach};
}

}  // namespace

MarkPass::MarkPass(gpu::Device& device, const QualitySettings& quality) : device_(device) {
  const bool by_style = !quality.defers_materials;
  for (uint index = 0; index < (by_style ? mark_style_count : 1); ++index) {
    const uint style = by_style ? index : mark_style_count;
    painters_.push_back(device.compute(shaders::paint_marks_comp, {style, quality.detail}));
  }
  for (uint style = 0; by_style && style < mark_style_count; ++style) {
    painters_.push_back(device.compute(shaders::paint_marks_comp, {style, quality.detail, 0U, 0U}));
  }
}

void MarkPass::draw(const PassContext& context, const GBuffer& gbuffer) {
  if (context.coats.are_expected && !coated_painter_) {
    coated_painter_ = device_.compute(shaders::paint_marks_comp, {mark_style_count, 0U, 1U});
  }
  context.graph.pass("marks");
  paint_styles(context, gbuffer, 0, mark_style_count - 1);
  paint_styles(context, gbuffer, mark_coated, mark_coated);
}

void MarkPass::paint_styles(const PassContext& context, const GBuffer& gbuffer, uint first,
                            uint last) {
  in_order_.clear();
  for (uint style = first; style <= last; ++style) {
    std::ranges::copy_if(context.frame.list.all<Mark>(), std::back_inserter(in_order_),
                         [&](const Mark& mark) { return mark.style == style; });
  }
  const bool are_coated = first == mark_coated;
  const bool by_style = painters_.size() > 1 && !are_coated;
  for (std::span<const Mark> left = in_order_; !left.empty();) {
    const auto batch = left.first(by_style ? 1 : std::min<std::size_t>(left.size(), max_marks));
    // The painters of level marks follow the others.
    const uint first_painter = batch[0].incline == vec2(0.0F) ? mark_style_count : 0;
    const uint painter = by_style ? first_painter + batch[0].style : 0;
    paint(context, gbuffer, are_coated ? coated_painter_.value() : painters_[painter], batch);
    left = left.subspan(batch.size());
  }
}

void MarkPass::paint(const PassContext& context, const GBuffer& gbuffer,
                     const gpu::Pipeline& pipeline, std::span<const Mark> marks) const {
  ScreenBounds area;
  std::array<vec4, max_marks> boxes;
  std::ranges::transform(marks, boxes.begin(), level_box_of);
  for (const Mark& mark : marks) {
    area.include(bounds_of(mark, context.view));
  }
  if (area.empty()) {
    return;
  }
  const gpu::Rect pixels = area.pixels(gbuffer.depth.size);
  context.graph.dispatch(pipeline, pixels.size,
                         {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission,
                          gpu::nearest(gbuffer.depth), context.graph.upload(marks),
                          context.graph.upload<vec4>(std::span(boxes).first(marks.size())),
                          context.coats.rows_binding(), context.coats.pool_binding()},
                         MarkBatch{pixels.origin, static_cast<uint>(marks.size())});
}

}  // namespace cantrip
