// What running water and its tools make of the ground.

#include "kits/terrain/boulders.hpp"
#include "waters.hpp"

namespace cantrip::test {
namespace {

using WorkedGround = Waters;

TEST_F(WorkedGround, ALakeHasABedOfMudAndItsHinterlandHasNone) {
  pour({flat_map(128, 32, 10), closed_sim(),
        R"({"type": "lake", "radius": 40, "level": 9, "depth": 8})"});
  const terrain::Sheet& map = part().land().sheets.front();
  EXPECT_EQ(map.sediment[map.index_of(map.cell_at({0, 0}))].mud, 1.0F);
  EXPECT_EQ(map.sediment[map.index_of(map.cell_at({58, 58}))].total(), 0.0F);
}

TEST_F(WorkedGround, DiggingLeavesBareEarthWithNoBouldersUntilItIsUndone) {
  pour({flat_map(128, 32, 10), closed_sim(), R"({"type": "hills", "amplitude": 3, "scale": 80})",
        R"({"type": "tool", "tool": "dig", "radius": 50, "rate": 2})"},
       R"({"t": 1, "tool": "dig", "at": [0, 0]}, {"t": 2, "tool": false})");
  const terrain::Heightfield& land = part().land();
  const auto boulders_at = [&](double seconds) {
    scene->seek(to_ticks(seconds));
    const terrain::BoulderField field(land, 2.0F, 0);
    int count = 0;
    for (int index = 0; index < 64; ++index) {
      const ivec2 square{index % 8 - 4, index / 8 - 4};
      const std::optional<vec2> site = field.site_in(1, square);
      count += static_cast<int>(site && field.boulder_in(1, square, *site));
    }
    return count;
  };
  const int before = boulders_at(0.5);
  EXPECT_GT(before, 3);
  EXPECT_EQ(land.revision_within({-4, -4}, {4, 4}), 0U);

  EXPECT_EQ(boulders_at(3), 0);
  EXPECT_EQ(land.locale_at({0, 0}).soft, 1.0F);
  EXPECT_GT(land.revision_within({-4, -4}, {4, 4}), 0U);

  EXPECT_EQ(boulders_at(0.5), before);
  EXPECT_EQ(land.locale_at({0, 0}).soft, 0.0F);
}

}  // namespace
}  // namespace cantrip::test
