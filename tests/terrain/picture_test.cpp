// What is drawn of the land.

#include "on_land.hpp"
#include "render/renderer.hpp"
#include "support/gpu.hpp"

namespace cantrip {
std::unique_ptr<RenderFeature> terrain_feature(gpu::Device& device, const QualitySettings& quality);
}  // namespace cantrip

namespace cantrip::test {
namespace {

struct LandRig {
  gpu::Device device{validated_options()};
  Renderer renderer{device, {.quality = Quality::low, .features = {terrain_feature}}};
};

class LandPictures : public InScenario {
 protected:
  static constexpr uvec2 size{64, 36};
  static constexpr float sky = 1e19F;

  static void SetUpTestSuite() { rig = std::make_unique<LandRig>(); }
  static void TearDownTestSuite() { rig.reset(); }

  void stamp(std::string_view stamps) { scene = load_with(on_small_map(stamps)); }
  double ground(double x, double z) const { return scene->ground().under({x, 0.0, z}).position.y; }

  void look(dvec3 eye, dvec3 target, double seconds = 0.0) {
    camera = {look_at(eye, target)};
    Frame frame;
    scene->evaluate(to_ticks(seconds), camera, frame);
    gpu::FrameGraph graph;
    const Picture picture = rig->renderer.draw(graph, frame, size);
    const gpu::Readback readback = graph.read_back(picture.depth);
    colors = read_linear(rig->device, graph, picture.linear);
    const std::span<const float> read = rig->device.result_as<float>(readback);
    depths.assign(read.begin(), read.end());
  }

  dvec3 seen_at(uint index) const {
    const vec3 ray = ray_through(camera, (vec2(index % size.x, index / size.x) + 0.5F) / vec2(size),
                                 16.0F / 9.0F);
    const vec3 forward = camera.placement.rotation * vec3(0.0F, 0.0F, -1.0F);
    return camera.placement.position + dvec3(ray) * double{depths[index] / glm::dot(ray, forward)};
  }

  /// The share of the pixels within 15 m that lie further than `tolerance` from the ground.
  double share_astray(double tolerance) const {
    double near = 0.0;
    double astray = 0.0;
    for (uint index = 0; index < depths.size(); ++index) {
      if (depths[index] < 15.0F) {
        const dvec3 seen = seen_at(index);
        near += 1.0;
        astray += std::abs(seen.y - ground(seen.x, seen.z)) > tolerance ? 1.0 : 0.0;
      }
    }
    EXPECT_GT(near, 500.0);
    return astray / near;
  }

  float middle_light() const { return luminance(vec3(colors.at(size.x / 2, size.y / 2))); }

  static inline std::unique_ptr<LandRig> rig;
  std::unique_ptr<Scene> scene;
  Camera camera;
  HdrImage colors;
  std::vector<float> depths;
};

TEST_F(LandPictures, TheDrawnGroundIsTheWalkedOneInTwoTurnedWorldsAndBeyondTheirMaps) {
  scene = load_with(R"(
      {"type": "landscape", "id": "a", "features": {"groundCover": false},
       "layer": {"transform": {"offset": [5000, 40, -300], "yaw": 37}}},
      {"type": "terrain", "of": "a", "size": 256, "resolution": 64},
      {"type": "hills", "of": "a", "amplitude": 6, "scale": 90},
      {"type": "landscape", "id": "b"},
      {"type": "terrain", "of": "b", "size": 256, "resolution": 8, "base": 39})");
  for (const double x : {5000.0, 5150.0, 5600.0, 60000.0}) {
    const dvec3 foot{x, ground(x, -300.0), -300.0};
    look(foot + dvec3(0.0, 2.5, 0.0), foot + dvec3(3.0, 0.0, 2.0));
    EXPECT_EQ(share_astray(0.025), 0.0) << x;
  }
}

TEST_F(LandPictures, NoSkyShowsUnderTheSkylineFromAnyHeightOrPitch) {
  stamp(R"({"type": "landscape", "features": {"groundCover": false}},
           {"type": "mountain", "pos": [0, 60], "radius": 110, "height": 50})");
  for (const double height : {1.7, 300.0, 20000.0}) {
    for (const double pitch : {0.0, -0.8, -1e3}) {
      const dvec3 eye{3.0, ground(3.0, -60.0) + height, -60.0};
      look(eye, eye + dvec3(-0.2, pitch, 1.0));
      for (uint index = size.x; index < depths.size(); ++index) {
        const bool is_under_ground = depths[index - size.x] < sky || index / size.x > 24;
        ASSERT_FALSE(is_under_ground && depths[index] > sky) << height << ' ' << pitch;
      }
    }
  }
}

TEST_F(LandPictures, NothingPopsAsTheCameraClimbs) {
  stamp(R"({"type": "landscape", "features": {"groundCover": false}},
           {"type": "hills", "amplitude": 6, "scale": 90})");
  // The middle pixel's ray stays on one line, so it must keep meeting the ground at one place.
  const auto middle = size.x * (size.y / 2) + size.x / 2;
  look({0.0, 25.0, 0.0}, {9.0, 10.0, 9.0});
  const dvec3 target = seen_at(middle);
  const dvec3 back = glm::normalize(camera.placement.position - target);
  const dvec3 facing = dvec3(9.0, 10.0, 9.0) - camera.placement.position;
  for (int step = 0; step < 12; ++step) {
    const double range = 3.0 * std::pow(1.5, step);
    look(target + back * range, target + back * range + facing);
    const double pixel = range * 2.0 * std::tan(0.5 * camera.vertical_fov) / size.y;
    EXPECT_LT(glm::distance(seen_at(middle), target), 0.2 * pixel) << range;
  }
}

TEST_F(LandPictures, AMountainsShadowIsAsLongAsItsHeightAndTheSunMakeIt) {
  // The sun is in the east, at a tangent of a half, so the shadow ends 100 m to the west.
  scene = load_with(R"(
      {"type": "landscape", "features": {"groundCover": false}},
      {"type": "terrain", "size": 512, "resolution": 128, "surroundings": 0, "snowLine": -999},
      {"type": "mountain", "radius": 40, "height": 50, "roughness": 0},
      {"type": "light", "id": "day", "sun": {"azimuth": 90, "elevation": 26.57}},
      {"type": "lighting", "start": "day"})");
  look({-80.0, 60.0, -1.0}, {-80.0, 0.0, 0.0});
  const float shaded = middle_light();
  look({-115.0, 60.0, -1.0}, {-115.0, 0.0, 0.0});
  EXPECT_GT(middle_light(), 1.8F * shaded);
}

TEST_F(LandPictures, SnowLiesAboveItsLine) {
  stamp("");
  look({0.0, 60.0, -1.0}, {0.0, 0.0, 0.0});
  const float bare = middle_light();
  set_value(*scene, 0.0, "landscape.snowLine", -400.0F);
  look({0.0, 60.0, -1.0}, {0.0, 0.0, 0.0});
  EXPECT_GT(middle_light(), 3.0F * bare);
}

TEST_F(LandPictures, GrassStandsOnTheGroundSwaysAndIsTheSameEachTime) {
  stamp(R"({"type": "groundCover"})");
  look({0.0, 11.2, 0.0}, {0.0, 10.0, 2.0});
  EXPECT_GT(share_astray(0.02), 0.2);
  EXPECT_EQ(share_astray(1.2), 0.0);
  const std::vector<float> first = depths;
  look({0.0, 11.2, 0.0}, {0.0, 10.0, 2.0}, 1.0);
  EXPECT_NE(depths, first);
  look({0.0, 11.2, 0.0}, {0.0, 10.0, 2.0});
  EXPECT_EQ(depths, first);
}

TEST_F(LandPictures, ABoulderIsDrawnWhereItIsStoodOn) {
  stamp(R"({"type": "hills", "amplitude": 6, "scale": 90}, {"type": "groundCover", "grass": 0})");
  double x = 0.0;
  while (ground(x, 0.0) < land_of(scene->worlds()).level_at({x, 0.0F}).x + 0.9) {
    x += 0.5;
  }
  const dvec3 top{x, ground(x, 0.0), 0.0};
  look(top + dvec3(0.0, 1.0, -0.01), top);
  const dvec3 seen = seen_at(size.x * (size.y / 2) + size.x / 2);
  EXPECT_NEAR(seen.y, ground(seen.x, seen.z), 0.05);
}

}  // namespace
}  // namespace cantrip::test
