#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "support/atlases.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class AtlasFile : public ::testing::Test {
 protected:
  /// What is wrong once each text of the file is replaced by the one that it is paired with.
  std::vector<std::string> faults_after(
      std::initializer_list<std::pair<std::string_view, std::string_view>> edits) const {
    std::string text = atlas_text(made.atlas);
    for (const auto& [from, to] : edits) {
      text.replace(text.find(from), from.size(), to);
    }
    folder.write("atlas.json", text);
    return summaries(faults_of([&] { folder.load(); }));
  }

  AtlasFolder folder;
  MadeAtlas made = folder.make({.sources = {folder.add("a.png", red_and_green({16, 8}, {2, 1}))},
                                .grid = {2, 1},
                                .padding = 2});
};

TEST_F(AtlasFile, WhatIsWrittenIsReadBack) {
  EXPECT_TRUE(rc::check([&](bool loops, bool is_premultiplied, bool is_linear, bool is_mask) {
    Atlas atlas = made.atlas;
    atlas.rate = {*rc::gen::inRange(1U, largest_rate_term), *rc::gen::inRange(1U, 1002U)};
    atlas.padding = *rc::gen::inRange(0U, 200U);
    atlas.loops = loops;
    atlas.encoding = {is_premultiplied, is_linear, is_mask};
    Report report;
    RC_ASSERT(read_atlas(JsonDocument(atlas_text(atlas), "a.json", report)) == atlas);
  }));
}

TEST_F(AtlasFile, AllThatAnEditBrokeIsToldAtOnce) {
  EXPECT_THAT(
      faults_after({{"\"x\": 2", "\"x\": 200"},
                    {"\"numerator\": 30", "\"numerator\": 12"},
                    {"\"padding\": 2", "\"padding\": 8"},
                    {"\"loop\"", "\"lop\""}}),
      ElementsAre("atlas.frame-outside at frames[0]", "atlas.inconsistent at timing.duration",
                  "atlas.inconsistent at mips", ::testing::StartsWith("json.unknown-key")));
  EXPECT_THAT(faults_after({{"atlas.png", "../atlas.png"}}), ElementsAre("package.outside at "));
}

TEST_F(AtlasFile, AnImageThatHasChangedIsStaleButOneCompressedAgainIsNot) {
  write_png(folder.image(), made.image);
  EXPECT_THAT(faults_after({}), IsEmpty());

  made.image.at(3, 3).b = 1;
  write_png(folder.image(), made.image);
  EXPECT_THAT(faults_after({}), ElementsAre("atlas.stale at image.pixelsSha256"));
  EXPECT_THAT(faults_after({{"pixelsSha256", "$comment"}}), IsEmpty());

  write_png(folder.image(), plain_image({4, 4}, red_pixel));
  EXPECT_THAT(faults_after({{"pixelsSha256", "$comment"}}), ElementsAre("atlas.stale at image"));
}

TEST_F(AtlasFile, AnyDigitMayChangeAndItIsEitherRefusedOrPlayable) {
  const std::string sound = atlas_text(made.atlas);
  for (std::size_t at = 0; at < sound.find("\"sources\""); ++at) {
    if (std::isdigit(sound[at]) == 0) {
      continue;
    }
    for (const char* digits : {"0", "9999", "-1"}) {
      folder.write("atlas.json", std::string(sound).replace(at, 1, digits));
      const std::vector<Diagnostic> faults =
          faults_of([&] { EXPECT_FALSE(folder.load().frames.at(1).empty()); });
      EXPECT_TRUE(faults.empty() || faults[0].file == folder.json()) << at << " " << digits;
    }
  }
}

}  // namespace
}  // namespace cantrip::test
