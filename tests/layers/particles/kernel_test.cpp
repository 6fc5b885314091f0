#include <gtest/gtest.h>

#include "draw/light.shared.h"
#include "layers/particles/gpu/particle_feature.hpp"
#include "layers/particles/records.hpp"
#include "layers/particles/written_list.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"
#include "support/played_layers.hpp"

namespace cantrip {

namespace {

/// A sprite that the kernel wrote, back in the space of the cast's target.
struct WrittenSprite {
  vec3 centre;
  vec2 size;  ///< Across and along.
  vec2 heading;
  PrimitiveSurface surface;
};

/// Runs the kernel alone. The camera looks along -Z at the target, from far enough to see it all.
class ParticleKernel : public ::testing::Test {
 protected:
  static constexpr uvec2 picture{8192, 8192};
  static constexpr vec3 eye{0.0F, 0.0F, 100.0F};

  ParticleKernel() {
    frame.settings.camera.placement.position = test::PlayedLayers::target + dvec3(eye);
    frame.settings.lighting.fog_distance = 1e9F;
  }

  std::vector<WrittenSprite> run(const std::string& layers, double time) {
    frame.list = test::PlayedLayers(particles_layer(), layers).at(time);
    View view = make_view(frame, picture);
    view.light_count = light.radius > 0.0F ? 1 : 0;

    gpu::FrameGraph graph;
    const std::vector<PointLight> lights(max_lights, light);
    const PassContext context{
        graph, frame, view, graph.upload_value(view), graph.upload<PointLight>(lights), picture};
    const test::WrittenList list = test::written_by(*feature_, context, device_);

    const float scale = 0.5F * picture.y / view.tan_half_height;
    const vec3 to_metres{1.0F / scale, -1.0F / scale, -1.0F};
    std::vector<WrittenSprite> sprites;
    for (uint index = 0; index < list.keys.size(); ++index) {
      if (list.keys[index] != no_primitive) {
        const PrimitiveOutline& outline = list.outlines[index];
        const vec2 across = (outline.u_corner - outline.origin) * to_metres;
        const vec2 along = (outline.v_corner - outline.origin) * to_metres;
        sprites.push_back({0.5F * (outline.u_corner + outline.v_corner) * to_metres + eye,
                           {glm::length(across), glm::length(along)},
                           glm::normalize(along),
                           list.surfaces[index]});
      }
    }
    return sprites;
  }

  Frame frame;
  PointLight light{};

 private:
  gpu::Device device_{test::validated_options()};
  std::unique_ptr<RenderFeature> feature_ = particles_feature(device_, {});
};

TEST_F(ParticleKernel, BehindAnEmitterAtAHundredMetresASecondSpritesLieATenthApart) {
  const auto sprites = run(R"({"id": "trail", "type": "particles", "rate": 1000, "speed": 0,
                               "offset": {"keys": [[0, [-30, 0, 0]], [1, [70, 0, 0]]]}})",
                           0.6);
  ASSERT_EQ(sprites.size(), 600U);
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    ASSERT_NEAR(sprites[index].centre.x, -30.0 + 0.1 * static_cast<double>(index), 2e-4);
  }
}

TEST_F(ParticleKernel, ItDrawsWhatTheCpuCountsToAMillimetreAcrossSeveralDispatches) {
  std::string layers;
  for (uint index = 0; index < emitters_per_dispatch / 2 + 3; ++index) {
    const std::array emitters{"point", "sphere", "cone", "disc", "ring", "line"};
    layers += R"({"id": "layer)" + std::to_string(index) + R"(", "emitter": ")" +
              emitters.at(index % emitters.size()) + R"(", "type": "particles", "count": 9,
        "rate": {"keys": [[0, 10], [2, 60]]}, "life": [0.7, 2.1], "radius": 1, "speed": [1, 5],
        "offset": [0, 1, 0], "gravity": [0, -9.81, 0], "drag": 0.6, "swirl": 100, "pull": 0.3,
        "turbulence": 0.5, "bounce": true},)";
  }
  layers.pop_back();
  const auto sprites = run(layers, 1.7321);

  std::vector<Particle> expected;
  evaluate_particles(frame.list, expected);
  ASSERT_GT(sprites.size(), 1000U);
  ASSERT_EQ(sprites.size(), frame.list.counts.particles);
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    ASSERT_LT(glm::distance(sprites[index].centre, expected[index].position), 1e-3F) << index;
  }
}

TEST_F(ParticleKernel, SizeColourAndErosionFollowTheirRampsOverLife) {
  const auto sprites = run(R"({"id": "puffs", "type": "particles", "rate": 20, "life": 1, "size": 2,
      "sizeCurve": [1, 3, 2, 5, 4, 1], "erosion": [0, 0.5], "blend": "alpha", "variation": 0, "intensity": 2,
      "fadeIn": 0, "fadeOut": 0, "gradient": ["#ff0000", "#00ff0080", "#0000ff", "#ffffff", "#808080"]})",
                           1.01);
  const Curve sizes = Curve::even({1, 3, 2, 5, 4, 1});
  const Gradient colors = Gradient::even({srgb(0xff0000), srgb(0x00ff00, 128.0F / 255.0F),
                                          srgb(0x0000ff), srgb(0xffffff), srgb(0x808080)});
  ASSERT_EQ(sprites.size(), 20U);
  for (std::size_t index = 0; index < sprites.size(); ++index) {
    const float t = 0.96F - 0.05F * static_cast<float>(index);
    const PrimitiveSurface& surface = sprites[index].surface;
    EXPECT_NEAR(sprites[index].size.x, 2.0F * sizes.at(t), 1e-3F);
    EXPECT_NEAR(surface.erosion, 0.5F * t, 1e-4F);
    EXPECT_LT(
        glm::distance(vec4(surface.color / 2.0F, surface.alpha), colors.at(t).premultiplied()),
        1e-3F);
  }
}

TEST_F(ParticleKernel, ByDefaultNothingPopsInOrOut) {
  const auto sprites =
      run(R"({"id": "puffs", "type": "particles", "rate": 500, "blend": "alpha"})", 1.001);
  EXPECT_LT(sprites.front().surface.alpha, 0.01F);
  EXPECT_LT(sprites.back().surface.alpha, 0.01F);
  EXPECT_FLOAT_EQ(sprites[sprites.size() / 2].surface.alpha, 1.0F);
}

TEST_F(ParticleKernel, AStreakLiesAlongItsVelocityAndGrowsWithIt) {
  const auto sprites = run(R"({"id": "spark", "type": "particles", "count": 1, "shape": "streak",
      "size": 0.2, "stretch": 0.1, "speed": 3, "direction": [1, 0, 0], "spread": 0, "gravity": [0, -8, 0]})",
                           0.5);
  ASSERT_EQ(sprites.size(), 1U);
  EXPECT_LT(glm::distance(sprites[0].heading, vec2(0.6F, -0.8F)), 1e-3F);
  EXPECT_NEAR(sprites[0].size.y, 0.2F + 5.0F * 0.1F, 1e-3F);
}

TEST_F(ParticleKernel, LitSmokeIsWarmOnTheSideOfAFireAndCoolBeyondItsReach) {
  light = {.position = vec3(0.0F), .radius = 6.0F, .intensity = {30.0F, 9.0F, 1.0F}};
  const auto sprites = run(R"({"id": "smoke", "type": "particles", "rate": 1, "life": 9, "speed": 2,
      "spread": 0, "shape": "smoke", "blend": "alpha", "lit": true, "variation": 0})",
                           5.0);
  const PrimitiveSurface& low = sprites.back().surface;
  const PrimitiveSurface& high = sprites.front().surface;
  EXPECT_GT(low.color.r, 3.0F * low.color.b);
  EXPECT_GT(low.color.r, 3.0F * low.second_color.r);
  EXPECT_GT(high.color.b, high.color.r);
}

TEST_F(ParticleKernel, FogDimsAddedLightAndTintsWhatCovers) {
  frame.settings.lighting.fog_distance = eye.z;
  const std::string still =
      R"("type": "particles", "count": 1, "speed": 0, "core": 1, "variation": 0)";
  const auto sprites = run(
      R"({"id": "glow", )" + still + R"(}, {"id": "puff", "blend": "alpha", )" + still + "}", 0.5);
  const float clear = std::exp(-1.0F);
  const vec3 fog = frame.settings.lighting.fog_color.rgb();
  EXPECT_LT(glm::distance(sprites.at(0).surface.color, vec3(clear)), 1e-4F);
  EXPECT_LT(glm::distance(sprites.at(1).surface.color, glm::mix(fog, vec3(1.0F), clear)), 1e-4F);
}

}  // namespace
}  // namespace cantrip
