#include "author/starters.hpp"
#include "program.hpp"
#include "scene/content.hpp"

namespace cantrip::test {
namespace {

class NewFile : public Program {
 protected:
  JsonValue json_of(const Path& name) const { return JsonValue::parse(bytes_of(name)); }
};

TEST_F(NewFile, AnEffectIsNamedForItsFileAndPlays) {
  EXPECT_THAT(succeed("new effect 'my spells/Frost Nova 2.effect.json'", no_driver),
              ::testing::HasSubstr("cantrip run 'my spells/Frost Nova 2.effect.json'"));
  const JsonValue effect = json_of("my spells/Frost Nova 2.effect.json");
  EXPECT_EQ(effect.text_of("id"), "frostNova2");
  EXPECT_EQ(effect.text_of("name"), "Frost Nova 2");
  EXPECT_EQ(succeed("probe my\\ spells/*.json --time 1 'fx.particles > 0'", no_driver), "[1]\n");
}

TEST_F(NewFile, EveryTemplateGivesItsLayersUnderTheChosenIdAndName) {
  for (const EffectTemplate& one : effect_templates()) {
    succeed(fmt::format("new Effect {0}.json --template {0} --id mine --name Mine!", one.id));
    const JsonValue effect = json_of(one.id + ".json");
    EXPECT_EQ(effect.text_of("id"), "mine");
    EXPECT_EQ(effect.text_of("name"), "Mine!");
    EXPECT_EQ(*effect.find("layers"), *one.effect.find("layers"));
  }
}

TEST_F(NewFile, ACopyGivesUpItsKeyUnlessItReplacesTheOriginal) {
  succeed("new effect bonfire.json --from pyre");
  EXPECT_EQ(json_of("bonfire.json").find("cast")->find("key"), nullptr);
  succeed("new effect pyre.effect.json --from pyre");
  EXPECT_EQ(json_of("pyre.effect.json").find("cast")->text_of("key"), "Q");
  EXPECT_EQ(json_of("pyre.effect.json").text_of("name"), "Pyre Crown");
}

TEST_F(NewFile, ACopyOfAFileKeepsItsComments) {
  folder.write("a.json", R"({"format": "cantrip.effect/1", "id": "a",
                             // Nothing yet.
                             "layers": []})");
  succeed("new effect b.json --from a.json");
  EXPECT_THAT(bytes_of("b.json"), ::testing::HasSubstr("// Nothing yet."));
}

TEST_F(NewFile, AScenarioHasItsOwnNameAndPassesTheCheck) {
  succeed("new scenario duel-yard.scenario.json");
  EXPECT_EQ(json_of("duel-yard.scenario.json").text_of("name"), "Duel Yard");
  succeed("new scenario b.json --from sandbox");
  succeed("new scenario c.json --from b.json --name Third");
  EXPECT_EQ(json_of("c.json").text_of("name"), "Third");
  succeed("check duel-yard.scenario.json c.json");
}

TEST_F(NewFile, NothingIsOverwritten) {
  folder.write("a.json", "mine");
  expect_failure("new effect a.json", 2, {"a.json", "exists"});
  EXPECT_EQ(bytes_of("a.json"), "mine");
}

TEST_F(NewFile, ARefusalHasARemedyAndWritesNothing) {
  expect_failure("new effect post.json", 2, {"'post'", "--id"});
  expect_failure("new effect pyre.json", 2, {"'pyre'", "--from pyre"});
  expect_failure("new effect pyre.json --from kraken", 2, {"'pyre'"});
  expect_failure("new effect a.json --id a.b", 2, {"cannot be an id"});
  expect_failure("new effect a.json --template blsat", 2, {"\"blast\""});
  expect_failure("new effect a.json --template bolt --from pyre", 2, {"one of them"});
  expect_failure("new effect a.json --from sandbox", 2, {"no effect"});
  expect_failure("new scenario a.json --from pyre", 2, {"no scenario"});
  expect_failure("new scenario a.json --id a", 2, {"--id"});
  expect_failure("new effect folder/", 2, {"PATH"});
  EXPECT_FALSE(exists("post.json") || exists("pyre.json") || exists("a.json"));
}

TEST_F(NewFile, TheHelpNamesEveryTemplateAndTheListNamesNone) {
  const std::string help = succeed("new --help");
  const std::string list = succeed("list --json");
  for (const EffectTemplate& one : effect_templates()) {
    EXPECT_THAT(help, ::testing::HasSubstr(one.id));
    EXPECT_THAT(list, ::testing::Not(::testing::HasSubstr('"' + one.id + '"')));
  }
}

TEST_F(NewFile, ThePalettePassesTheCheck) {
  for (const ContentFile& file : shipped_files("palette")) {
    folder.write("p.json", file.text);
    const Outcome outcome = run("check p.json");
    EXPECT_EQ(outcome.out + outcome.err, "p.json: ok (palette)\n") << file.name;
  }
}

}  // namespace
}  // namespace cantrip::test
