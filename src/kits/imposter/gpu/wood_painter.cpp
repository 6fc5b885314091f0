#include "kits/imposter/gpu/wood_painter.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "kits/imposter/gpu/shaders.hpp"
#include "kits/imposter/gpu/wood_view.hpp"

namespace cantrip::imposter {
namespace {

/// The ranges at which the camera's rounds end, in metres.
constexpr std::array round_ends{36.0F, 100.0F, infinity};
static_assert(round_ends.size() + 1 == most_rounds);

/// The names of a lens's passes.
struct PassNames {
  std::string_view meshes;
  std::string_view imposters;
};

/// The push constants of wood_orders.comp.
struct ListLimits {
  uvec3 capacities;
  uint round;
  uvec3 lanes;
};

/// A GPU is quickest when its threads read neighbouring pixels together. A software device is when
/// none repeats another's setting up.
uvec3 lanes_on(const gpu::DeviceInfo& device, const QualitySettings& quality) {
  if (!device.has_wide_atomics) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "imposter.no-atomics",
                           .cause = fmt::format("models are drawn with shaderBufferInt64Atomics, "
                                                "which {} lacks",
                                                device.name),
                           .remedy = "choose another device with --gpu"});
  }
  return quality.defers_materials ? uvec3(drawing_group, 32, 4) : uvec3(8, 1, 1);
}

gpu::Binding words(gpu::Buffer buffer) {
  return {buffer, gpu::Format::rgba32_uint};
}

}  // namespace

/// The work of one wood for the camera, or for all of the sun's cascades.
class WoodPainter::Drawing {
 public:
  Drawing(const WoodPainter& painter, const Kernels& kernels, const PassContext& context,
          const ShownWood& wood, const WoodView& view, gpu::Binding target)
      : painter_(painter),
        kernels_(kernels),
        graph_(context.graph),
        wood_(wood),
        view_(view),
        frame_(context.view_buffer),
        constants_(graph_.upload_value(view)),
        target_(target) {}

  /// Culls the plantings of a round by all that is in the target, and draws the rest into it.
  void draw(Round round, uvec2 target_size, uint lenses, PassNames names) {
    round_ = round;
    graph_.pass("trees.cull");
    build_pyramid(target_size);
    const gpu::Buffer batches = graph_.buffer(sizeof(uvec4) * view_.list_capacity);
    const gpu::Buffer cards = graph_.buffer(batches.size);
    graph_.dispatch(kernels_.cull, uvec2(view_.planting_count, lenses),
                    {frame_,
                     constants_,
                     words(wood_.plantings),
                     rows(&Stock::species_rows),
                     wood_.spins,
                     {},
                     {},
                     {},
                     {},
                     {},
                     {},
                     {},
                     wood_.tally,
                     batches,
                     gpu::nearest(pyramid_),
                     cards},
                    round_);
    give_orders();

    graph_.pass(names.meshes);
    const gpu::Buffer patches = graph_.buffer(sizeof(uvec4) * view_.patch_capacity);
    work_through(kernels_.batches, batch_list, batches, patches);
    give_orders();
    work_through(kernels_.patches, patch_list, patches);
    graph_.pass(names.imposters);
    work_through(kernels_.cards, card_list, cards);
  }

  void resolve(gpu::Buffer keys, const GBuffer& gbuffer) {
    const Stock& stock = *wood_.stock;
    const auto swatches = [&](const gpu::Texture& texture) {
      return gpu::Binding(graph_.import(texture), gpu::Sampler::anisotropic_repeat);
    };
    graph_.dispatch(painter_.resolve_, gbuffer.depth.size,
                    {frame_,
                     constants_,
                     words(wood_.plantings),
                     rows(&Stock::species_rows),
                     wood_.spins,
                     rows(&Stock::corner_rows),
                     rows(&Stock::facet_rows),
                     swatches(stock.color_swatches),
                     atlas(baker::shape_map),
                     {keys, gpu::Format::rg32_uint},
                     graph_.import(stock.finish_rows),
                     swatches(stock.relief_swatches),
                     atlas(baker::color_map),
                     atlas(baker::normal_map),
                     gbuffer.color,
                     gbuffer.shape,
                     gbuffer.emission,
                     gbuffer.depth});
  }

 private:
  gpu::Binding rows(gpu::StaticBuffer Stock::* buffer) {
    return words(graph_.import(wood_.stock->*buffer));
  }

  gpu::Binding atlas(baker::Map map) {
    return {graph_.import(wood_.stock->atlases.at(map)), gpu::Sampler::mipmapped_clamp};
  }

  void build_pyramid(uvec2 target_size) {
    constexpr uint coarsest = 1U << (pyramid_mips - 1);
    const uvec2 size = uvec2(divide_up(target_size.x, coarsest * pyramid_texel),
                             divide_up(target_size.y, coarsest * pyramid_texel)) *
                       coarsest;
    pyramid_ = graph_.image({.size = size, .format = gpu::Format::r32_float, .mips = pyramid_mips});
    const auto mip = [&](uint level) { return gpu::mip_of(pyramid_, level); };
    graph_.dispatch(kernels_.pyramid, size,
                    {frame_,
                     constants_,
                     {},
                     {},
                     {},
                     {},
                     {},
                     {},
                     {},
                     target_,
                     mip(0),
                     mip(1),
                     mip(2),
                     mip(3),
                     mip(4)});
  }

  void give_orders() {
    const uvec3 capacities{view_.list_capacity, view_.list_capacity, view_.patch_capacity};
    orders_ = graph_.buffer(sizeof(uvec4) * list_count);
    graph_.dispatch(painter_.orders_, list_count, {wood_.tally, orders_},
                    ListLimits{capacities, round_.number, painter_.lanes_});
  }

  void work_through(const gpu::Pipeline& kernel, uint list, gpu::Buffer items,
                    gpu::Buffer patches = {}) {
    round_.list = list;
    graph_.dispatch_indirect(
        kernel, orders_, sizeof(uvec4) * list,
        {frame_,
         constants_,
         words(wood_.plantings),
         rows(&Stock::species_rows),
         wood_.spins,
         rows(&Stock::corner_rows),
         rows(&Stock::facet_rows),
         {graph_.import(wood_.stock->color_swatches), gpu::Sampler::mipmapped_repeat},
         atlas(baker::shape_map),
         target_,
         words(items),
         orders_,
         wood_.tally,
         patches,
         gpu::nearest(pyramid_)},
        round_);
  }

  const WoodPainter& painter_;
  const Kernels& kernels_;
  gpu::FrameGraph& graph_;
  const ShownWood& wood_;
  const WoodView& view_;
  gpu::Buffer frame_;
  gpu::Buffer constants_;
  gpu::Binding target_;
  Round round_{};
  gpu::Image pyramid_;
  gpu::Buffer orders_;
};

WoodPainter::WoodPainter(gpu::Device& device, const QualitySettings& quality)
    : largest_buffer_(device.info().max_buffer_binding),
      lanes_(lanes_on(device.info(), quality)),
      orders_(device.compute(shaders::wood_orders_comp)),
      begin_(device.compute(shaders::wood_begin_comp)),
      resolve_(device.compute(shaders::wood_resolve_comp)) {
  const uint deals_strips = quality.defers_materials ? 1 : 0;
  const auto worker = [&](const gpu::ShaderCode& code, uint list) {
    return device.compute(code, {lanes_[static_cast<int>(list)], deals_strips});
  };
  camera_ = {
      device.compute(shaders::wood_pyramid_comp), worker(shaders::wood_cull_comp, batch_list),
      worker(shaders::wood_batches_comp, batch_list),
      worker(shaders::wood_patches_comp, patch_list), worker(shaders::wood_cards_comp, card_list)};
  sun_ = {device.compute(shaders::wood_sun_pyramid_comp),
          worker(shaders::wood_sun_cull_comp, batch_list),
          worker(shaders::wood_sun_batches_comp, batch_list),
          worker(shaders::wood_sun_patches_comp, patch_list),
          worker(shaders::wood_sun_cards_comp, card_list)};
}

void WoodPainter::cast_shadows(const PassContext& context, const ShownWood& wood,
                               gpu::Image atlas) const {
  const WoodView view = sun_view_of(wood, context.view, atlas.size.y);
  Drawing drawing(*this, sun_, context, wood, view, atlas);
  drawing.draw({.ranges = {0.0F, infinity}, .number = most_rounds - 1}, atlas.size,
               context.view.cascade_count, {"trees.mesh shadows", "trees.imposter shadows"});
}

WoodView WoodPainter::draw(const PassContext& context, const ShownWood& wood,
                           const GBuffer& gbuffer) const {
  gpu::FrameGraph& graph = context.graph;
  const uvec2 size = gbuffer.depth.size;
  const std::size_t key_bytes = sizeof(uvec2) * size.x * (size.y + column_step);
  if (key_bytes > largest_buffer_) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "imposter.too-large",
                           .cause = fmt::format("this device cannot draw models at {} by {}, which "
                                                "is what the picture is shaded at",
                                                size.x, size.y),
                           .remedy = "lower --size or --quality"});
  }
  const WoodView view = camera_view_of(wood, context.view, size);
  const gpu::Buffer keys = graph.buffer(key_bytes);
  graph.pass("trees.cull");
  graph.dispatch(begin_, size, {context.view_buffer, gpu::nearest(gbuffer.depth), keys});
  Drawing drawing(*this, camera_, context, wood, view, keys);
  graph.fill(wood.tally, 0);
  Round round{};
  for (const float end : round_ends) {
    // A round that would be all but empty is left to the next.
    if (end > wood.record->above_land) {
      round.ranges = {round.ranges.y, end};
      drawing.draw(round, size, 1, {"trees.meshes", "trees.imposters"});
      ++round.number;
    }
  }
  graph.pass("trees.resolve");
  drawing.resolve(keys, gbuffer);
  return view;
}

}  // namespace cantrip::imposter
