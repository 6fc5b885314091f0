// The kit's GPU half. It brings each world's water to the frame's time, for the water kit to draw.

#include "kits/flow/gpu/device_solver.hpp"
#include "kits/flow/records.hpp"
#include "kits/terrain/records.hpp"
#include "kits/water/gpu/shown_flow.hpp"
#include "render/on_demand.hpp"

namespace cantrip {
namespace flow {
namespace {

class FlowFeature final : public RenderFeature {
 public:
  FlowFeature(gpu::Device& device, const QualitySettings& /*quality*/)
      : solver_(device.kept<DeviceSolver>()) {}

  void prepare(const PassContext& context) override {
    gpu::FrameGraph& graph = context.graph;
    for (const FlowRecord& record : context.frame.list.all<FlowRecord>()) {
      const Course course = record.course();
      const FlowRun::Instant now = solver_.run_of(*course.start).record_all(graph, course);
      const double rain = record.diary->forcing_at(record.time).rain / one_mm_an_hour;
      context.notes->add(water::ShownFlow{
          .land = record.land,
          .cells = graph.import(now.water.cells),
          .traces = graph.import(now.riders.traces),
          .datum = course.start->datum,
          .rain = static_cast<float>(rain),
          .seconds = static_cast<float>(std::fmod(to_seconds(course.time), terrain::motion_period)),
          .view = record.view});
    }
    graph.pass("upload");
  }

 private:
  DeviceSolver& solver_;
};

}  // namespace
}  // namespace flow

std::unique_ptr<RenderFeature> flow_feature(gpu::Device& device, const QualitySettings& quality) {
  return on_demand<flow::FlowFeature, flow::FlowRecord>(device, quality);
}

}  // namespace cantrip
