#include "capture/offscreen.hpp"

#include <glm/gtc/packing.hpp>

namespace cantrip {

Offscreen::Offscreen(gpu::Device& device, const RendererOptions& options)
    : device_(device), renderer_(device, options) {}

template <typename Texel>
std::span<const Texel> Offscreen::draw(const Frame& frame, uvec2 size, gpu::Image Picture::* image,
                                       const Overlay& overlay) {
  graph_.clear();
  const Picture picture = renderer_.draw(graph_, frame, size);
  if (overlay) {
    overlay(graph_, picture.*image);
  }
  const gpu::Readback readback = graph_.read_back(picture.*image);
  device_.submit(graph_);
  return device_.result_as<Texel>(readback);
}

Bitmap Offscreen::display(const Frame& frame, uvec2 size, const Overlay& overlay) {
  const std::span<const Rgba8> texels = draw<Rgba8>(frame, size, &Picture::display, overlay);
  return {.size = size, .pixels = {texels.begin(), texels.end()}};
}

HdrImage Offscreen::linear(const Frame& frame, uvec2 size) {
  const std::span<const std::uint64_t> halves = draw<std::uint64_t>(frame, size, &Picture::linear);
  HdrImage image{.size = size};
  image.pixels.reserve(halves.size());
  for (const std::uint64_t texel : halves) {
    // The picture is opaque, whatever the renderer keeps in its fourth channel.
    image.pixels.emplace_back(vec3(glm::unpackHalf4x16(texel)), 1.0F);
  }
  return image;
}

Matte Offscreen::matte(const Frame& frame, uvec2 size) {
  graph_.clear();
  const Picture picture = renderer_.draw(graph_, frame, size);
  const gpu::Readback light = graph_.read_back(picture.linear);
  const gpu::Readback cover = graph_.read_back(picture.matte);
  device_.submit(graph_);

  const std::span<const std::uint64_t> halves = device_.result_as<std::uint64_t>(light);
  const std::span<const vec4> covers = device_.result_as<vec4>(cover);
  Matte result{.color = {.size = size}, .normals = {.size = size}};
  result.color.pixels.reserve(halves.size());
  result.normals.pixels.assign(covers.begin(), covers.end());
  for (std::size_t index = 0; index < halves.size(); ++index) {
    result.color.pixels.emplace_back(vec3(glm::unpackHalf4x16(halves[index])), covers[index].w);
  }
  return result;
}

}  // namespace cantrip
