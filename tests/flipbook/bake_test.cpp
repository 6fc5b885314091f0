#include "flipbook/bake.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <numbers>
#include <numeric>

#include "assets/image_file.hpp"
#include "core/color.hpp"
#include "core/limits.hpp"
#include "draw/backdrop.hpp"
#include "flipbook/display.hpp"
#include "flipbook/filters.hpp"
#include "flipbook/span.hpp"
#include "layers/features.hpp"
#include "sheets.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {
namespace {

constexpr std::string_view for_a_second = R"("duration": 1,)";
constexpr std::string_view without_end = R"("duration": "endless",)";

/// From 40 m, so that perspective hardly counts. It sees 4 m each way at the origin.
Shot level_shot(double height) {
  const double fov = glm::degrees(2.0 * std::atan(2.0 / 40.0));
  return {{0.0, height, -40.0}, {0.0, height, 0.0}, static_cast<float>(fov)};
}

std::string ball_at(std::string_view offset) {
  return fmt::format(R"({{"id": "ball", "type": "mesh", "model": "sphere", "size": 2,
                         "pivot": "centre", "fadeIn": 0, "fadeOut": 0, "offset": {}}})",
                     offset);
}

vec4 sum_of(const HdrImage& image) {
  return std::accumulate(image.pixels.begin(), image.pixels.end(), vec4(0.0F));
}

float difference_between(const HdrImage& first, const HdrImage& second) {
  float sum = 0.0F;
  for (std::size_t index = 0; index < first.pixels.size(); ++index) {
    sum += glm::length(first.pixels[index] - second.pixels[index]);
  }
  return sum;
}

class Bake : public ::testing::Test {
 protected:
  static void SetUpTestSuite() {
    device = std::make_unique<gpu::Device>(validated_options());
    offscreen = std::make_unique<Offscreen>(
        *device, RendererOptions{.quality = Quality::low, .features = layer_features()});
  }

  static void TearDownTestSuite() {
    offscreen.reset();
    device.reset();
  }

  void play_named(const std::string& what, const std::optional<Shot>& shot = {}) {
    Report report;
    scene = std::make_unique<Scene>(SceneSetup{.what = what, .camera = shot}, report);
  }

  void play(std::string_view layers, std::string_view keys, const std::optional<Shot>& shot = {}) {
    play_named(folder.write("sample.effect.json", effect_text(layers, keys)).string(), shot);
  }

  /// Cells of 48 pixels, in an EXR unless it names another file.
  void bake(FlipbookRecipe recipe) {
    recipe.output = folder.path() / (recipe.output.empty() ? "sheet.exr" : recipe.output);
    recipe.cell = uvec2(48);
    check_flipbook(recipe, *scene);
    baked = bake_flipbook(recipe, *scene, *offscreen);
    facts = baked.atlas.bake.value_or(AtlasBake{});
  }

  void bake_moment(double time, FlipbookRecipe recipe = {}) {
    recipe.from = to_ticks(time);
    recipe.to = to_ticks(time + 0.1);
    bake(recipe);
  }

  HdrImage cell(std::size_t index, std::size_t sheet = 0) const {
    return cell_of(std::get<HdrImage>(baked.sheets.at(sheet).pixels), baked.atlas.frames.at(index));
  }

  HdrImage direct(double time, vec3 backdrop) const {
    Frame frame;
    const Camera camera{look_at(facts.eye, facts.target),
                        glm::radians(static_cast<float>(facts.fov))};
    Survey(*scene).draw_alone(to_ticks(time), camera,
                              {backdrop, facts.gutter, facts.shows_marks ? 1U : 0U}, frame);
    return offscreen->linear(frame, uvec2(48));
  }

  void expect_direct_match() const {
    for (std::size_t index = 0; index < facts.times.size(); ++index) {
      EXPECT_GT(sum_of(cell(index)).a, 5.0F) << facts.effect;
      for (const vec3 backdrop : {vec3(0.0F), vec3(1.0F)}) {
        EXPECT_LT(worst_error(cell(index), backdrop, direct(facts.times[index], backdrop)), 0.01F)
            << facts.effect << " over " << backdrop.r;
      }
    }
  }

  /// The step from the last cell to the first, over the mean of the others.
  float seam_step() const {
    const std::size_t last = facts.times.size() - 1;
    float sum = 0.0F;
    for (std::size_t index = 0; index < last; ++index) {
      sum += difference_between(cell(index), cell(index + 1));
    }
    return difference_between(cell(last), cell(0)) / (sum / static_cast<float>(last));
  }

  vec2 motion_at(const HdrImage& samples, uint x, uint y) const {
    return (2.0F * vec2(samples.at(x, y)) - 1.0F) * static_cast<float>(baked.atlas.motion_scale);
  }

  static inline std::unique_ptr<gpu::Device> device;
  static inline std::unique_ptr<Offscreen> offscreen;
  ScratchFolder folder;
  std::unique_ptr<Scene> scene;
  BakedFlipbook baked;
  AtlasBake facts;
};

TEST_F(Bake, OverBlackAndWhiteEveryPixelIsTheDirectRenders) {
  play(fmt::format("{}, {}", smoke_and_glow, ball_at("[1, 0.5, 0.5]")), for_a_second,
       level_shot(1.2));
  bake({.grid = {2, 1}, .from = to_ticks(0.5), .to = to_ticks(1.0)});
  expect_direct_match();
}

TEST_F(Bake, LightThatOnlyAddsHasNoAlpha) {
  play(smoke_and_glow, for_a_second, level_shot(1.2));
  scene->mute("sample", std::array{std::string("smoke")});
  bake_moment(0.7);
  EXPECT_GT(sum_of(cell(0)).r, 10.0F);
  EXPECT_EQ(sum_of(cell(0)).a, 0.0F);
}

TEST_F(Bake, SoAreWaterAndMarksAndIndicators) {
  play_named("waterWhip", Shot{{-7.0, 3.0, 4.0}, {0.0, 1.0, 4.0}});
  bake_moment(0.9, {.shows_marks = true});
  expect_direct_match();
  play(R"({"id": "warning", "type": "indicator", "radius": 2, "progress": 0.5})", for_a_second,
       Shot{{0.0, 5.0, -4.0}, dvec3(0.0)});
  bake_moment(0.5);
  expect_direct_match();
}

TEST_F(Bake, ABallHasItsAreaInAlphaAndIsCutAtTheGround) {
  constexpr float disc = std::numbers::pi_v<float> * 12.0F * 12.0F;
  play(ball_at("[0, 1.5, 0]"), for_a_second, level_shot(1.5));
  bake_moment(0.5);
  const HdrImage whole = cell(0);
  EXPECT_NEAR(sum_of(whole).a, disc, 0.03F * disc);
  EXPECT_EQ(whole.at(24, 24).a, 1.0F);
  EXPECT_EQ(whole.at(2, 46), vec4(0.0F));
  const auto is_edge = [](vec4 pixel) { return pixel.a > 0.1F && pixel.a < 0.9F; };
  EXPECT_GT(std::ranges::count_if(whole.pixels, is_edge), 30);
  EXPECT_NEAR(facts.cell_size.y, 4.0, 1e-3);
  EXPECT_NEAR(facts.pivot.y, 0.5 + 1.5 / 4.0, 1e-3);

  play(ball_at("[0, 0, 0]"), for_a_second, level_shot(0.2));
  bake_moment(0.5);
  EXPECT_NEAR(sum_of(cell(0)).a, 0.5F * disc, 0.03F * disc);
}

TEST_F(Bake, ABallsNormalsPointFromItsCentreAndSmokeBulges) {
  play(ball_at("[0, 1.5, 0]"), for_a_second, level_shot(1.5));
  bake_moment(0.5, {.has_normals = true});
  const vec3 normal = 2.0F * vec3(cell(0, 1).at(30, 19)) - 1.0F;
  EXPECT_NEAR(normal.x, 6.5F / 12.0F, 0.05F);
  EXPECT_NEAR(normal.y, 4.5F / 12.0F, 0.05F);
  EXPECT_NEAR(glm::length(normal), 1.0F, 1e-3F);

  play(R"({"id": "puff", "type": "burst", "count": 1, "emitter": "point", "outward": 0, "speed": 0,
           "gravity": [0, 0, 0], "offset": [0, 1.5, 0], "size": 2.5, "life": 1, "shape": "soft",
           "blend": "alpha", "gradient": "#808080"})",
       for_a_second, level_shot(1.5));
  bake_moment(0.3, {.has_normals = true});
  EXPECT_GT(cell(0, 1).at(28, 24).r, 0.6F);
  EXPECT_GT(cell(0, 1).at(24, 19).g, 0.6F);
}

TEST_F(Bake, MarksAreKeptOnlyIfAsked) {
  play(R"({"id": "soot", "type": "mark", "style": "scorch", "radius": 2})", for_a_second);
  EXPECT_EQ(faults_of([&] { bake_moment(0.8, {.direction = {0.0, 90.0}}); }).at(0).id,
            "flipbook.empty");
  bake_moment(0.8, {.direction = {0.0, 90.0}, .shows_marks = true});
  EXPECT_GT(cell(0).at(24, 24).a, 0.5F);
  EXPECT_EQ(cell(0).at(3, 3).a, 0.0F);
}

TEST_F(Bake, TheSheetIsFittedToWhatShowsInSpaceAndTime) {
  play(R"({"id": "ball", "type": "mesh", "model": "sphere", "size": 2, "pivot": "centre",
           "fadeIn": 0, "fadeOut": 0, "offset": [3, 2, 0], "start": 0.5, "duration": 0.75})",
       R"("duration": 3,)");
  bake({.grid = {2, 1}, .gutter = 4});
  EXPECT_NEAR(facts.times[0], 0.5, 0.01);
  EXPECT_NEAR(baked.atlas.duration(), 0.75, 0.02);
  // The ball is 2 m wide, and the gutters are a sixth of the cell.
  EXPECT_GE(facts.cell_size.x, 2.0 * 48 / 40);
  EXPECT_LT(facts.cell_size.x, 2.2 * 48 / 40);
  const auto radius = static_cast<float>(48.0 / facts.cell_size.x);
  EXPECT_NEAR(sum_of(cell(1)).a / (std::numbers::pi_v<float> * radius * radius), 1.0F, 0.04F);
}

TEST_F(Bake, StraySparksAreTrimmedUnlessTold) {
  play(ball_at("[0, 2, 0]") + R"(,
       {"id": "stray", "type": "burst", "count": 1, "emitter": "point", "outward": 0, "speed": 0,
        "gravity": [0, 0, 0], "offset": [3.5, 2, 0], "size": 0.1, "life": 1, "shape": "soft"})",
       for_a_second);
  bake_moment(0.3);
  EXPECT_LT(facts.cell_size.x, 2.6);
  bake_moment(0.3, {.trim = 0.0});
  EXPECT_GT(facts.cell_size.x, 4.5);
}

TEST_F(Bake, ALoopIsExactWhereTheEffectRepeats) {
  play(R"({"id": "rock", "type": "mesh", "model": "rock", "offset": [0, 1.5, 0], "size": 2,
           "spin": 450})",
       without_end, level_shot(1.5));
  bake({.grid = {4, 2}, .loops = true});
  EXPECT_EQ(facts.seam, LoopSeam::exact);
  EXPECT_NEAR(baked.atlas.duration(), 360.0 / 450.0, 1e-6);
  EXPECT_LT(worst_error(cell(1), vec3(1.0F), direct(facts.times[1], vec3(1.0F))), 0.01F);
}

TEST_F(Bake, OtherLoopsHaveNoPopAndNoDip) {
  play(smoke_and_glow, without_end, level_shot(1.5));
  FlipbookRecipe recipe{.grid = {6, 4}, .from = to_ticks(3.0), .to = to_ticks(3.8)};
  const auto dimmest = [&] {
    float least = infinity;
    for (uint index = 0; index < 24; ++index) {
      least = std::min(least, sum_of(cell(index)).r);
    }
    return least;
  };
  bake(recipe);
  EXPECT_GT(seam_step(), 2.0F);
  const float plain = dimmest();

  recipe.loops = true;
  bake(recipe);
  EXPECT_EQ(facts.seam, LoopSeam::cross_fade);
  EXPECT_NEAR(seam_step(), 1.0F, 0.35F);
  EXPECT_GT(dimmest(), 0.9F * plain);
}

TEST_F(Bake, MotionIsAParticlesVelocity) {
  // In 0.1 s it goes 0.5 m to the right, which is -X, and 0.25 m up. A metre is 12 pixels.
  play(R"({"id": "dot", "type": "particles", "count": 1, "rate": 0, "emitter": "point", "life": 2,
           "direction": [-2, 1, 0], "spread": 0, "speed": 5.59017, "gravity": [0, 0, 0], "drag": 0,
           "offset": [1, 1, 0], "size": 0.5, "shape": "soft", "gradient": "#ffffff", "fadeIn": 0})",
       for_a_second, level_shot(1.5));
  bake_moment(0.2, {.has_motion = true});
  ASSERT_GT(cell(0).at(24, 24).r, 0.1F);
  const vec2 motion = motion_at(cell(0, 1), 24, 24);
  EXPECT_NEAR(motion.x, 6.0F, 0.2F);
  EXPECT_NEAR(motion.y, -3.0F, 0.2F);
}

TEST_F(Bake, MovingACellAlongItsMotionPredictsTheNext) {
  play(smoke_and_glow, without_end, level_shot(1.5));
  bake({.grid = {2, 1}, .from = to_ticks(2.0), .to = to_ticks(2.2), .has_motion = true});
  const auto shown = [](vec4 light) { return srgb_encoded(tone_mapped(light, 1.0F)); };
  const HdrImage now = each_pixel(cell(0), shown);
  const HdrImage next = each_pixel(cell(1), shown);
  const HdrImage samples = cell(0, 1);
  const HdrImage moved = image_of(now.size, [&](uint x, uint y) {
    return bilinear(now, vec2(x, y) - motion_at(samples, x, y));
  });
  EXPECT_LT(difference_between(moved, next), 0.75F * difference_between(now, next));
}

TEST_F(Bake, APngIsAnAtlasThatPlaysAndIsTheSameEachTime) {
  play(smoke_and_glow, for_a_second, level_shot(1.2));
  const auto saved = [&] {
    bake_moment(0.7, {.output = "sheet.png", .has_motion = true, .has_normals = true});
    save_flipbook(baked);
    return read_file(folder.path() / "sheet.json", limits::json_bytes) +
           read_file(folder.path() / "sheet.png", limits::json_bytes);
  };
  EXPECT_EQ(saved(), saved());
  Report report;
  const auto checked = [&] {
    return checked_atlas(JsonDocument::load(folder.path() / "sheet.json", report));
  };
  EXPECT_EQ(checked(), baked.atlas);
  const Scene shown({.what = (folder.path() / "sheet.json").string()}, report);
  EXPECT_EQ(shown.find_effect("atlas")->cost().layers, 1U) << "with no explosion round it";
  EXPECT_EQ(find_parameter(shown.parameters(), "atlas.size").get(),
            Value(static_cast<float>(baked.atlas.bake.value().cell_size.x)));

  // Played at the size of its cell, it is the same light and the same alpha.
  const Bitmap bytes = read_bitmap(folder.path() / "sheet.png");
  const HdrImage stored = each_pixel(bytes, [](Rgba8 texel) {
    const vec4 shares = vec4(texel) / 255.0F;
    return vec4(linear_from_srgb(shares.r), 0.0F, 0.0F, shares.a);
  });
  play(R"({"id": "card", "type": "sprite", "texture": "sheet.json", "offset": [0, 3, 0], "size": 4,
           "blend": "alpha", "intensity": 1, "life": 1, "fadeIn": 0, "fadeOut": 0})",
       for_a_second, level_shot(3.0));
  bake_moment(0.01, {.output = "again.exr"});
  EXPECT_NEAR(sum_of(cell(0)).r / sum_of(stored).r, 1.0F, 0.03F);
  EXPECT_NEAR(sum_of(cell(0)).a / sum_of(stored).a, 1.0F, 0.03F);
  EXPECT_EQ(faults_of([&] { bake_moment(0.01, {.output = "sheet.png"}); }).at(0).id,
            "atlas.overwrites-source");

  write_png(folder.path() / "sheet.motion.png", bytes);
  EXPECT_EQ(faults_of(checked).at(0).place, "motion.image.pixelsSha256");
}

TEST(FlipbookPixels, StraightAlphaKeepsTheLightOverBlack) {
  EXPECT_TRUE(rc::check([](std::uint8_t red, std::uint8_t green, std::uint8_t alpha) {
    const vec4 shown(linear_from_srgb(red / 255.0F), linear_from_srgb(green / 255.0F), 0.0F,
                     alpha / 255.0F);
    const vec4 bytes(straight_bytes(shown));
    const float light = linear_from_srgb(bytes.r / 255.0F) * bytes.a / 255.0F;
    RC_ASSERT(std::abs(srgb_from_linear(light) * 255.0F - red) <= 1.0F);
    RC_ASSERT(bytes.a >= alpha);
  }));
}

TEST(FlipbookRate, FillsTheSpan) {
  EXPECT_EQ(rate_of(64, 2 * ticks_per_second), (FrameRate{32, 1}));
  EXPECT_TRUE(rc::check([] {
    const uint frames = *rc::gen::inRange(1U, most_atlas_frames);
    const Ticks length = *rc::gen::inRange(ticks_per_second / 100, 3600 * ticks_per_second);
    const FrameRate rate = rate_of(frames, length);
    RC_ASSERT(std::max(rate.frames, rate.seconds) <= largest_rate_term);
    RC_ASSERT(std::abs(frames / rate.per_second() / to_seconds(length) - 1.0) < 1e-5);
  }));
}

}  // namespace
}  // namespace cantrip::test
