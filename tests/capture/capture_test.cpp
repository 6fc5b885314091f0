#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "capture/contact_sheet.hpp"
#include "capture/frame_times.hpp"
#include "capture/name_pattern.hpp"
#include "capture/output.hpp"
#include "capture/progress_bar.hpp"
#include "core/error.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

Bitmap flat_picture(uvec2 size, Rgba8 color) {
  return {.size = size, .pixels = std::vector<Rgba8>(std::size_t{size.x} * size.y, color)};
}

std::string name_from(const Path& pattern, uint number) {
  return NamePattern::parse(pattern).value().name(number).generic_string();
}

/// A video's frames as ffmpeg decodes them, going by the file's own tags.
std::string decoded_rgb(const Path& video, const ScratchFolder& folder) {
  const Path raw = folder.path() / "decoded.rgb";
  Process ffmpeg(find_program("ffmpeg").value(),
                 {"-v", "error", "-y", "-i", "file:" + video.string(), "-f", "rawvideo", "-pix_fmt",
                  "rgb24", raw.string()});
  EXPECT_TRUE(ffmpeg.wait());
  return read_file(raw, 1U << 20U);
}

TEST(FrameTimes, StopShortOfTheEnd) {
  EXPECT_EQ(frames_at_rate(0, to_ticks(6.0), 30.0).size(), 180U);
  EXPECT_EQ(frames_at_rate(to_ticks(0.1), to_ticks(0.4), 10.0).size(), 3U);
  EXPECT_EQ(frames_at_rate(0, to_ticks(1.0) + 1, 30.0).size(), 31U);
}

TEST(FrameTimes, DoNotDriftAtABroadcastRate) {
  const std::vector<TimedFrame> frames = frames_at_rate(7, to_ticks(1002.0), 30000.0 / 1001.0);
  EXPECT_EQ(frames.at(30000).time, 7 + 1001 * ticks_per_second);
}

TEST(FrameTimes, RefuseARangeTooLongToHold) {
  EXPECT_THROW(frames_at_rate(0, to_ticks(max_seconds), 60.0), Error);
}

RC_GTEST_PROP(FrameTimes, ShardsHoldEveryFrameOnce, ()) {
  const std::vector<TimedFrame> all = frames_across(0, 1000, *rc::gen::inRange(1U, 60U));
  const uint shards = *rc::gen::inRange(1U, 9U);
  std::vector<TimedFrame> gathered;
  for (uint index = 0; index < shards; ++index) {
    std::ranges::copy(frames_of_shard(all, {index, shards}), std::back_inserter(gathered));
  }
  std::ranges::sort(gathered, {}, &TimedFrame::number);
  RC_ASSERT(gathered == all);
}

TEST(Patterns, PadTheNumberAndKeepAllElseAsText) {
  EXPECT_EQ(name_from("f%04d.png", 7), "f0007.png");
  EXPECT_EQ(name_from("f%02d.png", 123), "f123.png");
  EXPECT_EQ(name_from("50%dark/%s%n{}100%%-%d.png", 3), "50%dark/%s%n{}100%-3.png");
  EXPECT_FALSE(NamePattern::parse("100%.png"));
  EXPECT_FALSE(NamePattern::parse("%%d.png"));
}

TEST(Patterns, RefuseTwoNumbersOrAnAbsurdWidth) {
  EXPECT_THROW(NamePattern::parse("%d-%d.png"), Error);
  EXPECT_THROW(NamePattern::parse("%099999999999999d.png"), Error);
}

RC_GTEST_PROP(Patterns, NeverGiveTwoFramesOneName, ()) {
  const auto name = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("%%0d1sx{}")));
  std::optional<NamePattern> pattern;
  try {
    pattern = NamePattern::parse(name.substr(0, 8));
  } catch (const Error& error) {
    RC_ASSERT(error.kind() == ErrorKind::bad_input);
  }
  RC_ASSERT(!pattern || pattern->name(1) != pattern->name(10));
}

TEST(Sheets, FillInReadingOrderAndLabelEachCellWithItsOwnTime) {
  constexpr uvec2 cell(80, 60);
  ContactSheet sheet({2, 2}, cell);
  sheet.add(flat_picture(cell, {0, 0, 90, 255}), to_ticks(0.25));
  sheet.add(flat_picture(cell, {0, 90, 0, 255}), to_ticks(1.75));
  sheet.add(flat_picture(cell, {0, 0, 90, 255}), to_ticks(0.25));
  const Bitmap& image = sheet.image();
  EXPECT_EQ(image.size, uvec2(160, 120));
  EXPECT_EQ(image.at(150, 50), Rgba8(0, 90, 0, 255));
  EXPECT_EQ(image.at(70, 110), Rgba8(0, 0, 90, 255));

  // Only the letters have red in them.
  const auto letters = [&](uvec2 corner) {
    std::set<uint> lit;
    for (uint index = 0; index < cell.x * cell.y; ++index) {
      if (image.at(corner.x + index % cell.x, corner.y + index / cell.x).r > 128) {
        lit.insert(index);
      }
    }
    return lit;
  };
  EXPECT_GT(letters({0, 0}).size(), 20U);
  EXPECT_EQ(letters({0, 0}), letters({0, 60}));
  EXPECT_NE(letters({0, 0}), letters({80, 0}));
}

TEST(Sheets, AreRefusedBeforeTheyOutgrowAnImage) {
  EXPECT_THROW(ContactSheet({16000, 16000}, {16000, 16000}), Error);
}

TEST(Videos, KeepASaturatedColourAtAnOddSizeUnderAnAwkwardName) {
  const ScratchFolder folder;
  const Path path = folder.path() / "-take: 1 $(x) %d.MP4";
  constexpr Rgba8 ember(230, 70, 20, 255);
  Output output({.path = path, .size = {33, 17}, .is_sequence = true});
  for (uint number = 0; number < 5; ++number) {
    output.add({number, 0}, flat_picture({33, 17}, ember));
  }
  EXPECT_FALSE(std::filesystem::exists(path));
  output.finish();

  const std::string rgb = decoded_rgb(path, folder);
  ASSERT_EQ(rgb.size(), 5U * 34 * 18 * 3);
  for (std::size_t index = 0; index < rgb.size(); ++index) {
    ASSERT_NEAR(static_cast<unsigned char>(rgb[index]), ember[static_cast<int>(index % 3)], 4)
        << index;
  }
}

TEST(Videos, AsGifsHoldEveryFrameAtItsOwnSize) {
  const ScratchFolder folder;
  Output output({.path = folder.path() / "a.gif", .size = {9, 7}, .is_sequence = true, .fps = 10});
  for (uint number = 0; number < 3; ++number) {
    output.add({number, 0}, flat_picture({9, 7}, Rgba8(number * 100, 0, 0, 255)));
  }
  output.finish();
  const std::string rgb = decoded_rgb(folder.path() / "a.gif", folder);
  ASSERT_EQ(rgb.size(), 3U * 9 * 7 * 3);
  EXPECT_NEAR(static_cast<unsigned char>(rgb[rgb.size() - 3]), 200, 4);
}

TEST(Videos, AsGifsKeepTheirLengthAtRatesThatPlayersCannotShow) {
  const ScratchFolder folder;
  Output output({.path = folder.path() / "a.gif", .size = {9, 7}, .is_sequence = true, .fps = 120});
  for (uint number = 0; number < 120; ++number) {
    output.add({number, 0}, flat_picture({9, 7}, Rgba8(number * 2, 0, 0, 255)));
  }
  output.finish();
  EXPECT_EQ(decoded_rgb(folder.path() / "a.gif", folder).size(), 50U * 9 * 7 * 3);
}

TEST(Videos, ThatAreAbandonedLeaveNothingBehind) {
  const ScratchFolder folder;
  {
    Output output({.path = folder.path() / "a.mp4", .size = {16, 16}, .is_sequence = true});
    output.add({}, flat_picture({16, 16}, Rgba8(255)));
  }
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Processes, ThatStopReadingFailTheWriteAndNotThisProgram) {
  Process process(find_program("false").value(), {});
  EXPECT_FALSE(process.write(std::vector<std::byte>(std::size_t{1} << 24U)));
  EXPECT_FALSE(process.wait());
}

TEST(Progress, ExpectsTheRestToGoAtThePaceSoFar) {
  EXPECT_EQ(progress_line(10, 40, 25.0),
            "[######..................] 10/40 frames, 1 min 15 s left");
}

}  // namespace
}  // namespace cantrip::test
