#include <regex>

#include "program.hpp"
#include "schema/json_value.hpp"

namespace cantrip::test {
namespace {

class AssetCommands : public Program {
 protected:
  AssetCommands() {
    succeed("new brief brief.json");
    succeed("new rights rights.json");
  }

  static constexpr const char* begin_nova =
      "asset init nova --creator artist --brief brief.json --rights rights.json --root 'my assets'";
};

TEST_F(AssetCommands, TheStartingFilesAreSoundWithTheirExamplesOrWithout) {
  for (const char* name : {"brief.json", "rights.json"}) {
    const std::regex example(R"(// +(["{]))");
    const std::string whole = std::regex_replace(bytes_of(name), example, "$1");
    EXPECT_NE(whole, bytes_of(name));
    folder.write("whole.json", whole);
    succeed(fmt::format("check {} whole.json", name));
  }
  expect_failure("new brief brief.json", 2, {"exists already"});
}

TEST_F(AssetCommands, EachStepPrintsACommandThatAShellCanRun) {
  succeed("new effect nova.effect.json");
  EXPECT_THAT(succeed(begin_nova), ::testing::HasSubstr("stage nova FILE --root 'my assets'"));
  succeed("asset stage nova nova.effect.json --root 'my assets'", no_driver);
  const JsonValue status = JsonValue::parse(succeed("asset status nova --json --root 'my assets'"));
  EXPECT_EQ(status.text_of("state"), "staged");
  EXPECT_EQ(status.find("packet")->kind, JsonKind::null);

  const std::string next = status.find("next")->children.at(0).text;
  expect_failure(next.substr(next.find(' ')), 3, {"Vulkan"}, no_driver);
  expect_failure("asset promote nova --to game --root 'my assets'", 1, {"no evidence yet"});
}

TEST_F(AssetCommands, MistakesNameTheirRemedies) {
  succeed(begin_nova);
  expect_failure("asset", 2, {"cantrip asset --help"});
  expect_failure("asset stauts nova", 2, {"status"});
  expect_failure("asset status nvoa --root 'my assets'", 2, {"nova"});
  expect_failure("asset review nova --packet 12345678 --reviewer lead --role boss --verdict accept",
                 2, {"production, art"});
  expect_failure("asset revise nova --max-candidates 99 --root 'my assets'", 1, {"cannot reset"});
}

}  // namespace
}  // namespace cantrip::test
