#include "program.hpp"
#include "schema/json_value.hpp"
#include "support/atlases.hpp"

namespace cantrip::test {
namespace {

class AtlasProgram : public Program {
 protected:
  AtlasProgram() {
    write_png(folder.path() / "f2.png", plain_image({8, 8}, red_pixel));
    write_png(folder.path() / "f10.png", plain_image({8, 8}, green_pixel));
  }

  Atlas made_by(std::string_view arguments) const {
    succeed(fmt::format("atlas {} -o out.png", arguments), no_driver);
    Report report;
    return checked_atlas(JsonDocument::load(folder.path() / "out.json", report));
  }
};

TEST_F(AtlasProgram, FilesSortByNumberUnlessToldAndGiveTheSameBytes) {
  EXPECT_EQ(made_by("f10.png f2.png").sources.at(0).file, "f2.png");
  const std::string first = bytes_of("out.png") + bytes_of("out.json");
  made_by("\"$PWD/f2.png\" f10.png");
  EXPECT_EQ(bytes_of("out.png") + bytes_of("out.json"), first);
  EXPECT_EQ(made_by("f10.png f2.png --keep-order").sources.at(0).file, "f10.png");
}

TEST_F(AtlasProgram, OptionsReachTheFile) {
  const Atlas atlas = made_by(
      "f2.png --grid 4x2 --frames 3- --fps 30000/1001 --padding 5 --loop "
      "--alpha Premultiplied --color linear");
  EXPECT_EQ(atlas.frames.size(), 5U);
  EXPECT_EQ(atlas.frames[0], (PixelRectangle{{5, 5}, {2, 4}}));
  EXPECT_EQ(atlas.rate, (FrameRate{30000, 1001}));
  EXPECT_TRUE(atlas.loops);
  EXPECT_EQ(atlas.encoding, (Encoding{.is_premultiplied = true, .is_linear = true}));
  EXPECT_EQ(made_by("f2.png --fps 12.50").rate, (FrameRate{25, 2}));
  EXPECT_TRUE(made_by("f2.png --mask").encoding.is_mask);
}

TEST_F(AtlasProgram, AFailureWritesNothingAndLosesNothing) {
  const std::string source = bytes_of("f2.png");
  folder.write("mine.json", "{}");
  folder.write("cut.png", source.substr(0, source.size() - 24));
  std::filesystem::create_symlink("f2.png", folder.path() / "link.png");
  for (const char* name : {"f2.png", "link.png", "new/../f2.png"}) {
    expect_failure(fmt::format("atlas f2.png -o {}", name), 2, {"is one of the sources"});
  }
  expect_failure("atlas f2.png -o mine.png", 2, {"mine.json", "is no atlas"});
  expect_failure("atlas f2.png -o out.jpg", 2, {".png"});
  expect_failure("atlas f2.png cut.png -o out.png", 2, {"cut.png", "damaged"});
  expect_failure("atlas gone.png mine.json -o out.png", 2, {"gone.png", "mine.json"});
  for (const char* options :
       {"--fps 0", "--fps 1/0", "--fps -3", "--fps 1/9999", "--frames 1", "--frames 2-1",
        "--grid 9x1", "--grid 0x1", "--padding 99999", "--alpha soft", "--color srgb --mask"}) {
    const std::string option(options, std::string_view(options).find(' '));
    expect_failure(fmt::format("atlas f2.png {} -o out.png", options), 2, {option.c_str()});
  }
  EXPECT_EQ(bytes_of("f2.png"), source);
  EXPECT_EQ(bytes_of("mine.json"), "{}");
  EXPECT_FALSE(exists("out.png") || exists("out.json") || exists("mine.png"));
}

TEST_F(AtlasProgram, AnAtlasPlaysAloneAndAsANewEffect) {
  succeed("atlas f2.png f10.png -o art/boom.png");
  EXPECT_EQ(succeed("probe art/boom.json --time 0.3 'fx.particles > 0'", no_driver), "[1]\n");

  const auto texture_of = [&](std::string_view effect) {
    succeed(fmt::format("new effect {} --atlas art/boom.json", effect), no_driver);
    succeed(fmt::format("check {}", effect), no_driver);
    const JsonValue written = JsonValue::parse(bytes_of(effect));
    return std::string(written.find("layers")->children.at(0).text_of("texture"));
  };
  EXPECT_EQ(texture_of("near.effect.json"), "art/boom.json");
  EXPECT_FALSE(exists("boom.png"));
  EXPECT_EQ(texture_of("far/far.effect.json"), "boom.json");
  EXPECT_EQ(bytes_of("far/boom.png"), bytes_of("art/boom.png"));
  expect_failure("new effect other/boom.json --atlas art/boom.json", 2, {"the atlas's copy"});
  expect_failure("new effect a.json --atlas f2.png", 2, {"cantrip atlas"});

  succeed("atlas f2.png --mask -o lone.png");
  EXPECT_EQ(run("probe lone.json fx.casts", no_driver).err, "");

  succeed("atlas f2.png f10.png --loop -o fire.png");
  EXPECT_EQ(succeed("probe fire.png --time 100 fx.standing", no_driver), "[1]\n");
}

}  // namespace
}  // namespace cantrip::test
