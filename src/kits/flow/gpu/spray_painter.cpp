#include "kits/flow/gpu/spray_painter.hpp"

#include "kits/flow/gpu/rainfall.hpp"
#include "kits/flow/gpu/shaders.hpp"
#include "kits/flow/gpu/tool_bursts.hpp"
#include "render/effects/primitive_list.hpp"

namespace cantrip::flow {

SprayPainter::SprayPainter(gpu::Device& device)
    : spray_(device.compute(shaders::flow_spray_comp)),
      rain_(device.compute(shaders::flow_rain_comp)),
      tools_(device.compute(shaders::flow_tools_comp)) {}

void SprayPainter::add(Emission emission, uint places_for_a_thread) {
  emission.first = places_;
  places_ += emission.threads * places_for_a_thread;
  emissions_.push_back(emission);
}

void SprayPainter::prepare(const PassContext& context, std::span<const ShownRun> runs,
                           DeviceSolver& solver) {
  emissions_.clear();
  places_ = 0;
  for (const ShownRun& run : runs) {
    // Spray would hide what the views of depth and speed are there to show.
    const std::span<const SprayPatch> patches =
        run.is_shaded
            ? whitewater_.patches_of(run, solver.soundings(run.course).churn, context.view)
            : std::span<const SprayPatch>{};
    if (const auto count = static_cast<uint>(patches.size()); count > 0) {
      add({&spray_, &run, context.graph.upload(patches), count * spray_side * spray_side}, 1);
    }
    if (const uint streaks = rain_streaks(run.terms.rain); streaks > 0) {
      add({&rain_, &run, {}, streaks}, 1);
    }
    bursts_.clear();
    list_tool_bursts(run.course, bursts_);
    if (const auto count = static_cast<uint>(bursts_.size()); count > 0) {
      add({&tools_, &run, context.graph.upload<ToolBurst>(bursts_), count * burst_threads},
          primitives_per_panel);
    }
  }
}

void SprayPainter::emit_primitives(const PassContext& context, const PrimitiveList& list,
                                   uint first) const {
  for (const Emission& emission : emissions_) {
    const ShownRun& run = *emission.run;
    ShownTerms terms = run.terms;
    terms.first = first + emission.first;
    terms.threads = emission.threads;
    context.graph.dispatch(
        *emission.kernel, emission.threads,
        {context.view_buffer, list.header, list.keys, list.outlines, list.surfaces, context.lights,
         gpu::nearest(run.cells), emission.own, run.traces, run.land.constants, run.land.heights},
        terms);
  }
}

}  // namespace cantrip::flow
