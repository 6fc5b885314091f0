#include "kits/flow/gpu/carrier.hpp"

#include "kits/flow/gpu/ride.shared.h"
#include "kits/flow/gpu/shaders.hpp"

namespace cantrip::flow {
namespace {

gpu::StaticBuffer first_logs(gpu::Device& device, const Start& start) {
  return start.logs.empty() ? gpu::StaticBuffer{}
                            : device.buffer(std::as_bytes(std::span(start.logs)));
}

/// All starts on a device share them.
struct RideKernels {
  explicit RideKernels(gpu::Device& device)
      : traces(device.compute(shaders::flow_traces_comp)),
        logs(device.compute(shaders::flow_logs_comp)) {}

  gpu::Pipeline traces;
  gpu::Pipeline logs;
};

}  // namespace

Carrier::Carrier(gpu::Device& device, const Start& start)
    : device_(device),
      traces_desc_{uvec2(start.grid.side), gpu::Format::rgba16_float},
      traces_(device.kept<RideKernels>().traces),
      logs_(device.kept<RideKernels>().logs) {}

Riders Carrier::upload(const Start& start) const {
  const std::vector<std::byte> zeros(gpu::byte_size(traces_desc_));
  return {device_.texture(traces_desc_, zeros), first_logs(device_, start)};
}

Riders Carrier::record(gpu::FrameGraph& graph, const Riders& from, gpu::Image cells,
                       const Course& course, Ticks after, Ticks until) {
  const Start& start = *course.start;
  const Riders to = spares_.take(
      [&] { return Riders{device_.texture(traces_desc_), first_logs(device_, start)}; });
  const RideTerms terms{
      .side = start.grid.side,
      .cell = static_cast<float>(start.grid.cell),
      .seconds = static_cast<float>(to_seconds(until - after)),
      .sea_level = start.sea_level,
      .rain = static_cast<float>(course.stretch_at(after)->forcing.rain / one_mm_an_hour),
      .has_walls = start.has_walls() ? 1U : 0U,
      .log_count = static_cast<uint>(start.logs.size())};
  graph.pass("flow riders");
  graph.dispatch(traces_, traces_desc_.size,
                 {gpu::nearest(cells), graph.import(from.traces), graph.import(to.traces)}, terms);
  if (terms.log_count > 0) {
    graph.dispatch(logs_, terms.log_count,
                   {gpu::nearest(cells), graph.import(from.logs), graph.import(to.logs)}, terms);
  }
  return to;
}

}  // namespace cantrip::flow
