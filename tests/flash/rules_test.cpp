#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <numbers>
#include <random>

#include "core/color.hpp"
#include "core/error.hpp"
#include "flash/area.hpp"
#include "flash/clips.hpp"
#include "flash/plot.hpp"

namespace cantrip::test {
namespace {

using enum FlashStandard;
using enum FlashKind;

/// The whole of a tiny picture takes each colour in turn.
FlashReport screen(const std::vector<Rgba8>& colors, double fps = 30.0) {
  FlashAnalyser analyser(wcag, {8, 6}, fps);
  for (const Rgba8 color : colors) {
    analyser.add(plain_picture({8, 6}, color));
  }
  return analyser.report();
}

FlashReport cycle(const std::vector<Rgba8>& colors, int rounds = 5) {
  std::vector<Rgba8> all;
  for (int round = 0; round < rounds; ++round) {
    all.insert(all.end(), colors.begin(), colors.end());
  }
  return screen(all);
}

/// Seven changes between two pictures.
FlashReport alternate(FlashStandard standard, const Bitmap& one, const Bitmap& other) {
  FlashAnalyser analyser(standard, one.size, 30.0);
  for (int frame = 0; frame < 8; ++frame) {
    analyser.add(frame % 2 == 0 ? one : other);
  }
  return analyser.report();
}

// The standard's formulas, in doubles.
double linear_code(int code) {
  const double value = code / 255.0;
  return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

dvec2 ucs_of(Rgba8 color) {
  const dvec3 rgb(linear_code(color.r), linear_code(color.g), linear_code(color.b));
  const double x = glm::dot(rgb, {0.4124, 0.3576, 0.1805});
  const double y = glm::dot(rgb, {0.2126, 0.7152, 0.0722});
  const double z = glm::dot(rgb, {0.0193, 0.1192, 0.9505});
  return dvec2(4 * x, 9 * y) / (x + 15 * y + 3 * z);
}

TEST(FlashRules, EveryGreyFlashesFromATenthBrighterIfItIsUnderFourFifths) {
  for (int dark = 0; dark < 255; ++dark) {
    int bright = dark + 1;
    while (bright < 255 && linear_code(bright) - linear_code(dark) < 0.1) {
      ++bright;
    }
    EXPECT_TRUE(cycle({grey(dark), grey(bright - 1)}).passed()) << dark;
    EXPECT_EQ(fails_as(cycle({grey(dark), grey(bright)}), general), linear_code(dark) < 0.8)
        << dark;
  }
}

TEST(FlashRules, ARedFlashNeedsFourFifthsOfRed) {
  const Rgba8 cyan(0, 140, 140, 255);
  for (int rest = 70; rest < 120; ++rest) {
    EXPECT_EQ(fails_as(cycle({{255, rest, rest, 255}, cyan}), red),
              1.0 / (1.0 + 2.0 * linear_code(rest)) >= 0.8)
        << rest;
  }
}

TEST(FlashRules, ARedFlashNeedsAFifthInChromaticity) {
  int failed = 0;
  for (int blue = 150; blue <= 255; ++blue) {
    const Rgba8 other(220, 0, blue, 255);
    const bool is_far = glm::distance(ucs_of(pure_red), ucs_of(other)) > 0.2;
    EXPECT_EQ(fails_as(cycle({pure_red, other}), red), is_far) << blue;
    failed += is_far ? 1 : 0;
  }
  EXPECT_GT(failed, 0);
  EXPECT_LT(failed, 100);
}

TEST(FlashRules, RedFlashesAgainstBlackButNoiseInBlackDoesNot) {
  const FlashReport dim = cycle({black, {90, 0, 0, 255}});
  EXPECT_TRUE(fails_as(dim, red));
  EXPECT_FALSE(fails_as(dim, general));
  EXPECT_TRUE(cycle({black, {3, 0, 0, 255}, {0, 2, 2, 255}}).passed());
}

TEST(FlashRules, SmallStepsAddUpBetweenAPeakAndAValley) {
  const auto sine = [](float hertz, float swing) {
    std::vector<Rgba8> colors;
    for (int frame = 0; frame < 288; ++frame) {
      const float turn = 2.0F * std::numbers::pi_v<float> * hertz * static_cast<float>(frame) / 144;
      const float light = 0.3F + swing / 2.0F * std::sin(turn);
      colors.push_back(grey(static_cast<int>(std::lround(255 * srgb_from_linear(light)))));
    }
    return screen(colors, 144.0).passed();
  };
  EXPECT_FALSE(sine(4.0F, 0.12F));
  EXPECT_TRUE(sine(4.0F, 0.09F));
  EXPECT_TRUE(sine(2.8F, 0.5F));

  // No step of this is 0.2 in u'v', and the whole is 0.26.
  const Rgba8 pink(200, 110, 110, 255);
  const Rgba8 rose(230, 70, 70, 255);
  EXPECT_TRUE(fails_as(cycle({pure_red, rose, pink, grey(130), pink, rose}), red));
}

TEST(FlashRules, StepsInOneDirectionAreOneTransition) {
  EXPECT_TRUE(cycle({grey(0), grey(120), grey(170), grey(220), grey(170), grey(120)}, 3).passed());
}

TEST(FlashRules, SevenTransitionsMustFitInsideASecondAtAnyRate) {
  for (const double fps : {24.0, 25.0, 30000.0 / 1001, 30.0, 60000.0 / 1001, 60.0, 144.0}) {
    const auto spanning = [&](int frames) {
      std::vector<Rgba8> colors(77, black);
      colors.insert(colors.end(), {white, black, white, black, white});
      colors.insert(colors.end(), frames - 5, black);
      colors.push_back(white);
      return screen(colors, fps);
    };
    const int second = static_cast<int>(std::ceil(fps));
    EXPECT_TRUE(spanning(second).passed()) << fps;
    EXPECT_EQ(spanning(second).worst[0].risk, 1.0F) << fps;
    const FlashReport report = spanning(second - 1);
    ASSERT_EQ(report.failures.size(), 1U) << fps;
    EXPECT_DOUBLE_EQ(report.failures[0].from, 77 / fps);
    EXPECT_DOUBLE_EQ(report.failures[0].to, (77 + second) / fps);
    EXPECT_EQ(report.failures[0].flashes, 3.5);
  }
}

TEST(FlashRules, GeneralAndRedFlashesAreCountedApart) {
  const Rgba8 dim_red(90, 0, 0, 255);
  const FlashReport report = cycle({black, white, black, dim_red}, 3);
  EXPECT_TRUE(report.passed());
  EXPECT_EQ(report.worst[0].flashes, 3.0);
  EXPECT_EQ(report.worst[1].flashes, 2.5);
}

TEST(FlashRules, AQuarterMayFlashAndOnePixelMoreMayNot) {
  const Bitmap dark = plain_picture({1024, 768}, black);
  for (const auto& [standard, quarter] :
       {std::pair(wcag, uvec2(341, 64)), std::pair(bt1702, uvec2(512, 384))}) {
    Bitmap lit = dark;
    paint(lit, {{333, 201}, quarter}, white);
    EXPECT_TRUE(alternate(standard, dark, lit).passed());

    lit.at(400, 199) = white;
    const FlashReport report = alternate(standard, dark, lit);
    ASSERT_EQ(report.failures.size(), 1U);
    EXPECT_EQ(report.failures[0].region.corner, uvec2(333, 199));
    EXPECT_EQ(report.failures[0].region.size, quarter + uvec2(0, 2));
    EXPECT_GT(report.samples.back().risk[0], 1.0F);
  }
}

TEST(FlashRules, TheFieldFollowsTheScreenThatShowsThePicture) {
  EXPECT_EQ(flash_field(wcag, {512, 288}), uvec2(171, 128));
  EXPECT_EQ(flash_field(wcag, {1024, 768}), uvec2(341, 256));
  EXPECT_EQ(flash_field(wcag, {1920, 1080}), uvec2(341, 256));
  EXPECT_EQ(flash_field(wcag, {1080, 1920}), uvec2(341, 256));
  EXPECT_EQ(flash_field(wcag, {3840, 2160}), uvec2(682, 512));
  EXPECT_EQ(flash_field(bt1702, {640, 360}), uvec2(640, 360));
}

TEST(FlashRules, AreasAddUpOnlyWhileBothFlash) {
  const auto with_delay = [](int delay) {
    FlashAnalyser analyser(bt1702, {10, 10}, 30.0);
    for (int frame = 0; frame < 40; ++frame) {
      const auto color = [](int at) { return at >= 0 && at < 8 && at % 2 == 1 ? white : black; };
      Bitmap picture = plain_picture({10, 10}, black);
      paint(picture, {{0, 0}, {10, 2}}, color(frame));
      paint(picture, {{0, 8}, {10, 2}}, color(frame - delay));
      analyser.add(picture);
    }
    return analyser.report().passed();
  };
  EXPECT_FALSE(with_delay(0));
  EXPECT_FALSE(with_delay(1));
  EXPECT_TRUE(with_delay(15));
}

TEST(FlashRules, WcagExcusesAFineBalancedPattern) {
  const auto passes = [](FlashStandard standard, uint square) {
    Bitmap one = plain_picture({1024, 128}, black);
    Bitmap other = one;
    for (uint y = 0; y < 128; ++y) {
      for (uint x = 0; x < 400; ++x) {
        const bool is_first = (x / square + y / square) % 2 == 0;
        (is_first ? one : other).at(x, y) = white;
      }
    }
    return alternate(standard, one, other).passed();
  };
  // A tenth of a degree is 3.41 pixels.
  EXPECT_TRUE(passes(wcag, 1));
  EXPECT_TRUE(passes(wcag, 3));
  EXPECT_FALSE(passes(wcag, 4));
  EXPECT_FALSE(passes(bt1702, 1));
}

TEST(FlashRules, TheFullestFieldIsThatOfCountingEveryPlace) {
  EXPECT_TRUE(rc::check([] {
    const uvec2 size(*rc::gen::inRange(1U, 150U), *rc::gen::inRange(1U, 12U));
    const uvec2 field(*rc::gen::inRange(1U, size.x + 1), *rc::gen::inRange(1U, size.y + 1));
    std::mt19937_64 random(*rc::gen::arbitrary<uint>());
    BitPlane plane(size);
    std::vector<uvec2> points;
    for (uint index = 0; index < size.x * size.y; ++index) {
      if (const uvec2 point(index % size.x, index / size.x); random() % 8 == 0) {
        plane.words[point.y * plane.stride + point.x / 64] |= BitPlane::Word{1} << point.x % 64;
        points.push_back(point);
      }
    }
    std::ptrdiff_t most = 0;
    for (uint y = 0; y + field.y <= size.y; ++y) {
      for (uint x = 0; x + field.x <= size.x; ++x) {
        const auto is_inside = [&](uvec2 at) { return at.x - x < field.x && at.y - y < field.y; };
        most = std::max(most, std::ranges::count_if(points, is_inside));
      }
    }
    RC_ASSERT(fullest_field(plane, field) == static_cast<std::size_t>(most));
  }));
}

/// A wide strip in which three boxes change colour at random.
std::vector<Bitmap> random_clip(uint seed) {
  std::mt19937 random(seed);
  const auto below = [&](uint count) { return static_cast<uint>(random() % count); };
  const std::array colors{black, white, pure_red, grey(100), grey(128)};
  std::array<FlashRegion, 3> boxes;
  for (FlashRegion& box : boxes) {
    box = {{below(50), below(10)}, {1 + below(20), 1 + below(10)}};
  }
  std::vector<Bitmap> clip{plain_picture({70, 20}, black)};
  while (clip.size() < 40) {
    clip.push_back(clip.back());
    paint(clip.back(), boxes[below(boxes.size())], colors[below(colors.size())]);
  }
  return clip;
}

std::vector<std::array<float, 2>> risks_of(const std::vector<Bitmap>& clip) {
  FlashAnalyser analyser(wcag, clip.front().size, 30.0);
  for (const Bitmap& frame : clip) {
    analyser.add(frame);
  }
  const FlashReport report = analyser.report();
  std::vector<std::array<float, 2>> risks;
  bool is_over = false;
  for (const FlashSample& sample : report.samples) {
    risks.push_back(sample.risk);
    is_over |= std::ranges::max(sample.risk) > 1.0F;
  }
  RC_ASSERT(is_over != report.passed());
  return risks;
}

TEST(FlashRules, WaitingTurningAndPaddingChangeNoRisk) {
  EXPECT_TRUE(rc::check([](uint seed) {
    const std::vector<Bitmap> clip = random_clip(seed);
    const auto risks = risks_of(clip);

    std::vector<Bitmap> changed = clip;
    const int wait = *rc::gen::inRange(1, 40);
    changed.insert(changed.begin(), wait, clip.front());
    RC_ASSERT(std::ranges::equal(
        risks, std::span<const std::array<float, 2>>(risks_of(changed)).subspan(wait)));

    changed = clip;
    for (Bitmap& frame : changed) {
      std::ranges::reverse(frame.pixels);
    }
    RC_ASSERT(risks_of(changed) == risks);

    // The width still sets the field.
    changed = clip;
    for (Bitmap& frame : changed) {
      frame.size.y += 9;
      frame.pixels.insert(frame.pixels.begin(), std::size_t{frame.size.x} * 9, black);
    }
    RC_ASSERT(risks_of(changed) == risks);
  }));
}

TEST(FlashRules, SeparateBurstsAreSeparateFailures) {
  std::vector<Rgba8> colors(200, black);
  for (const int start : {10, 130}) {
    for (int flash = 0; flash < 5; ++flash) {
      colors[start + 2 * flash] = white;
    }
  }
  const FlashReport report = screen(colors);
  ASSERT_EQ(report.failures.size(), 2U);
  EXPECT_DOUBLE_EQ(report.failures[1].from, 130 / 30.0);
  EXPECT_EQ(report.failures[1].flashes, 5.0);
  EXPECT_NEAR(report.samples[10].luminance, 1.0F, 1e-4F);
  EXPECT_EQ(report.samples[11].luminance, 0.0F);
}

TEST(FlashRules, AbsurdClipsAreRefused) {
  EXPECT_THROW(FlashAnalyser(wcag, {0, 4}, 30.0), Error);
  EXPECT_THROW(FlashAnalyser(wcag, {16384, 16384}, 30.0), Error);
  EXPECT_THROW(FlashAnalyser(wcag, {4, 4}, std::nan("")), Error);
  FlashAnalyser analyser(wcag, {4, 4}, 30.0);
  EXPECT_THROW(analyser.add(plain_picture({4, 5}, black)), Error);
  analyser.add(plain_picture({4, 4}, black), 1.0);
  EXPECT_THROW(analyser.add(plain_picture({4, 4}, black), 1.0), Error);
}

TEST(FlashPlot, OnlyAFailureTakesTheAccent) {
  const auto has_accent = [](const FlashReport& report) {
    return std::ranges::any_of(plot_flashes(report).pixels,
                               [](Rgba8 pixel) { return pixel.r > pixel.b + 100; });
  };
  EXPECT_TRUE(has_accent(cycle({black, white})));
  EXPECT_FALSE(has_accent(cycle({black, white}, 3)));
  EXPECT_FALSE(has_accent(screen({})));
}

}  // namespace
}  // namespace cantrip::test
