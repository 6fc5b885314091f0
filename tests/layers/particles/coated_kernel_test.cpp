#include <gtest/gtest.h>

#include "draw/light.shared.h"
#include "layers/particles/gpu/particle_feature.hpp"
#include "layers/particles/written_list.hpp"
#include "played_particles.hpp"
#include "render/coats/coat_table.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

/// The three corners of a primitive that a kernel wrote, back in the world.
struct WrittenCorners {
  vec3 origin;
  vec3 u_corner;
  vec3 v_corner;
  float dissolve = 0.0F;

  vec3 centre() const { return 0.5F * (u_corner + v_corner); }
};

/// Runs the kernels that read extras. The camera looks along -Z at the origin from 100 m.
class CoatedParticles : public ::testing::Test {
 protected:
  static constexpr uvec2 picture{8192, 8192};
  static constexpr vec3 eye{0.0F, 0.0F, 100.0F};

  std::vector<WrittenCorners> run(PlayedParticles& played, double time) {
    Frame frame{.list = played.at(time)};
    frame.settings.camera.placement.position = eye;
    const View view = make_view(frame, picture);
    gpu::FrameGraph graph;
    const std::vector<PointLight> lights(max_lights);
    const PassContext context{.graph = graph,
                              .frame = frame,
                              .view = view,
                              .view_buffer = graph.upload_value(view),
                              .lights = graph.upload<PointLight>(lights),
                              .size = picture,
                              .coats = coats_.upload(graph, frame.list, view, picture)};
    const test::WrittenList list = test::written_by(*feature_, context, device_);

    const float scale = 0.5F * picture.y / view.tan_half_height;
    const auto placed = [&](vec3 corner) { return corner / vec3(scale, -scale, -1.0F) + eye; };
    std::vector<WrittenCorners> written;
    for (uint index = 0; index < list.keys.size(); ++index) {
      if (list.keys[index] != no_primitive) {
        const PrimitiveOutline& outline = list.outlines[index];
        // As render/coats/coated_rows.glsl packs it.
        const uint dissolves = list.surfaces[index].motion;
        written.push_back({placed(outline.origin), placed(outline.u_corner),
                           placed(outline.v_corner),
                           static_cast<float>(dissolves & 0x3FFU) / 1022});
      }
    }
    return written;
  }

 private:
  gpu::Device device_{validated_options()};
  CoatTable coats_{device_};
  std::unique_ptr<RenderFeature> feature_ = particles_feature(device_, {});
};

TEST_F(CoatedParticles, TheKernelsAgreeWithTheCpuOnEveryWayToBeBornAndToMove) {
  for (const char* look : {R"("shape": "soft")", R"("texture": "glow")"}) {
    for (const char* motion :
         {R"("attract": "spring", "drag": 2)", R"("attract": "spring", "drag": 20)",
          R"("attract": "arrive", "arriveDelay": 0.3, "bounce": true)",
          R"("emitter": "mesh", "emitterModel": "rock", "outward": 2)", R"("emitter": "body")"}) {
      PlayedParticles played(look + (", " + std::string(motion)) + R"json(, "rate": 60, "count": 20,
          "perMetre": 7, "inherit": 0.6, "life": [1, 2], "gravity": [0, -4, 0], "turbulence": 0.4,
          "fadeIn": 0, "fadeOut": 0, "offset": ["3 * sin(age)", 2, "age"])json");
      const std::vector<WrittenCorners> sprites = run(played, 2.7321);
      const std::vector<Particle> expected = played.living(2.7321);
      ASSERT_GT(sprites.size(), 60U);
      ASSERT_EQ(sprites.size(), expected.size()) << motion;
      for (std::size_t index = 0; index < sprites.size(); ++index) {
        ASSERT_LT(glm::distance(sprites[index].centre(), expected[index].position), 1e-3F)
            << motion;
      }
    }
  }
}

TEST_F(CoatedParticles, ASpriteHasItsAngleItsSpinItsShapeAndItsErosion) {
  PlayedParticles played(R"("count": 1, "speed": 0, "texture": "glow", "size": 2, "elongation": 3,
                            "angle": 30, "spin": 120, "pivot": [0.5, 1], "erosion": [0, 0.8])");
  const WrittenCorners sprite = run(played, 0.5).at(0);
  EXPECT_LT(glm::distance(sprite.u_corner - sprite.origin, vec3(0.0F, 2.0F, 0.0F)), 1e-3F);
  EXPECT_LT(glm::distance(sprite.v_corner - sprite.origin, vec3(-6.0F, 0.0F, 0.0F)), 1e-3F);
  EXPECT_LT(glm::distance(sprite.centre(), vec3(-3.0F, 0.0F, 0.0F)), 1e-3F);
  EXPECT_NEAR(sprite.dissolve, 0.4F, 2e-3F);
}

TEST_F(CoatedParticles, ItLeadsWithItsTopOrStandsOnTheAxisOrLiesAcrossIt) {
  const std::string keys = R"("count": 1, "texture": "glow", "size": 1, "speed": 5, "spread": 0,
                              "direction": [3, 4, 0], "axis": [1, 0, 0], "facing": )";
  PlayedParticles leading(keys + R"("velocity", "stretch": 0.2)");
  const WrittenCorners streak = run(leading, 0.5).at(0);
  EXPECT_LT(glm::distance(streak.v_corner - streak.origin, vec3(1.2F, 1.6F, 0.0F)), 1e-3F);

  // A card's first triangle is its top left, its top right and its bottom left.
  PlayedParticles standing(keys + R"("axis")");
  const WrittenCorners upright = run(standing, 0.5).at(0);
  EXPECT_LT(glm::distance(upright.origin - upright.v_corner, vec3(1.0F, 0.0F, 0.0F)), 1e-3F);
  EXPECT_LT(glm::distance(upright.u_corner - upright.origin, vec3(0.0F, -1.0F, 0.0F)), 0.03F);

  PlayedParticles lying(keys + R"("flat")");
  const WrittenCorners flat = run(lying, 0.5).at(0);
  for (const vec3 corner : {flat.origin, flat.u_corner, flat.v_corner}) {
    EXPECT_NEAR(corner.x, 1.5F, 1e-3F);
  }
}

TEST_F(CoatedParticles, ATrailJoinsTheCpusPointsAtItsWidthWithNoGap) {
  PlayedParticles played(R"("count": 1, "life": 3, "size": 0, "speed": 9, "gravity": [0, -9.8, 0],
      "turbulence": 1, "trail": 1, "trailPoints": 7, "trailWidth": 0.4, "trailWidthCurve": [1])");
  const std::vector<WrittenCorners> triangles = run(played, 1.5);
  const std::vector<Particle> points = played.trail_points(1.5);
  ASSERT_EQ(triangles.size(), 12U);
  for (std::size_t piece = 0; piece < 6; ++piece) {
    const WrittenCorners& first = triangles[2 * piece];
    EXPECT_LT(glm::distance(0.5F * (first.origin + first.u_corner), points[piece].position), 1e-3F);
    EXPECT_NEAR(glm::distance(first.origin, first.u_corner), 0.4F, 1e-3F);
    if (piece > 0) {
      EXPECT_EQ(first.origin, triangles[2 * piece - 2].v_corner);
    }
  }
}

TEST_F(CoatedParticles, ATrailShowsWhenItsParticleIsFarOutOfViewOrDead) {
  PlayedParticles played(R"("count": 1, "life": 1, "speed": 400, "spread": 0, "trail": 2)");
  EXPECT_FALSE(run(played, 0.9).empty());
  EXPECT_FALSE(run(played, 1.5).empty());
  EXPECT_TRUE(run(played, 2.9).empty());
}

}  // namespace
}  // namespace cantrip::test
