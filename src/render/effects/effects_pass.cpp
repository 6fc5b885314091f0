#include "render/effects/effects_pass.hpp"

#include "render/effects/shape_atlas.hpp"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// A coated primitive takes up to seven turns of lavapipe's 65,535.
constexpr uint software_slab_with_coats = 1U << 13U;

gpu::Texture make_shape_texture(gpu::Device& device, uint resolution) {
  const ShapeAtlas atlas = bake_shapes(resolution);
  return device.texture({.size = atlas.layer_size,
                         .format = gpu::Format::rgba8_unorm,
                         .kind = gpu::ImageKind::array,
                         .layers = shape_layers},
                        std::as_bytes(std::span(atlas.texels)));
}

}  // namespace

EffectsTuning effects_tuning(const gpu::DeviceInfo& device, const QualitySettings& quality) {
  EffectsTuning tuning;
  tuning.shape_resolution = quality.detail >= 2 ? 256 : 128;
  tuning.frays = quality.detail >= 1;
  if (device.is_software()) {
    tuning.is_software = true;
    tuning.tile_threads = {8, 1};
    tuning.thread_pixels = {1, 4};
    // lavapipe ends a thread's loops after 65,535 turns in all, and a primitive takes two.
    tuning.slab_size = 1U << 14U;
  }
  return tuning;
}

EffectsPass::EffectsPass(gpu::Device& device, EffectsPath path, const QualitySettings& quality)
    : EffectsPass(device, path, effects_tuning(device.info(), quality)) {}

EffectsPass::EffectsPass(gpu::Device& device, EffectsPath path, const EffectsTuning& tuning)
    : device_(device),
      path_(path),
      tuning_(tuning),
      capacity_(primitive_capacity(device.info())),
      shapes_(make_shape_texture(device, tuning.shape_resolution)),
      sort_(device) {
  blender_for(inking_color, /*has_coats=*/false);
}

gpu::Image EffectsPass::draw(const PassContext& context,
                             std::span<const std::unique_ptr<RenderFeature>> features,
                             gpu::Image color, gpu::Image depth, const Veils& veils) {
  gpu::FrameGraph& graph = context.graph;
  if (context.coats.are_expected) {
    make_ready_for_coats();
  }
  const PrimitiveList list = gather(context, features);
  last_job_ = {.list = list,
               .color = color,
               .depth = depth,
               .near_distance = context.view.near_distance,
               .veils = veils,
               .coats = context.coats};
  if (list.count > 0) {
    graph.pass("effects.sort");
    last_job_.sorted = sort_.sort(graph, list.keys, list.count);
    last_job_.shapes = graph.import(shapes_);
    if (context.coats.any_refracts) {
      last_job_.color = refract(graph);
    }
    blend(graph, last_job_, inking_color);
  }
  return last_job_.color;
}

void EffectsPass::make_ready_for_coats() {
  if (!refract_) {
    blender_for(inking_color, /*has_coats=*/true);
    blender_for(inking_bend, /*has_coats=*/true);
    refract_ = device_.compute(shaders::refract_comp);
  }
}

/// Shifts add up in any order, so they are summed first, and the scene is then moved once.
gpu::Image EffectsPass::refract(gpu::FrameGraph& graph) {
  const gpu::Image bends = draw_again(graph, inking_bend);
  const gpu::Image refracted = graph.image(bends.size, gpu::Format::rgba16_float);
  graph.pass("effects.refract");
  graph.dispatch(refract_.value(), bends.size,
                 {gpu::nearest(bends), last_job_.color, gpu::nearest(last_job_.depth), refracted});
  return refracted;
}

gpu::Image EffectsPass::draw_again(gpu::FrameGraph& graph, uint inking) {
  BlendJob job = last_job_;
  job.color = graph.image(job.color.size, gpu::Format::rgba16_float);
  job.veils = {};
  graph.fill(job.color, vec4(0.0F));
  if (job.list.count > 0) {
    blend(graph, job, inking);
  }
  return job.color;
}

const EffectsPass::Blender& EffectsPass::blender_for(uint inking, bool has_coats) {
  const std::pair key(inking, has_coats);
  if (!blenders_.contains(key)) {
    EffectsTuning tuning = tuning_;
    tuning.inking = inking;
    tuning.has_coats = has_coats;
    if (has_coats && tuning.is_software) {
      tuning.slab_size = std::min(tuning.slab_size, software_slab_with_coats);
    }
    blenders_.emplace(key, path_ == EffectsPath::tiled ? Blender(TiledBlender(device_, tuning))
                                                       : Blender(RasterBlender(device_, tuning)));
  }
  return blenders_.at(key);
}

void EffectsPass::blend(gpu::FrameGraph& graph, const BlendJob& job, uint inking) {
  // The debug views show outlines alone, whatever is in them.
  const bool has_coats = job.coats.count > 0 && (inking == inking_color || inking == inking_bend);
  std::visit([&](const auto& blender) { blender.blend(graph, job); },
             blender_for(inking, has_coats));
}

PrimitiveList EffectsPass::gather(const PassContext& context,
                                  std::span<const std::unique_ptr<RenderFeature>> features) {
  std::uint64_t wanted = 0;
  feature_counts_.clear();
  for (const auto& feature : features) {
    wanted += feature_counts_.emplace_back(feature->primitive_count(context));
  }
  const auto count = static_cast<uint>(std::min<std::uint64_t>(wanted, capacity_));
  dropped_ = wanted - count;
  if (count == 0) {
    return {};
  }

  gpu::FrameGraph& graph = context.graph;
  graph.pass("effects.emit");
  const PrimitiveList list{
      .header = graph.upload_value(PrimitiveHeader{.picture_size = context.size, .count = count}),
      .keys = graph.buffer(count * sizeof(uint)),
      .outlines = graph.buffer(count * sizeof(PrimitiveOutline)),
      .surfaces = graph.buffer(count * sizeof(PrimitiveSurface)),
      .count = count};
  uint first = 0;
  for (std::size_t index = 0; index < features.size(); ++index) {
    const uint room = std::min(feature_counts_[index], count - first);
    if (room > 0) {
      features[index]->emit_primitives(context, list, first);
    }
    first += room;
  }
  return list;
}

}  // namespace cantrip
