#pragma once

#include <gtest/gtest.h>

#include <glm/gtc/packing.hpp>

#include "assets/image.hpp"
#include "gpu/device.hpp"

namespace cantrip::test {

/// The validation layers are on, and any message from them fails the running test.
inline gpu::DeviceOptions validated_options() {
  return {.on_validation_message = [](std::string_view message) { ADD_FAILURE() << message; }};
}

/// Submits a graph, and returns one of its rgba16_float images.
inline HdrImage read_linear(gpu::Device& device, gpu::FrameGraph& graph, gpu::Image image) {
  const gpu::Readback readback = graph.read_back(image);
  device.submit(graph);
  HdrImage result{.size = image.size};
  for (const std::uint64_t texel : device.result_as<std::uint64_t>(readback)) {
    result.pixels.push_back(glm::unpackHalf4x16(texel));
  }
  return result;
}

/// Submits a graph, and returns one of its rgba8 images.
inline Bitmap read_display(gpu::Device& device, gpu::FrameGraph& graph, gpu::Image image) {
  const gpu::Readback readback = graph.read_back(image);
  device.submit(graph);
  const std::span<const Rgba8> texels = device.result_as<Rgba8>(readback);
  return {.size = image.size, .pixels = {texels.begin(), texels.end()}};
}

}  // namespace cantrip::test
