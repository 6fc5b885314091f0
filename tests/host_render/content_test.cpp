#include "core/files.hpp"
#include "host_render/game_scene.hpp"
#include "host_render/host_frame.hpp"
#include "layers/features.hpp"
#include "render/renderer.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

using HostContent = Game;

// The host's scene is the ordinary renderer's own empty stage: a plain floor under an even sky.
TEST_F(HostContent, AgreesWithTheOrdinaryRenderer) {
  const HdrImage sky{.size = {4, 2}, .pixels = std::vector(8, vec4(0.2F))};
  scene.view.lighting.sky = scene.view.lighting.ground = vec3(0.2F);
  scene.has_wall = false;
  scene.view.haze = 0.0F;
  scene.view.depth.reversed = true;
  scene.view.lighting.toward_sun = {1.0F, 1.0F, 0.0F};
  scene.view.lighting.fog_color = vec3(0.1F);
  scene.view.lighting.fog_distance = 60.0F;

  Frame frame{.settings = {.camera = scene.view.camera,
                           .lighting = {.sun_azimuth = 90.0F,
                                        .sun_elevation = 45.0F,
                                        .sun_color = {vec4(scene.view.lighting.sun, 1.0F)},
                                        .sun_intensity = 1.0F,
                                        .rim_intensity = 0.0F,
                                        .ambient = 1.0F,
                                        .zenith_color = {vec4(0.1F)},
                                        .fog_color = {vec4(0.1F)},
                                        .fog_distance = 60.0F},
                           .floor = {.color = {vec4(scene.albedo)},
                                     .stone_size = 1000.0F,
                                     .joint_width = 0.0F,
                                     .variation = 0.0F,
                                     .relief = 0.0F,
                                     .roughness = 0.8F},
                           .has_floor = true}};
  frame.list.clear(scene.view.camera.placement.position);
  gpu::Device device(validated_options());
  Renderer ordinary(device, {.quality = Quality::low, .features = layer_features(), .sky = &sky});
  const auto picture = [&] {
    gpu::FrameGraph graph;
    return read_linear(device, graph, ordinary.draw(graph, frame, scene.size).linear);
  };
  const HdrImage stage = picture();
  scene.painted = &stage;
  const auto shown = [](vec3 light) { return glm::sqrt(light / (light + 1.0F)); };
  for (const auto& [name, seconds] : {std::pair("effects/pyre", 2.0),
                                      {"effects/kraken", 2.0},
                                      {"effects/sphere", 2.0},
                                      {"library/explosion", 0.9}}) {
    const DrawList list = shipped(name, seconds);
    frame.list = list;
    frame.list.shake_offset = frame.list.shake_angles = vec3(0.0F);
    const HdrImage expected = picture();
    const Texels after = drawn(list);
    float error = 0.0F;
    float effect = 0.0F;
    for (const uvec2 pixel : scene.pixels()) {
      const vec3 wanted = shown(expected.at(pixel.x, pixel.y));
      error += glm::distance(shown(scene.color_at(after, pixel)), wanted);
      effect += glm::distance(shown(stage.at(pixel.x, pixel.y)), wanted);
    }
    EXPECT_GT(effect, 50.0F) << name;
    // The sphere's dark platform keeps the floor's own roughness, which a host does not tell.
    EXPECT_LT(error, (Path(name).stem() == "sphere" ? 0.1F : 0.03F) * effect) << name;
  }
}

TEST_F(HostContent, EveryShippedEffectShowsAndLeavesEveryPixelFinite) {
  scene.has_wall = false;
  scene.size = {96, 54};
  const Texels before = scene.texels();
  int effects = 0;
  for (const std::string folder : {"effects", "library"}) {
    for (const auto& file : std::filesystem::directory_iterator(Path(CONTENT_FOLDER) / folder)) {
      if (file.path().extension() != ".json") {
        continue;
      }
      const std::string name = folder + "/" + file.path().stem().stem().string();
      bool has_shown = false;
      for (const double seconds : {1.5, 0.5, 0.05}) {
        const Texels after = drawn(shipped(name, seconds));
        for (const uvec2 pixel : scene.pixels()) {
          const vec4 color = scene.color_at(after, pixel);
          ASSERT_TRUE(std::isfinite(color.r + color.g + color.b)) << name;
        }
        if (after.color != before.color) {
          has_shown = true;
          break;
        }
      }
      EXPECT_TRUE(has_shown) << name;
      ++effects;
    }
  }
  EXPECT_GE(effects, 28);
}

// HostRenderer chooses by its device, so this goes beneath it to run a GPU's way on any device.
TEST(HostMaterials, ShadedInComputeAsOnAGpuTheyGiveTheSamePicture) {
  GameScene scene;
  scene.view.depth.reversed = true;
  const Texels texels = scene.texels();
  const auto [list, effect] =
      play_shipped("effects/pyre", 2.0, scene.view.camera.placement.position);
  Frame frame;
  fill_host_frame(scene.view, list, frame);

  gpu::Device device(validated_options());
  const auto picture = [&](bool defers) {
    const HostFormats formats;
    Renderer renderer(device, {.quality = Quality::low,
                               .features = layer_features(),
                               .host = formats,
                               .defer_materials = defers});
    gpu::FrameGraph graph;
    const HostScene host{.color = graph.image(scene.size, formats.color),
                         .depth = graph.image(scene.size, formats.depth),
                         .coding = host_coding(scene.view, formats.depth),
                         .first_own_light = max_lights};
    graph.write(host.color, texels.color);
    graph.write(host.depth, texels.depth);
    renderer.draw_into(graph, frame, host);
    return read_linear(device, graph, host.color);
  };
  const HdrImage direct = picture(false);
  const HdrImage deferred = picture(true);
  float error = 0.0F;
  float change = 0.0F;
  for (const uvec2 pixel : scene.pixels()) {
    const vec3 wanted = direct.at(pixel.x, pixel.y);
    error += glm::distance(vec3(deferred.at(pixel.x, pixel.y)), wanted);
    change += glm::distance(vec3(scene.color_at(texels, pixel)), wanted);
  }
  EXPECT_GT(change, 50.0F);
  EXPECT_LT(error, 0.02F * change);
}

}  // namespace
}  // namespace cantrip::test
