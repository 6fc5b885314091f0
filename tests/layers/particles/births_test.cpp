#include "layers/particles/births.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/dice.hpp"

namespace cantrip {
namespace {

const Ticks forever = to_ticks(max_seconds);

TEST(Births, AThousandASecondGivesAThousandInTheFirstSecondAtAnyFrameRate) {
  const Births births = Births::stream(1000.0F, forever);
  for (const int fps : {5, 30, 240}) {
    for (int frame = 0; frame <= fps; ++frame) {
      const std::int64_t expected = (frame * 1000 + fps - 1) / fps;
      EXPECT_EQ(births.before(frame * ticks_per_second / fps), expected) << frame << " of " << fps;
    }
  }
}

TEST(Births, NothingIsBornAtTheVeryEnd) {
  EXPECT_EQ(Births::stream(1000.0F, to_ticks(4.0)).total(), 4000);
  EXPECT_EQ(Births::stream(1000.0F, to_ticks(4.0) + 1).total(), 4001);
  // The nearest float to 0.1 is a little more, which would squeeze in a second birth.
  EXPECT_EQ(Births::stream(0.1F, to_ticks(10.0)).total(), 1);
  EXPECT_EQ(Births::stream(0.0F, forever).total(), 0);
}

TEST(Births, AStaggeredBurstIsSpreadEvenlyAndCutShortByTheEnd) {
  const Births births = Births::burst(100, to_ticks(2.0), to_ticks(1.5));
  EXPECT_EQ(births.time_of(25), to_ticks(0.5));
  EXPECT_EQ(births.total(), 75);
}

TEST(Births, AWindowIsAsExactAfterADayAsAfterASecond) {
  const Births births = Births::stream(500'000.0F, forever);
  for (const double time : {1.0, 86'400.0}) {
    const BirthWindow window(births, to_ticks(time), span_ticks(0.7F));
    EXPECT_EQ(window.slots, 350'000U);
    EXPECT_EQ(window.now - window.birth_of(0), to_ticks(0.7));
  }
}

TEST(Births, AWindowLeavesOutTheOldestOfMoreThanCanBeDrawn) {
  const BirthWindow window(Births::stream(1e7F, forever), to_ticks(3600.0), to_ticks(3600.0));
  EXPECT_EQ(window.slots, BirthWindow::max_slots);
  EXPECT_EQ(window.slots + window.dropped, 36'000'000'000);
}

TEST(Births, TheCountInClosedFormEqualsTheCountOneByOne) {
  EXPECT_TRUE(rc::check([] {
    const Dice dice{*rc::gen::resize(100, rc::gen::arbitrary<uint>())};
    const Range life{dice.between(0, 0.01F, 1.0F), dice.between(1, 1.0F, 3.0F)};
    const float share = dice.roll(2) < 0.3F ? 1.0F : dice.roll(3);
    const Ticks end = to_ticks(dice.between(4, 0.1F, 5.0F));
    const Births births = dice.roll(5) < 0.3F
                              ? Births::burst(2000, 0, end)
                              : Births::stream(std::pow(5000.0F, dice.roll(6)), end);
    const BirthWindow window(births, to_ticks(4.0 * dice.roll(7)), span_ticks(life.max));
    const Cohort cohort = window.cohort(0, window.slots, share, Lives(life));

    std::uint64_t alive = 0;
    for (uint slot = 0; slot < window.slots; ++slot) {
      const uint fate = fate_of(dice.key, slot);
      alive += is_alive(cohort, slot, fate) ? 1 : 0;

      // The test in integers is the plain one, "it was born and has not outlived its life".
      const double time_left =
          life_of(cohort, fate) - to_seconds(window.now - window.birth_of(slot));
      if (std::abs(time_left) > 1e-3) {
        RC_ASSERT(is_alive(cohort, slot, fate) == (fate < cohort.born_below && time_left > 0.0));
      }
    }
    RC_ASSERT(count_alive(cohort, window.slots, dice.key) == alive);
  }));
}

}  // namespace
}  // namespace cantrip
