#include "assets/image_file.hpp"
#include "assets/textures/atlas.hpp"
#include "cli/program.hpp"
#include "schema/json_value.hpp"
#include "sheets.hpp"

namespace cantrip::test {
namespace {

class FlipbookProgram : public Program {
 protected:
  Path file = folder.write("sample.effect.json", effect_text(smoke_and_glow, R"("duration": 1,)"));
};

TEST_F(FlipbookProgram, RenderDrawsACellAgainFromWhatTheJsonSays) {
  succeed(
      "flipbook sample.effect.json --grid 2x2 --size 48x40 --seed 5 --quality low "
      "--motion --normals -o a.exr");
  succeed("check a.json");
  folder.write("schema.json", succeed("schema atlas"));
  folder.write("lines", JsonValue::parse(bytes_of("a.json")).dump() + "\n");
  const char* line = "cd \"$CANTRIP_TEST_FOLDER\" && " CANTRIP_VALIDATOR " schema.json lines >said";
  EXPECT_EQ(std::system(line), 0);
  EXPECT_EQ(bytes_of("said"), "ok\n");

  Report report;
  const Atlas atlas = read_atlas(JsonDocument::load(folder.path() / "a.json", report));
  const AtlasBake bake = atlas.bake.value_or(AtlasBake{});
  EXPECT_EQ(atlas.image.size, uvec2(96, 80));

  succeed(fmt::format(
      "render sample.effect.json --backdrop white --size 48x40 --seed {} --quality low --time {} "
      "--camera={},{},{}:{},{},{} --set camera.fov={} --gutter {} -o direct.exr",
      bake.seed, bake.times.at(2), bake.eye.x, bake.eye.y, bake.eye.z, bake.target.x, bake.target.y,
      bake.target.z, bake.fov, bake.gutter));
  const HdrImage direct = read_hdr_image(folder.path() / "direct.exr");
  const HdrImage sheet = read_hdr_image(folder.path() / "a.exr");
  EXPECT_LT(worst_error(cell_of(sheet, atlas.frames[2]), vec3(1.0F), direct), 0.01F);
  EXPECT_GT(worst_error(cell_of(sheet, atlas.frames[1]), vec3(1.0F), direct), 0.1F);
  expect_failure("render a.json -o a.png", 2, {"EXR", "bake it to a .png"});
}

TEST_F(FlipbookProgram, BadUsageIsRefusedBeforeAnythingIsDrawn) {
  const auto refused = [&](std::string_view options, const char* words) {
    expect_failure(fmt::format("flipbook sample.effect.json {}", options), 2, {words}, no_driver);
  };
  refused("--grid 2x2 -o a.jpg", ".png or an .exr");
  refused("--grid 16384x16384 --size 16384x16384 -o a.png", "smaller --grid");
  refused("--grid 2x2 --from 2 --to 1 -o a.png", "--to later than --from");
  refused("--grid 2x2 --to 1 --fps 30 -o a.png", "--fps or --to");
  refused("--grid 2x2 --alpha straight -o a.exr", "always premultiplied");
  refused("--grid 2x2 --direction top --view hero -o a.png", "--direction");
  refused("--grid 2x2 --trim nan -o a.png", "--trim");
  refused("--grid 2x2 --gutter 65 -o a.png", "from 0 to 64");
  refused("--grid 2x2 -o sample.effect.png", "one of the sources");
  folder.write("notes.json", "{}");
  refused("--grid 2x2 -o notes.png", "is no atlas");
  expect_failure("flipbook sandbox --grid 2x2 -o a.png", 2, {"no effect"}, no_driver);
  expect_failure("render pyre --backdrop 1,2 -o a.png", 2, {"--backdrop"}, no_driver);
  expect_failure("render pyre --marks -o a.png", 2, {"--backdrop"}, no_driver);
  EXPECT_FALSE(exists("a.png") || exists("a.json") || exists("notes.png"));
}

}  // namespace
}  // namespace cantrip::test
