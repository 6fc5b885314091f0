#include "draw/fields.hpp"
#include "draw/haze.shared.h"
#include "render/frame/studio.hpp"

namespace cantrip {
namespace {

class Finish : public test::Studio {
 public:
  void fill_with(vec3 light) {
    frame.settings.has_floor = false;
    frame.settings.lighting.fog_color = {vec4(light, 1.0F)};
    frame.settings.lighting.zenith_color = {vec4(light, 1.0F)};
  }

  Rgba8 middle() { return display().at(size.x / 2, size.y / 2); }
};

TEST_F(Finish, MiddleGreyStaysMiddleGreyAndBlackStaysBlack) {
  fill_with(vec3(0.18F));
  EXPECT_NEAR(middle().g, 255.0F * srgb_from_linear(0.18F), 3.0F);
  fill_with(vec3(0.0F));
  for (const Rgba8 pixel : display().pixels) {
    ASSERT_EQ(pixel, Rgba8(0, 0, 0, 255));
  }
}

TEST_F(Finish, AFlashIsLightAddedToTheScene) {
  fill_with(vec3(0.25F));
  const Rgba8 expected = middle();
  fill_with(vec3(0.125F));
  frame.list.flash = vec3(0.125F);
  EXPECT_EQ(middle(), expected);
}

TEST_F(Finish, TheGradeMovesAGreyTheWayThatEachControlSays) {
  fill_with(vec3(0.18F));
  const Post neutral = frame.settings.post;
  const Rgba8 grey = middle();
  const auto with = [&](auto member, auto value) {
    frame.settings.post = neutral;
    frame.settings.post.*member = value;
    return middle();
  };
  EXPECT_NEAR(with(&Post::gain, vec3(0.5F)).r, 0.5 * grey.r, 1.5);
  EXPECT_NEAR(with(&Post::lift, vec3(0.5F)).r, 0.5 * (grey.r + 255), 1.5);
  EXPECT_GT(with(&Post::temperature, 0.5F).r, grey.r);
  EXPECT_LT(with(&Post::temperature, 0.5F).b, grey.b);
  EXPECT_EQ(with(&Post::vignette, 1.0F), grey);
  EXPECT_LT(display().at(0, 0).r, grey.r / 3);

  fill_with({0.5F, 0.1F, 0.0F});
  const Rgba8 drained = with(&Post::saturation, 0.0F);
  EXPECT_EQ(drained.r, drained.b);
}

TEST_F(Finish, BloomSpillsRoundABrightThingAndFadesWithDistance) {
  options.quality = Quality::medium;
  cube.materials[0].emissive = vec3(10.0F);
  add_model(cube);
  EXPECT_EQ(seen_at(display(), {0.8, 0.5, 0.0}).r, 0);
  frame.settings.post.bloom = 0.3F;
  const Bitmap picture = display();
  EXPECT_GT(seen_at(picture, {0.8, 0.5, 0.0}).r, 20);
  EXPECT_LT(seen_at(picture, {3.0, 0.5, 0.0}).r, 10);
}

TEST_F(Finish, AntialiasingBringsAnEdgeCloserToASupersampledOne) {
  options.quality = Quality::medium;
  cube.materials[0].emissive = vec3(0.5F);
  add_model(cube, {.rotation = yaw_rotation(0.2F), .scale = vec3(3.0F)});
  frame.settings.post.antialias = false;
  const Bitmap jagged = display();
  frame.settings.post.antialias = true;
  const Bitmap smoothed = display();
  frame.settings.post.antialias = false;
  options.quality = Quality::ultra;
  renderer.reset();
  const Bitmap reference = display();

  const auto error_of = [&](const Bitmap& picture) {
    double sum = 0.0;
    for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
      sum += std::pow(picture.pixels[index].r - reference.pixels[index].r, 2);
    }
    return sum;
  };
  EXPECT_LT(error_of(smoothed), 0.7 * error_of(jagged));
}

TEST_F(Finish, HazeBendsWhatIsBehindItAndSparesWhatIsInFront) {
  cube.materials[0].emissive = vec3(0.5F);
  const auto is_bent_by_haze_at = [&](double z) {
    look_from({0.0, 1.0, -8.0});
    add_model(cube, {.scale = vec3(2.0F)});
    const Bitmap still = display();
    frame.list.add(HazeVolume{frame.list.local({0.0, 0.0, z}), 0.9F, 1.2F, 0.8F, 0.5F, 0.0F});
    return display().pixels != still.pixels;
  };
  EXPECT_TRUE(is_bent_by_haze_at(-3.0));
  EXPECT_FALSE(is_bent_by_haze_at(20.0));
}

TEST_F(Finish, EverySettingOfTheStageAndThePostChangesThePicture) {
  options.quality = Quality::medium;
  frame.settings = {.has_floor = true};
  look_from({0.0, 0.3, -4.0});
  add_model(cube);
  add_model(cube, {.translation = {0.1F, 0.0F, -3.4F}, .scale = {0.3F, 0.04F, 0.3F}});
  frame.list.flash = vec3(0.01F);
  frame.list.add(HazeVolume{frame.list.local({0.0, 0.0, -1.0}), 1.0F, 2.0F, 0.2F, 0.5F, 0.0F});
  const Bitmap usual = display();

  const auto change_each = [&]<typename Settings>(Settings& settings) {
    const Settings before = settings;
    for (const Field& field : schema_of<Settings>().fields()) {
      std::byte* member = reinterpret_cast<std::byte*>(&settings) + field.offset;
      if (field.type == FieldType::boolean) {
        *reinterpret_cast<bool*>(member) ^= true;
      } else {
        float& number = *reinterpret_cast<float*>(member);
        number = 0.3F * number + 0.1F;
      }
      EXPECT_FALSE(display().pixels == usual.pixels) << field.name;
      settings = before;
    }
  };
  change_each(frame.settings.lighting);
  change_each(frame.settings.floor);
  change_each(frame.settings.post);
  EXPECT_EQ(display().pixels, usual.pixels);
}

}  // namespace
}  // namespace cantrip
