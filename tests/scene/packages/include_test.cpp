#include "author/field_site.hpp"
#include "author/tidy.hpp"
#include "package.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;

constexpr std::string_view lamp = R"("duration": 1, "params": {"reach": {"value": 2, "max": 50},
    "scale": 1}, "budget": {"lights": 4}, "layers": [{"id": "glow", "type": "light", "count": "scale",
    "offset": [0, 3, 1], "radius": "reach", "rise": 0, "fade": 0.5}])";

std::string including(std::string_view file, std::string_view more = "", int count = 1) {
  std::string layers;
  for (int index = 0; index < count; ++index) {
    layers += fmt::format(R"({}{{"id": "i{}", "type": "include", "effect": "{}"{}}})",
                          index > 0 ? ", " : "", index, file, more);
  }
  return fmt::format(R"("layers": [{}])", layers);
}

TEST_F(Packages, AnIncludeRidesItsAnchorTurnedAndScaled) {
  add("lamp.json", lamp);
  PlayedPackage played(folder, including("lamp.json", R"(, "anchor": "hand", "start": 2,
      "offset": [1, 0, 0], "rotation": [0, 90, 0], "scale": 2)"));
  EXPECT_THAT(played.lights(1.9), SizeIs(0));
  const PointLight light = played.lights(2.5).at(0);
  EXPECT_LT(glm::distance(light.position, vec3(0.3F + 1.0F + 2.0F, 3.5F + 6.0F, 0.5F)), 1e-5F);
  EXPECT_EQ(light.radius, 4.0F);
  EXPECT_THAT(played.lights(3.4), SizeIs(1));
  EXPECT_THAT(played.lights(3.5), SizeIs(0));
}

TEST_F(Packages, AnIncludePlaysWholeOnEachBeatAndItsOwnBeatsAreListed) {
  add("hit.json", R"("duration": 1, "layers": [{"id": "hit", "type": "impact", "start": 0.25},
      {"id": "glow", "type": "light", "rise": 0, "fade": 0}])");
  PlayedPackage played(folder, R"("layers": [
      {"id": "bolt", "type": "projectile", "count": 3, "stagger": 0.75, "flightTime": 1},
      {"id": "boom", "type": "include", "effect": "hit.json", "on": "bolt.arrive"}])");
  EXPECT_THAT(played.lights(1.9), SizeIs(2));
  EXPECT_NEAR(played.lights(1.5).at(0).position.z, 8.0F, 1e-5F);
  std::vector<double> hits;
  const Ticks start = played.instance.start;
  for (const TimedBeat& beat :
       played.effect.beats(played.instance, start + to_ticks(1.5), start + to_ticks(9.0), played)) {
    if (beat.layer == "boom.hit") {
      hits.push_back(to_seconds(beat.time - start));
    }
  }
  EXPECT_THAT(hits, ElementsAre(2.0, 2.75));
}

TEST_F(Packages, ADismissalAndTheGainsPassIntoAnInclude) {
  add("lamp.json", lamp);
  PlayedPackage played(folder, including("lamp.json"));
  const float plain = played.lights(0.2).at(0).intensity.x;
  played.effect.set_gains({.lights = 2.0F});
  EXPECT_EQ(played.lights(0.2).at(0).intensity.x, 2.0F * plain);
  played.dismiss_at(0.25);
  EXPECT_EQ(played.end(), 0.75);
  EXPECT_THAT(played.lights(0.75), SizeIs(0));
}

TEST_F(Packages, ParamsFollowTheOuterEffectAndItsCastThroughTwoIncludes) {
  add("lamp.json", lamp);
  add("middle.json",
      R"("params": {"k": 1}, )" + including("lamp.json", R"(, "params": {"reach": "k + 1"})"));
  PlayedPackage played(folder,
                       R"("params": {"size": 2}, )" +
                           including("middle.json", R"(, "params": {"k": "size * distance"})"));
  played.instance.target.z = 5.0;
  EXPECT_EQ(played.lights(0.5).at(0).radius, 11.0F);
  played.set("e.size", "3");
  EXPECT_EQ(played.lights(0.5).at(0).radius, 16.0F);
  played.set("e.i0.k", "7");
  EXPECT_EQ(played.lights(0.5).at(0).radius, 8.0F);
  EXPECT_THROW(played.set("e.i0.k", "60"), Error);
}

TEST_F(Packages, AParamIsWrittenUnderParamsAndSurvivesTidying) {
  add("lamp.json", lamp);
  const std::string members = including("lamp.json", R"(, "params": {"reach": 2})");
  PlayedPackage played(folder, members);
  EXPECT_THAT(summaries(faults_of([&] { played.set("e.i0.paramScale", "5"); })),
              ElementsAre("effect.over-budget at e.i0.paramScale"));
  JsonValue file = JsonValue::parse(effect_text(members));
  write_at(file, *site_of(played.parameter("e.i0.paramScale"), {&played.effect, 1}),
           JsonValue::of_number(3));
  EXPECT_EQ(tidied(file, played.effect),
            JsonValue::parse(
                effect_text(including("lamp.json", R"(, "params": {"reach": 2, "scale": 3})"))));
}

TEST_F(Packages, AMisplacedOrUnknownParamIsAnError) {
  add("lamp.json", lamp);
  EXPECT_THAT(summaries(faults(including("lamp.json", R"(, "reach": 1, "params": {"rech": 1})"))),
              ::testing::UnorderedElementsAre("json.unknown-key at layers[0].reach",
                                              "json.unknown-key at layers[0].params.rech"));
}

TEST_F(Packages, InnerFilesAndSheetsAreAmongTheAssetsAndCostOnce) {
  add("parts/glow.json", R"("layers": [{"id": "a", "type": "sprite", "texture": "glow"}])");
  const PlayedPackage one(folder, including("parts/glow.json"));
  const PlayedPackage two(folder, including("parts/glow.json", "", 2));
  EXPECT_GT(one.effect.cost().texture_bytes, 0);
  EXPECT_EQ(two.effect.cost().texture_bytes, one.effect.cost().texture_bytes);
  EXPECT_EQ(two.effect.cost().vertices, 2 * one.effect.cost().vertices);
  EXPECT_EQ(one.effect.data().package.assets().front()->files.at(0).filename(), "glow.json");
}

TEST_F(Packages, ACycleIsRefusedWithItsChain) {
  add("a.json", including("b.json"));
  add("b.json", including("./e.json"));
  const std::vector<Diagnostic> found = faults(including("a.json"));
  ASSERT_THAT(summaries(found), ElementsAre("effect.include-cycle at layers[0].effect"));
  EXPECT_THAT(found[0].cause, HasSubstr("e.json > a.json > b.json > e.json"));
}

TEST_F(Packages, NothingOutsideAnEffectsOwnFolderIsIncluded) {
  const ScratchFolder elsewhere;
  const Path outside = elsewhere.write("lamp.json", effect_text(lamp));
  std::filesystem::create_symlink(outside, folder.path() / "link.json");
  add("lamp.json", lamp);
  add("parts/up.json", including("../lamp.json"));
  for (const char* name : {outside.c_str(), "link.json", "parts/up.json"}) {
    EXPECT_THAT(summaries(faults(including(name))),
                ElementsAre("package.outside at layers[0].effect"));
  }
}

TEST_F(Packages, DepthAndTheCountOfLayersAreBounded) {
  add("0.json", lamp);
  add("wide0.json", lamp);
  for (int depth = 1; depth <= 8; ++depth) {
    add(fmt::format("{}.json", depth), including(fmt::format("{}.json", depth - 1)));
    add(fmt::format("wide{}.json", depth),
        including(fmt::format("wide{}.json", depth - 1), "", 50));
  }
  EXPECT_THAT(PlayedPackage(folder, including("7.json")).lights(0.5), SizeIs(1));
  EXPECT_EQ(faults(including("8.json")).at(0).id, "effect.include-depth");
  EXPECT_EQ(faults(including("wide7.json")).at(0).id, "effect.too-many");
}

TEST_F(Packages, PlaysOnBeatsCannotMultiplyThroughIncludes) {
  const auto volley = [](std::string_view file) {
    return fmt::format(R"("layers": [{{"id": "a", "type": "projectile", "count": 256}},
        {{"id": "b", "type": "include", "effect": "{}", "on": "a.flight"}}])",
                       file);
  };
  add("lamp.json", lamp);
  add("volley.json", volley("lamp.json"));
  EXPECT_EQ(faults(volley("volley.json")).at(0).id, "effect.over-ceiling");
}

}  // namespace
}  // namespace cantrip::test
