#include <gtest/gtest.h>

#include "draw/mark.shared.h"
#include "layers/registry.hpp"
#include "support/played_effect.hpp"

namespace cantrip {
namespace {

/// The front covers the 8 m to the target in 2 s.
test::PlayedEffect played_mark(const std::string& fields) {
  return {R"("duration": 4, "cast": {"shape": "zone", "speed": 4},
             "layers": [{"id": "m", "type": "mark", )" +
              fields + "}]",
          layer_types()};
}

TEST(Marks, TheHeadOfAFrontKeepsPaceWithTheCast) {
  test::PlayedEffect played = played_mark(R"("style": "front", "gap": 1)");
  EXPECT_TRUE(played.at(0.2).all<Mark>().empty());
  for (const double time : {0.5, 1.0, 2.0}) {
    const Mark mark = played.at(time).all<Mark>()[0];
    EXPECT_NEAR(mark.centre.z + mark.radius * mark.spread, 4.0 * time, 1e-4);
  }
}

TEST(Marks, ABurnCoolsAndThenItsStainFades) {
  test::PlayedEffect played =
      played_mark(R"("heat": 0.8, "flare": 0, "coolTime": 1, "fadeTime": 2)");
  EXPECT_EQ(played.at(4.0).all<Mark>()[0].heat, 0.8F);
  EXPECT_EQ(played.at(5.0).all<Mark>()[0].heat, 0.0F);
  EXPECT_EQ(played.at(5.0).all<Mark>()[0].opacity, 1.0F);
  EXPECT_FLOAT_EQ(played.at(6.0).all<Mark>()[0].opacity, 0.5F);
  EXPECT_TRUE(played.at(7.0).all<Mark>().empty());
}

TEST(Marks, AShockRingIsSpentAsItReachesItsRadius) {
  test::PlayedEffect played = played_mark(R"("style": "shock", "growTime": 1)");
  const Mark late = played.at(0.98).all<Mark>()[0];
  EXPECT_GT(late.spread, 0.999F);
  EXPECT_LT(late.opacity, 0.01F);
  EXPECT_TRUE(played.at(1.0).all<Mark>().empty());
}

}  // namespace
}  // namespace cantrip
