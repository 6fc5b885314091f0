#include "host_render/game_scene.hpp"

namespace cantrip::test {
namespace {

using HostLight = Game;

constexpr const char* ball = R"({"id": "a", "type": "mesh", "offset": [-2, 2, 8], "size": 2})";
constexpr vec3 ball_middle{-2.0F, 2.0F, 8.0F};

TEST_F(HostLight, ALightAddsWhatAMattFloorWouldShowUnlessItIsTurnedOff) {
  const DrawList list = played(R"({"id": "a", "type": "light", "offset": [-3, 2, 8],
                                   "intensity": 4, "radius": 1000, "sourceRadius": 0})");
  const Texels before = scene.texels();
  const uvec2 beneath = scene.pixel_of({-3.0F, 0.0F, 8.0F});
  const float gain = scene.color_at(drawn(list), beneath).g - scene.color_at(before, beneath).g;
  EXPECT_NEAR(gain, scene.albedo * 4.0F / (2.0F * 2.0F), 0.015F);

  scene.view.takes_light = false;
  EXPECT_TRUE(drawn(list) == before);
}

TEST_F(HostLight, AnOpaqueLayerShadesTheFloorFromTheSunUnlessThatIsTurnedOff) {
  const DrawList list = played(R"({"id": "a", "type": "mesh", "offset": [-5, 2.1, 7], "size": 2})");
  const HostLighting& light = scene.view.lighting;
  const uvec2 shadow = scene.pixel_of(vec3(-5.0F, 2.1F, 7.0F) - 3.0F * light.toward_sun);
  EXPECT_NEAR(scene.color_at(drawn(list), shadow).r, scene.albedo * light.sky.r, 0.01F);

  scene.view.takes_shadows = false;
  EXPECT_TRUE(scene.is_same_color(drawn(list), scene.texels(), shadow));
}

TEST_F(HostLight, LitLayersTakeEachOfTheHostsLights) {
  const std::array lists{
      played(R"({"id": "a", "type": "mesh", "offset": [-2, 3.5, 8], "size": 2})"),
      played(R"({"id": "a", "type": "sprite", "offset": [-2, 3.5, 8], "size": 2, "lit": true})")};
  const HdrImage black{.size = scene.size,
                       .pixels = std::vector(scene.pixels().size(), vec4(0.0F))};
  scene.painted = &black;
  HostLighting& light = scene.view.lighting;
  const HostLighting dark{light.toward_sun, vec3(0.0F), vec3(0.0F), vec3(0.0F)};
  for (const DrawList& list : lists) {
    const auto seen_under = [&](auto HostLighting::* member, auto value) {
      light = dark;
      light.*member = value;
      const vec3 seen = scene.color_at(drawn(list), scene.pixel_of({-2.0F, 3.5F, 8.0F}));
      return glm::ivec3(glm::greaterThan(seen, vec3(0.005F)));
    };
    const std::array lamps{
        PointLight{list.local({-2.0, 4.0, 5.0}), 20.0F, {0.0F, 0.0F, 9.0F}, 0.1F}};
    EXPECT_EQ(seen_under(&HostLighting::sun, vec3(0.0F)), glm::ivec3(0));
    EXPECT_EQ(seen_under(&HostLighting::sun, vec3(1.0F, 0.0F, 0.0F)), glm::ivec3(1, 0, 0));
    EXPECT_EQ(seen_under(&HostLighting::sky, vec3(0.0F, 1.0F, 0.0F)), glm::ivec3(0, 1, 0));
    EXPECT_EQ(seen_under(&HostLighting::ground, vec3(1.0F, 1.0F, 0.0F)), glm::ivec3(1, 1, 0));
    EXPECT_EQ(stats.lights, 0U);
    EXPECT_EQ(seen_under(&HostLighting::points, std::span(lamps)), glm::ivec3(0, 0, 1));
    EXPECT_EQ(stats.lights, 1U);
  }
}

TEST_F(HostLight, APanoramaTakesThePlaceOfTheSkyAndTheGround) {
  static const HdrImage green{.size = {4, 2},
                              .pixels = std::vector(8, vec4(0.0F, 1.0F, 0.0F, 1.0F))};
  scene.options.sky = &green;
  scene.view.lighting.sun = vec3(0.0F);
  const vec3 seen = scene.color_at(drawn(played(ball)), scene.pixel_of(ball_middle));
  EXPECT_GT(seen.g, 0.05F);
  EXPECT_EQ(seen.r + seen.b, 0.0F);
}

TEST_F(HostLight, TheHostsFogVeilsALayerByItsDistance) {
  const DrawList list = played(ball);
  const uvec2 middle = scene.pixel_of(ball_middle);
  const vec3 clear = scene.color_at(drawn(list), middle);

  // The ball's near side is this far off, so 1 / e of its light gets through.
  const vec3 fog(0.0F, 0.0F, 2.0F);
  scene.view.lighting.fog_color = fog;
  scene.view.lighting.fog_distance =
      glm::distance(vec3(scene.view.camera.placement.position), ball_middle) - 1.0F;
  const vec3 expected = glm::mix(fog, clear, std::exp(-1.0F));
  EXPECT_LT(glm::distance(vec3(scene.color_at(drawn(list), middle)), expected), 0.08F);
}

TEST_F(HostLight, AHigherQualityDarkensTheFloorAtAnOpaqueLayersFoot) {
  scene.view.lighting.sun = vec3(0.0F);
  const DrawList list = played(R"({"id": "a", "type": "mesh", "offset": [-2, 0.5, 3], "size": 2})");
  const Texels before = scene.texels();
  const auto darkened_floor = [&] {
    const Texels after = drawn(list);
    return std::ranges::count_if(scene.pixels(), [&](uvec2 pixel) {
      return scene.stored_depth_at(after, pixel) == scene.stored_depth_at(before, pixel) &&
             scene.color_at(after, pixel).g < 0.97F * scene.color_at(before, pixel).g;
    });
  };
  EXPECT_EQ(darkened_floor(), 0);
  scene.options.quality = Quality::high;
  const auto occluded = darkened_floor();
  EXPECT_GT(occluded, 20);

  // The layer's own occlusion is blurred, which still reaches a pixel or so beyond its edge.
  scene.view.takes_shadows = false;
  EXPECT_LT(darkened_floor(), occluded / 5);
}

TEST_F(HostLight, AMarkDrapesOverASlopeThatOnlyTheDepthTellsOf) {
  scene.has_wall = false;
  scene.floor_slope = 0.4F;
  const Texels before = scene.texels();
  const Texels after = drawn(played(R"({"id": "a", "type": "mark", "offset": [0, 0, 8],
                                        "radius": 3, "reach": 3, "intensity": 0})"));
  float lowest = 0.0F;
  float highest = 0.0F;
  for (const uvec2 pixel : scene.pixels()) {
    if (scene.color_at(after, pixel).r < 0.7F * scene.color_at(before, pixel).r) {
      const vec3 point = scene.point_at(pixel).value_or(vec3(infinity));
      ASSERT_LT(std::hypot(point.x, point.z - 8.0F), 4.0F);
      lowest = std::min(lowest, point.y);
      highest = std::max(highest, point.y);
    }
  }
  EXPECT_LT(lowest, -0.7F);
  EXPECT_GT(highest, 0.7F);
}

TEST_F(HostLight, AMarkLandsOnTheFloorAndNotOnTheWall) {
  const Texels before = scene.texels();
  const Texels after = drawn(played(R"({"id": "a", "type": "mark", "offset": [0, 0, 4],
                                        "radius": 3, "intensity": 0})"));
  const uvec2 floor = scene.pixel_of({-0.4F, 0.0F, 4.5F});
  EXPECT_LT(scene.color_at(after, floor).r, 0.5F * scene.color_at(before, floor).r);
  EXPECT_TRUE(scene.is_same_color(before, after, scene.pixel_of({0.5F, 0.4F, GameScene::wall_z})));
}

TEST_F(HostLight, HazeMovesTheHostsEdgesByAsMuchAsIsAskedFor) {
  const DrawList list = played(R"({"id": "a", "type": "haze", "offset": [0, 1, 2], "radius": 1.5,
                                   "strength": 0.5})");
  const Texels before = scene.texels();
  const Texels after = drawn(list);
  const auto crosses_edge = [&](uvec2 pixel) {
    return std::abs(scene.color_at(after, pixel).b - scene.color_at(before, pixel).b) > 0.2F;
  };
  EXPECT_GT(std::ranges::count_if(scene.pixels(), crosses_edge), 5);

  scene.view.haze = 0.0F;
  EXPECT_TRUE(drawn(list) == before);
}

TEST_F(HostLight, ABrighterHostGetsTheSamePictureScaled) {
  scene.options.color_format = VK_FORMAT_R32G32B32A32_SFLOAT;
  scene.options.depth_format = VK_FORMAT_D32_SFLOAT_S8_UINT;
  const DrawList list = played(std::string(ball) + R"(,
      {"id": "b", "type": "light", "offset": [-3, 1, 5], "intensity": 4},
      {"id": "c", "type": "sprite", "offset": [-3, 0.6, 5], "blend": "add", "intensity": 3})");
  const Texels plain = drawn(list);
  constexpr float scale = 131072.0F;  // As in daylight, in physical units.
  scene.view.brightness = scale;
  for (vec3* light :
       {&scene.view.lighting.sun, &scene.view.lighting.sky, &scene.view.lighting.ground}) {
    *light *= scale;
  }
  const Texels bright = drawn(list);
  for (const uvec2 pixel : scene.pixels()) {
    if (pixel.y > scene.size.y / 3) {  // The sky above is no brighter.
      const float expected = scale * scene.color_at(plain, pixel).g;
      ASSERT_NEAR(scene.color_at(bright, pixel).g, expected, 0.01F * expected);
    }
  }
}

}  // namespace
}  // namespace cantrip::test
