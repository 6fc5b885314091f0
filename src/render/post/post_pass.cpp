#include "render/post/post_pass.hpp"

#include "draw/haze.shared.h"
#include "render/post/grade.shared.h"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

/// Bloom halves until it is about this many texels high, so its reach is a share of the picture.
constexpr uint smallest_bloom_height = 16;
constexpr std::size_t most_bloom_levels = 10;

uvec2 divided(uvec2 size, uint divisor) {
  return (size + divisor - 1U) / divisor;
}

/// How many halvings a level of bloom lies below the finest that counts. Weighing levels by this,
/// and not by their number, makes the glow the same at any size and quality.
float bloom_depth(gpu::Image level) {
  constexpr float finest_height = 512.0F;
  return std::max(std::log2(finest_height / static_cast<float>(level.size.y)), 0.0F);
}

/// Warmer above 0 and cooler below it, at the same luminance.
vec3 white_balance(float temperature) {
  const vec3 gains = glm::exp2(vec3(0.45F, 0.0F, -0.7F) * temperature);
  return gains / luminance(gains);
}

GradeConstants grade_constants(const Frame& frame) {
  const Post& post = frame.settings.post;
  return {.exposure = post.exposure * white_balance(post.temperature),
          .bloom = post.bloom,
          .flash = frame.list.flash * post.flash,
          .haze = post.haze,
          .lift = post.lift,
          .contrast = post.contrast,
          .gain = post.gain,
          .saturation = post.saturation,
          .vignette = post.vignette,
          .aberration = post.aberration,
          .grain = post.grain,
          .grain_seed = frame.settings.grain_seed};
}

}  // namespace

PostPass::PostPass(gpu::Device& device, const QualitySettings& quality)
    : bloom_divisor_(quality.bloom_divisor),
      antialias_(device.compute(shaders::antialias_comp, {1 + 4 * quality.detail})),
      bloom_first_(device.compute(shaders::bloom_down_comp, {1})),
      bloom_down_(device.compute(shaders::bloom_down_comp, {0})),
      bloom_up_(device.compute(shaders::bloom_up_comp)),
      haze_(device.compute(shaders::haze_comp)),
      grade_(device.compute(shaders::grade_comp, {quality.detail > 0 ? 1U : 0U})) {}

gpu::Image PostPass::draw(const PassContext& context, gpu::Image color, gpu::Image depth) const {
  const gpu::Image smooth =
      context.frame.settings.post.antialias ? antialias(context, color) : color;
  const gpu::Image glow = bloom(context, smooth);
  const gpu::Image offsets = haze(context, depth);

  const gpu::Image display = context.graph.image(context.size, gpu::Format::rgba8_unorm);
  context.graph.pass("grade");
  context.graph.dispatch(grade_, display.size, {smooth, glow, offsets, display},
                         grade_constants(context.frame));
  return display;
}

gpu::Image PostPass::antialias(const PassContext& context, gpu::Image color) const {
  const gpu::Image smooth = context.graph.image(color.size, gpu::Format::rgba16_float);
  context.graph.pass("antialias");
  context.graph.dispatch(antialias_, color.size, {gpu::nearest(color), color, smooth});
  return smooth;
}

gpu::Image PostPass::bloom(const PassContext& context, gpu::Image color) const {
  gpu::FrameGraph& graph = context.graph;
  const Post& post = context.frame.settings.post;
  graph.pass("bloom");

  std::array<gpu::Image, most_bloom_levels> levels;
  levels[0] = graph.image(divided(color.size, bloom_divisor_), gpu::Format::rgba16_float);
  graph.dispatch(bloom_first_, levels[0].size, {color, levels[0]}, post.bloom_threshold);
  std::size_t last = 0;
  for (; last + 1 < levels.size() && levels[last].size.y >= 2 * smallest_bloom_height; ++last) {
    levels[last + 1] = graph.image(divided(levels[last].size, 2), gpu::Format::rgba16_float);
    graph.dispatch(bloom_down_, levels[last + 1].size, {levels[last], levels[last + 1]}, 0.0F);
  }
  for (; last > 0; --last) {
    const float above = last > 1 ? bloom_depth(levels[last - 2]) : 0.0F;
    graph.dispatch(bloom_up_, levels[last - 1].size, {levels[last], levels[last - 1]},
                   std::pow(post.bloom_spread, bloom_depth(levels[last - 1]) - above));
  }
  return levels[0];
}

gpu::Image PostPass::haze(const PassContext& context, gpu::Image depth) const {
  gpu::FrameGraph& graph = context.graph;
  const std::span<const HazeVolume> all = context.frame.list.all<HazeVolume>();
  // Of too many, the latest are kept.
  const auto volumes = all.last(std::min<std::size_t>(all.size(), max_haze_volumes));
  const uvec2 size = volumes.empty() ? uvec2(1) : divided(context.size, bloom_divisor_);

  const gpu::Image offsets = graph.image(size, gpu::Format::rg16_float);
  graph.pass("haze");
  graph.dispatch(haze_, size,
                 {context.view_buffer, gpu::nearest(depth), graph.upload(volumes), offsets},
                 static_cast<uint>(volumes.size()));
  return offsets;
}

}  // namespace cantrip
