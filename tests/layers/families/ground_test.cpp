// Indicators, and marks that wear the material, in a whole frame.
#include "layers/families/family.hpp"
#include "render/frame/studio.hpp"

namespace cantrip::test {
namespace {

class OnTheGround : public Studio {
 public:
  /// Its layers should be anchored at the caster, who is at the origin.
  void play(const std::string& layers) {
    played_ = std::make_unique<Family>(layers, folder.path());
    played_->effect.draw(played_->instance, played_->instance.start + ticks_per_second, *played_,
                         frame.list);
  }

  ScratchFolder folder;

 private:
  std::unique_ptr<Family> played_;
};

constexpr const char* green_cue =
    R"({"id": "cue", "type": "indicator", "anchor": "caster", "radius": 2,
    "color": "#00ff00", "intensity": 1, "lineWidth": 0.3, "fill": 0, "marks": 0})";

/// The mean green along the cue's outline, which evens out its hatching.
float green_on_outline(const OnTheGround& studio, const HdrImage& picture, double radius = 2.0) {
  constexpr int samples = 40;
  float sum = 0.0F;
  for (int index = 0; index < samples; ++index) {
    const double angle = 2.0 * std::numbers::pi * index / samples;
    const vec4 light =
        studio.seen_at(picture, radius * dvec3(std::sin(angle), 0.0, std::cos(angle)));
    sum += light.g - light.r;
  }
  return sum / samples;
}

TEST_F(OnTheGround, AnIndicatorStaysReadableBehindAWall) {
  play(green_cue);
  const float in_the_open = green_on_outline(*this, linear());
  EXPECT_GT(in_the_open, 0.9F);

  add_model(cube, {.translation = {0.0F, 5.0F, -3.0F}, .scale = {8.0F, 0.2F, 5.0F}});
  const HdrImage covered = linear();
  EXPECT_GT(green_on_outline(*this, covered), 0.45F);
  EXPECT_LT(green_on_outline(*this, covered), 0.8F * in_the_open) << "it shows that it is covered";
  EXPECT_LT(green_on_outline(*this, covered, 1.2), 0.01F);
}

TEST_F(OnTheGround, AWallHidesAnIndicatorThatIsNotToShowThrough) {
  std::string layer = green_cue;
  play(layer.insert(1, R"("covered": 0, )"));
  add_model(cube, {.translation = {0.0F, 5.0F, -3.0F}, .scale = {8.0F, 0.2F, 5.0F}});
  EXPECT_LT(green_on_outline(*this, linear()), 0.01F);
}

TEST_F(OnTheGround, AnIndicatorStaysReadableUnderBlindingFire) {
  play(std::string(green_cue) +
       R"(, {"id": "fire", "type": "sprite", "anchor": "caster", "offset": [0, 4, -2],
       "size": 9, "texture": "", "intensity": 50})");
  const HdrImage picture = linear();
  EXPECT_GT(seen_at(picture, dvec3(0.0)).r, 40.0F);
  EXPECT_GT(green_on_outline(*this, picture), 0.9F);
  EXPECT_LT(seen_at(picture, {2.0, 0.0, 0.0}).r, 0.05F);
}

TEST_F(OnTheGround, AFlatSpriteShowsInFull) {
  play(
      R"({"id": "s", "type": "sprite", "anchor": "caster", "facing": "plane", "size": 3, "texture": ""})");
  EXPECT_GT(seen_at(linear(), dvec3(0.0)).g, 0.95F);
}

TEST_F(OnTheGround, AMarkWearsTheMaterialLitOrGlowing) {
  write_png(folder.path() / "quarters.png", quarters());
  const std::string mark =
      R"({"id": "m", "type": "mark", "anchor": "caster", "style": "material", "radius": 2,
      "texture": "quarters.png", "gradient": "#ffffff", "color": "#ffffff", "intensity": )";
  const auto expect_quarters = [&](const HdrImage& picture) {
    // Its top is ahead, and seen from behind its left is at +X.
    EXPECT_TRUE(
        is_near(glm::normalize(vec3(seen_at(picture, {1.7, 0.0, 1.7}))), {1.0, 0.0, 0.0}, 0.1));
    EXPECT_TRUE(
        is_near(glm::normalize(vec3(seen_at(picture, {-1.0, 0.0, 1.0}))), {0.0, 1.0, 0.0}, 0.1));
    EXPECT_TRUE(
        is_near(glm::normalize(vec3(seen_at(picture, {1.0, 0.0, -1.0}))), {0.0, 0.0, 1.0}, 0.1));
  };
  play(mark + "1}");
  expect_quarters(linear());
  EXPECT_EQ(vec3(seen_at(linear(), {2.3, 0.0, 0.0})), vec3(0.0F));

  frame.list.clear(frame.list.origin);
  play(mark + "0}");
  EXPECT_EQ(vec3(seen_at(linear(), {1.0, 0.0, 1.0})), vec3(0.0F));
  frame.settings.lighting.sun_intensity = 1.0F;
  expect_quarters(linear());
}

}  // namespace
}  // namespace cantrip::test
