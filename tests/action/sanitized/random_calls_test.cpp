#include <fmt/core.h>
#include <gtest/gtest.h>

#include "action/sanitized/random_game.hpp"

namespace cantrip::test {
namespace {

/// CANTRIP_RANDOM_SEED starts a run from another seed.
uint first_seed() {
  const char* given = std::getenv("CANTRIP_RANDOM_SEED");
  return given != nullptr ? static_cast<uint>(std::stoul(given)) : 0;
}

TEST(RandomCalls, AHundredThousandRepeatNoEventAndLeakNothing) {
  Tally tally;
  std::weak_ptr<const Model> model;
  {
    Stock stock;
    model = stock.arm;
    const std::vector<long> owners = stock.owners();
    for (uint seed = first_seed(); tally.calls < 100'000 && !HasFailure(); ++seed) {
      SCOPED_TRACE(fmt::format("seed {}", seed));
      RandomGame game(seed, stock, tally);
      game.play(1500);
      EXPECT_EQ(stock.owners(), owners);
    }
  }
  EXPECT_TRUE(model.expired());
  fmt::print("{} calls, {} of them from callbacks, and {} events\n", tally.calls,
             tally.calls_from_callbacks, tally.events);

  EXPECT_GT(tally.calls_from_callbacks, 10'000);
  EXPECT_GT(tally.disposals_in_callbacks, 0);
  EXPECT_GT(tally.destructions_in_callbacks, 0);
  EXPECT_GT(tally.particles, 0U);
  EXPECT_EQ(tally.boundaries.size(), static_cast<std::size_t>(Boundary::motion_end) + 1);
  for (int number = 0; number <= static_cast<int>(Status::no_input); ++number) {
    const auto status = static_cast<Status>(number);
    fmt::print("{:>14} {}\n", name_of(status), tally.statuses[status]);
    EXPECT_GT(tally.statuses[status], 0) << name_of(status);
  }
}

// The sanitizers are at work in the scheduler's own code, and what they find ends the program.
TEST(RandomCallsDeathTest, AnActionThatIsFreedWhileItPlaysIsCaught) {
  const auto misuse = [] {
    Scheduler scheduler;
    auto action = swing_with("");
    scheduler.start(scheduler.add_actor().handle, lent(*action));
    action.reset();
    scheduler.advance(1);
  };
  EXPECT_DEATH(misuse(), "heap-use-after-free");
}

}  // namespace
}  // namespace cantrip::test
