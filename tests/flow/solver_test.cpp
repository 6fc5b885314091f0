// The solver against closed forms, most of them from Delestre et al., "SWASHES" (2013).
// scripts/check-water runs the same cases at their full sizes.

#include "waters.hpp"

namespace cantrip::test {
namespace {

using flow::Cell;

constexpr double earth_gravity = 9.81;

class ShallowWater : public Waters {
 protected:
  /// The L1 norm of the error in depth, relative to that of the formula.
  double error_at(double seconds, const std::function<double(dvec2)>& exact) {
    const std::vector<Cell> cells = cells_at(seconds);
    dvec2 sums{0.0};
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const double depth = exact(place_of(index));
      sums += dvec2(std::abs(cells[index].depth - depth), depth);
    }
    return sums.x / sums.y;
  }

  /// With the water on the low side of `axis`.
  double ritter_error(int resolution, int axis) {
    pour({flat_map(10, resolution), closed_sim(0, R"("minDepth": 1e-7)"),
          fmt::format(R"({{"type": "pool", "min": [-5, -5], "max": {}, "level": 0.005}})",
                      axis == 0 ? "[0, 5]" : "[5, 0]")});
    return error_at(6.0, [axis](dvec2 place) {
      const double wave = std::sqrt(earth_gravity * 0.005);
      const double speed = std::clamp(place[axis] / 6.0, -wave, 2.0 * wave);
      return std::pow(2.0 * wave - speed, 2.0) / (9.0 * earth_gravity);
    });
  }

  std::string rough_bowl(int resolution) {
    return ground_of(64, resolution, [](double x, double z) {
      return 0.02 * (x * x + z * z) + 3.0 * std::sin(0.4 * x) * std::sin(0.31 * z) +
             std::sin(7.0 * x * z);
    });
  }
};

TEST_F(ShallowWater, ADamBreakFollowsRitterAndItsErrorFallsWithTheCell) {
  const double coarse = ritter_error(50, 0);
  const double fine = ritter_error(100, 0);
  EXPECT_LT(fine, 0.01);
  EXPECT_LT(fine, 0.6 * coarse);
  EXPECT_NEAR(ritter_error(50, 1), coarse, 1e-5);
}

TEST_F(ShallowWater, APlaneGoesRoundThackersBowl) {
  const auto bed = [](double x, double z) { return 0.1 * (x * x + z * z - 1.0); };
  const double rate = std::sqrt(2.0 * earth_gravity * 0.1);
  pour({flat_map(4, 64), ground_of(4, 64, bed), closed_sim(0, R"("minDepth": 1e-6)"),
        fmt::format(R"({{"type": "pool", "min": [-2, -2], "max": [2, 2], "level": -0.025,
                         "slope": [0.1, 0], "velocity": [0, {}]}})",
                    0.5 * rate)});
  for (const double seconds : {1.0, 4.485701}) {
    const auto exact = [&](dvec2 at) {
      const double turn = rate * seconds;
      return std::max(
          0.05 * (2.0 * (at.x * std::cos(turn) + at.y * std::sin(turn)) - 0.5) - bed(at.x, at.y),
          0.0);
    };
    EXPECT_LT(error_at(seconds, exact), 0.03) << seconds;
  }
}

// A small standing wave is smooth, so only the scheme's order limits it. It also tests the walls.
TEST_F(ShallowWater, ASmoothWaveConvergesAtSecondOrder) {
  const auto error_with = [this](int resolution) {
    pour({flat_map(16, resolution), closed_sim(),
          R"({"type": "pool", "min": [-8, -8], "max": [8, 8], "level": 1, "slope": [0.001, 0]})"});
    // Its first mode, after a quarter of its period, is 0.
    const std::vector<Cell> cells = cells_at(8.0 / std::sqrt(earth_gravity));
    double mode = 0.0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      mode += cells[index].depth * std::sin(std::numbers::pi * place_of(index).x / 16.0);
    }
    return std::abs(mode) / static_cast<double>(cells.size());
  };
  EXPECT_LT(error_with(16), 0.35 * error_with(8));
}

TEST_F(ShallowWater, ALakeStaysExactlyAtRestOnAnyGroundAtAnyAltitude) {
  for (const auto& [base, edges] : {std::pair{0.0, "wall"}, {4000.0, "wall"}, {-300.0, "open"}}) {
    pour(
        {flat_map(64, 40, base), rough_bowl(40),
         fmt::format(
             R"({{"type": "sim", "edges": "{}", "friction": 0, "absorption": 0, "evaporation": 0}})",
             edges),
         fmt::format(R"({{"type": "sea", "level": {}}})", base + 21.37)});
    EXPECT_GT(stat(0, "wet"), 0.5);
    EXPECT_LT(stat(0, "wet"), 0.9);
    EXPECT_EQ(stat(4, "maxSpeed"), 0.0) << base;
    EXPECT_EQ(state_at(4), state_at(0)) << base;
  }
}

TEST_F(ShallowWater, ABasinWithSteepDrySlopesKeepsItsWaterAndNoDepthIsNegative) {
  pour({flat_map(64, 32), rough_bowl(32), closed_sim(),
        R"({"type": "pool", "min": [12, 8], "max": [26, 22], "level": 22})"});
  const double volume = stat(0, "volume");
  for (double seconds = 0.3; stat(seconds, "steps") < 1500; seconds *= 1.5) {
    EXPECT_GE(std::ranges::min(cells_at(seconds), {}, &Cell::depth).depth, 0.0F);
    EXPECT_NEAR(stat(seconds, "volume") / volume, 1.0, 1e-7);

    // Falling from the top to the bottom, and breaking as a dam does, it could not go faster.
    EXPECT_LT(stat(seconds, "maxSpeed"), 2.0 * std::sqrt(earth_gravity * 26.0));
  }
}

TEST_F(ShallowWater, SpringsAndRainAddWhatTheyDeclareEvenToDeepWaterOnHighGround) {
  const std::string spring = R"({"type": "spring", "pos": [31, -7.3], "rate": 0.02, "radius": 30})";
  const std::string rain = R"({"type": "rain", "rate": 3.6})";
  for (const double base : {0.0, 8000.0}) {
    const std::string deep = fmt::format(R"({{"type": "sea", "level": {}}})", base + 50.0);
    for (const auto& [source, rate] : {std::pair{spring, 0.02}, {rain, 1e-6 * 100 * 100}}) {
      pour({flat_map(100, 20, base), closed_sim(0.03), deep, source});
      EXPECT_NEAR((stat(7.123, "volume") - stat(0, "volume")) / (rate * 7.123), 1.0, 1e-4)
          << source;
      EXPECT_NEAR(stat(1, "inflow"), rate, 1e-8);
    }
  }
}

TEST_F(ShallowWater, ASpringNarrowerThanACellStillGivesItsRate) {
  pour({flat_map(64, 16), closed_sim(0.03),
        R"({"type": "spring", "pos": [0, 32], "rate": 2, "radius": 0})"});
  EXPECT_NEAR(stat(5, "volume"), 10.0, 1e-4);
}

TEST_F(ShallowWater, ASheetOnASlopeRunsAtManningsSpeed) {
  constexpr double fall = 0.01;
  pour(
      {flat_map(200, 32), ground_of(200, 32, [](double x, double /*z*/) { return -fall * x; }),
       closed_sim(0.1),
       R"({"type": "pool", "min": [-100, -100], "max": [100, 100], "level": 0.2, "slope": [-0.01, 0]})"});
  const double manning = std::pow(0.2, 2.0 / 3.0) * std::sqrt(fall) / 0.1;
  EXPECT_NEAR(cells_at(20)[index_at(0, 0)].velocity.x, manning, 0.005 * manning);
}

TEST_F(ShallowWater, TheGroundTheAirAndDrainsTakeTheirRatesAndNoMoreThanThereIs) {
  const std::string pool = R"({"type": "pool", "min": [-8, -8], "max": [8, 8], "level": 0.01})";
  pour({flat_map(16, 8), pool,
        R"({"type": "sim", "edges": "wall", "absorption": 2400, "evaporation": 1200})"});
  EXPECT_NEAR(stat(4, "volume"), 256 * 0.006, 1e-5);
  EXPECT_NEAR(stat(4, "gain"), -0.256, 1e-3);
  EXPECT_EQ(stat(4, "settling"), 1.0);
  EXPECT_EQ(stat(11, "volume"), 0.0);
  EXPECT_EQ(stat(12, "settling"), 0.0);

  pour({flat_map(16, 8), closed_sim(0.03), R"({"type": "sea", "level": 1})",
        R"({"type": "drain", "pos": [1, 1], "rate": 2, "radius": 4})"});
  EXPECT_NEAR(stat(10, "volume"), 236.0, 1e-3);
}

TEST_F(ShallowWater, AnOpenEdgeLetsWaterOutAndHoldsTheSea) {
  const std::string open = R"({"type": "sim", "absorption": 0, "evaporation": 0})";
  const std::string heap = R"({"type": "pool", "min": [-6, -6], "max": [6, 6], "level": 2})";
  pour({flat_map(32, 16), open, heap});
  EXPECT_LT(stat(30, "volume"), 0.2 * stat(0, "volume"));

  pour({flat_map(32, 16), open, heap, R"({"type": "sea", "level": 1})"});
  EXPECT_NEAR(stat(0, "volume"), 1024 + 144, 1e-3);
  EXPECT_NEAR(stat(30, "volume"), 1024, 2);
}

TEST_F(ShallowWater, ALakeThatCrossesAnOpenEdgeStaysAtRest) {
  pour({flat_map(128, 32, 10), R"({"type": "sim", "absorption": 0, "evaporation": 0})",
        R"({"type": "lake", "pos": [50, -50], "radius": 50})"});
  EXPECT_GT(cells_at(0)[index_at(63, -63)].depth, 1.0F);
  EXPECT_TRUE(state_at(5) == state_at(0));
}

TEST_F(ShallowWater, ALakeIsTheSameBeforeItsDamAsAfterIt) {
  const std::string valley =
      ground_of(160, 40, [](double x, double z) { return 0.003 * z * z - 0.1 * x; });
  const std::string lake = R"({"type": "lake", "pos": [-30, 0], "radius": 80, "level": 6})";
  const std::string dam = R"({"type": "dam", "from": [0, -70], "to": [0, 70], "crest": 8})";
  pour({flat_map(160, 40), valley, dam, lake});
  const std::string after = state_at(0);
  pour({flat_map(160, 40), lake, valley, dam});
  EXPECT_GT(stat(0, "volume"), 1000.0);
  EXPECT_TRUE(state_at(0) == after);
}

TEST_F(ShallowWater, AWarmUpHasTheSpringsRunThatLongAndARiverReachTheEdge) {
  const std::string valley =
      ground_of(256, 64, [](double x, double z) { return 0.004 * z * z - 0.02 * x; });
  const std::string spring = R"({"type": "spring", "pos": [-110, 0], "rate": 8, "radius": 8})";
  const auto sim = [](const char* edges) {
    return fmt::format(
        R"({{"type": "sim", "edges": "{}", "absorption": 0, "evaporation": 0, "warmup": 400}})",
        edges);
  };
  pour({flat_map(256, 64), valley, spring, sim("wall")});
  EXPECT_NEAR(stat(0, "volume"), 3200.0, 0.5);

  pour({flat_map(256, 64), valley, spring, sim("open")});
  const std::vector<Cell> cells = cells_at(0);
  double discharge = 0.0;
  for (double z = -126.0; z < 128.0; z += 4.0) {
    discharge += 4.0 * cells[index_at(90, z)].depth * cells[index_at(90, z)].velocity.x;
  }
  EXPECT_NEAR(discharge, 8.0, 1.0);
  EXPECT_NEAR(stat(20, "volume") / stat(0, "volume"), 1.0, 0.05);
}

TEST_F(ShallowWater, AWarmUpFillsALakeWhoseBedIsBelowTheSea) {
  const std::string crater = ground_of(
      128, 32, [](double x, double z) { return std::min(0.02 * (x * x + z * z) - 5.0, 30.0); });
  const auto volume_after = [&](double seconds) {
    pour({flat_map(128, 32), crater, R"({"type": "sea"})",
          R"({"type": "lake", "pos": [0, 0], "radius": 60, "level": 10})",
          R"({"type": "spring", "pos": [0, 0], "rate": 5})",
          fmt::format(R"({{"type": "sim", "absorption": 0, "evaporation": 0, "warmup": {}}})",
                      seconds)});
    return stat(0, "volume");
  };
  EXPECT_NEAR(volume_after(100) - volume_after(0), 500.0, 0.1);
}

}  // namespace
}  // namespace cantrip::test
