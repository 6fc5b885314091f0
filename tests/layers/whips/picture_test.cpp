#include <gtest/gtest.h>

#include "layers/whips/stroked.hpp"
#include "render/frame/studio.hpp"

namespace cantrip {

std::unique_ptr<RenderFeature> flame_feature(gpu::Device& device, const QualitySettings& quality);
std::unique_ptr<RenderFeature> stream_feature(gpu::Device& device, const QualitySettings& quality);

namespace test {
namespace {

/// At 3 s, a level tube 0.5 m in radius that passes 2 m over (0, 0, 6).
const std::string level_tube = R"("anchor": "caster", "length": 40, "radius": 0.5, "head": 0,
    "taper": 0.05, "lobes": 0, "height": 2, "arch": 0, "sway": 0, "lights": 0, )";

class StrokePictures : public Studio {
 protected:
  StrokePictures() { frame.settings.lighting.sun_intensity = 1.0F; }

  void show(Stroked& played, double time, dvec3 eye, dvec3 subject) {
    frame.settings.camera.placement = look_at(eye, subject);
    frame.list = played.at(time, eye);
  }

  void show_tube(const std::string& material) {
    Stroked played(level_tube + material);
    played.follow(std::array{dvec2(0.0, 16.0)});
    show(played, 3.0, {3.0, 6.0, 6.0}, tube_middle);
  }

  HdrImage bare_floor() {
    frame.list.clear(frame.list.origin);
    return linear();
  }

  static constexpr dvec3 tube_middle{0.0, 2.0, 6.0};
};

TEST_F(StrokePictures, AFrontInBendsAlongAStraightRouteIsTheStraightFront) {
  Stroked played(R"("type": "mark", "style": "front", "width": 0.8, "gap": 0.5)");
  show(played, 1.7, {6.0, 7.0, 4.0}, {0.0, 0.0, 4.0});
  const HdrImage whole = linear();
  played.follow(std::array{dvec2(0.0, 8.0)});
  show(played, 1.7, {6.0, 7.0, 4.0}, {0.0, 0.0, 4.0});
  const HdrImage in_bends = linear();

  float brightest = 0.0F;
  for (std::size_t index = 0; index < whole.pixels.size(); ++index) {
    const float wanted = whole.pixels[index].r;
    ASSERT_NEAR(in_bends.pixels[index].r, wanted, 0.01F + 0.03F * wanted) << index;
    brightest = std::max(brightest, wanted);
  }
  EXPECT_GT(brightest, 1.0F);
}

TEST_F(StrokePictures, AFrontRoundACircleIsStainedExactlyOnce) {
  Stroked played(R"("type": "mark", "style": "front", "width": 1, "gap": 0, "crispness": 1,
                    "color": [0, 0, 0, 0.5], "intensity": 0)");
  played.follow_circle(2.5, 0.85);
  show(played, 10.0, {2.5, 9.0, -0.5}, {2.5, 0.0, 0.0});
  const HdrImage stained = linear();
  const HdrImage bare = bare_floor();
  for (int step = 20; step < 130; ++step) {
    const dvec2 level = played.route->point_at(0.1 * step);
    const dvec3 point(level.x, 0.0, level.y);
    EXPECT_NEAR(seen_at(stained, point).r / seen_at(bare, point).r, 0.5F, 0.06F) << step;
  }
  EXPECT_EQ(seen_at(stained, {2.5, 0.0, 0.0}), seen_at(bare, {2.5, 0.0, 0.0}));
}

TEST_F(StrokePictures, ColdFireHidesTheFloorAsBeerAndLambertSay) {
  // Fire with no heat has 0.4 of its density. The tube is 1 m across, and a little less once spent.
  constexpr float optical_depth = 2.5F * 0.4F * 0.98F;
  options.features = {flame_feature};
  for (const Quality quality : {Quality::low, Quality::medium}) {
    options.quality = quality;
    renderer.reset();
    show_tube(R"("type": "flame", "tear": 0, "lick": 0, "heat": 0, "soot": 0, "intensity": 0,
                 "density": 2.5)");
    const float dimmed = seen_at(linear(), tube_middle).r;
    EXPECT_NEAR(dimmed / seen_at(bare_floor(), tube_middle).r, std::exp(-optical_depth), 0.03F);
  }
}

TEST_F(StrokePictures, FireStopsAtWhatStandsInFrontOfIt) {
  options.features = {flame_feature};
  show_tube(R"("type": "flame")");
  const float seen = seen_at(linear(), tube_middle).r;
  add_model(cube, {.translation = {1.8F, 4.0F, 6.0F}});
  const float hidden = seen_at(linear(), tube_middle).r;
  frame.list.clear(frame.list.origin);
  add_model(cube, {.translation = {1.8F, 4.0F, 6.0F}});
  EXPECT_EQ(hidden, seen_at(linear(), tube_middle).r);
  EXPECT_GT(seen, 2.0F * hidden);
}

const std::string still_water = R"("type": "stream", "ripple": 0, "drops": 0, "glow": 0,
    "glint": 0, "foam": 0, "caustic": 0, )";

TEST_F(StrokePictures, AMetreOfWaterPassesTheSquareOfItsTint) {
  options.features = {stream_feature};
  show_tube(still_water + R"("tint": [0.5, 0.8, 1])");
  const vec4 tinted = seen_at(linear(), tube_middle);
  const vec4 passed = tinted / seen_at(bare_floor(), tube_middle);
  EXPECT_NEAR(passed.r, 0.25F, 0.03F);
  EXPECT_NEAR(passed.g, 0.64F, 0.04F);
  EXPECT_NEAR(passed.b, 1.0F, 0.04F);
}

TEST_F(StrokePictures, WaterMovesWhatIsSeenThroughItUnlessItsIndexIsOne) {
  options.features = {stream_feature};
  frame.settings.floor.stone_size = 0.4F;
  frame.settings.floor.variation = 1.0F;
  const auto largest_change = [&](const char* index) {
    show_tube(still_water + R"("tint": "#ffffff", "refraction": )" + index);
    const HdrImage through = linear();
    const HdrImage bare = bare_floor();
    float largest = 0.0F;
    for (int step = -10; step <= 10; ++step) {
      const dvec3 point = tube_middle + dvec3(0.2, -0.15, 0.08 * step);
      largest =
          std::max(largest, std::abs(seen_at(through, point).r / seen_at(bare, point).r - 1.0F));
    }
    return largest;
  };
  EXPECT_LT(largest_change("1"), 0.06F);
  EXPECT_GT(largest_change("1.5"), 0.15F);
}

}  // namespace
}  // namespace test
}  // namespace cantrip
