#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/color.hpp"
#include "core/dice.hpp"
#include "core/error.hpp"
#include "core/ramp.hpp"
#include "core/text.hpp"
#include "core/time.hpp"
#include "support/files.hpp"

namespace cantrip {
namespace {

TEST(Time, CommonFrameRatesLandOnWholeTicks) {
  for (const Ticks rate : {5, 24, 25, 30, 60, 90, 120, 144, 240, 44'100, 48'000}) {
    EXPECT_EQ(to_ticks(1.0 / static_cast<double>(rate)) * rate, ticks_per_second);
  }
}

TEST(Color, HexSurvivesARoundTrip) {
  EXPECT_TRUE(rc::check([](uint rgb, std::uint8_t alpha) {
    const Color color = srgb(rgb & 0xFFFFFFU, static_cast<float>(alpha) / 255.0F);
    RC_ASSERT(parse_hex_color(hex_color(color)) == color);
  }));
}

TEST(Color, HexIsDecodedFromSrgbButAlphaIsNot) {
  const Color color = parse_hex_color("#80Ff0080").value();
  EXPECT_NEAR(color.rgba.r, 0.21586F, 1e-5F);
  EXPECT_EQ(color.rgba.g, 1.0F);
  EXPECT_EQ(color.rgba.a, 128.0F / 255.0F);
  for (const char* text : {"", "#", "#fff", "ff0000", "#ff00zz", "#-f0000", "#ff00000"}) {
    EXPECT_FALSE(parse_hex_color(text)) << text;
  }
}

TEST(Ramp, BlendsBetweenStopsAndHoldsItsEnds) {
  const Curve curve = Curve::even({2.0F, 4.0F, 0.0F});
  EXPECT_EQ(curve.at(-1.0F), 2.0F);
  EXPECT_EQ(curve.at(0.25F), 3.0F);
  EXPECT_EQ(curve.at(0.75F), 2.0F);
  EXPECT_EQ(curve.at(2.0F), 0.0F);
  EXPECT_EQ(Curve::even({7.0F}).at(0.5F), 7.0F);
}

TEST(Dice, RollsAreUniformAndUncorrelated) {
  constexpr uint count = 20'000;
  double mean = 0.0;
  double product = 0.0;
  for (uint index = 0; index < count; ++index) {
    const Dice dice = Dice{1}.of(index);
    mean += dice.roll(0) / count;
    product += dice.signed_roll(0) * dice.signed_roll(1) / count;
  }
  EXPECT_NEAR(mean, 0.5, 0.01);
  EXPECT_NEAR(product, 0.0, 0.01);
}

TEST(Text, SuggestsTheNearestNameOrListsThemAll) {
  const std::vector<std::string> known{"gravity", "gradient", "drag"};
  EXPECT_EQ(suggest_name("Gravty", known), "did you mean \"gravity\"?");
  EXPECT_EQ(suggest_name("zzzzz", known), "use one of gravity, gradient, drag");
}

TEST(Files, AnUnfinishedWriteLeavesTheOldFileAndNoLitter) {
  const test::ScratchFolder folder;
  const Path file = folder.write("spell ✨.json", "old");
  {
    const PendingFile pending(file);
    write_file(pending.path(), "new");
  }
  EXPECT_EQ(read_file(file, 16), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, MissingAndOversizedFilesAreBadInput) {
  const test::ScratchFolder folder;
  const auto id_of = [](const Path& path) {
    try {
      return read_file(path, 2);
    } catch (const Error& error) {
      EXPECT_EQ(error.kind(), ErrorKind::bad_input);
      return error.diagnostics()[0].id;
    }
  };
  EXPECT_EQ(id_of(folder.path() / "absent"), "file.unreadable");
  EXPECT_EQ(id_of(folder.path()), "file.unreadable");
  EXPECT_EQ(id_of(folder.write("big", "abc")), "file.too-large");
}

}  // namespace
}  // namespace cantrip
