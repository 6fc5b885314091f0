#include "program.hpp"

namespace cantrip::test {
namespace {

using ScenarioCommands = Program;

TEST_F(ScenarioCommands, AnImportedPageChecksAndIsProbedLikeThePageItself) {
  folder.write(
      "index.html",
      R"(<script id="scenario">{"terrain": {"size": 80, "resolution": 8, "base": 12, "msaa": 4},
      "views": [{"name": "Top", "pos": [0, 30, 0], "look": [0, 30, 9]}]}</script>)");
  const Outcome imported = run("import scenario index.html -o new.json", no_driver);
  EXPECT_EQ(imported.status, 0);
  EXPECT_THAT(imported.err, ::testing::HasSubstr("terrain.msaa"));
  folder.write("a.take.json",
               R"({"format": "cantrip.take/1", "events": [{"t": 1, "view": "Top"}]})");
  succeed("check new.json a.take.json", no_driver);
  for (const char* file : {"index.html", "new.json"}) {
    EXPECT_EQ(
        succeed(fmt::format("probe {} camera.walking 'camera.agl > 1' focus '{{camera.agl|dist}}'",
                            file),
                no_driver),
        "[false, 1, \"landscape\", \"18 m\"]\n");
  }
  succeed("probe new.json --field terrain.height -o h.r32", no_driver);
  const std::vector<float> level(64, 12.0F);
  EXPECT_EQ(bytes_of("h.r32"), std::string(reinterpret_cast<const char*>(level.data()), 256));

  expect_failure("probe new.json --field terrain.hieght -o h.r32", 2, {"terrain.height"});
  expect_failure("import scenario new.json -o again.json", 2, {"runs as it is"});
  expect_failure("import scenario index.html -o ./index.html", 2, {"original"});
}

}  // namespace
}  // namespace cantrip::test
