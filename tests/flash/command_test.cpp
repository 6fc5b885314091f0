#include "assets/image_file.hpp"
#include "cli/program.hpp"
#include "flash/clips.hpp"
#include "schema/json.hpp"

namespace cantrip::test {
namespace {

using ::testing::HasSubstr;

class FlashCommand : public Program {
 protected:
  /// f0001.png and on, in which the left half changes `changes` times and then rests.
  void write_frames(int changes, Rgba8 dark = black, Rgba8 bright = white) const {
    for (int frame = 0; frame < 12; ++frame) {
      Bitmap picture = plain_picture({64, 48}, dark);
      paint(picture, {{0, 0}, {32, 48}}, std::min(frame, changes) % 2 == 1 ? bright : dark);
      write_png(folder.path() / fmt::format("f{:04}.png", frame + 1), picture);
    }
  }

  void encode(std::string_view options, std::string_view name, int fps = 30) const {
    const std::string line =
        fmt::format("cd '{}' && ffmpeg -v error -y -framerate {} -i f%04d.png {} 'file:{}'",
                    folder.path().string(), fps, options, name);
    ASSERT_EQ(std::system(line.c_str()), 0) << line;
  }
};

TEST_F(FlashCommand, ReportsTimesAndRegionsAndPlotsThem) {
  write_frames(7);
  const Outcome outcome = run("flash f%04d.png --fps 20 --json -o plot.png", "PATH=");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.err, "");
  Report report;
  const JsonDocument document(outcome.out, "out", report);
  EXPECT_EQ(document.root()["pass"].boolean(), false);
  const JsonNode failure = document.root()["failures"].items().at(0);
  EXPECT_EQ(failure["kind"].string(), "general");
  EXPECT_EQ(failure["from"].number(), 0.05);
  EXPECT_EQ(failure["region"]["width"].number(), 32);
  EXPECT_EQ(read_bitmap(folder.path() / "plot.png").size, uvec2(1280, 720));

  EXPECT_THAT(succeed("flash f%04d.png --fps 6"), HasSubstr("100% of the limit"));
  EXPECT_THAT(run("flash f%04d.png").err, HasSubstr("30 is assumed"));
}

TEST_F(FlashCommand, SmallStepsPassOnlyAsABroadcastAndThenWithAWarning) {
  // Relative luminances of 0.22, 0.30 and 0.39.
  constexpr std::array codes{128, 150, 168, 150};
  for (int frame = 0; frame < 24; ++frame) {
    write_png(folder.path() / fmt::format("f{:04}.png", frame),
              plain_picture({64, 48}, grey(codes[frame % codes.size()])));
  }
  const Outcome broadcast = run("flash f%04d.png --fps 30 --standard bt1702");
  EXPECT_EQ(broadcast.status, 0);
  EXPECT_THAT(broadcast.err, HasSubstr("would fail if they were added up"));
  EXPECT_EQ(run("flash f%04d.png --fps 60 --standard bt1702").status, 1);
  EXPECT_EQ(run("flash f%04d.png --fps 30").status, 1);
}

TEST_F(FlashCommand, OneFrameOfAClipIsNoPass) {
  write_frames(7);
  expect_failure("flash f0001.png", 2, {"single picture", "f%04d.png"});
}

TEST_F(FlashCommand, ALoopFlashesAcrossItsSeam) {
  write_frames(3);
  succeed("flash f%04d.png");
  EXPECT_EQ(run("flash f%04d.png --loop").status, 1);
}

TEST_F(FlashCommand, WhatIsTransparentLiesOverBlack) {
  write_frames(7, black, {255, 255, 255, 0});
  const Outcome outcome = run("flash f%04d.png");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("over black"));
}

TEST_F(FlashCommand, ABrokenSequenceIsRefused) {
  write_frames(0);
  expect_failure("flash g%04d.png", 2, {"g0000.png"});
  expect_failure("flash f%04d.png --to 2", 2, {"--to", "footage"});
  expect_failure("flash f%04d.png --standard iso", 2, {"bt1702"});
  write_png(folder.path() / "f0009.png", plain_picture({8, 8}, black));
  expect_failure("flash f%04d.png", 2, {"f0009.png", "8x8"});
  std::filesystem::remove(folder.path() / "f0005.png");
  expect_failure("flash f%04d.png", 2, {"f0005.png", "missing"});
}

TEST_F(FlashCommand, AVideoKeepsItsLevelsAndItsRate) {
  // These are 0.104 and 0.096 apart.
  for (const auto& [bright, status] : {std::pair(110, 1), std::pair(107, 0)}) {
    write_frames(7, grey(64), grey(bright));
    encode("-pix_fmt yuv420p -qp 0", "limited.mp4");
    EXPECT_EQ(run("flash limited.mp4").status, status);
    encode("-c:v ffv1", "-http:rgb.mkv");
    EXPECT_EQ(run("flash -- -http:rgb.mkv").status, status);
  }
  write_frames(7);
  encode("", "slow.gif", 5);
  EXPECT_THAT(succeed("flash slow.gif"), HasSubstr("12 frames of 64x48 at 5 a second"));
  EXPECT_EQ(run("flash slow.gif --fps 30").status, 1);
}

TEST_F(FlashCommand, UnevenFramesKeepTheirOwnTimes) {
  write_frames(7);
  encode(
      "-vf 'settb=1/1000,setpts=if(lt(N\\,9)\\,N*10\\,N*1000)' -vsync passthrough "
      "-enc_time_base 1/1000 -c:v ffv1",
      "burst.mkv", 1);
  const Outcome outcome = run("flash burst.mkv");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("0.01 to"));
}

TEST_F(FlashCommand, ABrokenVideoIsNeverAPass) {
  write_frames(0);
  for (const std::string name : {"a.mp4", "a.mkv", "a.avi", "a.gif", "a.y4m"}) {
    encode(name == "a.mp4"   ? "-movflags +faststart"
           : name == "a.y4m" ? "-pix_fmt yuv420p"
                             : "",
           name);
    succeed("flash " + name);
    const std::string bytes = bytes_of(name);
    folder.write(name, bytes.substr(0, bytes.size() * 9 / 10));
    expect_failure("flash " + name, 2, {"whole video"});
  }
  folder.write("empty.mp4", "");
  expect_failure("flash empty.mp4", 2, {"empty.mp4"});
  expect_failure("flash empty.mp4", 3, {"ffmpeg"}, "PATH=");
  expect_failure("flash missing.mp4", 2, {"no such file"});
}

TEST_F(FlashCommand, APlaylistOpensOnlyFiles) {
  folder.write("list.m3u8",
               "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\ndata:,a.ts\n#EXT-X-ENDLIST\n");
  expect_failure("flash list.m3u8", 2, {"list.m3u8", "whitelist"});
}

TEST_F(FlashCommand, DrawsASceneWithoutFfmpeg) {
  EXPECT_THAT(succeed("flash campfire --size 32x18 --quality low --fps 0.5", "PATH="),
              HasSubstr("3 frames of 32x18"));
  expect_failure("flash campfire --from 2 --to 1", 2, {"empty"});
}

}  // namespace
}  // namespace cantrip::test
