#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <fmt/core.h>

#include <set>

#include "layers/crown/blade.shared.h"
#include "layers/registry.hpp"
#include "support/played_effect.hpp"

namespace cantrip {
namespace {

struct PlayedCrown : test::PlayedEffect {
  explicit PlayedCrown(const std::string& fields = "")
      : PlayedEffect(R"("duration": 4, "layers": [{"id": "c", "type": "crown")" + fields + "}]",
                     layer_types()) {}

  std::vector<Blade> blades(double seconds) {
    const std::span<const Blade> all = at(seconds).all<Blade>();
    return {all.begin(), all.end()};
  }
};

TEST(Crown, NoBladeEverShrinksOrPassesItsFinalLength) {
  EXPECT_TRUE(rc::check([](std::uint8_t snap, std::uint8_t creep) {
    PlayedCrown crown(
        fmt::format(R"(, "count": 3, "sweep": 0, "stagger": 0, "riseSnap": {}, "creep": {})",
                    snap / 255.0, creep / 255.0));
    std::vector<Blade> before = crown.blades(0.001);
    for (double time = 0.005; time < 3.9; time *= 1.2) {
      const std::vector<Blade> now = crown.blades(time);
      for (std::size_t index = 0; index < 3; ++index) {
        RC_ASSERT(now.at(index).height >= before.at(index).height);
      }
      before = now;
    }
  }));
}

TEST(Crown, TheMiddleIsOpenUnlessCoreShareFillsIt) {
  PlayedCrown crown(R"(, "radius": 5)");
  const auto in_middle = [&] {
    return std::ranges::count_if(crown.blades(2.0),
                                 [](const Blade& blade) { return glm::length(blade.root) < 4.0F; });
  };
  EXPECT_EQ(crown.blades(2.0).size(), 100);
  EXPECT_EQ(in_middle(), 0);
  crown.set("e.c.coreShare", "0.5");
  EXPECT_NEAR(in_middle(), 50, 15);
}

TEST(Crown, TheEruptionSweepsFromTheCastersSide) {
  PlayedCrown crown(R"(, "sweep": 1, "stagger": 0)");
  const std::vector<Blade> halfway = crown.blades(0.5);
  EXPECT_NEAR(halfway.size(), 50, 10);
  for (const Blade& blade : halfway) {
    EXPECT_LT(blade.root.z, 1e-3F);
  }
}

TEST(Crown, ThereAreThreeSilhouettesOfVeryUnevenSizeThatLeanOutward) {
  std::set<float> facets;
  Range heights{infinity, 0.0F};
  float outward = 0.0F;
  for (const Blade& blade : PlayedCrown().blades(2.0)) {
    facets.insert(blade.facets);
    heights = {std::min(heights.min, blade.height), std::max(heights.max, blade.height)};
    outward += glm::dot(blade.axis, glm::normalize(blade.root)) / 100.0F;
    EXPECT_NEAR(glm::length(blade.axis), 1.0F, 1e-5F);
    EXPECT_NEAR(glm::dot(blade.axis, blade.inward), 0.0F, 1e-5F);
  }
  EXPECT_EQ(facets.size(), 3);
  EXPECT_GT(heights.max / heights.min, 6.0F);
  EXPECT_NEAR(outward, std::sin(glm::radians(18.0F)), 0.06F);
}

TEST(Crown, AddingBladesMovesNoneAndEachStandsOnTheGround) {
  PlayedCrown crown;
  crown.land.slope = 0.3;
  const std::vector<Blade> few = crown.blades(2.0);
  crown.set("e.c.count", "320");
  const std::vector<Blade> many = crown.blades(2.0);
  ASSERT_EQ(many.size(), 320);
  for (std::size_t index = 0; index < few.size(); ++index) {
    EXPECT_EQ(many[index].root, few[index].root);
    EXPECT_NEAR(few[index].root.y, 0.3F * few[index].root.z, 1e-5F);
  }
}

TEST(Crown, BurnsDownAfterItsDurationAndIsGoneWhenTheEffectEnds) {
  PlayedCrown crown(R"(, "burnTime": 1, "burnStagger": 0)");
  EXPECT_EQ(crown.blades(4.0)[0].burnt, 0.0F);
  EXPECT_FLOAT_EQ(crown.blades(4.25)[0].burnt, 0.25F);
  EXPECT_TRUE(crown.blades(5.0).empty());
  EXPECT_EQ(crown.effect.end_of(crown.instance), crown.instance.start + to_ticks(5.0));
}

}  // namespace
}  // namespace cantrip
