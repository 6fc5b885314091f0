// What the stamps make, and what the ground answers.

#include <rapidcheck.h>

#include "assets/image_file.hpp"
#include "kits/terrain/boulders.hpp"
#include "kits/terrain/dam_stones.hpp"
#include "on_land.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::FloatNear;
using ::testing::Pointwise;

/// Makes worlds with no scene round them, which is far quicker.
class OnLand : public ::testing::Test {
 protected:
  void load(std::string_view entities) {
    Report report;
    const Path file = folder.path() / "land.scenario.json";
    worlds = std::make_unique<Worlds>();
    scenario = read_scenario({file.string(), scenario_text(entities), true}, report);
    report.errors = scenario->faults;
    worlds->load(*scenario, {.eye = [] { return dvec3(1010.0, 300.0, 0.0); }}, report);
    report.throw_errors();
    worlds->build();
  }

  void stamp(std::string_view stamps) { load(on_small_map(stamps)); }

  std::vector<Diagnostic> errors_with(std::string_view entities) {
    return faults_of([&] { load(entities); });
  }

  const World& world() const { return worlds->all().front(); }
  const terrain::Heightfield& land() const { return land_of(*worlds); }
  double ground(double x, double z) const { return worlds->under({x, 0.0, z}).position.y; }
  float bed(float x, float z) const { return land().level_at({x, z}).x; }
  float depth(float x, float z) const { return land().water_at({x, z}) - bed(x, z); }
  std::vector<float> exported() const { return world().fields.front().read().values; }

  double stat(std::string_view name) const {
    return number_of(std::ranges::find(world().stats, name, &Stat::name)->read());
  }

  ScratchFolder folder;
  std::shared_ptr<const Scenario> scenario;
  std::unique_ptr<Worlds> worlds;
};

constexpr std::string_view rough_land =
    R"({"type": "hills", "amplitude": 6, "scale": 90},
       {"type": "mountain", "id": "ben", "pos": [40, 30], "radius": 110, "height": 50})";

TEST_F(OnLand, WithNoStampsIsExactlyLevelEverywhere) {
  stamp("");
  EXPECT_THAT(exported(), Each(10.0F));
  for (const double x : {0.3, -127.9, 140.0, 5e3, -3e7}) {
    EXPECT_EQ(ground(x, 0.37 * x), 10.0);
    EXPECT_EQ(worlds->unevenness({x, 0.0, 1.0}, 20.0F), 0.0F);
  }
}

TEST_F(OnLand, ATiltIsAPlaneOutToTheMapsEdge) {
  stamp(R"({"type": "tilt", "dir": [3, 4], "drop": 64})");
  const auto plane = [](double x, double z) { return 10.0 - 0.25 * (0.6 * x + 0.8 * z); };
  for (const dvec2 at : {dvec2(0.7, -3.1), dvec2(127.9, 127.9), dvec2(-128.0, 55.5)}) {
    const GroundPoint point = worlds->under({at.x, 0.0, at.y});
    EXPECT_NEAR(point.position.y, plane(at.x, at.y), 1e-4);
    EXPECT_LT(glm::distance(point.normal, glm::normalize(vec3(0.15F, 1.0F, 0.2F))), 1e-4F);
  }
  // The second cell of the first row.
  EXPECT_NEAR(exported()[1], plane(-122.0, -126.0), 1e-4);
}

TEST_F(OnLand, AHeightmapComesBackUnchangedFromEachFormat) {
  std::vector<float> heights(25);
  HdrImage image{.size = {5, 5}};
  for (uint index = 0; index < heights.size(); ++index) {
    heights[index] = Dice{7}.between(index, -300.0F, 2000.0F);
    image.pixels.emplace_back(heights[index], 1.0F, 2.0F, 1.0F);
  }
  folder.write("h.r32", {reinterpret_cast<const char*>(heights.data()), 4 * heights.size()});
  write_exr(folder.path() / "h.exr", image);
  for (const std::string_view file : {"h.r32", "h.exr"}) {
    load(fmt::format(R"({{"type": "terrain", "size": 33.3, "resolution": 5}},
                                     {{"type": "heightmap", "file": "{}"}})",
                     file));
    EXPECT_EQ(exported(), heights) << file;
  }

  // Two rows of two 16-bit greys: 0, 1, 258 and 65535.
  constexpr std::string_view png{
      "\x89\x50\x4E\x47\x0D\x0A\x1A\x0A\x00\x00\x00\x0D\x49\x48\x44\x52\x00\x00\x00\x02\x00\x00"
      "\x00\x02\x10\x00\x00\x00\x00\x07\x4D\x8E\xBB\x00\x00\x00\x12\x49\x44\x41\x54\x78\x9C\x63"
      "\x60\x60\x60\x60\x64\x60\x64\xFA\xFF\x1F\x00\x03\x17\x02\x03\x4D\x05\x77\xE9\x00\x00\x00"
      "\x00\x49\x45\x4E\x44\xAE\x42\x60\x82",
      75};
  folder.write("h.png", png);
  load(R"({"type": "terrain", "resolution": 2},
                       {"type": "heightmap", "file": "h.png", "scale": 655.35, "offset": -5})");
  EXPECT_THAT(exported(), Pointwise(FloatNear(1e-4F), {-5.0F, -4.99F, -2.42F, 650.35F}));
}

TEST_F(OnLand, BadHeightmapsAndSizesAreRefused) {
  const std::array<float, 4> holed{0.0F, 1.0F, std::nanf(""), 2.0F};
  folder.write("holed.r32", {reinterpret_cast<const char*>(holed.data()), sizeof(holed)});
  folder.write("odd.r32", "12345678");
  folder.write("text.png", "not a picture");
  const auto errors_of = [&](std::string_view file) {
    return errors_with(fmt::format(R"({{"type": "heightmap", "file": "{}"}})", file));
  };
  EXPECT_THAT(errors_of("holed.r32"), ElementsAre(says("pixel 0, 1")));
  EXPECT_THAT(errors_of("odd.r32"), ElementsAre(has_id("image.not-square")));
  EXPECT_THAT(errors_of("text.png"), ElementsAre(has_id("image.unknown-format")));
  EXPECT_THAT(errors_of("lost.png"), ElementsAre(has_id("terrain.no-heightmap")));
  EXPECT_THAT(errors_with(R"({"type": "terrain", "resolution": 8193})"), ElementsAre(says("8192")));
  EXPECT_THAT(
      errors_with(R"({"type": "river", "path": [[0, 0]]}, {"type": "tilt", "dir": [0, 0]})"),
      ElementsAre(has_id("terrain.path-length"), has_id("terrain.no-direction")));
}

TEST_F(OnLand, EveryKeyOfEveryStampChangesTheLand) {
  // Each entity, and then other values for its keys.
  const std::vector<std::pair<std::string, std::vector<std::string>>> cases{
      {R"("type": "tilt")", {R"("dir": 90)", R"("drop": 5)"}},
      {R"("type": "hills")",
       {R"("amplitude": 5)", R"("scale": 99)", R"("octaves": 2)", R"("seed": 1)",
        R"("ridged": true)"}},
      {R"("type": "mountain")",
       {R"("pos": [9, 9])", R"("radius": 60)", R"("height": 9)", R"("roughness": 0)"}},
      {R"("type": "range", "path": [[-50, 0], [50, 0]])",
       {R"("width": 99)", R"("height": 9)", R"("roughness": 0)"}},
      {R"("type": "valley", "path": [[-99, 0], [99, 0]])",
       {R"("width": 9)", R"("channel": 30)", R"("bank": 30)", R"("levels": [3, 1])",
        R"("wiggle": 9)"}},
      {R"("type": "river", "path": [[-99, 0], [99, 0]])",
       {R"("width": 50)", R"("depth": 3)", R"("bank": 9)", R"("wiggle": 9)", R"("freeboard": 3)",
        R"("pools": 60)", R"("bars": 30)"}},
      {R"("type": "delta", "pos": [0, -99])",
       {R"("dir": 30)", R"("radius": 99)", R"("spread": 40)", R"("level": 5)", R"("rise": 5)",
        R"("mouths": 2)", R"("width": 60)", R"("depth": 3)"}},
      {R"("type": "basin", "rim": 3, "radius": 70)",
       {R"("pos": [9, 9])", R"("floor": 1)", R"("rimWidth": 20)"}},
      {R"("type": "coast", "at": 0)", {R"("dir": [1, 0])", R"("width": 50)", R"("floor": -5)"}},
      {R"("type": "lake")",
       {R"("pos": [9, 9])", R"("radius": 60)", R"("level": 5)", R"("depth": 2)"}},
      {R"("type": "dam", "from": [-99, 0], "to": [99, 0], "crest": 30, "breached": 3)",
       {R"("top": 40)", R"("side": 3)", R"("spillway": {"width": 150, "depth": 9})",
        R"("spillway": {"width": 150, "depth": 0, "chute": 3})", R"("gap": {"at": 0.2})",
        R"("breachTime": 3)"}},
  };
  const auto heights_with = [&](const std::string& keys) {
    load(fmt::format(R"({{"type": "terrain", "size": 256, "resolution": 16, "base": 10}},
                                     {{{}}})",
                     keys));
    return exported();
  };
  for (const auto& [entity, others] : cases) {
    const std::vector<float> before = heights_with(entity);
    for (const std::string& other : others) {
      EXPECT_NE(heights_with(fmt::format("{}, {}", entity, other)), before) << entity << other;
    }
  }
}

TEST_F(OnLand, StampsApplyInOrder) {
  constexpr std::string_view peak =
      R"({"type": "mountain", "radius": 100, "height": 30, "roughness": 0})";
  constexpr std::string_view pit = R"({"type": "basin", "radius": 100, "floor": 2})";
  stamp(fmt::format("{}, {}", peak, pit));
  EXPECT_NEAR(bed(0, 0), 2.0F, 1e-3F);
  stamp(fmt::format("{}, {}", pit, peak));
  EXPECT_NEAR(bed(0, 0), 32.0F, 0.5F);
}

TEST_F(OnLand, AClearingIsLevelAndBare) {
  stamp(fmt::format(R"({}, {{"type": "clearing", "pos": [10, 0], "radius": 30}})", rough_land));
  for (int step = -20; step <= 20; ++step) {
    EXPECT_NEAR(ground(10.0 + 0.7 * step, 0.4 * step), ground(10.0, 0.0), 1e-3);
  }
}

TEST_F(OnLand, ALakeOnASlopeIsHeldInAndIsWaded) {
  stamp(R"({"type": "tilt", "drop": 50}, {"type": "lake", "radius": 60, "level": 9, "depth": 6})");
  EXPECT_GT(depth(0, 0), 5.0F);
  EXPECT_NEAR(ground(0, 0), 9.0 - 0.8, 1e-4);
  // Going downhill, the water ends at a shore, and not in the air.
  float z = 0.0F;
  while (depth(0, z) > 0.0F) {
    z += 0.05F;
  }
  EXPECT_LT(z, 62.0F);
  EXPECT_NEAR(bed(0, z), 9.0F, 0.1F);
}

TEST_F(OnLand, ADamKeepsALakeFromTheValleyBelow) {
  stamp(
      R"({"type": "valley", "path": [[0, -100], [0, 100]], "width": 20, "bank": 30, "levels": [0]},
           {"type": "dam", "from": [-50, 0], "to": [50, 0], "crest": 9},
           {"type": "lake", "pos": [0, -50], "radius": 100, "level": 7})");
  EXPECT_NEAR(depth(0, -50), 7.0F, 0.01F);
  EXPECT_LT(depth(0, 30), 0.0F);
}

TEST_F(OnLand, ARiverIsWetAllTheWayAndNeverRunsUphill) {
  stamp(fmt::format(R"({}, {{"type": "river", "path": [[-110, -40], [110, -40]], "width": 14}})",
                    rough_land));
  float last = infinity;
  for (int x = -100; x <= 100; x += 5) {
    const float level = land().water_at({x, -40.0F});
    EXPECT_GT(depth(static_cast<float>(x), -40), 0.5F) << x;
    EXPECT_LT(level, last + 1e-3F) << x;
    last = level;
  }
}

TEST_F(OnLand, PoolsGatherARiversFallIntoRapids) {
  const auto falls_with = [&](int pools) {
    stamp(fmt::format(R"({{"type": "tilt", "drop": 12.8}},
                         {{"type": "river", "path": [[0, -200], [0, 200]], "pools": {}}})",
                      pools));
    std::vector<float> falls(50);
    std::ranges::generate(falls, [&, z = -100.0F]() mutable {
      z += 4.0F;
      return (land().water_at({0.0F, z - 4.0F}) - land().water_at({0.0F, z})) / 4.0F;
    });
    std::ranges::sort(falls);
    return falls;
  };
  EXPECT_THAT(falls_with(0), Each(FloatNear(0.05F, 0.02F)));
  const std::vector<float> stepped = falls_with(80);
  EXPECT_GT(stepped.front(), -1e-4F);
  EXPECT_LT(stepped[20], 0.5F * 0.05F);
  EXPECT_GT(stepped[45], 2.0F * 0.05F);
}

TEST_F(OnLand, ADeltaForksFromOneChannelIntoItsMouths) {
  for (const int mouths : {1, 2, 3}) {
    stamp(fmt::format(R"({{"type": "delta", "pos": [0, -100], "radius": 150, "spread": 120,
                           "mouths": {}, "width": 18, "level": 8}})",
                      mouths));
    // Nothing but a channel is both near the apex and wet, or so far out and so deep.
    const auto channels_at = [&](float radius) {
      int count = 0;
      bool was_deep = false;
      for (int step = -120; step <= 120; ++step) {
        const float bearing = 0.01F * static_cast<float>(step);
        const float here = depth(radius * std::sin(bearing), radius * std::cos(bearing) - 100.0F);
        count += static_cast<int>(here > 0.6F && !was_deep);
        was_deep = here > (was_deep ? 0.3F : 0.6F);
      }
      return count;
    };
    EXPECT_EQ(channels_at(12.0F), 1);
    EXPECT_EQ(channels_at(105.0F), mouths);
  }
}

TEST_F(OnLand, ACoastHasSandUnderItsSeaAndNoneInland) {
  stamp(R"({"type": "coast", "at": -100, "width": 220, "floor": -4})");
  for (const float x : {-80.0F, 0.0F, 80.0F}) {
    EXPECT_EQ(land().locale_at({x, -90.0F}).soft, 0.0F);
    EXPECT_EQ(land().locale_at({x, 110.0F}).soft, 1.0F);
  }
}

/// Across a valley whose floor is at 0, with its spillway's sill at 7.
constexpr std::string_view dammed_valley =
    R"({"type": "valley", "path": [[0, -100], [0, 100]], "width": 40, "bank": 30, "levels": [0]},
       {"type": "dam", "from": [-60, 0], "to": [60, 0], "crest": 9, "spillway": {"width": 16},
        "towers": 8})";

TEST_F(OnLand, ASurchargeRaisesALakeOverItsSpillwayAndNoFurther) {
  stamp(fmt::format(R"({}, {{"type": "lake", "pos": [0, -50], "radius": 100, "level": 6.9,
                             "surcharge": 1}})",
                    dammed_valley));
  EXPECT_NEAR(depth(0, -50), 7.9F, 0.01F);
  EXPECT_LT(depth(0, 30), 0.0F);
}

TEST_F(OnLand, ADamsStonesGoWithTheGroundUnderThem) {
  stamp(dammed_valley);
  const auto dam = std::ranges::find_if(
      world().entities, [](const Entity* entity) { return entity->type->name == "dam"; });
  const terrain::Stonework stonework =
      terrain::stonework_of(std::get<terrain::Dam>((*dam)->as<terrain::Stamp>()->shape), land());
  const auto top_between = [&](const terrain::Heightfield& now, float west, float east) {
    DrawList list;
    terrain::draw_stonework(stonework, land(), now, world().moment, list);
    float top = -infinity;
    for (const Stone& stone : list.all<Stone>()) {
      top = stone.centre.x > west && stone.centre.x < east ? std::max(top, stone.centre.y) : top;
    }
    return top;
  };
  EXPECT_GT(top_between(land(), -15, -5), 9.0F + 8.0F) << "a tower's roof";
  EXPECT_GT(top_between(land(), -4, 4), 9.0F) << "the bridge's parapet";

  terrain::Heightfield dug = land();
  terrain::Sheet& map = dug.sheets.front();
  map.for_cells_in({-22, -40}, {22, 40}, [&](std::size_t index, vec2 place) {
    map.heights[index] = -10.0F;
    dug.touch(map.cell_at(place));
  });
  EXPECT_LT(top_between(dug, -15, 15), 2.0F) << "only rubble, some of it down the valley";
  EXPECT_NEAR(top_between(dug, 28, 34), 9.0F + 0.8F, 0.1F) << "the coping beyond";
}

TEST_F(OnLand, FeaturesTurnOnFromTheStampsAndOffFromTheRoot) {
  const auto has = [&](std::string_view path) {
    return std::ranges::count(world().parameters, path, &Parameter::path) == 1;
  };
  stamp(R"({"type": "tilt"})");
  EXPECT_FALSE(has("landscape.ripples") || has("landscape.grass"));
  stamp(R"({"type": "lake"}, {"type": "hills"})");
  EXPECT_TRUE(has("landscape.ripples") && has("landscape.grass"));
  stamp(
      R"({"type": "landscape", "features": {"stillWater": false}}, {"type": "lake", "level": 9})");
  EXPECT_FALSE(has("landscape.ripples"));
  EXPECT_NEAR(ground(0, 0), 1.0, 0.01);
}

TEST_F(OnLand, TheGroundHasNoStepAtAnySheetsEdge) {
  stamp(rough_land);
  const auto rise_across = [&](float x) {
    return std::abs(bed(x * 1.00001F, 9) - bed(x * 0.99999F, 9));
  };
  for (const terrain::Sheet& sheet : land().sheets) {
    for (const float edge : {sheet.shape.inner, sheet.shape.outer, -sheet.shape.outer}) {
      EXPECT_LT(rise_across(edge), 1e-4F * std::abs(edge)) << edge;
    }
  }
}

TEST_F(OnLand, SlopesAreThoseOfTheHeights) {
  stamp(rough_land);
  float error = 0.0F;
  float total = 0.0F;
  for (uint index = 0; index < 500; ++index) {
    const vec2 place = vec2(Dice{index}.signed_roll(0), Dice{index}.signed_roll(1)) * 120.0F;
    const float slope = (bed(place.x + 0.01F, place.y) - bed(place.x - 0.01F, place.y)) / 0.02F;
    error += std::abs(land().level_at(place).y - slope);
    total += std::abs(slope);
  }
  // They leave out how the soil changes from cell to cell.
  EXPECT_LT(error, 0.1F * total);
}

TEST_F(OnLand, UnevennessBoundsTheGroundWithinItsRadius) {
  stamp(rough_land);
  EXPECT_TRUE(rc::check([&](uint seed) {
    const Dice dice{seed};
    const vec2 place = vec2(dice.signed_roll(0), dice.signed_roll(1)) * 120.0F;
    const float radius = dice.between(2, 0.5F, 30.0F);
    const float bound = worlds->unevenness({place.x, 0.0, place.y}, radius);
    for (uint tap = 0; tap < 20; ++tap) {
      const vec2 other =
          place + 0.7F * radius * vec2(dice.of(tap).signed_roll(0), dice.of(tap).signed_roll(1));
      RC_ASSERT(std::abs(ground(other.x, other.y) - ground(place.x, place.y)) <= bound);
    }
  }));
}

TEST_F(OnLand, ALargeBoulderIsStoodOnAndGlidedOver) {
  stamp(R"({"type": "hills", "amplitude": 6, "scale": 90})");
  const terrain::BoulderField field(land(), 1.0F, 0);
  int found = 0;
  for (int x = -20; x < 20; ++x) {
    const std::optional<vec2> site = field.site_in(0, {x, 1});
    if (const auto boulder = site ? field.boulder_in(0, {x, 1}, *site) : std::nullopt) {
      ++found;
      EXPECT_GT(ground(site->x, site->y), boulder->centre.y + 0.5F * boulder->radii.y);
      EXPECT_GT(worlds->eased_under({site->x, 0.0, site->y}, 1.0F).y, boulder->centre.y);
    }
  }
  EXPECT_GT(found, 0);
}

TEST_F(OnLand, AnUnchangedLandIsBuiltOnceAndAChangedOneAgain) {
  stamp(rough_land);
  const terrain::Heightfield* first = &land();
  const std::unique_ptr<Worlds> kept = std::move(worlds);
  stamp(fmt::format(R"({}, {{"type": "lighting", "start": "dusk"}})", rough_land));
  EXPECT_EQ(&land(), first);
  stamp(fmt::format(R"({}, {{"type": "tilt"}})", rough_land));
  EXPECT_NE(&land(), first);
}

TEST_F(OnLand, StatsAndLandmarksAreOnTheGroundOfATurnedWorld) {
  stamp(R"({"type": "landscape", "layer": {"transform": {"offset": [1000, 100, 0], "yaw": 90}}},
           {"type": "mountain", "id": "ben", "pos": [0, 10], "radius": 80, "height": 30, "roughness": 0})");
  EXPECT_NEAR(stat("landscape.height"), 40.0, 0.5);
  EXPECT_NEAR(stat("landscape.agl"), 160.0, 0.5);
  EXPECT_LT(glm::distance(place_in_scene(world(), world().landmarks.at(0)).position,
                          {1010.0, 140.0, 0.0}),
            1.0);
}

}  // namespace
}  // namespace cantrip::test
