#include <algorithm>

#include "arena.hpp"
#include "draw/mark.shared.h"
#include "scene/trace.hpp"

namespace cantrip::test {
namespace {

class ShippedEffects : public Playground {
 protected:
  void cast(const std::string& id) { setup.casts.push_back({id, 0, {0.0, 8.0}}); }

  std::vector<Ticks> times_of(std::string_view beat) {
    const auto scene = load();
    Tracer tracer(*scene);
    std::vector<Ticks> times;
    for (const TraceEvent& event : tracer.advance_to(to_ticks(20.0))) {
      if (event.detail == beat) {
        times.push_back(event.time);
      }
    }
    return times;
  }
};

TEST_F(ShippedEffects, EachArmOfTheKrakenSlamsInItsOneFinaleHoweverLongItStands) {
  cast("kraken");
  for (const char* stand_time : {"0.5", "1", "1.5", "2.5", "3", "3.5", "6.5"}) {
    setup.sets = {{"kraken.standTime", stand_time}, {"kraken.arms", "26"}};
    const std::vector<Ticks> finales = times_of("finale");
    ASSERT_EQ(finales.size(), 1) << stand_time;
    EXPECT_EQ(std::ranges::count(times_of("slam"), finales[0]), 26) << stand_time;
  }
}

TEST_F(ShippedEffects, TheEarthRidgeHeavesThreeTimes) {
  cast("earthRidge");
  EXPECT_EQ(times_of("heave").size(), 3);
}

TEST_F(ShippedEffects, TheWhipsHaveNoLightsWhenLightsAreOff) {
  cast("fireWhip");
  cast("waterWhip");
  setup.sets = {{"global.lights", "0"}};
  EXPECT_TRUE(frame_at(*load(), 1.0).list.all<PointLight>().empty());
}

TEST_F(ShippedEffects, TheFireWhipAimsInAmberWhichIsNotTheRedOfARefusal) {
  const auto scene = load();
  const auto abilities = scene->abilities();
  const auto whip = std::ranges::find_if(
      abilities, [](const Effect* ability) { return ability->id() == "fireWhip"; });
  ASSERT_NE(whip, abilities.end());
  const vec3 color = (*whip)->cast()->color.rgb();
  EXPECT_GT(color.y, 0.45F * color.x);
}

TEST_F(ShippedEffects, TheMagicBoostLeavesOneMarkOnceItHasClosed) {
  cast("magicBoost");
  setup.sets = {{"magicBoost.holdTime", "2"}, {"magicBoost.rampOut", "1"}};
  EXPECT_EQ(frame_at(*load(), 5.0).list.all<Mark>().size(), 1);
}

}  // namespace
}  // namespace cantrip::test
