#include "program.hpp"
#include "schema/json.hpp"

namespace cantrip {
namespace {

using BenchCompare = test::Program;

TEST_F(BenchCompare, BadUsageIsToldBeforeADeviceIsNeeded) {
  const auto refuses = [&](std::string_view arguments, std::initializer_list<const char*> words) {
    expect_failure(fmt::format("bench {}", arguments), 2, words, test::no_driver);
  };
  refuses("--compare", {"two names, not 0"});
  refuses("--compare pyre", {"two names, not 1"});
  refuses("--compare pyre pyre pyre", {"two names, not 3"});
  refuses("--compare pyre pyre --runs 4", {"--runs", "from 5"});
  refuses("--compare pyre pyre --concurrency 0", {"--concurrency", "from 1"});
  refuses("--compare pyr pyre", {"did you mean", "pyre"});
  refuses("calibrate --runs 5", {"--runs", "--compare"});
}

TEST_F(BenchCompare, TwoFilesMayShareAnIdAndTheStatusFollowsTheFlag) {
  for (const char* name : {"old.effect.json", "new.effect.json"}) {
    folder.write(name, R"({"format": "cantrip.effect/1", "id": "puff", "duration": 1,
                           "layers": [{"id": "motes", "type": "particles"}]})");
  }
  const test::Outcome outcome =
      run("bench --compare old.effect.json new.effect.json --size 32x18 --concurrency 2 --json");
  Report report;
  const JsonDocument document(outcome.out, "", report);
  const JsonNode root = document.root();
  EXPECT_EQ(outcome.status, root["flagged"].boolean().value() ? 1 : 0) << outcome.err;
  EXPECT_EQ(root["baseline"].string(), "old.effect.json");
  EXPECT_EQ(root["width"].number(), 32.0);
  EXPECT_EQ(root["concurrency"].number(), 2.0);
  ASSERT_EQ(root["results"].items().size(), 6U);
  for (const JsonNode& result : root["results"].items()) {
    EXPECT_EQ(result["baseline"]["runs_ms"].items().size(), 5U);
    EXPECT_EQ(result["candidate"]["runs_ms"].items().size(), 5U);
  }
}

}  // namespace
}  // namespace cantrip
