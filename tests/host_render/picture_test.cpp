#include <gmock/gmock.h>

#include "host_render/game_scene.hpp"
#include "render/renderer.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

using HostPicture = Game;

/// A puff that is half in the open, and half behind the wall.
constexpr const char* puff = R"({"id": "puff", "type": "sprite", "offset": [0, 1.5, 8], "size": 3,
                                 "gradient": ["#ff8020"], "intensity": 3})";
constexpr vec3 open_side{-0.3F, 1.5F, 8.0F};
constexpr vec3 walled_side{0.3F, 1.5F, 8.0F};

constexpr const char* boulder = R"({"id": "boulder", "type": "mesh", "offset": [0, 1.5, 8],
                                    "size": 2})";

struct FormatCase {
  const char* name;
  VkFormat color;
  VkFormat depth;
};

/// Between them, these have every format of colour and of depth.
constexpr std::array<FormatCase, 7> format_cases{{
    {"half_d32", VK_FORMAT_R16G16B16A16_SFLOAT, VK_FORMAT_D32_SFLOAT},
    {"full_d32s8", VK_FORMAT_R32G32B32A32_SFLOAT, VK_FORMAT_D32_SFLOAT_S8_UINT},
    {"packed_d24s8", VK_FORMAT_B10G11R11_UFLOAT_PACK32, VK_FORMAT_D24_UNORM_S8_UINT},
    {"unorm_d24", VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_X8_D24_UNORM_PACK32},
    {"srgb_d16", VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_D16_UNORM},
    {"bgr_unorm_d32", VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_D32_SFLOAT},
    {"bgr_srgb_d32", VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_D32_SFLOAT},
}};

class HostFormat : public Game, public testing::WithParamInterface<FormatCase> {
 protected:
  void SetUp() override {
    scene.options.color_format = GetParam().color;
    scene.options.depth_format = GetParam().depth;
    if (!game.can_draw_depth(GetParam().depth)) {
      GTEST_SKIP() << "the device does not have this format";
    }
  }

  static constexpr std::array<HostDepth, 4> conventions{
      {{false, 40.0F}, {false, infinity}, {true, 40.0F}, {true, infinity}}};
};

class HostDepthFormat : public HostFormat {};
class HostColorFormat : public HostFormat {};

constexpr auto name_of_case = [](const auto& each) { return each.param.name; };
INSTANTIATE_TEST_SUITE_P(All, HostDepthFormat,
                         testing::ValuesIn(format_cases.begin(), format_cases.begin() + 5),
                         name_of_case);
INSTANTIATE_TEST_SUITE_P(All, HostColorFormat, testing::ValuesIn(format_cases), name_of_case);

/// In metres, as the ordinary renderer draws a list with no host.
std::vector<float> ordinary_depths(const GameScene& scene, const DrawList& list) {
  gpu::Device device(validated_options());
  Renderer ordinary(device, {.quality = Quality::low});
  gpu::FrameGraph graph;
  const Frame frame{.settings = {.camera = scene.view.camera}, .list = list};
  const gpu::Readback readback = graph.read_back(ordinary.draw(graph, frame, scene.size).depth);
  device.submit(graph);
  const std::span<const float> metres = device.result_as<float>(readback);
  return {metres.begin(), metres.end()};
}

TEST_P(HostDepthFormat, TheWallHidesAndSoftensAPuffUnderEachConvention) {
  // These face the camera, so their middles are 0.1 m from the wall, in front of it and behind.
  const auto by_wall = [&](float gap, float softness) {
    return played(R"({"id": "a", "type": "sprite", "size": 1, "blend": "add", "offset": [1, 2, )" +
                  std::to_string(GameScene::wall_z - gap) +
                  "], \"softness\": " + std::to_string(softness) + "}");
  };
  for (const HostDepth& convention : conventions) {
    SCOPED_TRACE(testing::Message() << convention.reversed << " " << convention.far_distance);
    scene.view.depth = convention;
    const Texels before = scene.texels();
    const Texels after = drawn(played(puff));
    EXPECT_GT(scene.color_at(after, scene.pixel_of(open_side)).r, 0.6F);
    EXPECT_TRUE(scene.is_same_color(before, after, scene.pixel_of(walled_side)));
    EXPECT_EQ(after.stencil, before.stencil);
    for (const uvec2 pixel : scene.pixels()) {
      ASSERT_EQ(scene.stored_depth_at(after, pixel), scene.stored_depth_at(before, pixel));
    }

    const uvec2 middle = scene.pixel_of({1.0F, 2.0F, GameScene::wall_z - 0.1F});
    const auto gain = [&](float gap, float softness) {
      return scene.color_at(drawn(by_wall(gap, softness)), middle).r -
             scene.color_at(before, middle).r;
    };
    const float hard = gain(0.1F, 0.0F);
    EXPECT_GT(hard, 0.3F);
    EXPECT_THAT(gain(0.1F, 0.3F) / hard, testing::AllOf(testing::Gt(0.1F), testing::Lt(0.8F)));
    EXPECT_EQ(gain(-0.1F, 0.0F), 0.0F);
  }
}

TEST_P(HostDepthFormat, AnOpaqueLayerWritesWhatTheHostsProjectionWould) {
  const DrawList list = played(boulder);
  static const std::vector<float> metres = ordinary_depths(scene, list);
  for (const HostDepth& convention : conventions) {
    SCOPED_TRACE(testing::Message() << convention.reversed << " " << convention.far_distance);
    scene.view.depth = convention;
    const Texels before = scene.texels();
    const Texels after = drawn(list);
    int shown = 0;
    int hidden = 0;
    for (const uvec2 pixel : scene.pixels()) {
      const float depth = metres[pixel.y * scene.size.x + pixel.x];
      const std::optional<vec3> point = scene.point_at(pixel);
      if (depth < (point ? scene.metres_to(*point) : 1e6F)) {
        ASSERT_NEAR(scene.stored_depth_at(after, pixel), scene.stored_depth_of(depth), 2e-5F);
        ++shown;
      } else {
        ASSERT_EQ(scene.stored_depth_at(after, pixel), scene.stored_depth_at(before, pixel));
        hidden += depth < 1e6F ? 1 : 0;
      }
    }
    EXPECT_GT(shown, 30);
    EXPECT_GT(hidden, 30);
    EXPECT_EQ(after.stencil, before.stencil);
  }
}

TEST_P(HostColorFormat, OnlyWhatAnEffectTouchesChangesAndAFaintOneLeavesNoEdge) {
  const Texels before = scene.texels();
  const Texels after = drawn(played(puff));
  const vec2 middle = scene.pixel_of({0.0F, 1.5F, 8.0F});
  for (const uvec2 pixel : scene.pixels()) {
    ASSERT_EQ(scene.color_at(after, pixel).a, scene.color_at(before, pixel).a);
    if (glm::distance(vec2(pixel), middle) > 20.0F) {
      ASSERT_TRUE(scene.is_same_color(before, after, pixel)) << pixel.x << " " << pixel.y;
    }
  }
  const vec4 orange = scene.color_at(after, scene.pixel_of(open_side));
  EXPECT_GT(orange.r, 0.6F);
  EXPECT_GT(orange.r, orange.b + 0.2F);

  // This is written over most of the picture, so what is read must come back as it was.
  const Texels veiled = drawn(played(R"({"id": "a", "type": "sprite", "offset": [0, 3, 1],
                                         "size": 12, "gradient": ["#000000"], "opacity": 0.002})"));
  for (const uvec2 pixel : scene.pixels()) {
    const vec4 change = glm::abs(scene.color_at(veiled, pixel) - scene.color_at(before, pixel));
    ASSERT_LT(std::max({change.r, change.g, change.b}), 1.01F / 255.0F)
        << pixel.x << " " << pixel.y;
  }
}

TEST_F(HostPicture, EveryStageAtHighQualityLeavesDistantPixelsTheirBits) {
  scene.options.quality = Quality::high;
  const std::array lamps{PointLight{{3.0F, -2.0F, 4.0F}, 30.0F, vec3(2.0F), 0.2F}};
  scene.view.lighting.points = lamps;
  scene.view.lighting.fog_distance = 50.0F;
  const DrawList list = played(R"(
      {"id": "a", "type": "mesh", "offset": [-4, 0.3, 8], "size": 0.8},
      {"id": "b", "type": "mark", "offset": [-4, 0, 8], "radius": 0.8},
      {"id": "c", "type": "light", "offset": [-4, 1, 8], "radius": 2},
      {"id": "d", "type": "haze", "offset": [-4, 0, 8], "radius": 0.8, "height": 1},
      {"id": "e", "type": "sprite", "offset": [-4, 1, 8], "refraction": 0.1})");
  const Texels before = scene.texels();
  const Texels after = drawn(list);
  const vec2 middle = scene.pixel_of({-4.0F, 0.3F, 8.0F});
  int changed = 0;
  for (const uvec2 pixel : scene.pixels()) {
    if (!scene.is_same_color(before, after, pixel)) {
      ASSERT_LT(glm::distance(vec2(pixel), middle), 22.0F) << pixel.x << " " << pixel.y;
      ++changed;
    }
  }
  EXPECT_GT(changed, 100);
}

}  // namespace
}  // namespace cantrip::test
