#include "kits/imposter/gpu/wood_painter.hpp"

#include <fmt/core.h>

#include "core/error.hpp"
#include "kits/imposter/gpu/shaders.hpp"
#include "kits/imposter/gpu/wood_view.hpp"

namespace cantrip::imposter {
namespace {

constexpr int batch_pair = batch_lists / 2;
constexpr int card_pair = card_lists / 2;
constexpr int patch_pair = patch_lists / 2;

/// A GPU is quickest when its threads read neighbouring pixels together. A software device is when
/// none repeats another's setting up.
uvec4 lanes_on(const gpu::DeviceInfo& device) {
  if (!device.has_wide_atomics) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "imposter.no-atomics",
                           .cause = fmt::format("models are drawn with shaderBufferInt64Atomics, "
                                                "which {} lacks",
                                                device.name),
                           .remedy = "choose another device with --gpu"});
  }
  return device.is_software() ? uvec4(8, 1, 1, 0) : uvec4(drawing_group, 32, 16, 0);
}

uint small_facet_on(const gpu::DeviceInfo& device) {
  return device.is_software() ? 256 : 96;
}

gpu::Binding words(gpu::Buffer buffer) {
  return {buffer, gpu::Format::rgba32_uint};
}

}  // namespace

/// The work of one wood for the camera, or for all of the sun's cascades.
class WoodPainter::Drawing {
 public:
  Drawing(const WoodPainter& painter, const Kernels& kernels, const PassContext& context,
          const ShownWood& wood, const WoodView& view, gpu::Binding target, gpu::Buffer tally)
      : painter_(painter),
        kernels_(kernels),
        graph_(context.graph),
        wood_(wood),
        view_(view),
        frame_(context.view_buffer),
        constants_(graph_.upload_value(view)),
        target_(target),
        tally_(tally) {}

  /// `lists` of each pair are used. The two images of farthest depths are the camera's.
  void cull(uint lenses, uint lists, gpu::Image fine = {}, gpu::Image coarse = {}) {
    batches_ = graph_.buffer(sizeof(uvec4) * view_.list_capacity * lists);
    cards_ = graph_.buffer(batches_.size);
    graph_.fill(tally_, 0);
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
                     tally_,
                     batches_,
                     cards_,
                     gpu::nearest(fine),
                     gpu::nearest(coarse)});
    give_orders();
  }

  void draw_meshes(uint round) {
    const gpu::Buffer patches = graph_.buffer(sizeof(uvec4) * view_.patch_capacity);
    work_through(kernels_.batches, batch_lists + round, batches_, round * view_.list_capacity,
                 patches);
    give_orders();
    work_through(kernels_.patches, patch_lists + round, patches, 0);
  }

  void draw_imposters(uint round) {
    work_through(kernels_.cards, card_lists + round, cards_, round * view_.list_capacity);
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

  void give_orders() {
    const std::array<uvec4, 2> limits{
        uvec4(view_.list_capacity, view_.list_capacity, view_.patch_capacity, 0), painter_.lanes_};
    orders_ = graph_.buffer(sizeof(uvec4) * list_count);
    graph_.dispatch(painter_.orders_, list_count, {tally_, orders_}, limits);
  }

  void work_through(const gpu::Pipeline& kernel, uint list, gpu::Buffer items, uint first_item,
                    gpu::Buffer patches = {}) {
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
         tally_,
         patches},
        uvec2(list, first_item));
  }

  const WoodPainter& painter_;
  const Kernels& kernels_;
  gpu::FrameGraph& graph_;
  const ShownWood& wood_;
  const WoodView& view_;
  gpu::Buffer frame_;
  gpu::Buffer constants_;
  gpu::Binding target_;
  gpu::Buffer tally_;
  gpu::Buffer batches_;
  gpu::Buffer cards_;
  gpu::Buffer orders_;
};

WoodPainter::WoodPainter(gpu::Device& device)
    : largest_buffer_(device.info().max_buffer_binding),
      lanes_(lanes_on(device.info())),
      orders_(device.compute(shaders::wood_orders_comp)),
      begin_(device.compute(shaders::wood_begin_comp)),
      farthest_(device.compute(shaders::wood_farthest_comp)),
      resolve_(device.compute(shaders::wood_resolve_comp)) {
  const std::array batching{lanes_[batch_pair], small_facet_on(device.info())};
  camera_ = {device.compute(shaders::wood_cull_comp),
             device.compute(shaders::wood_batches_comp, batching),
             device.compute(shaders::wood_patches_comp, {lanes_[patch_pair]}),
             device.compute(shaders::wood_cards_comp, {lanes_[card_pair]})};
  sun_ = {device.compute(shaders::wood_sun_cull_comp),
          device.compute(shaders::wood_sun_batches_comp, batching),
          device.compute(shaders::wood_sun_patches_comp, {lanes_[patch_pair]}),
          device.compute(shaders::wood_sun_cards_comp, {lanes_[card_pair]})};
}

void WoodPainter::cast_shadows(const PassContext& context, const ShownWood& wood,
                               gpu::Image atlas) const {
  gpu::FrameGraph& graph = context.graph;
  const WoodView view = sun_view_of(*wood.record, context.view, atlas.size.y);
  graph.pass("trees.cull");
  Drawing drawing(*this, sun_, context, wood, view, atlas, graph.buffer(sizeof(WoodTally)));
  drawing.cull(context.view.cascade_count, 1);
  graph.pass("trees.mesh shadows");
  drawing.draw_meshes(0);
  graph.pass("trees.imposter shadows");
  drawing.draw_imposters(0);
}

WoodView WoodPainter::draw(const PassContext& context, const ShownWood& wood,
                           const GBuffer& gbuffer) const {
  gpu::FrameGraph& graph = context.graph;
  const uvec2 size = gbuffer.depth.size;
  const std::size_t key_bytes = sizeof(uvec2) * key_block * key_block *
                                divide_up(size.x, key_block) * divide_up(size.y, key_block);
  if (key_bytes > largest_buffer_) {
    throw Error(ErrorKind::missing_prerequisite,
                Diagnostic{.id = "imposter.too-large",
                           .cause = fmt::format("this device cannot draw models at {} by {}, which "
                                                "is what the picture is shaded at",
                                                size.x, size.y),
                           .remedy = "lower --size or --quality"});
  }
  const WoodView view = camera_view_of(*wood.record, context.view, size);
  const gpu::Buffer keys = graph.buffer(key_bytes);
  graph.pass("trees.cull");
  graph.dispatch(begin_, size, {gpu::nearest(gbuffer.depth), keys});
  Drawing drawing(*this, camera_, context, wood, view, keys, wood.tally);
  const gpu::Image farthest = farthest_of(graph, gbuffer.depth);
  drawing.cull(1, 2, farthest, farthest_of(graph, farthest));

  graph.pass("trees.near meshes");
  drawing.draw_meshes(0);
  graph.pass("trees.far meshes");
  drawing.draw_meshes(1);
  graph.pass("trees.imposters");
  drawing.draw_imposters(0);
  drawing.draw_imposters(1);
  graph.pass("trees.resolve");
  drawing.resolve(keys, gbuffer);
  return view;
}

gpu::Image WoodPainter::farthest_of(gpu::FrameGraph& graph, gpu::Image depths) const {
  const uvec2 size{divide_up(depths.size.x, farthest_ratio),
                   divide_up(depths.size.y, farthest_ratio)};
  const gpu::Image farthest = graph.image(size, gpu::Format::r32_float);
  graph.dispatch(farthest_, size, {gpu::nearest(depths), farthest});
  return farthest;
}

}  // namespace cantrip::imposter
