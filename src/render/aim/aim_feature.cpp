#include "render/aim/aim_feature.hpp"

#include "draw/indicator.shared.h"
#include "draw/indicator_styles.shared.h"
#include "render/gbuffer.hpp"
#include "render/shaders.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace {

ScreenBounds sheet_bounds(const View& view, const Indicator& sheet) {
  const vec2 middle = 0.5F * (sheet.low + sheet.high);
  const vec2 half_size = 0.5F * (sheet.high - sheet.low);
  return box_bounds(view, sheet.origin + sheet.across * middle.x + sheet.along * middle.y,
                    {sheet.across * half_size.x, sheet.along * half_size.y,
                     glm::cross(sheet.along, sheet.across) * sheet.depth});
}

template <typename Style>
void paint_indicator(const PassContext& context, const GBuffer& gbuffer,
                     const gpu::Pipeline& kernel, const OnGround<Style>& record,
                     gpu::Binding extra = {}) {
  const ScreenBounds area = sheet_bounds(context.view, record.indicator);
  if (area.empty()) {
    return;
  }
  gpu::FrameGraph& graph = context.graph;
  const gpu::Rect pixels = area.pixels(gbuffer.depth.size);
  graph.dispatch(kernel, pixels.size,
                 {context.view_buffer, gbuffer.color, gbuffer.shape, gbuffer.emission,
                  gpu::nearest(gbuffer.depth), graph.upload_value(record.indicator),
                  graph.upload_value(record.style), extra},
                 pixels.origin);
}

template <typename Style>
void paint_indicators(const PassContext& context, const GBuffer& gbuffer,
                      const gpu::Pipeline& kernel) {
  for (const OnGround<Style>& record : context.frame.list.all<OnGround<Style>>()) {
    paint_indicator(context, gbuffer, kernel, record);
  }
}

template <typename Style>
void draw_ghosts(const PassContext& context, VeilLayer& veils, const gpu::Pipeline& kernel) {
  for (const InAir<Style>& ghost : context.frame.list.all<InAir<Style>>()) {
    veils.draw(
        context, kernel, sheet_bounds(context.view, ghost.indicator), 1,
        {context.graph.upload_value(ghost.indicator), context.graph.upload_value(ghost.style)});
  }
}

/// One ability is aimed at a time, so each pattern has a small kernel and a dispatch of its own.
class AimFeature final : public RenderFeature {
 public:
  explicit AimFeature(gpu::Device& device)
      : reach_(device.compute(shaders::aim_reach_comp)),
        arrow_(device.compute(shaders::aim_arrow_comp)),
        zone_(device.compute(shaders::aim_zone_comp)),
        threshold_(device.compute(shaders::aim_threshold_comp)),
        sigil_(device.compute(shaders::aim_sigil_comp)),
        stroke_(device.compute(shaders::aim_stroke_comp)),
        arch_(device.compute(shaders::aim_arch_comp)),
        hoop_(device.compute(shaders::aim_hoop_comp)),
        scribe_(device.compute(shaders::aim_scribe_comp)) {}

  void paint_ground(const PassContext& context, const GBuffer& gbuffer) override {
    context.graph.pass("marks");
    paint_indicators<ReachStyle>(context, gbuffer, reach_);
    paint_indicators<ArrowStyle>(context, gbuffer, arrow_);
    paint_indicators<ZoneStyle>(context, gbuffer, zone_);
    paint_indicators<GateStyle>(context, gbuffer, threshold_);
    paint_indicators<RingStyle>(context, gbuffer, sigil_);

    // Each stroke has one path, in the same order.
    const auto strokes = context.frame.list.all<OnGround<StrokeStyle>>();
    const auto paths = context.frame.list.all<StrokePath>();
    for (std::size_t index = 0; index < strokes.size(); ++index) {
      paint_indicator(context, gbuffer, stroke_, strokes[index],
                      context.graph.upload_value(paths[index]));
    }
  }

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    draw_ghosts<GateStyle>(context, veils, arch_);
    draw_ghosts<RingStyle>(context, veils, hoop_);
    draw_ghosts<ScribeStyle>(context, veils, scribe_);
  }

 private:
  gpu::Pipeline reach_;
  gpu::Pipeline arrow_;
  gpu::Pipeline zone_;
  gpu::Pipeline threshold_;
  gpu::Pipeline sigil_;
  gpu::Pipeline stroke_;
  gpu::Pipeline arch_;
  gpu::Pipeline hoop_;
  gpu::Pipeline scribe_;
};

}  // namespace

std::unique_ptr<RenderFeature> aim_feature(gpu::Device& device,
                                           const QualitySettings& /*quality*/) {
  return std::make_unique<AimFeature>(device);
}

}  // namespace cantrip
