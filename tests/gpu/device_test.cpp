#include <gmock/gmock.h>

#include "core/error.hpp"
#include "support/gpu.hpp"
#include "tests/gpu/shaders.hpp"

namespace cantrip::gpu {
namespace {

TEST(Reflection, ReadsSlotsAndASpecialisedGroupSize) {
  ShaderInterface layout;
  reflect(shaders::square_values_comp, std::array{16U}, layout);
  EXPECT_EQ(layout.group_size, uvec3(16, 1, 1));
  ASSERT_EQ(layout.slots.size(), 3);
  EXPECT_EQ(layout.slots[0].kind, SlotKind::texel_buffer);
  EXPECT_FALSE(layout.slots[0].writes);
  EXPECT_EQ(layout.slots[1].kind, SlotKind::unused);
  EXPECT_EQ(layout.slots[2].kind, SlotKind::storage_buffer);
  EXPECT_TRUE(layout.slots[2].writes);
  EXPECT_FALSE(layout.slots[2].reads);
}

TEST(DeviceChoice, PrefersTheMostCapableDeviceThatWillRun) {
  const std::vector<DeviceInfo> devices{
      {.index = 0, .kind = DeviceKind::software},
      {.index = 1, .kind = DeviceKind::discrete, .unusable_because = "is too old"},
      {.index = 2, .kind = DeviceKind::integrated}};
  EXPECT_EQ(choose_device(devices, std::nullopt).index, 2);
  EXPECT_EQ(choose_device(devices, 0).index, 0);
  EXPECT_THAT(
      [&] { choose_device(devices, 1); },
      ::testing::Throws<Error>(::testing::Property(&Error::kind, ErrorKind::missing_prerequisite)));
  EXPECT_THAT([&] { choose_device(devices, 3); },
              ::testing::Throws<Error>(::testing::Property(&Error::kind, ErrorKind::bad_input)));
}

TEST(Device, RunsDependentDispatchesFrameAfterFrame) {
  Device device(test::validated_options());
  const Pipeline square = device.compute(shaders::square_values_comp, {4});
  FrameGraph graph;
  Readback readback;
  for (uint frame = 0; frame < 4; ++frame) {
    graph.clear();
    graph.pass("squares");
    Buffer values = graph.upload<uint>(std::array{0U, 1U, 2U, frame});
    for (int round = 0; round < 2; ++round) {
      const Buffer squares = graph.buffer(values.size);
      graph.dispatch(square, 4U, {{values, Format::r32_uint}, {}, squares}, 1U);
      values = squares;
    }
    readback = graph.read_back(values);
    device.submit(graph);
  }
  const std::span<const uint> result = device.result_as<uint>(readback);
  EXPECT_THAT(std::vector(result.begin(), result.end()), ::testing::ElementsAre(2, 5, 26, 101));
  EXPECT_EQ(device.stats().dispatches, 2);
  ASSERT_EQ(device.stats().passes.size(), 1);
  EXPECT_GT(device.stats().passes[0].milliseconds, 0.0);
}

TEST(Device, ATextureKeepsItsTexelsAndScalesDownToTheirMean) {
  Device device(test::validated_options());
  const std::array texels{Rgba8(0), Rgba8(200), Rgba8(200), Rgba8(0)};
  const Texture texture = device.texture({.size = {2, 2}, .format = Format::rgba8_unorm, .mips = 2},
                                         std::as_bytes(std::span(texels)));
  FrameGraph graph;
  const Image mean = graph.image({1, 1}, Format::rgba8_unorm);
  graph.blit(graph.import(texture), mean, {.size = mean.size});
  EXPECT_NEAR(test::read_display(device, graph, mean).at(0, 0).r, 100, 1);
}

}  // namespace
}  // namespace cantrip::gpu
