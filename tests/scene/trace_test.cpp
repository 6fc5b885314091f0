#include "scene/trace.hpp"

#include "arena.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;

class Tracing : public Arena {
 protected:
  /// A line for each event, gathered in a number of equal steps.
  std::vector<std::string> trace(double seconds, int steps = 1) {
    constexpr std::array kinds{"refusal", "cast", "hold", "impact", "beat", "dismissal", "end"};
    const auto scene = load();
    Tracer tracer(*scene);
    std::vector<std::string> lines;
    for (int step = 0; step <= steps; ++step) {
      for (const TraceEvent& event : tracer.advance_to(to_ticks(seconds) * step / steps)) {
        lines.push_back(fmt::format("{} {} {}{}{}", to_seconds(event.time), event.effect->id(),
                                    kinds.at(static_cast<std::size_t>(event.kind)),
                                    event.detail.empty() ? "" : " ", event.detail));
      }
    }
    return lines;
  }
};

TEST_F(Tracing, GivesEachEventItsExactTimeAndItsCause) {
  setup.sets = {{"global.maxCasts", "2"}};
  use_take(R"({"t": 0, "cast": "door"}, {"t": 1, "cast": "bolt", "at": [0, 5]},
      {"t": 1.25, "cast": "bolt", "at": [0, 50]}, {"t": 2, "cast": "door"},
      {"t": 4, "cast": "lash", "path": [[0, 5]]}, {"t": 6, "hold": "vigor"},
      {"t": 7, "dismiss": "vigor"}, {"t": 7.5, "clear": true})");
  EXPECT_THAT(
      trace(20.0),
      ElementsAre("0 door cast", "0.8 door impact", "1 bolt cast", "1.25 bolt refusal too-far",
                  "1.5 bolt impact", "2 door dismissal recast", "2 door cast", "2.8 door impact",
                  "3 door end", "4 bolt dismissal limit", "4 lash cast", "4.5 lash impact",
                  "5 bolt end", "6 vigor cast", "6 vigor hold", "7 vigor dismissal release",
                  "7.5 door dismissal clear", "7.5 door end", "7.5 lash dismissal clear",
                  "7.5 lash end", "7.5 vigor end"));
}

TEST_F(Tracing, FollowsTheTimeScale) {
  use_take(R"({"t": 0, "cast": "bolt"}, {"t": 0.4, "set": "global.timeScale", "value": 0},
              {"t": 5, "set": "global.timeScale", "value": 2})");
  EXPECT_THAT(trace(20.0), ElementsAre("0 bolt cast", "5.2 bolt impact", "10.3 bolt end"));
}

TEST_F(Tracing, TellsOnceOfAnImpactThatEditsMoveAcrossThePresent) {
  use_take(R"({"t": 0, "cast": "bolt"}, {"t": 0.5, "set": "bolt.speed", "value": 100},
              {"t": 0.6, "set": "bolt.speed", "value": 1})");
  EXPECT_THAT(trace(9.0), ElementsAre("0 bolt cast", "0.5 bolt impact"));
}

TEST_F(Tracing, OfEveryShippedAbilityIsTheSameInStepsOfAnySize) {
  const auto empty = load();
  for (const Effect* ability : empty->abilities()) {
    setup.casts.push_back({ability->id(), to_ticks(0.9) * std::ssize(setup.casts), {2.0, 7.0}});
  }
  use_take(R"({"t": 7, "set": "global.timeScale", "value": 0.7})");
  const std::vector<std::string> whole = trace(40.0);
  EXPECT_THAT(whole, ::testing::Contains(::testing::EndsWith("kraken beat slam")));
  EXPECT_EQ(trace(40.0, 97), whole);
  EXPECT_EQ(trace(40.0, 600), whole);
}

}  // namespace
}  // namespace cantrip::test
