// The kit's GPU half. It brings each world's water to the frame's time, for the water kit to draw,
// and itself draws what floats on it and flies over it (docs/debris.md).

#include "kits/flow/gpu/log_painter.hpp"
#include "kits/flow/gpu/rainfall.hpp"
#include "kits/flow/gpu/spray_painter.hpp"
#include "kits/flow/records.hpp"
#include "kits/terrain/records.hpp"
#include "kits/water/gpu/shown_flow.hpp"
#include "render/on_demand.hpp"

namespace cantrip {
namespace flow {
namespace {

class FlowFeature final : public RenderFeature {
 public:
  FlowFeature(gpu::Device& device, const QualitySettings& quality)
      : device_(device), quality_(quality), solver_(device.kept<DeviceSolver>()), spray_(device) {}

  void prepare(const PassContext& context) override {
    runs_.clear();
    for (const FlowRecord& record : context.frame.list.all<FlowRecord>()) {
      runs_.push_back(show(context, record));
      if (!logs_ && runs_.back().logs) {
        logs_.emplace(device_, quality_);
      }
    }
    if (logs_) {
      logs_->prepare(context, runs_);
    }
    context.graph.pass("upload");
    spray_.prepare(context, runs_, solver_);
  }

  void draw_shadows(const PassContext& context) override {
    if (logs_) {
      logs_->draw_shadows(context);
    }
  }

  void draw_surfaces(const PassContext& context) override {
    if (logs_) {
      logs_->draw_surfaces(context);
    }
  }

  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer) override {
    if (logs_) {
      logs_->shade_surfaces(context, gbuffer);
    }
  }

  uint primitive_count(const PassContext& /*context*/) override { return spray_.primitive_count(); }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    spray_.emit_primitives(context, list, first);
  }

 private:
  /// Solves one world's water, and notes it for the water kit.
  ShownRun show(const PassContext& context, const FlowRecord& record) {
    gpu::FrameGraph& graph = context.graph;
    const Course course = record.course();
    const Start& start = *course.start;
    const FlowRun::Instant now = solver_.run_of(start).record_all(graph, course);
    const double rain = record.diary->forcing_at(record.time).rain / one_mm_an_hour;
    const water::ShownFlow flow{
        .land = record.land,
        .cells = graph.import(now.water.cells),
        .traces = graph.import(now.riders.traces),
        .datum = start.datum,
        .rain = static_cast<float>(rain),
        .seconds = static_cast<float>(std::fmod(to_seconds(course.time), terrain::motion_period)),
        .view = record.view};
    context.notes->add(flow);
    const std::span<const water::ShownWaves> waves = context.notes->all<water::ShownWaves>();
    return {.course = course,
            .land = context.notes->all<terrain::ShownLand>()[record.land],
            .waves = *std::ranges::find(waves, record.land, &water::ShownWaves::land),
            .cells = flow.cells,
            .traces = flow.traces,
            .logs = start.logs.empty() ? gpu::Buffer{} : graph.import(now.riders.logs),
            .terms = {.cell = static_cast<float>(start.grid.cell),
                      .datum = start.datum,
                      .seconds = flow.seconds,
                      .period = static_cast<float>(terrain::motion_period),
                      .rain = rain_in_the_air(course),
                      .pixel_spread =
                          2.0F * context.view.tan_half_height / static_cast<float>(context.size.y)},
            .is_shaded = record.view == water::FlowView::shaded};
  }

  gpu::Device& device_;
  QualitySettings quality_;
  DeviceSolver& solver_;
  SprayPainter spray_;
  std::optional<LogPainter> logs_;
  std::vector<ShownRun> runs_;
};

}  // namespace
}  // namespace flow

std::unique_ptr<RenderFeature> flow_feature(gpu::Device& device, const QualitySettings& quality) {
  return on_demand<flow::FlowFeature, flow::FlowRecord>(device, quality);
}

}  // namespace cantrip
