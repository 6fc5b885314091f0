// The `model` and `material` entities, and the Scenery that they become.

#include <rapidcheck.h>

#include <fmt/core.h>

#include "assets/image_file.hpp"
#include "core/dice.hpp"
#include "kits/models/from_file.hpp"
#include "kits/models/levels.hpp"
#include "kits/models/patterns/painters.hpp"
#include "kits/models/plants/plants.hpp"
#include "kits/models/shelf.hpp"
#include "kits/models/texels.hpp"
#include "kits/models/topology.hpp"
#include "scenario/worlds.hpp"
#include "scene/scenario.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

using models::Scenery;
using ModelFaults = std::vector<std::string>;

/// Some entities in their worlds, which are not built.
struct Shelved {
  explicit Shelved(std::string_view entities, const Path& folder = {})
      : scenario(read_scenario({(folder / "a.json").string(),
                                fmt::format(R"({{"entities": [{}]}})", entities), !folder.empty()},
                               report)) {
    report.errors = scenario->faults;
    worlds.load(*scenario, {}, report);
  }

  const models::ModelShelf& shelf(std::size_t world = 0) {
    return *PartSetup(worlds.all().at(world), report).part<models::ModelShelf>();
  }

  std::shared_ptr<const Scenery> scenery(std::string_view id = "m", std::size_t world = 0) {
    report.throw_errors();
    return shelf(world).scenery(shelf(world).find(id).value());
  }

  Report report;
  std::shared_ptr<const Scenario> scenario;
  Worlds worlds;
};

std::string model_entity(std::string_view parts, std::string_view id = "m") {
  return fmt::format(R"({{"type": "model", "id": "{}", "parts": [{}]}})", id, parts);
}

Scenery made_of(std::string_view parts, const Path& folder = {}) {
  return *Shelved(model_entity(parts), folder).scenery();
}

/// By the divergence theorem, so it is right only for a closed surface that faces outward.
float volume_within(const Scenery& scenery) {
  double sum = 0.0;
  for (const models::Facet& facet : scenery.levels.front().facets) {
    sum += glm::dot(scenery.corners[facet.corners.x].position - vec3(3, -2, 1),
                    facet_area(scenery, facet)) /
           3.0F;
  }
  return static_cast<float>(sum);
}

float area_of_level(const Scenery& scenery, const models::DetailLevel& level) {
  double sum = 0.0;
  for (const models::Facet& facet : level.facets) {
    sum += glm::length(facet_area(scenery, facet));
  }
  return static_cast<float>(sum);
}

/// The share of a level's area whose normals are on the side that it is wound to face.
float share_facing_out(const Scenery& scenery) {
  float sum = 0.0F;
  for (const models::Facet& facet : scenery.levels.front().facets) {
    const vec3 area = facet_area(scenery, facet);
    sum +=
        glm::dot(area, scenery.corners[facet.corners.x].normal) > 0.0F ? glm::length(area) : 0.0F;
  }
  return sum / area_of_level(scenery, scenery.levels.front());
}

void expect_model_bounds(const Scenery& scenery, vec3 low, vec3 high) {
  const Bounds bounds = models::bounds_of(scenery.corners);
  EXPECT_LT(glm::distance(bounds.min, low) + glm::distance(bounds.max, high), 0.01F)
      << fmt::format("{} {} {} to {} {} {}", bounds.min.x, bounds.min.y, bounds.min.z, bounds.max.x,
                     bounds.max.y, bounds.max.z);
}

/// At a point of the first level, as the renderer would interpolate it.
float openness_at_point(const Scenery& scenery, vec3 point) {
  for (const models::Facet& facet : scenery.levels.front().facets) {
    const auto corner = [&](int slot) { return scenery.corners[facet.corners[slot % 3]]; };
    float area = 0.0F;
    float sum = 0.0F;
    for (int slot = 0; slot < 3; ++slot) {
      const float opposite = glm::length(
          glm::cross(corner(slot + 1).position - point, corner(slot + 2).position - point));
      area += opposite;
      sum += opposite * corner(slot).openness;
    }
    if (area < 2.001F * glm::length(facet_area(scenery, facet))) {
      return sum / area;
    }
  }
  return -1.0F;
}

TEST(Models, EachSolidIsClosedFacesOutAndHasItsFormulasVolumeEvenWhenMirrored) {
  const std::vector<std::pair<std::string, float>> solids{
      {R"("box", "size": [1, 2, 3], "bevel": 0.02)", 6.0F},
      {R"("cylinder", "radius": 1, "height": 3, "taper": 0.5, "segments": 64)", pi * 1.75F},
      {R"("cone", "radius": 2, "height": 3, "segments": 64)", pi * 4.0F},
      {R"("sphere", "radius": 1, "segments": 48)", pi * 4.0F / 3.0F},
      {R"("torus", "radius": 2, "tube": 0.5, "segments": 72)", pi * pi},
      {R"("knot", "radius": 1, "tube": 0.1, "p": 1, "q": 1)", 0.975F * pi * 0.01F * 7.04F},
      {R"("lathe", "profile": [[1, 0], [1, 1], [2, 1], [2, 2]], "segments": 64)", pi * 5.0F},
      {R"("lathe", "profile": [[1, 0], [1, 1], [2, 1], [2, 0], [1, 0]], "segments": 64)",
       pi * 3.0F},
      {R"("roof", "size": [4, 2, 4], "gables": false, "overhang": 0.5, "ridge": 0)",
       2.5F * std::sqrt(2.0F)},
      {R"("roof", "size": [6, 2, 4], "style": "hip", "overhang": 0, "ridge": 0)",
       2.4F * std::sqrt(2.0F)}};
  for (const auto& [shape, volume] : solids) {
    const Scenery scenery = made_of(fmt::format(
        R"({{"shape": {}, "scale": [-1, 2, 1], "rot": [10, 20, 30], "material": "#808080"}})",
        shape));
    EXPECT_NEAR(volume_within(scenery) / (2.0F * volume), 1.0F, 0.02F) << shape;
    EXPECT_GT(share_facing_out(scenery), 0.999F) << shape;
  }
}

TEST(Models, APartGoesWhereItsKeysSay) {
  const auto box = [](std::string_view keys) {
    return made_of(fmt::format(R"({{"shape": "box", "bevel": 0, {}}})", keys));
  };
  expect_model_bounds(box(R"("size": 2)"), {-1, 0, -1}, {1, 2, 1});
  expect_model_bounds(box(R"("size": [2, 4, 6], "pos": [1, 1, 1], "rot": 90)"), {-2, -1, 0},
                      {4, 3, 2});
  expect_model_bounds(box(R"("base": [0, 5, 0], "scale": 2)"), {-1, 5, -1}, {1, 7, 1});
  expect_model_bounds(box(R"("size": [2, 1, 4], "from": [0, 0, 0], "to": [9, 0, 0])"), {0, -2, -1},
                      {9, 2, 1});
  expect_model_bounds(
      box(R"("repeat": [{"count": 3, "step": [2, 0, 0]}, {"count": 2, "step": [0, 3, 0]}])"),
      {-0.5, 0, -0.5}, {4.5, 4, 0.5});
  expect_model_bounds(box(R"("repeat": {"count": 2, "radius": 3, "arc": 180})"), {-0.5, 0, -0.5},
                      {3.5, 1, 3.5});
  Shelved nested(
      R"({"type": "model", "id": "post", "height": 3, "value": [{"type": "box", "bevel": 0}]},)" +
      model_entity(R"({"model": "post", "pos": [10, 0, 0], "scale": [1, 2, 1]})"));
  expect_model_bounds(*nested.scenery(), {8.5, 0, -1.5}, {11.5, 6, 1.5});
}

TEST(Models, AnyRockIsClosedAndHasItsSizeAndItsDepth) {
  for (uint seed = 0; seed < 4; ++seed) {
    const Scenery rock =
        made_of(fmt::format(R"({{"shape": "rock", "size": [4, 2, 3], "sink": 0.25, "segments": 12,
        "material": {{"pattern": "none"}}, "seed": {}}})",
                            seed));
    expect_model_bounds(rock, {-2, -0.5, -1.5}, {2, 1.5, 1.5});
    vec3 gap{0.0F};
    for (const models::Facet& facet : rock.levels.front().facets) {
      gap += facet_area(rock, facet);
    }
    EXPECT_LT(glm::length(gap), 1e-3F);
    EXPECT_NEAR(volume_within(rock) / 24.0F, 0.45F, 0.2F);
  }
}

TEST(Models, AllFaultsComeInOneGoWithTheirPlaces) {
  const Shelved read(model_entity(R"({"shape": "sphear"}, {"shape": "cone", "segments": 100000},
      {"shape": "lathe", "profile": [[0, 0], [0, 1]]}, {"shape": "box", "scale": 0}, {"file": "none.glb"},
      {"shape": "house", "front": "w x"}, {"shape": "box", "repeat": {"count": 2}}, {"shape": "box", "sise": 1})") +
                     R"(, {"type": "model", "id": "empty"})");
  EXPECT_EQ(
      summaries(read.report.errors),
      (ModelFaults{"json.unknown-name at entities[0].parts[0].shape",
                   "field.out-of-range at entities[0].parts[1].segments",
                   "model.profile at entities[0].parts[2].profile",
                   "model.flat-scale at entities[0].parts[3].scale",
                   "file.unreadable at entities[0].parts[4].file",
                   "model.wall at entities[0].parts[5].front",
                   "model.repeat at entities[0].parts[6].repeat", "model.no-parts at entities[1]",
                   "json.unknown-key at entities[0].parts[7].sise"}));
}

TEST(Models, UnknownNamesCyclesAndRunawayRepeatsAreRefusedOnceBeforeAnythingIsBuilt) {
  const Shelved read(fmt::format(
      R"({}, {}, {}, {}, {}, {{"type": "material", "id": "slate"}}, {{"type": "stage"}}, {{"type": "landscape"}})",
      model_entity(R"({"shape": "box", "material": "slat"}, {"model": "rov"})"),
      model_entity(R"({"model": "b"})", "a"), model_entity(R"({"model": "a"})", "b"),
      model_entity(R"({"shape": "box", "repeat": {"count": 200, "radius": 1}})", "row"),
      model_entity(R"({"model": "row", "repeat": {"count": 200, "radius": 1}})", "grid")));
  ASSERT_EQ(summaries(read.report.errors),
            (ModelFaults{"model.unknown-material at entities[0].parts[0].material",
                         "model.unknown-model at entities[0].parts[1].model",
                         "model.cycle at entities[2].parts[0].model",
                         "model.part-count at entities[4]"}));
  EXPECT_NE(read.report.errors[0].remedy.find("slate"), std::string::npos);

  std::string chain = model_entity(R"({"shape": "box"})", "0");
  for (int depth = 1; depth <= 8; ++depth) {
    EXPECT_TRUE(Shelved(chain).report.errors.empty());
    chain +=
        "," + model_entity(fmt::format(R"({{"model": "{}"}})", depth - 1), std::to_string(depth));
  }
  EXPECT_EQ(summaries(Shelved(chain).report.errors),
            ModelFaults{"model.too-deep at entities[8].parts[0].model"});
}

TEST(Models, AnyNumbersAreRefusedOrGiveSoundFacets) {
  const std::vector<std::string> forms{
      R"("box", "size": [{0}, {1}, 1], "bevel": {2})",
      R"("cylinder", "radius": {0}, "taper": {1}, "bevel": {2}, "segments": 3)",
      R"("lathe", "profile": [[{0}, 0], [{1}, {2}], [{0}, 0], [0, {1}]], "crease": 180, "lumps": {2}, "segments": 3)",
      R"("roof", "style": "hip", "size": [{0}, {1}, 1], "overhang": {2}, "ridge": 0)",
      R"("torus", "radius": {0}, "tube": {1}, "scale": {2}, "segments": 3)"};
  rc::detail::TestParams params{.seed = 1, .maxSuccess = 40};
  const auto is_sound = [&] {
    const auto number = [] { return *rc::gen::element(0.0, 1e-4, 0.01, 1.0, 1.0, 3.0, 100.0); };
    const std::string shape =
        fmt::format(fmt::runtime(*rc::gen::elementOf(forms)), number(), number(), number());
    faults_of([&] {
      const Scenery scenery = made_of(R"({"material": "#808080", "shape": )" + shape + "}");
      RC_ASSERT(!scenery.levels.back().facets.empty());
      for (const models::Corner& corner : scenery.corners) {
        RC_ASSERT(std::abs(glm::length(corner.normal) - 1.0F) < 1e-3F);
        RC_ASSERT(
            std::isfinite(glm::length(corner.position) + glm::length(corner.uv) + corner.openness));
      }
    });
  };
  const rc::detail::TestResult result =
      rc::detail::checkTestable(is_sound, rc::detail::TestMetadata{}, params);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << result;
}

TEST(Models, OneWithNoWorldServesAllAndIsKeptUntilItsContentChanges) {
  const ScratchFolder folder;
  const auto write_triangle = [&](int width) {
    folder.write("a.obj", fmt::format("v 0 0 0\nv {} 0 0\nv 0 1 0\nf 1 2 3\n", width));
  };
  const auto entities = [](std::string_view color) {
    return fmt::format(
        R"({{"type": "stage"}}, {{"type": "landscape"}}, {{"type": "material", "id": "paint", "color": "{}"}},
        {{"type": "model", "id": "m", "file": "a.obj", "material": "paint"}},
        {{"type": "model", "id": "own", "of": "stage", "parts": {{"model": "m"}}}})",
        color);
  };
  write_triangle(1);
  Shelved first(entities("#ff0000"), folder.path());
  EXPECT_EQ(first.scenery("m", 0), first.scenery("m", 1));
  EXPECT_EQ(first.shelf(1).ids(), ModelFaults{"m"});
  write_triangle(1);
  EXPECT_EQ(Shelved(entities("#ff0000"), folder.path()).scenery("own"), first.scenery("own"));
  EXPECT_EQ(first.scenery()->finishes.front().color, vec3(1, 0, 0));
  EXPECT_EQ(Shelved(entities("#00ff00"), folder.path()).scenery("own")->finishes.front().color,
            vec3(0, 1, 0));
  write_triangle(2);
  expect_model_bounds(*Shelved(entities("#ff0000"), folder.path()).scenery("own"), {0, 0, 0},
                      {2, 1, 0});
}

TEST(Models, OnePlantComesThroughUnchangedAndAMaterialRecolorsLeaves) {
  const Scenery grown = models::grow(models::FoliagePlan{.count = 20});
  const Scenery made = made_of(R"({"shape": "foliage", "count": 20})");
  ASSERT_EQ(made.corners.size(), grown.corners.size());
  EXPECT_EQ(
      std::memcmp(made.corners.data(), grown.corners.data(), std::span(made.corners).size_bytes()),
      0);
  EXPECT_EQ(made.levels.back().error, grown.levels.back().error);
  EXPECT_EQ(made.flex, grown.flex);

  const Scenery red = made_of(
      R"({"shape": "foliage", "count": 20, "material": {"color": [0.4, 0.1, 0.05]}}, {"shape": "box"})");
  const models::Finish& leaves =
      *std::ranges::max_element(red.finishes, {}, &models::Finish::translucency);
  EXPECT_LT(glm::distance(leaves.color * models::linear_of(leaves.color_map->mips.back().pixels[0]),
                          vec3(0.4, 0.1, 0.05)),
            1e-3F);
}

TEST(Materials, APatternKeepsItsSizeOnAStretchedPartAndIsSharedBetweenColors) {
  const Scenery wall = made_of(
      R"({"shape": "box", "bevel": 0, "scale": [6, 3, 1], "material": {"pattern": "brick", "patternSize": 1.5}},
      {"shape": "box", "bevel": 0, "material": {"pattern": "brick", "patternSize": 1.5, "color": "#ffffff"}})");
  EXPECT_EQ(wall.finishes.at(0).color_map, wall.finishes.at(1).color_map);
  for (const models::Facet& facet : wall.levels.front().facets) {
    const models::Corner& a = wall.corners[facet.corners.x];
    const models::Corner& b = wall.corners[facet.corners.y];
    EXPECT_NEAR(1.5F * glm::distance(a.uv, b.uv), glm::distance(a.position, b.position), 1e-4F);
  }
}

TEST(Materials, EveryPatternMeetsItselfAtItsEdges) {
  using namespace models;
  int index = 0;
  for (const auto paint : {rubble_at, ashlar_at, brick_at, plaster_at, slates_at, rock_at, metal_at,
                           planks_at, timber_at, logs_at, bark_at, shingles_at, thatch_at}) {
    float sum = 0.0F;
    for (uint sample = 0; sample < 200; ++sample) {
      const vec2 uv{Dice{sample}.roll(0), Dice{sample}.roll(1)};
      sum += glm::distance(paint(uv).color,
                           paint(uv + (sample % 2 == 0 ? vec2(1, 0) : vec2(0, 1))).color);
    }
    EXPECT_LT(sum / 200.0F, 0.01F) << index;
    ++index;
  }
}

TEST(Materials, AnImageFitsEachFaceAndIsCutOutWhereItIsClear) {
  const ScratchFolder folder;
  write_png(folder.path() / "a.png", {.size = {2, 1}, .pixels = {Rgba8(255), Rgba8(0)}});
  const Scenery sign = made_of(
      R"({"shape": "box", "size": [4, 2, 1], "bevel": 0, "material": {"texture": "a.png"}})",
      folder.path());
  EXPECT_TRUE(sign.finishes.front().is_cut_out);
  for (const models::Corner& corner : sign.corners) {
    if (corner.normal.z > 0.9F) {
      EXPECT_LT(glm::distance(corner.uv,
                              vec2(0.5F + corner.position.x / 4, 1.0F - corner.position.y / 2)),
                1e-5F);
    }
  }
}

TEST(ModelLevels, NoLevelOfASphereStraysFurtherThanItSays) {
  const Scenery ball =
      made_of(R"({"shape": "sphere", "radius": 1, "pos": [0, 0, 0], "segments": 128})");
  ASSERT_GE(ball.levels.size(), 3U);
  EXPECT_LT(ball.levels.back().error, 2.0F / 256.0F);
  EXPECT_LT(ball.levels.back().facets.size(), ball.levels.front().facets.size() / 4);
  for (const models::DetailLevel& level : ball.levels) {
    float deepest = 0.0F;
    for (const models::Facet& facet : level.facets) {
      const auto at = [&](int slot) { return ball.corners[facet.corners[slot]].position; };
      deepest = std::max(deepest, 1.0F - glm::length(at(0) + at(1) + at(2)) / 3.0F);
    }
    EXPECT_LT(deepest, level.error + 1.0F - std::cos(std::sqrt(2.0F) * pi / 128));
    EXPECT_GT(deepest, 0.4F * level.error);
  }
}

TEST(ModelLevels, ABoxThatLosesItsBevelsKeepsItsFacesFlat) {
  const Scenery box = made_of(R"({"shape": "box", "size": [10, 7, 6], "rot": [6, 0, 4]})");
  ASSERT_GT(box.levels.size(), 1U);
  for (const models::DetailLevel& level : box.levels) {
    float facing = 0.0F;
    for (const models::Facet& facet : level.facets) {
      for (int slot = 0; slot < 3; ++slot) {
        facing += glm::dot(box.corners[facet.corners[slot]].normal, facet_area(box, facet)) / 3.0F;
      }
    }
    EXPECT_GT(facing / area_of_level(box, level), 0.99F);
  }
}

TEST(ModelLevels, TooManyCardsAreThinnedToFitAndKeepTheirArea) {
  constexpr uint count = models::most_facets + 1000;
  const Bitmap leaf{.size = uvec2(1), .pixels = {Rgba8(255)}};
  Scenery crown{.finishes = {{.translucency = 1.0F,
                              .is_cut_out = true,
                              .color_map = make_swatch(leaf, models::SwatchKind::cut_out)}},
                .levels = {{}}};
  for (uint card = 0; card < count; ++card) {
    const vec3 place = 10.0F * vec3(Dice{card}.roll(0), Dice{card}.roll(1), Dice{card}.roll(2));
    crown.corners.insert(crown.corners.end(),
                         {{place}, {place + vec3(0.001F, 0, 0)}, {place + vec3(0, 0.001F, 0)}});
    crown.levels.front().facets.push_back({3 * card + uvec3(0, 1, 2)});
  }
  const Scenery fitted = models::with_levels(std::move(crown));
  std::size_t total = 0;
  for (const models::DetailLevel& level : fitted.levels) {
    EXPECT_NEAR(area_of_level(fitted, level) / (0.5e-6F * count), 1.0F, 0.03F);
    total += level.facets.size();
  }
  EXPECT_GT(fitted.levels.size(), 1U);
  EXPECT_LE(total, models::most_facets);
}

TEST(ModelOpenness, FollowsTheFormFactorOfADiscAndDarkensAWallsFoot) {
  // A disc of radius r, h over a point, hides r^2 / (r^2 + h^2) of its sky. Some of that bounces.
  const Scenery table = made_of(R"({"shape": "box", "size": [8, 3, 8], "bevel": 0},
      {"shape": "cylinder", "radius": 1.5, "height": 0.02, "pos": [0, 4.5, 0]})");
  EXPECT_NEAR(openness_at_point(table, {0, 3, 0}), glm::mix(0.18F, 1.0F, 0.5F), 0.09F);
  EXPECT_GT(openness_at_point(table, {3.8F, 3, 3.8F}), 0.92F);
  EXPECT_GT(openness_at_point(table, {0, 2.8F, 4}), 0.92F);
  EXPECT_LT(openness_at_point(table, {0, 0.05F, 4}), 0.8F);
}

TEST(ModelFiles, TreesStandOnTheirOriginWithLeavesThatLetLightThrough) {
  SKIP_WITHOUT_TEST_DATA();
  const auto from = [](std::string_view file) {
    return *Shelved(fmt::format(R"({{"type": "model", "id": "m", "file": "gltf/{}", "height": 7}})",
                                file),
                    data_folder())
                .scenery();
  };
  const Scenery tree = from("tree-low-poly/scene.gltf");
  EXPECT_EQ(std::ranges::count_if(
                tree.finishes,
                [](const auto& finish) { return finish.is_cut_out && finish.translucency > 0.0F; }),
            1);
  for (const Scenery& scenery : {tree, from("kenney-palm/tree_palmDetailedTall.obj")}) {
    const Bounds bounds = models::bounds_of(scenery.corners);
    EXPECT_NEAR(bounds.min.y, 0.0F, 1e-4F);
    EXPECT_NEAR(bounds.max.y, 7.0F, 1e-4F);
  }
  Report report;
  EXPECT_GT(
      share_facing_out(models::scenery_from_file(
          data_folder() / "gltf/NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb", report)),
      0.99F);
}

TEST(Homesteads, LoadWithNoWarningAndAHouseStandsOnAFootingWithLitWindows) {
  Shelved read(R"({"type": "include", "scenario": "parts/homesteads"})");
  EXPECT_EQ(summaries(read.report.warnings), ModelFaults{});
  for (const char* id : {"farmhouse", "barn", "shed", "well", "fence", "woodpile", "haystack",
                         "mill", "millSails", "boulder", "crag", "stones"}) {
    EXPECT_TRUE(read.shelf().find(id)) << id;
  }
  const std::shared_ptr<const Scenery> cabin = read.scenery("cabin");
  EXPECT_NEAR(models::bounds_of(cabin->corners).min.y, -1.5F, 0.02F);
  EXPECT_GT(std::ranges::count_if(cabin->finishes,
                                  [](const auto& finish) { return finish.emissive.r > 0.0F; }),
            0);
  EXPECT_GT(share_facing_out(*cabin), 0.99F);
  EXPECT_LT(cabin->levels.back().error, models::drum_round(*cabin).span() / 256.0F);
}

}  // namespace
}  // namespace cantrip::test
