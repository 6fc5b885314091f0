#include "render/effects/blender.hpp"

#include <array>

#include "render/shaders.hpp"

namespace cantrip {
namespace {

using gpu::Format;

static_assert(sizeof(PrimitiveOutline) == 4 * sizeof(vec4), "outline.glsl reads it by rows");
static_assert(sizeof(PrimitiveSurface) == 3 * sizeof(vec4), "outline.glsl reads it by rows");
static_assert(sizeof(Stamp) == rows_per_stamp * sizeof(vec4), "shade.glsl reads it by rows");

/// Slabs shrink in a large picture, so that the tiles' summaries never hold more words than this.
constexpr uint most_summary_words = 1U << 23U;

constexpr std::array<uint, 6> quad_corners{0, 1, 2, 2, 1, 3};

/// The first of the two bindings of a BUFFER_READER of uvec4s.
gpu::Binding as_rows(gpu::Buffer buffer) {
  return {buffer, Format::rgba32_uint};
}

/// Likewise, of uints.
gpu::Binding as_words(gpu::Buffer buffer) {
  return {buffer, Format::r32_uint};
}

Slab what_slabs_share(const BlendJob& job, const EffectsTuning& tuning) {
  const uvec2 tile_size = tuning.tile_size();
  return {.picture_size = job.color.size,
          .tile_size = tile_size,
          .tiles = (job.color.size + tile_size - 1U) / tile_size,
          .shape_resolution = tuning.shape_resolution,
          .near_distance = job.near_distance};
}

uint primitives_per_slab(uint count, uvec2 tiles, const EffectsTuning& tuning) {
  const uint wanted = divide_up(std::min(count, tuning.slab_size), summary_word_primitives);
  const uint affordable = std::max(most_summary_words / (tiles.x * tiles.y), 1U);
  return std::min(wanted, affordable) * summary_word_primitives;
}

gpu::Pipeline stamp_kernel(gpu::Device& device, const EffectsTuning& tuning) {
  return device.compute(shaders::effects_stamp_comp,
                        {tuning.is_software, tuning.inking, tuning.has_coats});
}

gpu::Pipeline blend_kernel(gpu::Device& device, const EffectsTuning& tuning, bool is_veiled) {
  return device.compute(shaders::effects_blend_comp,
                        {tuning.is_software, tuning.shape_resolution, tuning.frays, is_veiled,
                         tuning.inking, tuning.has_coats, tuning.tile_threads.x,
                         tuning.tile_threads.y, tuning.thread_pixels.x, tuning.thread_pixels.y});
}

gpu::Pipeline quad_pipeline(gpu::Device& device, const EffectsTuning& tuning, bool is_veiled) {
  return device.raster({.vertex = shaders::effects_quad_vert,
                        .fragment = shaders::effects_quad_frag,
                        .color_formats = {Format::rgba16_float},
                        .blend = gpu::Blend::premultiplied,
                        .constants = {tuning.is_software, tuning.shape_resolution, tuning.frays,
                                      is_veiled, tuning.inking, tuning.has_coats}});
}

/// A slot must hold some image even where the shader never reads it.
gpu::Binding veil_slot(const BlendJob& job, gpu::Image image) {
  return gpu::nearest(image ? image : job.depth);
}

gpu::Buffer coat_rows_slot(const BlendJob& job) {
  return job.coats.rows ? job.coats.rows : job.list.surfaces;
}

gpu::Binding pool_slot(const BlendJob& job) {
  return job.coats.pool ? job.coats.pool_binding() : gpu::nearest(job.depth);
}

}  // namespace

Slabs::Slabs(gpu::FrameGraph& graph, const BlendJob& job, const EffectsTuning& tuning)
    : job_(job),
      common_(what_slabs_share(job, tuning)),
      size_(primitives_per_slab(job.list.count, common_.tiles, tuning)),
      stamps_(graph.buffer(size_ * sizeof(Stamp))),
      tile_bounds_(graph.buffer(size_ * sizeof(uvec2))) {}

Slab Slabs::operator[](uint number) const {
  Slab slab = common_;
  slab.first = number * size_;
  slab.count = std::min(size_, job_.list.count - slab.first);
  slab.number = number;
  slab.is_last = number + 1 == count() ? 1 : 0;
  slab.summary_words = divide_up(slab.count, summary_word_primitives);
  return slab;
}

void Slabs::make_stamps(gpu::FrameGraph& graph, const gpu::Pipeline& kernel,
                        const Slab& slab) const {
  graph.pass("effects.stamp");
  graph.dispatch(kernel, slab.summary_words * summary_word_primitives,
                 {{job_.sorted, Format::rg32_uint},
                  as_rows(job_.list.outlines),
                  job_.list.outlines,
                  as_rows(job_.list.surfaces),
                  job_.list.surfaces,
                  stamps_,
                  tile_bounds_,
                  as_rows(coat_rows_slot(job_)),
                  pool_slot(job_)},
                 slab);
}

TiledBlender::TiledBlender(gpu::Device& device, const EffectsTuning& tuning)
    : tuning_(tuning),
      stamp_(stamp_kernel(device, tuning)),
      mask_(device.compute(shaders::effects_mask_comp, {tuning.is_software})),
      bin_(device.compute(shaders::effects_bin_comp,
                          {tuning.is_software, tuning.tile_threads.x * tuning.tile_threads.y})),
      blend_(blend_kernel(device, tuning, false)),
      veiled_blend_(tuning.inking == inking_color ? blend_kernel(device, tuning, true) : blend_) {}

void TiledBlender::blend(gpu::FrameGraph& graph, const BlendJob& job) const {
  const Slabs slabs(graph, job, tuning_);
  const Slab largest = slabs[0];
  const uint tile_count = largest.tiles.x * largest.tiles.y;
  const uint lines = largest.tiles.x + largest.tiles.y;
  const gpu::Buffer masks = graph.buffer(lines * largest.summary_words * word_bits * sizeof(uint));
  const gpu::Buffer summaries = graph.buffer(tile_count * largest.summary_words * sizeof(uint));
  const gpu::Buffer states = graph.buffer(tile_count * sizeof(TileState));
  const gpu::Buffer queue_head = graph.buffer(sizeof(TileQueueHead));
  const gpu::Buffer queue = graph.buffer(tile_count * sizeof(uint));
  const gpu::Image carried =
      graph.image(slabs.count() > 1 ? job.color.size : uvec2(1), Format::rgba32_float);

  graph.pass("effects.bin");
  graph.fill(states, 0);
  for (uint number = 0; number < slabs.count(); ++number) {
    const Slab slab = slabs[number];
    slabs.make_stamps(graph, stamp_, slab);

    graph.pass("effects.bin");
    graph.dispatch(mask_, uvec2(lines, slab.summary_words * word_bits),
                   {as_rows(slabs.tile_bounds()), slabs.tile_bounds(), masks, queue_head}, slab);
    graph.dispatch(bin_, uvec3(slab.tiles.x, slab.summary_words, slab.tiles.y),
                   {as_rows(masks), masks, summaries, states, queue_head, queue}, slab);

    graph.pass("effects.blend");
    graph.dispatch_indirect(job.veils.color ? veiled_blend_ : blend_, queue_head, 0,
                            {as_rows(slabs.stamps()), slabs.stamps(), job.shapes, as_words(masks),
                             masks, as_words(summaries), summaries, as_words(queue), queue_head,
                             states, gpu::nearest(job.depth), carried, job.color,
                             veil_slot(job, job.veils.color), veil_slot(job, job.veils.depth),
                             as_rows(coat_rows_slot(job)), coat_rows_slot(job), pool_slot(job)},
                            slab);
  }
}

RasterBlender::RasterBlender(gpu::Device& device, const EffectsTuning& tuning)
    : tuning_(tuning),
      stamp_(stamp_kernel(device, tuning)),
      quads_(quad_pipeline(device, tuning, false)),
      veiled_quads_(tuning.inking == inking_color ? quad_pipeline(device, tuning, true) : quads_),
      quad_indices_(device.buffer(std::as_bytes(std::span(quad_corners)))) {}

void RasterBlender::blend(gpu::FrameGraph& graph, const BlendJob& job) const {
  const Slabs slabs(graph, job, tuning_);
  const gpu::Buffer indices = graph.import(quad_indices_);
  for (uint left = slabs.count(); left > 0; --left) {
    const Slab slab = slabs[left - 1];
    slabs.make_stamps(graph, stamp_, slab);

    graph.pass("effects.blend");
    graph.begin_raster({.colors = {job.color}, .clear = false});
    graph.draw(job.veils.color ? veiled_quads_ : quads_,
               {.count = quad_corners.size(), .instances = slab.count, .indices = indices},
               {{job.sorted, Format::rg32_uint},
                as_rows(job.list.outlines),
                job.list.outlines,
                as_rows(job.list.surfaces),
                job.list.surfaces,
                as_rows(slabs.stamps()),
                slabs.stamps(),
                job.shapes,
                gpu::nearest(job.depth),
                veil_slot(job, job.veils.color),
                veil_slot(job, job.veils.depth),
                as_rows(coat_rows_slot(job)),
                coat_rows_slot(job),
                pool_slot(job)},
               slab);
    graph.end_raster();
  }
}

}  // namespace cantrip
