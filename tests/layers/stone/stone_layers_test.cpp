#include <gtest/gtest.h>

#include "draw/stone_motion.hpp"
#include "layers/boulders/boulders.hpp"
#include "layers/crust/crust.hpp"
#include "layers/tower/tower.hpp"
#include "support/played_layers.hpp"

namespace cantrip {
namespace {

// The front of a PlayedLayers runs at 4 m/s, and its lists are measured from the target, 8 m on.
constexpr float front_speed = 4.0F;
constexpr float way_length = 8.0F;

std::string stone_layer(const LayerType& type, const std::string& members) {
  return R"({"id": "s", "type": ")" + std::string(type.name) + '"' + (members.empty() ? "" : ", ") +
         members + "}";
}

std::vector<Stone> stones_at(const test::PlayedLayers& played, double seconds) {
  const DrawList list = played.at(seconds);
  return {list.all<Stone>().begin(), list.all<Stone>().end()};
}

std::vector<Stone> stones_of(const LayerType& type, const std::string& members, double seconds) {
  return stones_at(test::PlayedLayers(type, stone_layer(type, members)), seconds);
}

float tilt_of(const Stone& stone) {
  return std::acos(std::min((quat(stone.rotation.w, vec3(stone.rotation)) * up_axis).y, 1.0F));
}

float top_of(const Stone& stone) {
  return stone.centre.y + half_height_of(stone);
}

TEST(Crust, PlatesLieFlushBehindTheFrontUntilTheWaveTipsThem) {
  constexpr float now = 1.8F;
  constexpr float delay = 0.8F;
  const auto plates = stones_of(crust_layer(), R"("crackDelay": 0.8, "crackJitter": 0,
      "surfaceTime": 0, "proud": 0.04)",
                                now);
  int flush = 0;
  int tipped = 0;
  for (const Stone& plate : plates) {
    const float metres = plate.centre.z + way_length;
    EXPECT_LE(metres, front_speed * now);
    if (metres > front_speed * (now - delay)) {
      EXPECT_NEAR(top_of(plate), 0.04F, 0.015F);
      ++flush;
    } else {
      EXPECT_GT(tilt_of(plate), 0.0F);
      ++tipped;
    }
  }
  EXPECT_GT(flush, 10);
  EXPECT_GT(tipped, 10);
}

TEST(Crust, ARidgeFollowsAStrokeAndIsModestOnTheWayToIt) {
  const std::array<dvec2, 2> stroke{{{0.0, 8.0}, {10.0, 8.0}}};
  const Route route({0.0, 0.0}, stroke);
  const LayerType type = crust_layer();
  test::PlayedLayers played(type, stone_layer(type, R"("slabs": 6, "ridgeHeight": 3, "width": 0,
      "leadSize": 0.2, "ridgeWidth": 1, "splay": 0, "lean": 0)"));
  played.instance.route = &route;
  played.instance.target = {10.0, 0.0, 8.0};

  float before = 0.0F;
  float along = 0.0F;
  for (const Stone& slab : stones_at(played, 8.0)) {
    EXPECT_LT(std::min(std::abs(slab.centre.x), std::abs(slab.centre.z)), 1.2F);
    before = std::max(before, slab.centre.z < -2.5F ? top_of(slab) : 0.0F);
    along = std::max(along, top_of(slab));
  }
  EXPECT_GT(before, 0.0F);
  EXPECT_LE(before, 0.2F * 3.0F);
  EXPECT_GT(along, 1.5F);
  EXPECT_LE(along, 3.0F + 1e-3F);
}

TEST(Boulders, OnePeaksAsItsSpeedSaysAndLandsOnItsBeat) {
  const LayerType type = boulders_layer();
  const test::PlayedLayers played(type, stone_layer(type, R"("density": 0.2, "size": 0.5,
      "sizeBias": 0.1, "buried": 0, "speed": 6, "gravity": 12)"));
  constexpr float rest = 0.25F;

  const Ticks start = played.instance.start;
  const auto found = played.effect.beats(played.instance, start, start + to_ticks(9.0), played);
  ASSERT_EQ(found.size(), 2U);
  const double landing = to_seconds(found[1].time - start);
  const Stone landed = stones_at(played, landing).at(0);
  EXPECT_NEAR(landed.centre.y, rest, 1e-3F);
  EXPECT_NEAR(landed.centre.z + way_length, found[1].position.z, 1e-3);
  // It peaks v / g before it lands, v^2 / 2g higher.
  EXPECT_NEAR(stones_at(played, landing - 0.5).at(0).centre.y, rest + 1.5F, 1e-3F);
  EXPECT_NEAR(stones_at(played, 9.0).at(0).centre.y, rest, 1e-3F);
}

TEST(Boulders, ARingStandsOnSlopedGroundAtItsRadius) {
  const LayerType type = boulders_layer();
  test::PlayedLayers played(type, stone_layer(type, R"("path": "ring", "count": 9, "radius": 3,
      "band": 0, "buried": 0.5)"));
  played.land.side_slope = 0.3;
  const auto ring = stones_at(played, 5.0);
  EXPECT_EQ(ring.size(), 9U);
  for (const Stone& boulder : ring) {
    EXPECT_NEAR(std::hypot(boulder.centre.x, boulder.centre.z), 3.0F, 1e-3F);
    EXPECT_NEAR(boulder.centre.y, 0.3F * boulder.centre.x, 1e-3F);
  }
}

TEST(Tower, ItsCoursesFollowItsHeightAndMeetBedToBed) {
  for (const int courses : {1, 4, 20}) {
    const float height = 0.5F * static_cast<float>(courses);
    std::vector<vec2> spans;
    const std::string members =
        R"("tip": 0, "courseHeight": 0.5, "steps": 0, "height": )" + std::to_string(height);
    for (const Stone& stone : stones_of(tower_layer(), members, 5.0)) {
      const vec2 span = stone.centre.y + vec2(-stone.half_size.y, stone.half_size.y);
      if (stone.form == stone_ashlar && (spans.empty() || span != spans.back())) {
        EXPECT_TRUE(spans.empty() ? span.x < 0.0F : std::abs(span.x - spans.back().y) < 1e-4F);
        spans.push_back(span);
      }
    }
    ASSERT_EQ(std::ssize(spans), courses);
    EXPECT_NEAR(spans.back().y, height, 1e-4F);
  }
}

TEST(Tower, TheOuterCoursesWaitForTheirLag) {
  const auto count = [](const std::string& outer, double seconds) {
    return stones_of(tower_layer(), R"("riseTime": 0.5, "lag": 1, )" + outer, seconds).size();
  };
  const std::string none = R"("steps": 0, "buttresses": 0)";
  const std::string some = R"("steps": 2, "buttresses": 4)";
  EXPECT_EQ(count(some, 0.99), count(none, 0.99));
  EXPECT_GT(count(some, 1.6), count(none, 1.6));
}

TEST(Tower, OneThatIsCutWhileHalfBuiltDoesNotJump) {
  const LayerType type = tower_layer();
  test::PlayedLayers played(type, stone_layer(type, R"("start": 2, "riseTime": 2)"));
  played.instance.dismissal = played.instance.start + to_ticks(3.0);
  const auto before = stones_at(played, 2.999);
  const auto after = stones_at(played, 3.001);
  ASSERT_EQ(before.size(), after.size());
  for (std::size_t index = 0; index < before.size(); ++index) {
    EXPECT_LT(glm::distance(before[index].centre, after[index].centre), 0.03F);
  }
}

TEST(StoneLayers, EveryStoneIsUndergroundBeforeItIsDropped) {
  constexpr double step = 0.004;
  for (const LayerType& type : {crust_layer(), boulders_layer(), tower_layer()}) {
    const std::string members = type.name == "crust" ? R"("slabs": 3)" : "";
    const test::PlayedLayers played(type, stone_layer(type, members), 4);
    std::vector<Stone> last = stones_at(played, 4.0);
    ASSERT_FALSE(last.empty());
    for (int tick = 1; tick < 1000; ++tick) {
      const auto now = stones_at(played, 4.0 + step * tick);
      for (const Stone& stone : now.size() < last.size() ? last : std::vector<Stone>()) {
        if (std::ranges::find(now, stone.seed, &Stone::seed) == now.end()) {
          EXPECT_LT(top_of(stone), 0.06F) << type.name;
        }
      }
      last = now;
    }
    EXPECT_TRUE(last.empty()) << type.name;
  }
}

bool is_finite(const Stone& stone) {
  const float sum = glm::length(stone.centre + stone.half_size + stone.spill) +
                    glm::length(stone.rotation) + glm::length(stone.taper + stone.shear);
  return std::isfinite(sum + stone.wedge + stone.glow);
}

TEST(StoneLayers, NoFieldAtEitherEndOfItsRangeBreaksAStone) {
  const std::array<std::pair<LayerType, std::string>, 4> kinds{
      {{crust_layer(), R"("slabs": 3)"},
       {boulders_layer(), ""},
       {boulders_layer(), R"("path": "ring")"},
       {tower_layer(), ""}}};
  for (const auto& [type, members] : kinds) {
    for (const Field& field : type.schema->fields()) {
      if (field.type != FieldType::number && field.type != FieldType::integer) {
        continue;
      }
      for (const double value : {field.min, field.max}) {
        std::string named = '"' + std::string(field.name) + "\": " + std::to_string(value);
        if (!members.empty() && field.name != "slabs") {
          named.append(", ").append(members);
        }
        const test::PlayedLayers played(type, stone_layer(type, named));
        for (const double seconds : {0.0, 0.5, 3.0, 10.0, 10.7}) {
          const auto stones = stones_at(played, seconds);
          EXPECT_LT(stones.size(), 700U) << named;
          EXPECT_TRUE(std::ranges::all_of(stones, is_finite)) << type.name << " " << named;
        }
      }
    }
  }
}

}  // namespace
}  // namespace cantrip
