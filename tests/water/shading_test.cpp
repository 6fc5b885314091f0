// What is drawn of water. Running water always has waves here, so that few kernels are compiled.

#include "flow/waters.hpp"
#include "kits/water/gpu/shown_waves.hpp"
#include "render/renderer.hpp"

namespace cantrip {
std::unique_ptr<RenderFeature> flow_feature(gpu::Device& device, const QualitySettings& quality);
std::unique_ptr<RenderFeature> terrain_feature(gpu::Device& device, const QualitySettings& quality);
std::unique_ptr<RenderFeature> water_feature(gpu::Device& device, const QualitySettings& quality);
}  // namespace cantrip

namespace cantrip::test {
namespace {

const std::string slight_waves = R"({"type": "waves", "waveHeight": 0.01, "windSpeed": 0})";

class WaterPictures : public Waters {
 protected:
  static constexpr uvec2 size{64, 36};
  static constexpr float sky = 1e19F;

  static void SetUpTestSuite() {
    Waters::SetUpTestSuite();
    renderer = std::make_unique<Renderer>(
        *device, RendererOptions{.quality = Quality::low,
                                 .features = {terrain_feature, water_feature, flow_feature}});
  }

  static void TearDownTestSuite() {
    renderer.reset();
    Waters::TearDownTestSuite();
  }

  /// A mirror-calm lake whose level is 9.8 m, and which is 8 m deep in the middle.
  void fill_lake() {
    scene = load_with(flat_map(256, 64, 10) + R"(, {"type": "lake", "radius": 120, "level": 9.8},
                                                   {"type": "stillWater", "ripples": 0})");
  }

  void look(dvec3 eye, dvec3 target, double seconds = 0.0) {
    Frame frame;
    scene->evaluate(to_ticks(seconds), Camera{look_at(eye, target)}, frame);
    gpu::FrameGraph graph;
    const Picture picture = renderer->draw(graph, frame, size);
    const gpu::Readback readback = graph.read_back(picture.depth);
    colors = read_linear(*device, graph, picture.linear);
    const std::span<const float> read = device->result_as<float>(readback);
    depths.assign(read.begin(), read.end());
  }

  void look_down_on(dvec3 point, double height, double seconds = 0.0) {
    look(point + dvec3(0.0, height, -0.01 * height), point, seconds);
  }

  vec3 middle() const { return colors.at(size.x / 2, size.y / 2); }
  float middle_light() const { return luminance(middle()); }
  float middle_depth() const { return depths[size.x * (size.y / 2) + size.x / 2]; }

  vec3 mean_color() const {
    vec3 sum{0.0F};
    for (uint index = 0; index < depths.size(); ++index) {
      sum += vec3(colors.at(index % size.x, index / size.x));
    }
    return sum / static_cast<float>(depths.size());
  }

  static inline std::unique_ptr<Renderer> renderer;
  HdrImage colors;
  std::vector<float> depths;
};

TEST_F(WaterPictures, ALakeIsDarkFromAboveAndMirrorsTheSkyFromLowDown) {
  fill_lake();
  look_down_on({0.0, 0.0, 0.0}, 30.0);
  const float from_above = middle_light();
  look({0.0, 11.0, -20.0}, {0.0, 9.8, 0.0});
  const float from_low_down = middle_light();
  look({0.0, 11.0, -20.0}, {0.0, 12.9, 0.0});
  // Fresnel's equations give 0.64 at 4 degrees.
  EXPECT_NEAR(from_low_down / middle_light(), 0.64F, 0.15F);
  EXPECT_LT(from_above, 0.15F * from_low_down);
}

TEST_F(WaterPictures, ClearerWaterShowsMoreOfItsBed) {
  fill_lake();
  EXPECT_EQ(ask_number(*scene, 0.0, "landscape.clarity"), 2.0);
  look_down_on({0.0, 9.8, 0.0}, 5.0);
  const float murky = mean_color().r;
  set_value(*scene, 0.0, "landscape.clarity", 100.0F);
  look_down_on({0.0, 9.8, 0.0}, 5.0);
  EXPECT_GT(mean_color().r, 2.0F * murky);
}

TEST_F(WaterPictures, FromBeneathTheSkyShowsOnlyInSnellsWindow) {
  fill_lake();
  const auto light_at = [&](double degrees_from_zenith) {
    const double angle = glm::radians(degrees_from_zenith);
    const dvec3 eye{0.0, 9.5, 0.0};
    look(eye, eye + dvec3(0.0, std::cos(angle), std::sin(angle)));
    return middle().b;
  };
  // Its rim is at asin(1 / 1.333), which is 48.6 degrees.
  EXPECT_GT(light_at(45.0), 3.0F * light_at(53.0));
}

TEST_F(WaterPictures, DeeperIsDarkerAndBluer) {
  pour({flat_map(64, 32), closed_sim(), slight_waves, R"({"type": "tilt", "drop": 8})",
        R"({"type": "pool", "min": [-32, -32], "max": [32, 32], "level": 3})"});
  look_down_on({0.0, 3.0, -22.0}, 2.0);
  const vec3 shallow = mean_color();
  look_down_on({0.0, 3.0, 20.0}, 2.0);
  const vec3 deep = mean_color();
  EXPECT_LT(luminance(deep), 0.7F * luminance(shallow));
  EXPECT_GT(deep.b / deep.r, 1.5F * shallow.b / shallow.r);
}

TEST_F(WaterPictures, AWallOfWaterStandsAgainstTheSkyUntilItHasFallen) {
  pour({flat_map(64, 32), closed_sim(), slight_waves,
        R"({"type": "pool", "min": [-8, 0], "max": [8, 8], "level": 6})"});
  // The middle ray comes to z = 0 at a height of 4 m.
  look({0.0, 3.0, -20.0}, {0.0, 4.0, 0.0});
  EXPECT_GT(middle_depth(), 19.0F);
  EXPECT_LT(middle_depth(), 35.0F);
  look({0.0, 3.0, -20.0}, {0.0, 4.0, 0.0}, 3.0);
  EXPECT_GT(middle_depth(), sky);
}

TEST_F(WaterPictures, ARapidIsWhiterThanAPoolForItsFoamAndIsTheSameEachTime) {
  // A chute runs down to a level basin.
  const auto chute = [](double x, double z) { return 0.02 * x * x + std::max(-0.2 * z, 0.0); };
  pour({flat_map(64, 32), closed_sim(0.03), slight_waves, ground_of(64, 32, chute),
        R"({"type": "pool", "min": [-32, -4], "max": [32, 32], "level": 1.5})",
        R"({"type": "spring", "pos": [0, -28], "rate": 15, "radius": 3})"});
  const dvec3 rapid{0.0, 3.6, -16.0};
  look_down_on(rapid, 4.0, 5.0);
  const vec3 white = mean_color();
  look_down_on({0.0, 1.5, 22.0}, 4.0, 6.0);
  EXPECT_GT(white.r, 3.0F * mean_color().r);
  look_down_on(rapid, 4.0, 5.0);
  EXPECT_EQ(mean_color(), white);
  set_value(*scene, 0.0, "water.foam", 0.0F);
  look_down_on(rapid, 4.0, 5.0);
  EXPECT_GT(white.r, 2.0F * mean_color().r);
}

TEST_F(WaterPictures, TheSeaOnTheMapJoinsTheSeaBeyondIt) {
  pour({flat_map(64, 32), slight_waves, R"({"type": "sim", "warmup": 0})",
        R"({"type": "sea", "level": 12}, {"type": "waterShading", "ripples": 0, "glitter": 0})"});
  look_down_on({32.0, 12.0, 0.0}, 20.0);
  const std::span<const float> row = std::span(depths).subspan(size.x * (size.y / 2), size.x);
  for (uint x = 1; x < size.x; ++x) {
    EXPECT_NEAR(row[x], row[0], 0.02F) << x;
    EXPECT_NEAR(colors.at(x, size.y / 2).b / middle().b, 1.0F, 0.15F) << x;
  }
}

TEST_F(WaterPictures, TheDepthViewPaintsWaterAsItsLegendDoes) {
  pour({flat_map(64, 32), closed_sim(), slight_waves,
        R"({"type": "pool", "min": [-32, -32], "max": [32, 0], "level": 0.03},
           {"type": "pool", "min": [-32, 0], "max": [32, 32], "level": 0.7})"});
  set_value(*scene, 0.0, "water.mode", 1);
  look_down_on({0.0, 0.0, 0.0}, 50.0);
  // On this map the bands change at 1, 2, 5 and 10 mm, and so on. Each is 3% of the picture high.
  const auto legend_color = [&](float band) {
    return colors.at(1, static_cast<uint>((0.665F - 0.03F * (band + 0.5F)) * size.y));
  };
  const vec4 shallow = colors.at(size.x / 2, 3 * size.y / 4);
  const vec4 deep = colors.at(size.x / 2, size.y / 4);
  // A tick's edge just touches those pixels. The next band is ten times as far off.
  EXPECT_LT(glm::distance(shallow, legend_color(5.0F)), 0.006F);
  EXPECT_LT(glm::distance(deep, legend_color(9.0F)), 0.006F);
  EXPECT_GT(luminance(vec3(shallow)), 2.0F * luminance(vec3(deep)));
}

/// See wave_layer.comp.
HdrImage wave_layer(gpu::Device& device, const water::WaveMaker& maker, const water::WaveLook& look,
                    float seconds, uint layer) {
  const terrain::Heightfield land(8.0F, 2, 0.0F);
  gpu::FrameGraph graph;
  const uint image =
      maker.show(graph, 0, {.land = &land, .seconds = seconds}, &look).layers.at(layer).resource;
  return read_linear(device, graph, {image, graph.resources()[image].image.size});
}

TEST_F(WaterPictures, WavesAreAsHighAsTheyAreAskedToBeAndRunWithTheWind) {
  const water::WaveMaker maker(*device, settings_for(Quality::low));
  const water::WaveLook look{.wind_direction = 90.0F, .height = 2.0F, .choppiness = 0.0F};
  double variance = 0.0;
  double advance = 0.0;
  for (uint layer = 0; layer < water::wave_layers; ++layer) {
    const HdrImage now = wave_layer(*device, maker, look, 3.0F, layer);
    const HdrImage later = layer == 0 ? wave_layer(*device, maker, look, 3.2F, layer) : now;
    const uint count = now.size.x * now.size.y;
    for (uint index = 0; index < count; ++index) {
      const vec4 texel = now.at(index % now.size.x, index / now.size.x);
      variance += texel.x * texel.x / count;
      // Water rises where it slopes down the way that the waves go.
      advance -= texel.y * (later.at(index % now.size.x, index / now.size.x).x - texel.x) / count;
    }
  }
  // The significant height is four deviations.
  EXPECT_NEAR(4.0 * std::sqrt(variance), 2.0, 0.1);
  EXPECT_GT(advance, 1e-4);
}

}  // namespace
}  // namespace cantrip::test
