// The starter library, from the command line.

#include "assets/image_file.hpp"
#include "program.hpp"
#include "scene/starter_library.hpp"

namespace cantrip::test {
namespace {

class StarterLibrary : public Program {
 protected:
  static constexpr std::string_view own = "CANTRIP_CONTENT=content";

  StarterLibrary() {
    write_png(folder.path() / "content/library/textures/gem.png",
              {.size = {2, 2}, .pixels = std::vector(4, Rgba8(200))});
    folder.write("content/library/relic.effect.json", R"({
      "format": "cantrip.effect/1", "id": "relic", "name": "Old Relic", "cast": {"shape": "zone"},
      "layers": [{"id": "gem", "type": "sprite", "texture": "textures/gem.png", "size": 4}]})");
  }

  bool loads_it(std::string_view options) const {
    return succeed(fmt::format("params {} --json", options), own).find("relic.gem.size") !=
           std::string::npos;
  }
};

TEST_F(StarterLibrary, AStarterIsLoadedOnlyWhenItIsNamed) {
  folder.write("t.json", R"({"format": "cantrip.take/1", "events": [{"t": 0, "cast": "relic"}]})");
  folder.write("p.json", R"({"format": "cantrip.preset/1", "relic": {"gem": {"size": 2}}})");
  EXPECT_FALSE(loads_it("sandbox"));
  EXPECT_FALSE(loads_it("sandbox --cast pyre@0 --set post.grain=0"));
  for (const char* options : {"relic", "sandbox --cast relic@0", "sandbox --set relic.gem.size=1",
                              "sandbox --take t.json", "sandbox --preset p.json"}) {
    EXPECT_TRUE(loads_it(options)) << options;
  }
  EXPECT_EQ(succeed("probe sandbox '0.5+2*relic.gem.size'", own), "[8.5]\n");
}

TEST_F(StarterLibrary, ItIsListedAndSuggested) {
  EXPECT_THAT(succeed("list", own), ::testing::HasSubstr("Old Relic; library"));
  expect_failure("probe rellic time", 2, {"\"relic\""}, own);
  expect_failure("probe sandbox --cast rellic@0 time", 2, {"\"relic\""}, own);
  expect_failure("probe sandbox --set rellic.gem.size=1 time", 2, {"\"relic.gem.size\""}, own);
}

TEST_F(StarterLibrary, AUsersEffectHidesAStarterWithItsId) {
  folder.write("mine.json", R"({"format": "cantrip.effect/1", "id": "relic", "layers": []})");
  EXPECT_FALSE(loads_it("sandbox --effect mine.json --cast relic@0"));
}

TEST_F(StarterLibrary, ACopyTakesItsFilesAndOverwritesNone) {
  succeed("new effect out/a.json --from relic", own);
  EXPECT_EQ(bytes_of("out/textures/gem.png"), bytes_of("content/library/textures/gem.png"));
  EXPECT_THAT(succeed("new effect out/b.json --from relic", own),
              ::testing::Not(::testing::HasSubstr("Copied")));
  folder.write("out/textures/gem.png", "mine");
  succeed("new effect out/c.json --from relic", own);
  EXPECT_EQ(bytes_of("out/textures/gem.png"), "mine");
  EXPECT_EQ(succeed("probe out/c.json c.gem.texture"), "[\"textures/gem-2.png\"]\n");
}

TEST_F(StarterLibrary, EveryStarterCanBeCopiedOutOfTheProgramItself) {
  std::filesystem::create_directory(folder.path() / "nothing");
  const std::vector<std::string> ids = starter_ids();
  ASSERT_FALSE(ids.empty());
  for (const std::string& id : ids) {
    succeed(fmt::format("new effect {0}/copy.json --from {0}", id), "CANTRIP_CONTENT=nothing");
    succeed(fmt::format("check {}/copy.json", id));
  }
}

}  // namespace
}  // namespace cantrip::test
