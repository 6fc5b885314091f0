// The woods of a scenario: where things are planted, and what the world says of them.
#include <set>

#include <rapidcheck.h>

#include "kits/imposter/shadow_part.hpp"
#include "kits/imposter/wood_part.hpp"
#include "kits/terrain/terrain.hpp"
#include "scenario/in_scenario.hpp"
#include "scenario/worlds.hpp"
#include "scene/scenario.hpp"
#include "support/diagnostics.hpp"
#include "woods/stand.hpp"

namespace cantrip::test {
namespace {

using imposter::Planting;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

/// A post 4 m high with a foot of 0.5 m, and a panel 2 m long.
constexpr std::string_view yard_models = R"(
    {"type": "model", "id": "post", "parts": [{"shape": "cylinder", "radius": 0.5, "height": 4, "bevel": 0, "segments": 8}]},
    {"type": "model", "id": "panel", "parts": [{"shape": "box", "size": [2, 1, 0.1], "bevel": 0}]})";

constexpr std::string_view level_land = R"(
    {"type": "terrain", "size": 400, "resolution": 16, "base": 10})";

/// It falls toward +X by 1 in 2.
constexpr std::string_view tilted_land = R"(
    {"type": "terrain", "size": 400, "resolution": 16}, {"type": "tilt", "dir": [1, 0], "drop": 200})";

constexpr std::string_view varied_land = R"(
    {"type": "terrain", "size": 600, "resolution": 96, "base": 20, "surroundings": 0},
    {"type": "mountain", "pos": [-150, 0], "radius": 150, "height": 90},
    {"type": "lake", "pos": [150, 150], "radius": 80},
    {"type": "clearing", "pos": [150, -150], "radius": 50},
    {"type": "forest", "pos": [0, -200], "radius": 70})";

vec2 place_of(const Planting& planting) {
  return {planting.position.x, planting.position.z};
}

float least_gap(std::span<const Planting> these, std::span<const Planting> those) {
  float least = infinity;
  for (const Planting& one : these) {
    for (const Planting& other : those) {
      const float gap = glm::distance(place_of(one), place_of(other));
      least = &one != &other ? std::min(least, gap) : least;
    }
  }
  return least;
}

std::set<std::pair<float, float>> places_of(std::span<const Planting> plantings) {
  std::set<std::pair<float, float>> places;
  for (const Planting& planting : plantings) {
    places.emplace(planting.position.x, planting.position.z);
  }
  return places;
}

/// Worlds with no scene round them, which are far quicker to make.
struct BareWorlds {
  std::shared_ptr<const Scenario> scenario;
  Worlds worlds;

  BareWorlds(std::string_view entities, Report& report)
      : scenario(read_scenario({"test.json", scenario_text(entities)}, report)) {
    std::ranges::copy(scenario->faults, std::back_inserter(report.errors));
    worlds.load(*scenario, {.eye = [] { return dvec3(0.0); }}, report);
    report.throw_errors();
    worlds.build();
  }
};

class Woodland : public InScenario {
 protected:
  static std::string with_models(std::string_view land, std::string_view entities) {
    return fmt::format("{}, {}, {}", land, yard_models, entities);
  }

  /// The last worlds live until the next are built, as in a reload.
  std::span<const Planting> plant(std::string_view land, std::string_view entities) {
    report = {};
    bare = std::make_unique<BareWorlds>(with_models(land, entities), report);
    return wood().plantings;
  }

  void play(std::string_view land, std::string_view entities, std::string_view events = "") {
    scene = load_with(with_models(land, entities), events);
  }

  std::vector<std::string> refusals_of(std::string_view entities) {
    report = {};
    return summaries(
        faults_of([&] { BareWorlds(fmt::format("{}, {}", entities, yard_models), report); }));
  }

  const imposter::WoodPart& woods() const {
    for (const auto& part : (scene ? scene->worlds() : bare->worlds).all().front().parts) {
      if (const auto* found = dynamic_cast<const imposter::WoodPart*>(part.get())) {
        return *found;
      }
    }
    throw std::logic_error("the first world has no woods");
  }

  const imposter::Wood& wood() const { return woods().wood(); }
  const terrain::Heightfield& land() const { return woods().terrain()->land(); }

  template <typename Record>
  Record record_at(double seconds) {
    return frame_at(*scene, seconds).list.all<Record>().front();
  }

  std::unique_ptr<BareWorlds> bare;
  std::unique_ptr<Scene> scene;
};

TEST(Darts, AnyThatFitAreAllThereInTheirRingAndApart) {
  const LevelGround ground;
  const imposter::Seedbed bed(ground);
  EXPECT_TRUE(rc::check([&] {
    const auto outer = static_cast<float>(*rc::gen::inRange(1, 3000));
    const imposter::ScatterPlan plan{
        .centre = vec2(static_cast<float>(*rc::gen::inRange(-5000, 5000))),
        .inner = outer * 0.1F * static_cast<float>(*rc::gen::inRange(0, 9)),
        .outer = outer};
    const imposter::Niche niche(plan, bed);
    const uint count = *rc::gen::inRange(1U, 150U);
    const float spacing = 0.5F * std::sqrt(niche.area() / static_cast<float>(count + 8));
    std::vector<Planting> landed;
    for (const auto& tile :
         imposter::throw_darts({count, spacing, {*rc::gen::arbitrary<uint>()}}, niche).tiles) {
      for (const imposter::Sprout& sprout : tile) {
        const float range = glm::distance(sprout.place, plan.centre);
        RC_ASSERT(range >= plan.inner && range <= outer * 1.000001F);
        landed.push_back({{sprout.place.x, 0.0F, sprout.place.y}});
      }
    }
    RC_ASSERT(landed.size() == count);
    RC_ASSERT(least_gap(landed, landed) >= spacing * 0.99999F);
  }));
}

TEST_F(Woodland, AScatterKeepsToItsSlopesAndHeightsAndOffWaterAndClearings) {
  const auto all = plant(varied_land, R"({"type": "scatter", "model": "post", "count": 3000,
      "spacing": 2, "maxSlope": 25, "maxHeight": 60, "scale": [0.5, 1.5]})");
  ASSERT_EQ(all.size(), 3000);
  EXPECT_THAT(report.warnings, IsEmpty());
  for (const Planting& one : all) {
    const GroundPoint ground = land().under(one.position);
    EXPECT_GE(ground.normal.y, std::cos(glm::radians(25.001F)));
    EXPECT_LE(ground.position.y, 60.0);
    EXPECT_GT(ground.position.y, land().water_at(place_of(one)));
    EXPECT_GT(glm::distance(place_of(one), vec2(150.0F, -150.0F)), 45.0F);
    EXPECT_TRUE(one.scale >= 0.5F && one.scale <= 1.5F);
  }
  for (const Planting& one : plant(varied_land, R"({"type": "scatter", "model": "post",
      "count": 100, "minSlope": 20, "maxSlope": 90, "minHeight": 40})")) {
    EXPECT_LE(land().under(one.position).normal.y, std::cos(glm::radians(19.999F)));
    EXPECT_GE(land().under(one.position).position.y, 40.0);
  }
}

TEST_F(Woodland, OneWithinTheForestsStaysInTheirStamps) {
  const auto all = plant(varied_land, R"(
      {"type": "scatter", "model": "post", "count": 300, "within": "forests"})");
  ASSERT_EQ(all.size(), 300);
  for (const Planting& one : all) {
    EXPECT_LT(glm::distance(place_of(one), vec2(0.0F, -200.0F)), 70.0F + 600.0F / 96.0F);
  }
}

TEST_F(Woodland, NothingGrowsInRunningWaterOrItsBed) {
  const auto all = plant(R"({"type": "water"}, {"type": "terrain", "size": 256, "resolution": 32},
      {"type": "tilt", "dir": [1, 0], "drop": 20}, {"type": "sea", "level": 0})",
                         R"({"type": "scatter", "model": "post", "count": 300})");
  ASSERT_EQ(all.size(), 300);
  EXPECT_LT(std::ranges::max(all, {}, [](auto& one) { return one.position.x; }).position.x, 0.0F);
}

TEST_F(Woodland, ScattersKeepOffPropsAndEachOtherButUndergrowthOnlyOffProps) {
  const auto all = plant(level_land, R"(
      {"type": "prop", "model": "post", "pos": [0, 0], "clearance": 9.5},
      {"type": "scatter", "model": "post", "count": 200, "outer": 60, "spacing": 3},
      {"type": "scatter", "model": "panel", "count": 100, "outer": 60, "spacing": 4},
      {"type": "scatter", "model": "panel", "count": 100, "outer": 60, "spacing": 4, "undergrowth": true})");
  ASSERT_EQ(all.size(), 401);
  EXPECT_GE(least_gap(all.first(1), all.subspan(1)), 10.0F);
  EXPECT_GE(least_gap(all.subspan(1, 200), all.subspan(201, 100)), 4.0F);
  EXPECT_LT(least_gap(all.subspan(1, 200), all.last(100)), 2.0F);
}

// Discs that land at random jam when they cover 0.547 of the plane.
TEST_F(Woodland, OneThatCannotFitFillsItsRoomAndSaysWhy) {
  const auto all = plant(level_land, R"(
      {"type": "scatter", "model": "post", "count": 50000, "outer": 40, "spacing": 4, "fringe": 0})");
  const double jammed = 0.547 * (42.0 * 42.0) / (2.0 * 2.0);
  EXPECT_NEAR(static_cast<double>(all.size()), jammed, 0.08 * jammed);
  EXPECT_THAT(report.warnings, ElementsAre(AllOf(has_id("scatter.no-room"), says("entities[3]"),
                                                 says(fmt::format("only {} of 50000", all.size())),
                                                 says("lower spacing"))));
  EXPECT_THAT(
      plant(tilted_land, R"({"type": "scatter", "model": "post", "count": 9, "maxSlope": 20})"),
      IsEmpty());
  EXPECT_THAT(report.warnings, ElementsAre(says("100% were steeper than maxSlope")));
}

TEST_F(Woodland, AMixKeepsItsWeightsAndNeighboursFollowEachOtherInTheList) {
  const auto all = plant(level_land, R"({"type": "scatter", "model": {"post": 3, "panel": 1},
      "count": 8000, "outer": 1000, "patches": 1})");
  const auto posts = std::ranges::count(all, 0, &Planting::species);
  EXPECT_NEAR(static_cast<double>(posts) / 8000.0, 0.75, 0.04);
  double path = 0.0;
  for (std::size_t index = 1; index < all.size(); ++index) {
    path += glm::distance(all[index].position, all[index - 1].position);
  }
  EXPECT_LT(path / 8000.0, 2.0 * std::sqrt(pi * 1e6 / 8000.0));
}

TEST_F(Woodland, ClumpingLeavesGladesAndLikingsAndTheTreeLineShow) {
  const auto squares_taken = [&](std::string_view keys) {
    std::set<std::pair<int, int>> taken;
    for (const Planting& one : plant(level_land, fmt::format(R"({{"type": "scatter",
        "model": "post", "count": 4000, "fringe": 0, "standSize": 80, {}}})",
                                                             keys))) {
      taken.emplace((one.position.x + 200.0F) / 20.0F, (one.position.z + 200.0F) / 20.0F);
    }
    return taken.size();
  };
  EXPECT_GT(squares_taken(R"("clumping": 0)"), 395);
  EXPECT_LT(squares_taken(R"("clumping": 1)"), 280);

  const auto wetness_with = [&](int damp) {
    double sum = 0.0;
    for (const Planting& one :
         plant(varied_land,
               fmt::format(R"({{"type": "scatter", "model": "post", "count": 500, "damp": {}}})",
                           damp))) {
      sum += land().locale_at(place_of(one)).wetness;
    }
    return sum;
  };
  EXPECT_GT(wetness_with(1), 1.5 * wetness_with(-1));

  vec2 high{0.0F};
  vec2 low{0.0F};
  for (const Planting& one : plant(tilted_land, R"({"type": "scatter", "model": "post",
      "count": 3000, "minHeight": -50, "maxHeight": 50, "fringe": 0, "scale": [1, 2]})")) {
    (one.position.y > 35.0F ? high : low) += vec2(one.scale, 1.0F);
  }
  EXPECT_LT(high.y / 15.0F, 0.6F * low.y / 85.0F);
  EXPECT_LT(high.x / high.y, low.x / low.y - 0.1F);
}

TEST_F(Woodland, OnASlopeNoFootFloatsAndWhatIsAlignedLiesOnIt) {
  const auto all = plant(tilted_land, R"(
      {"type": "scatter", "model": "post", "count": 20, "outer": 90, "scale": 1, "lean": 0},
      {"type": "scatter", "model": "post", "count": 20, "outer": 90, "scale": 1, "lean": 0, "align": 1, "sink": 0.25})");
  for (const Planting& one : all.first(20)) {
    EXPECT_NEAR(one.position.y, -0.5F * (one.position.x + 0.5F) - 0.05F, 0.05F);
    EXPECT_NEAR((one.rotation * up_axis).y, 1.0F, 1e-5F);
  }
  for (const Planting& one : all.last(20)) {
    EXPECT_NEAR(one.position.y, -0.5F * one.position.x - 1.05F, 0.05F);
    EXPECT_LT(glm::distance(one.rotation * up_axis, glm::normalize(vec3(0.5F, 1.0F, 0.0F))), 1e-3F);
  }
}

TEST_F(Woodland, AReloadKeepsTheWoodAndANewPropMovesOnlyWhatWasNearIt) {
  constexpr std::string_view many = R"(
      {"type": "scatter", "model": "post", "count": 2000, "outer": 150, "spacing": 3})";
  const auto first = places_of(plant(level_land, many));
  const std::uint64_t identity = wood().identity.value();
  plant(level_land, fmt::format(R"({}, {{"type": "lod", "distance": 9}})", many));
  EXPECT_EQ(wood().identity.value(), identity);
  bare.reset();
  EXPECT_EQ(places_of(plant(level_land, many)), first);

  const auto kept_with = [&](std::string_view entities) {
    return std::ranges::count_if(places_of(plant(level_land, entities)),
                                 [&](const auto& place) { return first.contains(place); });
  };
  const auto kept = kept_with(fmt::format(
      R"({}, {{"type": "prop", "model": "post", "pos": [0, 0], "clearance": 15}})", many));
  EXPECT_TRUE(kept > 1950 && kept < 2000) << kept;
  EXPECT_EQ(kept_with(R"({"type": "scatter", "model": "post", "count": 2000, "outer": 150,
                          "spacing": 3, "seed": 1})"),
            0);
}

TEST_F(Woodland, PropsStandTurnAndSpinAsTheyAreTold) {
  const auto all = plant(level_land, R"(
      {"type": "prop", "model": "post", "pos": [3, 4], "lift": 2, "yaw": 90, "spin": 90},
      {"type": "prop", "model": "post", "pos": [3, 50, 4], "rpm": 15, "scale": 2},
      {"type": "prop", "model": "panel", "rotation": [90, 0, 0], "rpm": 30, "axis": [0, 0, 5]},
      {"type": "compare", "model": "post", "pos": [0, 30], "gap": 6})");
  ASSERT_EQ(all.size(), 5);
  EXPECT_EQ(all[0].position, vec3(3.0F, 12.0F, 4.0F));
  EXPECT_NEAR((all[0].rotation * vec3(0.0F, 0.0F, 1.0F)).x, 1.0F, 1e-6F);
  EXPECT_EQ(all[1].position, vec3(3.0F, 50.0F, 4.0F));
  EXPECT_NEAR((all[2].rotation * up_axis).z, 1.0F, 1e-6F);
  ASSERT_EQ(wood().spins.size(), 2);
  EXPECT_EQ(all[0].spin, all[1].spin);
  EXPECT_EQ(wood().spins[all[0].spin - 1].turns_per_second, 0.25);
  EXPECT_EQ(wood().spins[all[2].spin - 1].axis, vec3(0.0F, 0.0F, 1.0F));
  EXPECT_EQ(wood().species[0].coverage, baker::Coverage::hemisphere);
  EXPECT_EQ(wood().species[1].coverage, baker::Coverage::sphere) << "it shows its underside";
  EXPECT_EQ(all[3].guise, imposter::Guise::mesh);
  EXPECT_EQ(all[4].guise, imposter::Guise::imposter);
  EXPECT_EQ(all[4].position - all[3].position, vec3(6.0F, 0.0F, 0.0F));
}

TEST_F(Woodland, ARowMeetsEndToEndDownASlopeOrStepsFromCornerToCorner) {
  const auto fence = plant(tilted_land, R"(
      {"type": "prop", "model": "panel", "path": [[0, 0], [20, 0]]})");
  ASSERT_GE(fence.size(), 10);
  for (std::size_t index = 0; index + 1 < fence.size(); ++index) {
    const vec3 along = fence[index].rotation * vec3(1.0F, 0.0F, 0.0F);
    EXPECT_NEAR(along.y / along.x, -0.5F, 1e-3F);
    EXPECT_LE(glm::distance(fence[index].position, fence[index + 1].position), 2.001F);
  }
  EXPECT_THAT(
      places_of(plant(level_land, R"(
      {"type": "prop", "model": "post", "path": [[0, 0], [10, 0], [10, 5]], "every": 5})")),
      UnorderedElementsAre(std::pair(0, 0), std::pair(5, 0), std::pair(10, 0), std::pair(10, 5)));
}

TEST_F(Woodland, AViewThatFollowsAPropStandsBackByItsSize) {
  const auto range_at = [&](int scale) {
    setup.view = "near";
    play(level_land, fmt::format(R"({{"type": "prop", "id": "mast", "model": "post", "scale": {}}},
        {{"type": "view", "name": "near", "follow": "mast", "spot": "front"}})",
                                 scale));
    return frame_at(*scene, 0.0).settings.camera.placement.position.z;
  };
  EXPECT_NEAR(range_at(1), 2.4 * 0.5 * std::sqrt(1.0 + 16.0 + 1.0), 0.01);
  EXPECT_NEAR(range_at(5), 5.0 * range_at(1), 0.01);
}

TEST_F(Woodland, OnTheStageThingsStandOnItsFloorWhateverItsKind) {
  play(R"({"type": "stage"})", R"({"type": "scatter", "model": "post", "outer": 12, "count": 60,
      "maxSlope": 90, "align": 1, "lean": 0})",
       R"({"t": 1, "set": "stage.kind", "value": "uneven"})");
  EXPECT_EQ(record_at<imposter::WoodRecord>(0.0).land, -1);
  EXPECT_EQ(record_at<SceneryShadows>(0.0).count, 0);
  const auto is_raised = [](const Planting& one) { return one.position.y != 0.0F; };
  EXPECT_TRUE(std::ranges::none_of(wood().plantings, is_raised));
  frame_at(*scene, 2.0);
  EXPECT_TRUE(std::ranges::any_of(wood().plantings, is_raised));
  for (const Planting& one : wood().plantings) {
    EXPECT_NEAR(one.position.y, scene->ground().under(one.position).position.y, 1e-3);
  }
}

TEST_F(Woodland, ItsBlocksStartItsParametersAndTheirChangesAreTold) {
  play(
      level_land, R"({"type": "prop", "model": "post"}, {"type": "lod", "distance": 80},
      {"type": "environment", "light": "dusk", "wind": 2, "windDir": 90},
      {"type": "shadows", "size": 1024, "cascades": 3}, {"type": "imposterAtlas", "grid": 8})",
      R"({"t": 1, "set": "imposter.lod", "value": "mesh"}, {"t": 2, "set": "imposter.shadows", "value": false},
           {"t": 3, "set": "imposter.light", "value": "day"})");
  const auto first = record_at<imposter::WoodRecord>(0.0);
  EXPECT_EQ(first.switch_range, 80.0F);
  EXPECT_LT(glm::distance(first.wind, vec2(2.0F, 0.0F)), 1e-6F);
  EXPECT_EQ(record_at<terrain::LandWindRecord>(0.0).look.way, 0.5F * first.wind);
  EXPECT_EQ(first.wood->atlas.grid, 8);
  EXPECT_EQ(record_at<SceneryShadows>(0.0).side, 1024);
  EXPECT_EQ(record_at<SceneryShadows>(0.0).count, 3);
  EXPECT_EQ(ask(*scene, 0.0, "imposter.light"), Datum("dusk"));
  EXPECT_EQ(ask(*scene, 1.5, "imposter.lod"), Datum("mesh"));
  EXPECT_EQ(record_at<imposter::WoodRecord>(1.5).guise, imposter::Guise::mesh);
  EXPECT_EQ(record_at<SceneryShadows>(2.5).side, 0);

  std::vector<std::string> told;
  for (const SceneEvent& event : scene->events_between(0, to_ticks(4.0))) {
    told.push_back(event.name + " " + text_of(event.fields.front().value));
  }
  EXPECT_THAT(told, ElementsAre("toggle lod", "toggle shadows", "relight day"));

  play(
      R"({"type": "imposter", "features": {"shadows": false}}, {"type": "terrain", "resolution": 8})",
      R"({"type": "prop", "model": "post"})");
  EXPECT_FALSE(record_at<imposter::WoodRecord>(0.0).casts_shadows);
}

TEST(WoodShadows, TheFirstCascadeReachesTheTreesFromAnyHeightAndSeldomChanges) {
  std::set<float> ends;
  for (int metres = 0; metres < 1000; ++metres) {
    const auto height = static_cast<float>(metres);
    const SceneryShadows shadows = imposter::fit_shadows({}, height);
    EXPECT_GT(shadows.first_end, height - 25.0F);
    EXPECT_GE(shadows.reach, std::max(1500.0F, 2.0F * shadows.first_end));
    ends.insert(shadows.first_end);
  }
  EXPECT_LE(ends.size(), 8);
}

TEST_F(Woodland, ItsCountsAreThoseOfTheFrameThatWasDrawn) {
  setup.camera = Shot{{0.0, 2.0, -10.0}, {0.0, 2.0, 0.0}};
  play(R"({"type": "stage"})", R"({"type": "imposterAtlas", "grid": 4, "cell": 16},
      {"type": "lod", "distance": 20}, {"type": "prop", "model": "post"},
      {"type": "prop", "model": "post", "path": [[-4, 40], [4, 40]], "every": 4},
      {"type": "prop", "model": "post", "pos": [0, -300]})");
  scene->lend([](std::string_view) { return &imposter_solver(WoodRig::shared().device); });
  sight_of(frame_at(*scene, 0.0), {64, 48});
  const auto stat = [&](std::string_view name) {
    return number_of(scene->scope().find_stat(name)->read());
  };
  EXPECT_EQ(stat("stage.instances"), 5.0);
  EXPECT_EQ(stat("stage.meshes"), 1.0);
  EXPECT_EQ(stat("stage.imposters"), 3.0);
  EXPECT_EQ(stat("stage.bakes"), 1.0);
}

TEST_F(Woodland, WhatIsWrongOrTooMuchIsRefusedInOneGoBeforeAnythingIsBuilt) {
  EXPECT_THAT(
      refusals_of(R"({"type": "scatter", "model": {"pots": 1}, "count": 3000000},
      {"type": "scatter", "model": "post", "count": 3000000},
      {"type": "scatter", "model": "post", "inner": 5, "outer": 5},
      {"type": "prop", "model": "post", "spin": 1, "rpm": 1},
      {"type": "shadows", "size": 1000}, {"type": "environment", "light": "teatime"},
      {"type": "imposterAtlas", "memory": 30})"),
      UnorderedElementsAre(
          "woods.unknown-model at entities[0].model.pots",
          "woods.too-many-plantings at entities[1]", "scatter.empty-range at entities[2].inner",
          "prop.two-spins at entities[3].rpm", "woods.power-of-two at entities[4].size",
          "sky.unknown-light at entities[5].light", "woods.atlas-memory at entities[6]"));
  EXPECT_THAT(refusals_of(R"({"type": "stage"},
      {"type": "prop", "model": "post", "path": [[0, 0], [900000, 0]], "every": 0.01})"),
              ElementsAre("woods.too-many-plantings at entities[1]"));
}

TEST_F(Woodland, ANativeFileRunsWithTheForestsSounds) {
  setup.what = folder
                   .write("old.json", R"({"camera": {"fov": 60}, "lod": {"distance": 70},
      "environment": {"light": "late"}, "imposter": {"grid": 8}, "drop": {"count": 5},
      "shadows": {"cascades": 2}, "lighting": {"early": {}, "late": {"sun": {"elevation": 9}}},
      "materials": {"bark": {"color": "#554433"}},
      "models": {"pole": {"parts": [{"shape": "cylinder", "material": "bark"}]}},
      "entities": [{"type": "terrain", "resolution": 8}, {"type": "prop", "model": "pole"},
                   {"type": "compare", "model": "pole", "pos": [9, 0]},
                   {"type": "scatter", "model": "pole", "count": 7, "outer": 50},
                   {"type": "include", "scenario": "parts/forest-sounds"}]})")
                   .string();
  scene = load();
  EXPECT_THAT(report.warnings, IsEmpty());
  EXPECT_EQ(ask_number(*scene, 0.0, "imposter.instances"), 10.0);
  EXPECT_EQ(ask_number(*scene, 0.0, "imposter.sunElevation"), 9.0);
  EXPECT_EQ(ask_number(*scene, 0.0, "imposter.lodDistance"), 70.0);
}

TEST_F(Woodland, OnlyEntitiesThatArePlantedBringInTheImposterWorld) {
  EXPECT_THAT(BareWorlds(level_land, report).worlds.ids(), ElementsAre("landscape"));
  plant(level_land, R"({"type": "prop", "model": "post"})");
  EXPECT_THAT(bare->worlds.ids(), ElementsAre("imposter"));
  plant(level_land, R"({"type": "prop", "model": "post"}, {"type": "spring", "pos": [0, 0]})");
  EXPECT_THAT(bare->worlds.ids(), ElementsAre("water"));
}

}  // namespace
}  // namespace cantrip::test
