#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "assets/image_file.hpp"
#include "cli/option_values.hpp"
#include "program.hpp"
#include "schema/json.hpp"

namespace cantrip::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

using CommandLine = Program;
using Render = Program;
using Probe = Program;
using Trace = Program;
using Params = Program;
using Listing = Program;
using ModelInfo = Program;
using Check = Program;
using BadInput = Program;
using Examples = Program;

constexpr std::string_view tiny = "--size 64x36 --quality low";

/// An ability that lands after 0.1 s, and sprays 100 particles a second for 2 s. They live for 1 s.
std::string spray_effect(std::string_view more_fields = R"("size": 0.6)", int budget = 200) {
  return fmt::format(
      R"({{"format": "cantrip.effect/1", "id": "spray", "budget": {{"particles": {}}},
    "cast": {{"shape": "zone", "range": 10, "speed": 80, "cooldown": 1}},
    "layers": [{{"id": "jet", "type": "particles", "start": "impact", "duration": 2, "rate": 100,
                 "life": 1, "speed": 3, {}}}, {{"id": "lamp", "type": "light", "duration": 2}}]}})",
      budget, more_fields);
}

/// A binary glTF file whose header promises more than follows.
constexpr std::string_view truncated_glb{"glTF\2\0\0\0\0\4\0\0\0\2\0\0JSON{\"asset\":", 29};

TEST_F(CommandLine, HelpAndVersionSucceedOnStandardOutput) {
  EXPECT_THAT(succeed("--help"), HasSubstr("doctor"));
  EXPECT_THAT(succeed("render --help"), HasSubstr("--cast ID@T[:X,Z]"));
  EXPECT_THAT(succeed("--version"), ::testing::MatchesRegex("cantrip [0-9.]+\n"));
}

TEST_F(CommandLine, MistakesAreStatusTwoAndNameTheRemedy) {
  expect_failure("", 2, {"--help"});
  expect_failure("rendr sandbox", 2, {"'rendr'", "render"});
  expect_failure("render sandbox -o a.png --tme 1", 2, {"--tme", "--time"});
  expect_failure("render sandbox", 2, {"--output"});
  expect_failure("render sandbx -o a.png", 2, {"sandbox"});
  expect_failure("render sandbox -o a.jpg", 2, {".png"});
  expect_failure("render sandbox -o a.png --to 1", 2, {"%04d"});
  expect_failure("render sandbox -o a.mp4", 2, {"--to"});
  expect_failure("render sandbox -o a.mp4 --from 2 --to 1", 2, {"--from"});
  expect_failure("render sandbox -o a.png --size 0x9", 2, {"--size"});
  expect_failure("render sandbox -o a.png --time nan", 2, {"--time"});
  expect_failure("render sandbox -o a.png --show normls", 2, {"--show", "normals"});
  expect_failure("render sandbox -o a.exr --show depth", 2, {"--show", ".png"});
  expect_failure("render sandbox -o a.png --view heor", 2, {"hero"});
  expect_failure("render sandbox -o a.png --set post.grian=0", 2, {"post.grain"});
  expect_failure("render sandbox -o a.png --cast nothing@1", 2, {"'nothing'"});
  EXPECT_FALSE(exists("a.png"));
}

RC_GTEST_PROP(OptionValues, ACastReadsBackAsItWasWritten, (std::uint16_t time, short x, short z)) {
  const CastRequest cast =
      parse_cast("--cast", fmt::format("id@{}:{}, {}", time / 8.0, x / 4.0, z / 4.0));
  RC_ASSERT(cast.time == time * ticks_per_second / 8);
  RC_ASSERT(cast.at == dvec2(x, z) / 4.0);
}

RC_GTEST_PROP(OptionValues, AnyTextGivesAUsableShotOrBadInput, ()) {
  const auto part =
      rc::gen::element<std::string>("0", "1", "-2.5", "1e3", "1e999", "nan", "", "1,");
  const std::string text = fmt::format("{},{},0:{},0,0", *part, *part, *part);
  try {
    const Shot shot = parse_shot("--camera", text);
    RC_ASSERT(std::isnormal(glm::distance(shot.eye, shot.target)));
  } catch (const Error& error) {
    RC_ASSERT(error.kind() == ErrorKind::bad_input);
  }
}

TEST_F(Render, GivesTheSameBytesAloneOrInASequenceAtAnyRate) {
  folder.write("spray.json", spray_effect());
  const std::string scene = fmt::format(
      "render sandbox --effect spray.json --cast pyre@0.2 --cast spray@0.5:3,3 {}", tiny);
  succeed(scene + " --time 1.2 -o alone.png");
  succeed(scene + " --from 0.4 --to 1.3 --fps 5 -o slow/f%d.png");
  succeed(scene + " --from 1.1 --to 1.21 --fps 30 -o f%04d.png");
  succeed(scene + " --from 1.1 --to 1.21 --fps 240 --shard 0/12 -o fast%03d.png");
  EXPECT_TRUE(bytes_of("slow/f4.png") == bytes_of("alone.png"));
  EXPECT_TRUE(bytes_of("f0003.png") == bytes_of("alone.png"));
  EXPECT_TRUE(bytes_of("fast024.png") == bytes_of("alone.png"));
  EXPECT_FALSE(bytes_of("f0002.png") == bytes_of("alone.png"));
  EXPECT_FALSE(exists("f0004.png"));
  EXPECT_FALSE(exists("fast001.png"));
}

TEST_F(Render, ShowsADebugViewInPlaceOfTheLitPicture) {
  const std::string scene = fmt::format("render sandbox {}", tiny);
  succeed(scene + " -o plain.png");
  succeed(scene + " --show lit -o lit.png");
  succeed(scene + " --show Depth -o depth.png");
  EXPECT_TRUE(bytes_of("lit.png") == bytes_of("plain.png"));
  EXPECT_FALSE(bytes_of("depth.png") == bytes_of("plain.png"));
}

TEST_F(Render, AnEditInATakeGivesThePictureOfStartingWithIt) {
  folder.write("spray.json", spray_effect());
  folder.write("edit.json", R"({"format": "cantrip.take/1",
                                "events": [{"t": 1, "set": "spray.speed", "value": 10}]})");
  const std::string scene = fmt::format("render spray.json --time 1 {}", tiny);
  succeed(scene + " --take edit.json -o edited.png");
  succeed(scene + " --set spray.speed=10 -o started.png");
  succeed(scene + " -o plain.png");
  EXPECT_TRUE(bytes_of("edited.png") == bytes_of("started.png"));
  EXPECT_FALSE(bytes_of("edited.png") == bytes_of("plain.png"));
}

TEST_F(Render, WritesSheetsVideosAndLightBrighterThanWhite) {
  folder.write("spray.json", spray_effect(R"("size": 2, "intensity": 20)"));
  succeed(fmt::format("render spray.json --to 2 --sheet 3x2 {} -o sheet.png", tiny));
  EXPECT_EQ(read_bitmap(folder.path() / "sheet.png").size, uvec2(192, 72));

  succeed(fmt::format("render spray.json --to 0.1 {} --output=-a:b.mp4", tiny));
  EXPECT_EQ(bytes_of("-a:b.mp4").substr(4, 4), "ftyp");

  succeed(fmt::format("render spray.json --time 1 {} -o light.exr", tiny));
  const HdrImage light = read_hdr_image(folder.path() / "light.exr");
  EXPECT_TRUE(std::ranges::any_of(light.pixels, [](vec4 pixel) { return pixel.r > 2.0F; }));
}

TEST_F(Probe, CountsWhatIsAliveWithNoGpu) {
  folder.write("spray.json", spray_effect());
  // Births at 0.1 + i / 100 s, for i from 0 to 50.
  EXPECT_EQ(succeed("probe spray.json --time 0.605 fx.particles fx.casts fx.standing render.lights "
                    "'time * 2' spray.jet.shape",
                    no_driver),
            "[51, 1, 0, 1, 1.21, \"soft\"]\n");
  EXPECT_EQ(succeed("probe spray.json --time 9 fx.particles fx.casts", no_driver), "[0, 0]\n");
  expect_failure("probe spray.json fx.particle", 2, {"fx.particles"});
}

TEST_F(Probe, RefusesWhatIsNotANumberAndARateThatGrowsWithoutEnd) {
  expect_failure("probe sandbox 1/0", 2, {"1/0", "finite"});
  const auto write_stream = [&](const std::string& rate) {
    folder.write("stream.json",
                 R"({"format": "cantrip.effect/1", "id": "stream", "duration": "endless",
        "layers": [{"id": "a", "type": "particles", "life": 5, "rate": ")" +
                     rate + "\"}]}");
  };
  write_stream("100 + 10 * age");
  expect_failure("probe stream.json --time 10 fx.particles", 2, {"limit", "min()"});
  write_stream("min(100 + 10 * age, 400)");
  // The integral of the rate over the last five seconds.
  EXPECT_NEAR(std::stod(succeed("probe stream.json --time 10 fx.particles").substr(1)), 875.0, 5.0);
  EXPECT_EQ(succeed("probe stream.json --time 10 fx.dropped"), "[0]\n");
}

TEST_F(Probe, MeasuresTrianglesByDrawing) {
  folder.write("sheet.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  const double figure =
      std::stod(succeed("probe sandbox --quality low render.triangles").substr(1));
  const double one = std::stod(
      succeed("probe sandbox --quality low --character sheet.obj render.triangles").substr(1));
  EXPECT_GT(one, 0.0);
  EXPECT_GT(figure, one + 1000.0);
}

TEST_F(Probe, SaysWhyACastWasRefused) {
  folder.write("spray.json", spray_effect());
  const Outcome outcome =
      run("probe --effect spray.json sandbox --cast spray@0:-30,0 --time 0.5 fx.casts");
  EXPECT_EQ(outcome.out, "[0]\n");
  EXPECT_THAT(outcome.err, HasSubstr("range of 10 m"));
}

TEST_F(Trace, PrintsTheSameExactLinesAtAnyRateWithNoGpu) {
  folder.write("spray.json", spray_effect());
  const std::string scene = "trace spray.json --cast spray@0.5 --to 20";
  const std::string lines = succeed(scene, no_driver);
  EXPECT_EQ(lines, R"({"t": 0, "event": "cast", "effect": "spray", "number": 0, "at": [0, 8]}
{"t": 0.1, "event": "impact", "effect": "spray", "number": 0, "at": [0, 8]}
{"t": 0.5, "event": "refusal", "effect": "spray", "reason": "cooling-down"}
{"t": 5, "event": "end", "effect": "spray", "number": 0}
)");
  EXPECT_EQ(succeed(scene + " --fps 7"), lines);
  EXPECT_THAT(succeed(scene + " --fps 25 --frames"), HasSubstr(R"([0, 8], "frame": 3})"));
  EXPECT_THAT(succeed("trace kraken --to 6"), HasSubstr(R"("event": "slam")"));
  expect_failure("trace sandbox", 2, {"--to"});
  expect_failure("trace sandbox --to 1 --frames", 2, {"--fps"});
}

TEST_F(Listing, NamesEffectsThatEachPlayAsWhat) {
  Report report;
  const JsonDocument listing(succeed("list --json", no_driver), "", report);
  for (const JsonNode& effect : listing.root()["effects"].items()) {
    const std::string id = effect["id"].string().value();
    const Outcome outcome = run(fmt::format("probe {} --time 1 fx.casts", id), no_driver);
    EXPECT_EQ(outcome.out + outcome.err, "[1]\n") << id;
  }
}

TEST_F(Params, ListsEachPathOnceWithItsDescription) {
  Report report;
  const JsonDocument listing(succeed("params sandbox --json --set camera.fov=30", no_driver), "",
                             report);
  std::set<std::string> paths;
  for (const JsonNode& parameter : listing.root().items()) {
    const std::string path = parameter.require("path").string().value();
    EXPECT_TRUE(paths.insert(path).second) << path;
    for (const char* key : {"type", "value", "min", "max", "unit", "help"}) {
      EXPECT_TRUE(parameter[key]) << path << " " << key;
    }
    if (path == "camera.fov") {
      EXPECT_EQ(parameter["value"].number(), 30.0);
    }
  }
  EXPECT_THAT(paths, ::testing::IsSupersetOf({"aim.band", "stage.dustRate", "post.grain",
                                              "camera.fov", "character.height", "pyre.zoneRadius",
                                              "global.timeScale", "global.maxCasts"}));
}

TEST_F(Listing, NamesViewsThatCanBeUsed) {
  Report report;
  const JsonDocument listing(succeed("list --json", no_driver), "", report);
  EXPECT_TRUE(listing.root()["actions"].is_array());
  EXPECT_FALSE(listing.root()["effects"].items().empty());
  for (const JsonNode& scenario : listing.root()["scenarios"].items()) {
    const std::string view = scenario["views"].items().at(0).string().value();
    succeed(fmt::format("probe {} --view '{}' time", scenario["id"].string().value(), view));
  }
}

TEST_F(Listing, WorksFromACopyOfTheProgramAlone) {
  std::filesystem::create_directories(folder.path() / "a/b/c/d");
  std::filesystem::copy(CANTRIP_PROGRAM, folder.path() / "a/b/c/d/cantrip");
  const Outcome outcome = run("doctor", "sh -c 'exec a/b/c/d/cantrip \"$@\"'");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("built in"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("effects: 0")));
}

TEST_F(ModelInfo, GivesTheBoundsOfTheVertices) {
  folder.write("a b.OBJ", "v -1 0 0\nv 2 0 0.5\nv 0 3 0\nf 1 2 3\n");
  Report report;
  const JsonDocument model(succeed("model 'a b.OBJ' --json", no_driver), "", report);
  EXPECT_EQ(model.root()["bounds"]["min"].numbers(3), (std::vector{-1.0, 0.0, 0.0}));
  EXPECT_EQ(model.root()["bounds"]["max"].numbers(3), (std::vector{2.0, 3.0, 0.5}));
  expect_failure("model 'a b.OBJ' --clip Walk", 2, {"'Walk'"});
}

TEST_F(Check, KnowsTheEffectsBesideATakeAndGoesOnPastAFailure) {
  folder.write("spray.json", spray_effect());
  folder.write("broken.json", "{");
  folder.write("t.json", R"({"format": "cantrip.take/1", "events": [{"t": 0, "cast": "spray"}]})");
  succeed("check t.json spray.json", no_driver);
  expect_failure("check t.json", 1, {"'spray'"});
  expect_failure("check absent.json", 2, {"absent.json"});

  const Outcome outcome = run("check broken.json spray.json --json");
  EXPECT_EQ(outcome.status, 1);
  Report report;
  const JsonDocument verdicts(outcome.out, "", report);
  EXPECT_EQ(verdicts.root().items().at(0)["ok"].boolean(), false);
  EXPECT_EQ(verdicts.root().items().at(1)["ok"].boolean(), true);
}

TEST_F(Check, FailsAPresetWithANameThatIsGoneWhichOtherCommandsOnlyWarnOf) {
  folder.write("p.json", R"({"format": "cantrip.preset/1", "post": {"grian": 0, "exposure": 2}})");
  expect_failure("check p.json", 1, {"post.grian", "post.grain"});
  const Outcome outcome = run("probe sandbox --preset p.json post.exposure");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "[2]\n");
  EXPECT_THAT(outcome.err, HasSubstr("post.grian"));
}

TEST_F(BadInput, ATruncatedModel) {
  folder.write("cut.glb", truncated_glb);
  expect_failure("render sandbox --character cut.glb -o a.png", 2, {"cut.glb"});
  expect_failure("model cut.glb", 2, {"cut.glb"});
  expect_failure("check cut.glb", 1, {"cut.glb"});
}

TEST_F(BadInput, AMisspeltKey) {
  folder.write("e.json", spray_effect(R"("gravty": [0, -1, 0])"));
  expect_failure("render e.json -o a.png", 2, {"e.json", "layers[0]", "gravity"});
  expect_failure("check e.json", 1, {"e.json", "layers[0]", "gravity"});
}

TEST_F(BadInput, ANegativeSize) {
  folder.write("e.json", spray_effect(R"("size": -1)"));
  expect_failure("render e.json -o a.png", 2, {"layers[0].size", "-1"});
  expect_failure("check e.json", 1, {"layers[0].size", "-1"});
}

TEST_F(BadInput, AnExceededBudget) {
  folder.write("e.json", spray_effect(R"("size": 1)", 50));
  expect_failure("render e.json -o a.png", 2, {"budget", "50"});
  expect_failure("check e.json", 1, {"budget", "50"});
}

TEST_F(BadInput, AMissingDriverOrEncoderIsStatusThree) {
  expect_failure("render sandbox -o a.png", 3, {"Vulkan"}, no_driver);
  expect_failure("render sandbox --to 1 -o a.mp4", 3, {"ffmpeg"}, "PATH=/nonexistent");
  const Outcome doctor = run("doctor", no_driver);
  EXPECT_EQ(doctor.status, 3);
  EXPECT_THAT(doctor.out, HasSubstr("ffmpeg"));
  EXPECT_FALSE(exists("a.png") || exists("a.mp4"));
}

TEST_F(Examples, WorkAsTheyAre) {
  SKIP_WITHOUT_TEST_DATA();
  const Path data = std::filesystem::absolute(data_folder());
  std::filesystem::create_directory_symlink(data / "../examples", folder.path() / "x");
  std::filesystem::create_directory_symlink(data / "characters", folder.path() / "c");
  succeed(
      "check x/sparks.effect.json x/frost-nova.effect.json x/duel.take.json x/wide.preset.json");
  EXPECT_EQ(succeed("probe x/sparks.effect.json --time 0.9995 fx.particles"), "[1000]\n");
  EXPECT_EQ(succeed("probe sandbox --preset x/wide.preset.json pyre.zoneRadius post.grain"),
            "[6, 0]\n");
  EXPECT_EQ(succeed("probe sandbox --take x/duel.take.json --time 1.5 pyre.zoneRadius fx.casts"),
            "[6, 1]\n");
  succeed(fmt::format(
      "render x/frost-nova.effect.json --character c/kaykit-mage/Mage.glb --time 1 {} -o a.png",
      tiny));
}

}  // namespace
}  // namespace cantrip::test
