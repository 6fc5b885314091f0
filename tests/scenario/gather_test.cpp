// Reading, with kits that the host has never heard of.
#include "in_scenario.hpp"
#include "scenario/links.hpp"
#include "scenario/worlds.hpp"
#include "support/diagnostics.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct Toy {
  float size = 1.0F;
};

Fields fields(Tag<Toy>) {
  return {field(&Toy::size, "size", "How large").metres(0, 100)};
}

EntityType toy_type(std::string_view name, EntityCount count = EntityCount::many) {
  return entity_type<Toy>({.name = name, .count = count});
}

/// Level ground at the height of its last toy, with a landmark for each that has an id.
class Shelf final : public WorldPart {
 public:
  explicit Shelf(PartSetup& setup) : ground_(setup.block<Toy>().size) {
    for (const Entity* entity : setup.entities()) {
      const auto place = [entity] { return Placement{{entity->as<Toy>()->size, 0.0, 0.0}}; };
      setup.add_landmark({.id = entity->id, .place = place});
    }
  }

  const Ground* ground() const override { return &ground_; }

 private:
  LevelGround ground_;
};

std::unique_ptr<WorldPart> make_nothing(PartSetup& /*setup*/) {
  return std::make_unique<WorldPart>();
}

const KitIndex& toy_kits() {
  static const KitIndex kits(
      {{.worlds = {{.name = "meadow", .features = {"soil"}},
                   {.name = "marsh", .features = {"soil", "flow"}}},
        .features = {{.name = "soil",
                      .types = {toy_type("hill"), toy_type("grid", EntityCount::one_for_each_world),
                                toy_type("hour", EntityCount::one_for_each_id)},
                      .make = make_part<Shelf>},
                     {.name = "flow", .types = {toy_type("well")}, .make = make_nothing},
                     {.name = "paths", .needs = {"soil"}, .when = {"grid"}, .make = make_nothing},
                     {.name = "carts",
                      .types = {toy_type("cart")},
                      .needs = {"paths"},
                      .make = make_nothing}}}},
      {link_type()});
  return kits;
}

class Gathering : public ::testing::Test {
 protected:
  ScratchFolder folder;
  Report report;

  void write(const std::string& name, std::string_view entities) const {
    folder.write(name, scenario_text(entities));
  }

  Scenario gather(std::string_view entities) {
    write("top.json", entities);
    const auto find_shipped = [](std::string_view id) {
      const ScenarioFile file{"built-in fen", scenario_text(R"({"type": "well"})")};
      return id == "fen" ? std::optional(file) : std::nullopt;
    };
    return gather_scenario({(folder.path() / "top.json").string(), scenario_text(entities), true},
                           toy_kits(), find_shipped, report);
  }

  /// Each entity as "type of world".
  std::vector<std::string> homes(std::string_view entities) {
    const Scenario scenario = gather(entities);
    EXPECT_THAT(scenario.faults, IsEmpty());
    std::vector<std::string> lines(scenario.entities.size());
    std::ranges::transform(scenario.entities, lines.begin(), [&](const Entity& entity) {
      return fmt::format("{} of {}", entity.type->name,
                         entity.world ? scenario.worlds[*entity.world].id : "all");
    });
    return lines;
  }

  std::vector<std::string> faults(std::string_view entities) {
    return summaries(gather(entities).faults);
  }

  std::vector<std::string_view> features(std::string_view entities) {
    const std::vector<const WorldFeature*> on = gather(entities).worlds.at(0).features;
    std::vector<std::string_view> names(on.size());
    std::ranges::transform(on, names.begin(), &WorldFeature::name);
    return names;
  }
};

TEST_F(Gathering, AnEntityGoesToTheOnlyWorldThatTakesItOrToItsOf) {
  EXPECT_THAT(homes(R"({"type": "WELL"}, {"type": "hill", "of": "lea"},
                       {"type": "Meadow", "id": "lea"}, {"type": "marsh"})"),
              ElementsAre("well of marsh", "hill of lea"));
}

TEST_F(Gathering, AMissingWorldIsTheOneThatTakesMost) {
  EXPECT_THAT(homes(R"({"type": "hill"})"), ElementsAre("hill of meadow"));
  EXPECT_THAT(homes(R"({"type": "hill"}, {"type": "well"})"),
              ElementsAre("hill of marsh", "well of marsh"));
  EXPECT_THAT(homes(R"({"type": "meadow"}, {"type": "well"})"), ElementsAre("well of marsh"));
  EXPECT_THAT(homes(R"({"type": "hill", "of": "marsh"})"), ElementsAre("hill of marsh"));
}

TEST_F(Gathering, AWorldThatIsAddedTakesNoEntityFromOneThatWasThere) {
  EXPECT_THAT(homes(R"({"type": "meadow"}, {"type": "hill"}, {"type": "well"})"),
              ElementsAre("hill of meadow", "well of marsh"));
}

TEST_F(Gathering, EveryFaultIsLocatedInOneGo) {
  EXPECT_THAT(
      faults(R"({"type": "meadow"}, {"type": "marsh"}, {"type": "hil"}, {"type": "hill"},
      {"type": "hill", "of": "mars"}, {"type": "well", "of": "meadow"}, {"type": "well", "sise": 1},
      {"type": "meadow"}, {"type": "marsh", "id": "post"}, {"type": "hour", "of": "marsh"})"),
      ::testing::IsSupersetOf(
          {"json.unknown-name at entities[2].type", "scenario.ambiguous-world at entities[3]",
           "scenario.unknown-world at entities[4].of", "scenario.wrong-world at entities[5].of",
           "scenario.repeated-entity at entities[7]", "scenario.world-id at entities[8]",
           "json.missing-key at entities[9]"}));
  EXPECT_THAT(faults(R"({"type": "well", "sise": 1})"),
              ElementsAre("json.unknown-key at entities[0].sise"));
  EXPECT_THAT(gather(R"({"type": "marsh.well"})").faults.at(0).remedy,
              HasSubstr(R"(write "well")"));
}

TEST_F(Gathering, FeaturesFollowTheDataUnlessTheRootSays) {
  EXPECT_THAT(features(R"({"type": "meadow"})"), ElementsAre("soil"));
  EXPECT_THAT(features(R"({"type": "grid"})"), ElementsAre("soil", "paths"));
  EXPECT_THAT(features(R"({"type": "cart"})"), ElementsAre("soil", "paths", "carts"));
  EXPECT_THAT(features(R"({"type": "meadow", "features": {"carts": true}})"),
              ElementsAre("soil", "paths", "carts"));
  const char* no_paths = R"({"type": "meadow", "features": {"paths": false}}, {"type": "cart"})";
  EXPECT_THAT(features(no_paths), ElementsAre("soil"));
  EXPECT_THAT(homes(no_paths), IsEmpty());
  EXPECT_THAT(faults(R"({"type": "meadow", "features": {"soil": false, "flow": true}})"),
              ElementsAre("scenario.core-feature at entities[0].features.soil",
                          "scenario.unknown-feature at entities[0].features.flow"));
}

TEST_F(Gathering, AnIncludedFilesEntitiesStayWithItsOwnWorld) {
  write("parts/léa one.json",
        R"({"type": "meadow"}, {"type": "hill"}, {"type": "hill", "of": "meadow"})");
  write("loose.scenario.json", R"({"type": "hill"})");
  EXPECT_THAT(homes(R"({"type": "include", "scenario": "parts\\léa one.json", "as": "a"},
      {"type": "include", "scenario": "parts/léa one", "as": {"meadow": "b"}},
      {"type": "include", "scenario": "loose", "as": "c"}, {"type": "include", "scenario": "fen"})"),
              ElementsAre("hill of a", "hill of a", "hill of b", "hill of b", "hill of c",
                          "well of marsh"));
}

TEST_F(Gathering, SkipAndOnlyReachThroughNestedIncludes) {
  write(
      "inner.json",
      R"({"type": "hill", "of": "meadow"}, {"type": "hour", "id": "a"}, {"type": "grid"}, {"type": "meadow"})");
  write("outer.json", R"({"type": "include", "scenario": "inner.json"})");
  EXPECT_THAT(homes(R"({"type": "include", "scenario": "outer.json", "skip": "h*"})"),
              ElementsAre("grid of meadow"));
  EXPECT_THAT(
      homes(
          R"({"type": "marsh"}, {"type": "include", "scenario": "outer.json", "only": ["hill"]})"),
      ElementsAre("hill of marsh"));
  EXPECT_THAT(faults(R"({"type": "include", "scenario": "outer.json", "skip": ["hills"]})"),
              ElementsAre("scenario.unknown-type at entities[0].skip[0]"));
}

TEST_F(Gathering, RootMergesAndALaterFileOverrules) {
  write(
      "a.json",
      R"({"type": "meadow", "label": "Lea", "layer": {"sky": true, "transform": {"yaw": 9}}}, {"type": "grid", "size": 2})");
  const Scenario scenario = gather(R"({"type": "include", "scenario": "a.json",
      "root": {"layer": {"transform": {"offset": [1, 2, 3]}}}}, {"type": "grid", "size": 5})");
  ASSERT_THAT(scenario.faults, IsEmpty());
  const WorldPlan& world = scenario.worlds.at(0);
  EXPECT_TRUE(world.label == "Lea" && world.shows_sky && world.transform.offset == dvec3(1, 2, 3));
  EXPECT_EQ(world.transform.yaw, 9.0F);
  ASSERT_EQ(scenario.entities.size(), 1U);
  EXPECT_EQ(scenario.entities[0].as<Toy>()->size, 5.0F);
  EXPECT_THAT(faults(R"({"type": "grid"}, {"type": "grid"})"),
              ElementsAre("scenario.repeated-entity at entities[1]"));
}

TEST_F(Gathering, AnIncludeCycleNamesItsFiles) {
  write("a.json", R"({"type": "hill"}, {"type": "include", "scenario": "./top.json"})");
  const Scenario scenario = gather(R"({"type": "include", "scenario": "a.json"})");
  EXPECT_THAT(summaries(scenario.faults),
              ElementsAre("scenario.include-cycle at entities[1].scenario"));
  EXPECT_THAT(scenario.faults.at(0).cause, HasSubstr("top.json -> a.json -> top.json"));
  EXPECT_THAT(faults(R"({"type": "include", "scenario": "gone"})"),
              ElementsAre("scenario.unknown-include at entities[0].scenario"));
}

TEST_F(Gathering, EightIncludesMayNestAndNoMore) {
  write("0.json", R"({"type": "hill"})");
  for (int depth = 1; depth <= 8; ++depth) {
    write(fmt::format("{}.json", depth),
          fmt::format(R"({{"type": "include", "scenario": "{}.json"}})", depth - 1));
  }
  EXPECT_THAT(homes(R"({"type": "include", "scenario": "7.json"})"), ElementsAre("hill of meadow"));
  EXPECT_THAT(faults(R"({"type": "include", "scenario": "8.json"})"),
              ElementsAre("scenario.includes-too-deep at entities[0].scenario"));
}

TEST_F(Gathering, IncludesThatMultiplyStopAtTheLimitOfEntities) {
  std::string entity = R"({"type": "hill"})";
  for (int depth = 0; depth < 7; ++depth) {
    std::string many = entity;
    for (int copy = 1; copy < 500; ++copy) {
      many += ',' + entity;
    }
    write(fmt::format("{}.json", depth), many);
    entity = fmt::format(R"({{"type": "include", "scenario": "{}.json"}})", depth);
  }
  EXPECT_THAT(faults(entity), ElementsAre("scenario.too-many-entities at entities"));
}

TEST_F(Gathering, TheGroundIsTheHighestAndAnAnchorCarriesAWorld) {
  const Scenario scenario = gather(R"(
      {"type": "meadow", "id": "top", "layer": {"transform": {"anchor": "low:post", "offset": [0, 3, 1]}}},
      {"type": "meadow", "id": "low", "layer": {"transform": {"offset": [100, 10, 0], "yaw": 90}}},
      {"type": "hill", "of": "low", "id": "post", "size": 4}, {"type": "hill", "of": "top", "size": 2})");
  Worlds worlds;
  worlds.load(scenario, {}, report);
  ASSERT_THAT(report.errors, IsEmpty());
  worlds.build();
  // A quarter turn takes +X to -Z, and +Z to +X.
  EXPECT_LT(glm::distance(worlds.find("top")->moment.placement.position, dvec3(101, 13, -4)), 1e-5);
  EXPECT_NEAR(worlds.under({7, 0, 7}).position.y, 15.0, 1e-6);
  EXPECT_EQ(worlds.focus_at(dvec3(0.0)), worlds.find("top"));
}

TEST_F(Gathering, AnAnchorMustNameAnEntityAndNotGoRound) {
  const auto errors = [&](std::string_view first, std::string_view second) {
    const Scenario scenario = gather(fmt::format(R"(
        {{"type": "meadow", "layer": {{"transform": {{"anchor": "{}"}}}}}}, {{"type": "hill", "of": "meadow", "id": "a"}},
        {{"type": "marsh", "layer": {{"transform": {{"anchor": "{}"}}}}}}, {{"type": "hill", "of": "marsh", "id": "b"}})",
                                                 first, second));
    Report own;
    Worlds().load(scenario, {}, own);
    return summaries(own.errors);
  };
  EXPECT_THAT(errors("marsh:b", "meadow:a"),
              ElementsAre("scenario.anchor-cycle at entities[0].layer.transform.anchor"));
  EXPECT_THAT(errors("marsh:b", "meadow:c"),
              ElementsAre("scenario.unknown-anchor at entities[2].layer.transform.anchor"));
}

}  // namespace
}  // namespace cantrip::test
