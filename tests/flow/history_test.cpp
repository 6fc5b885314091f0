// That the water is a function of what was done to it and the time, and what tools and dams do.

#include "waters.hpp"

namespace cantrip::test {
namespace {

using flow::Cell;
using ::testing::ElementsAre;

/// 160 m across, so that its last tiles are only part full.
class Reservoir : public Waters {
 protected:
  static std::string dam() {
    return R"({"type": "dam", "from": [0, -70], "to": [0, 70], "crest": 8, "top": 8, "side": 1,
               "gap": {"at": 0.5, "width": 24}, "breachTime": 4})";
  }

  void fill(std::string_view events, std::string_view more_sim = "") {
    const std::string valley =
        ground_of(160, 40, [](double x, double z) { return 0.003 * z * z - 0.01 * x; });
    pour({flat_map(160, 40), valley, dam(), closed_sim(0.035, more_sim),
          R"({"type": "pool", "min": [-80, -80], "max": [-2, 80], "level": 6})"},
         events);
  }

  void play(const std::string& event) {
    Report faults;
    ASSERT_EQ(scene->play(event, faults), EventOutcome::played);
  }

  double ground_at(double seconds, double x, double z) {
    scene->seek(to_ticks(seconds));
    return scene->ground().under({x, 0.0, z}).position.y;
  }

  /// The most that the solver's bed and the ground that is drawn differ by.
  double bed_error(double seconds) {
    const std::vector<Cell> cells = cells_at(seconds);
    const std::vector<float> heights = part().land().map_heights();
    double most = 0.0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      most = std::max<double>(
          most, std::abs(cells[index].bed + part().course().start->datum - heights[index]));
    }
    return most;
  }

  std::vector<std::string> told(double until) {
    std::vector<std::string> lines;
    for (const SceneEvent& event : scene->events_between(-1, to_ticks(until))) {
      lines.push_back(fmt::format("{} {}", event.name, to_seconds(event.time)));
    }
    return lines;
  }
};

std::string random_tool_use(Dice dice, double seconds) {
  constexpr std::array tools{"pour", "splash", "raise", "dig", "drain"};
  std::vector<std::string> events;
  for (double time = 0.0; time < seconds; time += dice.between(0, 0.02F, 0.7F)) {
    dice = dice.of(1);
    const float kind = dice.roll(1);
    if (kind < 0.8F) {
      events.push_back(fmt::format(R"({{"t": {}, "tool": "{}", "at": [{}, {}]}})", time,
                                   tools.at(hash(dice.key) % tools.size()),
                                   90.0F * dice.signed_roll(2), 90.0F * dice.signed_roll(3)));
    } else if (kind < 0.97F) {
      events.push_back(fmt::format(R"({{"t": {}, "set": "water.{}", "value": {}}})", time,
                                   kind < 0.9F ? "breach" : "rain", dice.roll(2) < 0.5F));
    } else {
      events.push_back(fmt::format(R"({{"t": {}, "reset": true}})", time));
    }
  }
  return fmt::format("{}", fmt::join(events, ","));
}

TEST_F(Reservoir, AnyUseOfToolsGivesTheSameBytesHoweverTimeIsSoughtAndWhateverIsSkipped) {
  for (uint seed = 1; seed <= 3; ++seed) {
    const std::string events = random_tool_use({seed}, 12.0);
    fill(events);
    const std::string direct = state_at(11.77);
    const std::vector<float> ground = part().land().map_heights();
    EXPECT_LT(bed_error(11.77), 1e-3);
    for (const Cell& cell : cells_at(11.77)) {
      ASSERT_TRUE(cell.depth >= 0.0F &&
                  std::isfinite(cell.depth + cell.velocity.x + cell.velocity.y));
    }

    fill(events, R"("skipDry": false)");
    for (uint visit = 0; visit < 12; ++visit) {
      stat(Dice{seed}.between(visit, 0.0F, 13.0F), "volume");
    }
    EXPECT_TRUE(state_at(11.77) == direct) << seed;
    EXPECT_EQ(part().land().map_heights(), ground) << seed;
  }
}

TEST_F(Reservoir, WhatIsDoneLiveOrInThePastGivesWhatItsTakeWould) {
  const std::string dig = R"({"t": 1.03, "tool": "dig", "at": [-6, 10]})";
  const std::string stop = R"({"t": 3.2, "tool": false})";
  const std::string rain = R"({"t": 2, "set": "water.rain", "value": true})";
  fill(fmt::format("{},{},{}", dig, rain, stop));
  const std::string replayed = state_at(9);
  const double ground = ground_at(9, -6, 10);

  fill("");
  state_at(1.03);
  play(dig);
  EXPECT_FALSE(state_at(9) == replayed);
  play(stop);
  state_at(9);
  play(rain);
  EXPECT_TRUE(state_at(9) == replayed);
  EXPECT_EQ(ground_at(9, -6, 10), ground);
}

TEST_F(Reservoir, EachToolDoesWhatItSays) {
  const auto use = [this](const char* tool, double rate, double x) {
    pour({flat_map(160, 40), closed_sim(0.035), R"({"type": "sea", "level": 3})",
          fmt::format(R"({{"type": "tool", "tool": "{}", "rate": {}, "radius": 16}})", tool, rate)},
         fmt::format(R"({{"t": 0.5, "tool": "{}", "at": [{}, 2]}}, {{"t": 1.75, "tool": false}})",
                     tool, x));
    return stat(3, "volume") - stat(0, "volume");
  };
  EXPECT_NEAR(use("pour", 40, 79), 50.0, 1e-3);
  EXPECT_NEAR(use("drain", 40, 2), -50.0, 1e-3);
  EXPECT_NEAR(use("raise", 0.8, 2), 0.0, 1e-3);
  EXPECT_NEAR(ground_at(3, 2, 2), 1.0, 1e-5);
  EXPECT_NEAR(use("dig", 0.8, 2), 0.0, 1e-3);
  EXPECT_NEAR(ground_at(1, 2, 2), -0.4, 1e-5);
  EXPECT_EQ(ground_at(0.5, 2, 2), 0.0);

  EXPECT_NEAR(use("splash", 2, 2), 0.0, 1e-3);
  EXPECT_LT(cells_at(1)[index_at(2, 2)].depth, 2.8F);
  EXPECT_GT(cells_at(1)[index_at(10, 2)].velocity.x, 0.5F);
  EXPECT_EQ(text_of(ask(*scene, 1, "water.tool")), "splash");
  EXPECT_EQ(stat(1, "acting"), 1.0);
  EXPECT_EQ(stat(2, "acting"), 0.0);
}

TEST_F(Reservoir, ADamHoldsUntilItIsBreachedAndAResetMendsIt) {
  fill(R"({"t": 2, "set": "water.breach", "value": true}, {"t": 15, "reset": true},
          {"t": 16, "set": "water.boost", "value": true}, {"t": 17, "tool": "dig"})");
  EXPECT_EQ(stat(2, "maxSpeed"), 0.0);
  EXPECT_NEAR(ground_at(2, 2, 2), 8.0, 1e-4);
  EXPECT_NEAR(stat(3, "breached"), 0.25, 1e-6);

  EXPECT_EQ(cells_at(2)[index_at(60, 2)].depth, 0.0F);
  EXPECT_GT(cells_at(14)[index_at(60, 2)].depth, 0.1F);
  EXPECT_NEAR(ground_at(14, 2, 2), 0.0, 0.05);
  EXPECT_NEAR(ground_at(14, 2, 42), 8.0, 1e-4);
  EXPECT_LT(bed_error(14), 1e-4);

  EXPECT_TRUE(state_at(18) == state_at(0));
  EXPECT_EQ(stat(18, "breached"), 0.0);
  EXPECT_NEAR(ground_at(18, 2, 2), 8.0, 1e-4);
  EXPECT_THAT(told(18), ElementsAre("breach 2", "reset 15", "toggle 16", "tool 17"));
}

TEST_F(Reservoir, TheWaterKeepsItsOwnTime) {
  fill(R"({"t": 0, "set": "water.breach", "value": true})");
  const std::string after_six = state_at(6);
  fill(
      R"({"t": 0, "set": "water.breach", "value": true}, {"t": 1, "set": "water.timeScale", "value": 4},
          {"t": 2, "set": "water.paused", "value": true}, {"t": 5, "set": "water.paused", "value": false},
          {"t": 5, "set": "global.timeScale", "value": 0.25})");
  EXPECT_TRUE(state_at(6) == after_six);
}

TEST_F(Reservoir, LinksAndBoostsActForJustAsLongAsTheyHold) {
  pour({flat_map(100, 10), closed_sim(0.035), R"({"type": "spring", "pos": [0, 0], "rate": 3})",
        R"({"type": "rain", "rate": 360})",
        R"({"type": "link", "to": "water.rain", "value": "time >= 1 && time < 2.5"})"},
       R"({"t": 3, "set": "water.boost", "value": true})");
  EXPECT_NEAR(stat(4, "volume"), 3.0 * 3.0 + 12.0 + 1.5, 1e-4);
  EXPECT_NEAR(stat(2, "volume"), 3.0 * 2.0 + 1.0, 1e-4);
}

TEST_F(Reservoir, ALinkCanSteerTheWaterByItsOwnStats) {
  pour({flat_map(100, 10), closed_sim(0.035), R"({"type": "rain", "rate": 360})",
        R"({"type": "link", "to": "water.rain", "value": "water.volume < 0.5"})"});
  EXPECT_NEAR(stat(1, "volume"), 0.5, 1.01 / history_rate);
}

TEST_F(Reservoir, MovingTheCameraInThePastChangesWhatALinkDidToTheWater) {
  pour({flat_map(100, 10), closed_sim(0.035), R"({"type": "rain", "rate": 360})",
        R"({"type": "link", "to": "water.rain", "value": "camera.y > 500"})"});
  EXPECT_EQ(stat(2, "volume"), 0.0);
  play(R"({"t": 1.5, "camera": {"pos": [0, 600, 0], "look": [1, 0, 0]}})");
  EXPECT_NEAR(stat(2, "volume"), 0.5, 1e-5);
}

TEST_F(Reservoir, PausedWaterKnowsNothingOfWhatIsDoneLater) {
  pour({flat_map(100, 10), closed_sim(0.035, R"("timeScale": 0)")},
       R"({"t": 5, "set": "water.rain", "value": true})");
  EXPECT_GT(stat(6, "gain"), 0.0);
  EXPECT_EQ(stat(1, "gain"), 0.0);
}

TEST_F(Reservoir, TheSlowestDiggingMovesTheBedOnHighGround) {
  pour({flat_map(160, 40), R"({"type": "tilt", "dir": [1, 0], "drop": 2000})",
        R"({"type": "tool", "tool": "raise", "rate": 1e-4})"},
       R"({"t": 0, "tool": "raise", "at": [-70, 2]})");
  const std::size_t cell = index_at(-70, 2);
  EXPECT_NEAR(cells_at(30)[cell].bed - cells_at(0)[cell].bed, 3e-3, 5e-4);
}

TEST_F(Reservoir, WithNoDeviceItStillLoadsAndItsGroundStillMoves) {
  scene = load_with(flat_map(160, 40) + R"(, {"type": "spring", "pos": [0, 0]})",
                    R"({"t": 0, "tool": "Raise", "at": [2, 2]})");
  EXPECT_EQ(scene->worlds().ids(), std::vector<std::string>{"water"});
  EXPECT_TRUE(is_null(ask(*scene, 1, "water.volume")));
  EXPECT_GT(ground_at(1, 2, 2), 1.0);
}

TEST_F(Reservoir, FaultsAreNamed) {
  EXPECT_THAT(
      summaries(errors_with(R"({"type": "pool", "min": [1, 1], "max": [0, 2], "level": 1},
                                       {"type": "tool", "tool": "dig", "key": "q"})")),
      ElementsAre("flow.empty-pool at entities[0].max", ::testing::EndsWith("at entities[1].key")));
  EXPECT_THAT(summaries(errors_with(R"({"type": "spring", "pos": [0, 1025]})")),
              ElementsAre("flow.off-map at entities[0]"));

  use_take(R"({"t": 0, "tool": "pore"}, {"t": 0, "reset": true, "of": "river"})");
  EXPECT_THAT(
      summaries(errors_with(flat_map(16, 4) + R"(, {"type": "sea"})")),
      ElementsAre("scene.unknown-tool at events[0]", "scenario.unknown-world at events[1]"));
}

}  // namespace
}  // namespace cantrip::test
