// The kit's GPU half. docs/water-shading.md describes its passes.

#include "kits/terrain/gpu/shaders.hpp"
#include "kits/water/gpu/shaders.hpp"
#include "kits/water/gpu/shown_flow.hpp"
#include "kits/water/gpu/shown_waves.hpp"
#include "render/gbuffer.hpp"
#include "render/on_demand.hpp"
#include "render/veils/veil_layer.hpp"

namespace cantrip {
namespace water {
namespace {

/// The kernels for water with or without a flow and waves (water.glsl).
struct WaterKernels {
  WaterKernels(gpu::Device& device, std::span<const uint> constants)
      : chart(device.compute(shaders::water_chart_comp, constants)),
        fan(device.compute(shaders::water_fan_comp, constants)),
        soak(device.compute(shaders::water_soak_comp, constants)),
        surface(device.compute(shaders::water_surface_comp, constants)),
        mirror(device.compute(shaders::water_mirror_comp, constants)),
        beneath(device.compute(shaders::water_beneath_comp, constants)),
        plot(device.compute(shaders::water_plot_comp, constants)) {}

  gpu::Pipeline chart;
  gpu::Pipeline fan;
  gpu::Pipeline soak;
  gpu::Pipeline surface;
  gpu::Pipeline mirror;
  gpu::Pipeline beneath;
  gpu::Pipeline plot;
};

/// One land's water, in the frame that is being recorded.
struct ShownWater {
  terrain::ShownLand land;
  ShownWaves waves;
  std::optional<ShownFlow> flow;
  const WaterKernels* kernels = nullptr;
  gpu::Buffer constants;

  // From water_patterns.comp.
  gpu::Image ripples;
  gpu::Image lace;

  // From water_chart.comp.
  gpu::Image levels;
  gpu::Image currents;
  gpu::Image traces;

  // At the size of the G-buffer (crossing.glsl).
  gpu::Image crossings;
  gpu::Image facets;
  gpu::Image caustics;
};

using LastBindings = std::array<gpu::Binding, 4>;

/// Calls `use` with the bindings of water.glsl, and then a kernel's own last ones.
template <typename Use>
void with_bindings(const ShownWater& shown, const LastBindings& last, const Use& use) {
  const terrain::ShownLand& land = shown.land;
  const ShownWaves& waves = shown.waves;
  const gpu::Binding ripples{shown.ripples, gpu::Sampler::mipmapped_repeat};
  const gpu::Binding lace{shown.lace, gpu::Sampler::mipmapped_repeat};
  use(gpu::FrameGraph::Bindings{land.constants, land.heights, land.levels, land.soil, land.use,
                                waves.constants, waves.layers[0], waves.layers[1], waves.layers[2],
                                shown.constants, shown.levels, shown.currents, shown.traces,
                                ripples, lace, last[0], last[1], last[2], last[3]});
}

/// `first` are bindings 1 to 6.
void run_kernel(const PassContext& context, const gpu::Pipeline& kernel, uvec2 threads,
                const ShownWater& shown, const std::array<gpu::Binding, 6>& first,
                const LastBindings& last = {}) {
  with_bindings(shown, last, [&](gpu::FrameGraph::Bindings more) {
    context.graph.dispatch(
        kernel, threads,
        {context.view_buffer, first[0], first[1], first[2], first[3], first[4], first[5]}, more,
        {});
  });
}

template <typename Record>
const Record* of_land(const DrawList& list, uint land) {
  const std::span<const Record> records = list.all<Record>();
  const auto found = std::ranges::find(records, land, &Record::land);
  return found != records.end() ? &*found : nullptr;
}

WaterView water_view_of(const WaterLook& look, const ShownWater& shown) {
  const terrain::LandRecord& record = *shown.land.record;
  const ShownFlow flow = shown.flow.value_or(ShownFlow{.seconds = record.seconds});
  // The tint is that of light which has gone down a quarter of `clarity`, and up again.
  const vec3 tint = glm::clamp(look.tint.rgb(), 1e-3F, 0.98F);
  return {.absorption = -2.0F * glm::log(tint) / look.clarity,
          .ripples = look.ripples,
          .deep_color = look.deep_color.rgb(),
          .silt = look.silt,
          .silt_color = look.silt_color.rgb(),
          .foam = look.foam,
          .refraction = look.refraction,
          .glitter = look.glitter,
          .caustics = look.caustics,
          .seconds = flow.seconds,
          .rain = flow.rain,
          .datum = flow.datum,
          .map_half = 0.5F * record.land->size(),
          .film = std::min(0.004F * shown.land.view.sheets[0].cell, 0.03F)};
}

/// The scale's top is 10 on a map of kilometres, and lower on a small one.
WaterPlot plot_of(const ShownWater& shown, FlowView view) {
  const bool shows_speed = view == FlowView::speed;
  const float decades = std::log10(shown.land.record->land->size() / 2000.0F);
  return {.shows_speed = shows_speed ? 1U : 0U,
          .top_decade = 1.0F + std::round(shows_speed ? 0.5F * decades : decades)};
}

/// Only the GPU knows how deep running water is, so this errs toward yes.
bool may_be_submerged(const ShownWater& shown, const View& view) {
  const terrain::Heightfield& land = *shown.land.record->land;
  const vec3 eye = shown.land.view.eye;
  const float margin = 2.0F * (shown.waves.view.height + view.near_distance);
  return eye.y < land.water_at({eye.x, eye.z}) + margin ||
         (shown.flow && shown.land.above_ground < 0.05F * land.size());
}

class WaterFeature final : public RenderFeature {
 public:
  WaterFeature(gpu::Device& device, const QualitySettings& quality)
      : device_(device),
        detail_(quality.detail),
        wave_maker_(device, quality),
        horizon_(device.compute(shaders::land_horizon_comp)),
        recede_(device.compute(shaders::water_recede_comp)) {
    make_patterns();
  }

  void prepare(const PassContext& context) override {
    const DrawList& list = context.frame.list;
    for (const WaterRecord& record : list.all<WaterRecord>()) {
      const auto* waves = of_land<WavesRecord>(list, record.land);
      context.notes->add(wave_maker_.show(context.graph, record.land,
                                          list.all<terrain::LandRecord>()[record.land],
                                          waves != nullptr ? &waves->look : nullptr));
    }
    waters_.clear();
    daylight_ = {};
  }

  /// Not before, since whatever lies in the water must have its own material by now.
  void paint_ground(const PassContext& context, const GBuffer& gbuffer) override {
    if (!waters_.empty()) {
      return;
    }
    for (const WaterRecord& record : context.frame.list.all<WaterRecord>()) {
      ShownWater& shown = waters_.emplace_back(show(context, record));
      chart(context, shown);
      draw_surface(context, gbuffer, shown);
    }
  }

  gpu::Image dim_daylight(const PassContext& /*context*/, const GBuffer& /*gbuffer*/,
                          gpu::Image open) override {
    daylight_ = open;
    return open;
  }

  void draw_veils(const PassContext& context, VeilLayer& veils) override {
    context.graph.pass("water mirror");
    if (!daylight_) {
      daylight_ = context.graph.image(uvec2(1), gpu::Format::rgba8_unorm);
      context.graph.fill(daylight_, vec4(1.0F));
    }
    for (const ShownWater& shown : waters_) {
      draw_veil(context, veils, shown);
    }
    context.graph.pass("veils");
  }

 private:
  void make_patterns() {
    const uvec2 size(detail_ > 1 ? 512 : 256);
    const gpu::ImageDesc desc{.size = size, .mips = gpu::full_mip_count(size)};
    ripples_ = device_.texture(desc);
    lace_ = device_.texture(desc);
    const gpu::Pipeline kernel = device_.compute(shaders::water_patterns_comp);
    gpu::FrameGraph graph;
    const gpu::Image ripples = graph.import(ripples_);
    const gpu::Image lace = graph.import(lace_);
    graph.pass("water");
    graph.dispatch(kernel, size, {ripples, lace});
    graph.make_mips(ripples);
    graph.make_mips(lace);
    device_.run_aside(graph);
  }

  const WaterKernels& kernels_for(bool has_flow, bool has_waves) {
    const std::array<uint, 3> constants{has_flow ? 1U : 0U, has_waves ? 1U : 0U, detail_};
    std::optional<WaterKernels>& kernels = kernels_.at(2 * constants[0] + constants[1]);
    return kernels ? *kernels : kernels.emplace(device_, constants);
  }

  ShownWater show(const PassContext& context, const WaterRecord& record) {
    gpu::FrameGraph& graph = context.graph;
    ShownWater shown{.land = context.notes->all<terrain::ShownLand>()[record.land],
                     .waves = *of_land<ShownWaves>(*context.notes, record.land),
                     .ripples = graph.import(ripples_),
                     .lace = graph.import(lace_)};
    if (const auto* flow = of_land<ShownFlow>(*context.notes, record.land)) {
      shown.flow = *flow;
    }
    shown.kernels = &kernels_for(shown.flow.has_value(), shown.waves.view.height > 0.0F);
    shown.constants = graph.upload_value(water_view_of(record.look, shown));
    // A slot must hold some image even where a kernel never reads it.
    shown.levels = shown.currents = shown.traces = shown.lace;
    return shown;
  }

  static void chart(const PassContext& context, ShownWater& shown) {
    if (!shown.flow) {
      return;
    }
    gpu::FrameGraph& graph = context.graph;
    const uvec2 size = shown.flow->cells.size;
    shown.levels = graph.image(size, gpu::Format::rg32_float);
    shown.currents = graph.image(size, gpu::Format::rgba16_float);
    shown.traces = graph.image(size, gpu::Format::rgba16_float);
    graph.pass("water chart");
    run_kernel(context, shown.kernels->chart, size, shown,
               {gpu::nearest(shown.flow->cells), gpu::nearest(shown.flow->traces), shown.levels,
                shown.currents, shown.traces});
  }

  /// Gives the fan, its horizon and the depth of the eye.
  LastBindings spread_fan(const PassContext& context, const ShownWater& shown) const {
    if (!shown.flow && shown.waves.view.height <= 0.0F) {
      return {shown.lace, shown.lace, shown.lace};
    }
    gpu::FrameGraph& graph = context.graph;
    const terrain::ShownLand& land = shown.land;
    const uint runs = land.fan_size.y / terrain::run_rings;
    const gpu::Image fan = graph.image(land.fan_size, gpu::Format::rg32_float);
    const gpu::Image horizon = graph.image({land.fan_size.x, runs}, gpu::Format::r32_float);
    const gpu::Image headroom = graph.image(uvec2(1), gpu::Format::r32_float);
    graph.pass("water fan");
    run_kernel(context, shown.kernels->fan, {land.spokes_in_view, runs}, shown, {fan, headroom});
    graph.dispatch(horizon_, land.spokes_in_view, {gpu::nearest(fan), horizon});
    return {fan, horizon, gpu::nearest(headroom)};
  }

  void draw_surface(const PassContext& context, const GBuffer& gbuffer, ShownWater& shown) const {
    gpu::FrameGraph& graph = context.graph;
    const LastBindings fan = spread_fan(context, shown);
    const uvec2 size = gbuffer.depth.size;
    const gpu::Image beds = graph.image(size, gpu::Format::rgba8_unorm);
    shown.crossings = graph.image(size, gpu::Format::rg32_float);
    shown.facets = graph.image(size, gpu::Format::rgba16_float);
    shown.caustics = graph.image(size, gpu::Format::r16_float);
    graph.pass("water soak");
    run_kernel(context, shown.kernels->soak, size, shown,
               {gbuffer.color, gbuffer.shape, gbuffer.emission, gpu::nearest(gbuffer.depth),
                shown.crossings, beds},
               fan);
    graph.pass("water");
    run_kernel(context, shown.kernels->surface, size, shown,
               {gbuffer.color, gbuffer.shape, gbuffer.emission, gbuffer.depth,
                gpu::nearest(shown.crossings), beds},
               {shown.facets, shown.caustics});
  }

  void draw_veil(const PassContext& context, VeilLayer& veils, const ShownWater& shown) const {
    const gpu::Binding crossings = gpu::nearest(shown.crossings);
    const auto draw = [&](const gpu::Pipeline& kernel, gpu::Binding more) {
      with_bindings(shown, {crossings, shown.facets, more, daylight_},
                    [&](gpu::FrameGraph::Bindings own) {
                      veils.draw(context, kernel, {vec2(0.0F), vec2(1.0F)}, 1, own);
                    });
    };
    if (shown.flow && shown.flow->view != FlowView::shaded) {
      draw(shown.kernels->plot, context.graph.upload_value(plot_of(shown, shown.flow->view)));
      return;
    }
    draw(shown.kernels->mirror, shown.caustics);
    if (may_be_submerged(shown, context.view)) {
      draw(shown.kernels->beneath, shown.caustics);
    }
    run_kernel(context, recede_, context.size, shown, {veils.scene().depth},
               {crossings, shown.facets});
  }

  gpu::Device& device_;
  uint detail_;
  WaveMaker wave_maker_;
  gpu::Pipeline horizon_;
  gpu::Pipeline recede_;
  gpu::Texture ripples_;
  gpu::Texture lace_;
  std::array<std::optional<WaterKernels>, 4> kernels_;
  std::vector<ShownWater> waters_;
  gpu::Image daylight_;
};

}  // namespace
}  // namespace water

std::unique_ptr<RenderFeature> water_feature(gpu::Device& device, const QualitySettings& quality) {
  return on_demand<water::WaterFeature, water::WaterRecord>(device, quality);
}

}  // namespace cantrip
