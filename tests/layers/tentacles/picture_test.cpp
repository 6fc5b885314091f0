#include <fmt/core.h>

#include "draw/pool.shared.h"
#include "layers/tentacles/gpu/tentacles_feature.hpp"
#include "played_ring.hpp"
#include "render/frame/studio.hpp"

namespace cantrip {

LayerType pool_layer();

namespace test {
namespace {

class ArmPicture : public Studio {
 protected:
  ArmPicture() {
    options.features = {tentacles_feature};
    frame.settings.has_floor = false;
  }

  void show(PlayedEffect& played, double seconds, dvec3 eye) {
    look_from(eye);
    frame.list = played.at(seconds, eye);
  }

  /// Every point of a surface that the GPU drew, in the world.
  std::vector<vec3> drawn_points() {
    const gpu::Image depth = record().depth;
    const gpu::Readback readback = graph.read_back(depth);
    device.submit(graph);
    const std::span<const float> depths = device.result_as<float>(readback);
    const Camera& camera = frame.settings.camera;
    const vec3 forward = camera.placement.rotation * vec3(0.0F, 0.0F, -1.0F);

    std::vector<vec3> points;
    for (uint index = 0; index < depths.size(); ++index) {
      const vec2 pixel = vec2(index % depth.size.x, index / depth.size.x) + 0.5F;
      const vec3 ray = ray_through(camera, pixel / vec2(depth.size), 1.0F * size.x / size.y);
      if (depths[index] < 1e3F) {
        points.push_back(vec3(camera.placement.position) +
                         ray * (depths[index] / glm::dot(ray, forward)));
      }
    }
    return points;
  }
};

TEST_F(ArmPicture, TheTipThatTheGpuDrawsIsOnTheCentreAtAnyRadius) {
  for (const int radius : {1, 2, 4, 7, 10}) {
    PlayedRing ring(fmt::format(R"(, "radius": {}, "arms": 1, "whips": 0)", radius));
    ring.instance.seed = radius;
    // A pixel is 2 mm wide from here.
    show(ring, ring.seconds_of(ring.beats("slam").at(0)), {0.0, 0.22, -0.01});

    const Arm arm = frame.list.all<Arm>()[0];
    const vec3 onward = arm_point(arm, 1.0F) - arm_point(arm, 0.99F);
    const std::vector<vec3> points = drawn_points();
    ASSERT_FALSE(points.empty()) << radius;
    const vec3 tip =
        std::ranges::max(points, {}, [&](vec3 point) { return glm::dot(point, onward); });
    EXPECT_LT(glm::length(tip), 0.02F) << radius;
  }
}

TEST_F(ArmPicture, ShadingInComputeGivesThePictureThatTheFragmentShaderDoes) {
  PlayedRing ring;
  options.quality = Quality::medium;
  frame.settings.lighting.sun_intensity = 1.0F;
  show(ring, 3.0, {0.0, 6.0, -8.0});
  const auto picture = [&](bool defers) {
    options.defer_materials = defers;
    renderer.reset();
    return linear();
  };
  const HdrImage direct = picture(false);
  const HdrImage deferred = picture(true);

  float light = 0.0F;
  float difference = 0.0F;
  for (std::size_t index = 0; index < direct.pixels.size(); ++index) {
    light += luminance(direct.pixels[index]);
    difference += luminance(glm::abs(direct.pixels[index] - deferred.pixels[index]));
  }
  EXPECT_GT(light, 20.0F);
  EXPECT_LT(difference, 0.03F * light);
}

TEST_F(ArmPicture, TheRimsOfTheSuckersGlowOnTheSideThatItCurlsToward) {
  PlayedRing ring(R"(, "radius": 3, "arms": 1, "whips": 0, "fan": 0, "twist": 0, "lean": 0, )"
                  R"("writhe": 0, "wave": 0, "curl": 90, "hook": 0, "rearLean": 0, "sweep": 0, )"
                  R"("cycleTime": 50, "freckles": 0, "underglow": 0, "translucency": 0)");
  const Arm arm = ring.arms(2.0).at(0);
  const auto glow_from = [&](float side) {
    const dvec3 middle = arm_point(arm, 0.3F);
    const dvec3 eye = middle + dvec3(arm.inward * (side * 0.5F * arm.span));
    show(ring, 2.0, eye);
    frame.settings.camera.placement = look_at(eye, middle);
    float sum = 0.0F;
    for (const vec4& pixel : linear().pixels) {
      sum += pixel.g;
    }
    return sum;
  };
  const float belly = glow_from(1.0F);
  EXPECT_GT(belly, 10.0F);
  EXPECT_LT(glow_from(-1.0F), 0.05F * belly);
}

struct PlayedPool : PlayedEffect {
  explicit PlayedPool(const std::string& fields)
      : PlayedEffect(R"("duration": 4, "layers": [{"id": "p", "type": "pool", )" + fields + "}]",
                     types()) {}

  static std::span<const LayerType> types() {
    static const std::array all{pool_layer()};
    return all;
  }

  float radius_at(double seconds) {
    const std::span<const Mark> marks = at(seconds).all<Mark>();
    return marks.empty() ? 0.0F : marks[0].radius * marks[0].spread;
  }
};

TEST(Pool, ItOpensOutwardAndClosesOver) {
  PlayedPool pool(R"("radius": 3, "growTime": 1, "closeTime": 2)");
  EXPECT_EQ(pool.radius_at(0.0), 0.0F);
  EXPECT_FLOAT_EQ(pool.radius_at(0.5), 3.0F * (1.0F - 0.125F));
  EXPECT_FLOAT_EQ(pool.radius_at(4.0), 3.0F);
  EXPECT_FLOAT_EQ(pool.radius_at(5.0), 1.5F);
  EXPECT_EQ(pool.radius_at(6.0), 0.0F);

  pool.set("e.p.linger", "1");
  EXPECT_FLOAT_EQ(pool.radius_at(6.0), 1.5F);

  pool.set("e.p.linger", "0");
  pool.set("e.p.shrink", "0");
  EXPECT_FLOAT_EQ(pool.radius_at(5.0), 3.0F);
  EXPECT_FLOAT_EQ(pool.at(5.0).all<Mark>()[0].opacity, 0.5F);
}

using PoolPicture = Studio;

TEST_F(PoolPicture, WaterDarkensTheFloorInsideItsShoreAndGlowsMostInTheMiddle) {
  PlayedPool pool(R"("radius": 3, "raggedness": 0, "rimWidth": 0.05, "depth": 0, "intensity": 0)");
  frame.settings.lighting.ambient = 1.0F;
  const auto picture = [&] {
    frame.list = pool.at(2.0, frame.settings.camera.placement.position);
    return linear();
  };
  const HdrImage dark = picture();
  EXPECT_LT(seen_at(dark, {2.6, 0.0, 0.0}).g, 0.3F * seen_at(dark, {3.3, 0.0, 0.0}).g);

  pool.set("e.p.intensity", "1");
  const HdrImage lit = picture();
  EXPECT_EQ(seen_at(lit, {3.3, 0.0, 0.0}), seen_at(dark, {3.3, 0.0, 0.0}));
  const auto added = [&](dvec3 point) { return seen_at(lit, point).b - seen_at(dark, point).b; };
  EXPECT_GT(added(dvec3(0.0)), 2.0F * added({2.8, 0.0, 0.0}));
  EXPECT_GT(added(dvec3(0.0)), 0.01F);
}

}  // namespace
}  // namespace test
}  // namespace cantrip
