// Baking, caching and exporting imposters, and how like their meshes they are.

#include <gmock/gmock.h>

#include <set>

#include "assets/image_file.hpp"
#include "core/color.hpp"
#include "core/dice.hpp"
#include "kits/baker/bake_cache.hpp"
#include "kits/baker/imposter_files.hpp"
#include "stand.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

using baker::BakeCache;
using baker::BakeSettings;
using baker::Imposter;
using models::Scenery;

/// No test of this program sees the user's cache.
class OwnBakeCache : public testing::Environment {
 public:
  void SetUp() override { setenv("CANTRIP_CACHE", folder_.emplace().path().c_str(), 1); }
  void TearDown() override { folder_.reset(); }

 private:
  std::optional<ScratchFolder> folder_;
};

const testing::Environment* const own_bake_cache =
    testing::AddGlobalTestEnvironment(new OwnBakeCache);

constexpr BakeSettings tiny_bake{.grid = 3, .cell = 16};

void add_sheet(Scenery& scenery, vec3 middle, vec3 right, vec3 up, uint finish = 0) {
  const auto first = static_cast<uint>(scenery.corners.size());
  for (const vec2 uv : {vec2(0, 0), vec2(0, 1), vec2(1, 1), vec2(1, 0)}) {
    scenery.corners.push_back({middle + right * (2.0F * uv.x - 1.0F) + up * (1.0F - 2.0F * uv.y),
                               glm::normalize(glm::cross(right, up)), uv});
  }
  scenery.levels.resize(1);
  scenery.levels[0].facets.push_back({first + uvec3(0, 1, 2), finish});
  scenery.levels[0].facets.push_back({first + uvec3(0, 2, 3), finish});
}

void add_block(Scenery& scenery, vec3 middle, vec3 half_size) {
  const mat3 axes = mat3(glm::scale(mat4(1.0F), half_size));
  for (int face = 0; face < 6; ++face) {
    const float side = face < 3 ? 1.0F : -1.0F;
    add_sheet(scenery, middle + side * axes[face % 3], side * axes[(face + 1) % 3],
              axes[(face + 2) % 3]);
  }
}

/// It is 2 m by 3 by 4, and stands on its origin.
Scenery block_of(const models::Finish& finish) {
  Scenery block{.finishes = {finish}};
  add_block(block, {0.0F, 1.5F, 0.0F}, {1.0F, 1.5F, 2.0F});
  return block;
}

/// A trunk under a ball of loose leaves, 10 m high.
Scenery sapling_of(uint leaves) {
  Scenery tree{.finishes = {{.color = {0.2F, 0.1F, 0.05F}, .metallic = 0.4F},
                            {.color = {0.1F, 0.3F, 0.05F},
                             .emissive = vec3(1e-3F),
                             .translucency = 0.7F,
                             .is_two_sided = true}}};
  add_block(tree, {0.0F, 3.0F, 0.0F}, {0.25F, 3.0F, 0.25F});
  for (uint leaf = 0; leaf < leaves; ++leaf) {
    const auto way = [dice = Dice{leaf}](uint first) {
      return glm::normalize(
          vec3(dice.signed_roll(first), dice.signed_roll(first + 1), dice.signed_roll(first + 2)));
    };
    add_sheet(tree, vec3(0, 7, 0) + way(0) * Dice{leaf}.between(9, 1.0F, 2.6F), 0.4F * way(3),
              0.4F * glm::normalize(glm::cross(way(3), way(6))), 1);
  }
  return tree;
}

bool are_alike(const Imposter& one, const Imposter& other) {
  const auto are_same = [](const std::vector<Bitmap>& mips, const std::vector<Bitmap>& others) {
    return std::ranges::equal(mips, others, {}, &Bitmap::pixels, &Bitmap::pixels);
  };
  return one.settings == other.settings && one.glow == other.glow &&
         one.drum.centre == other.drum.centre && one.drum.radius == other.drum.radius &&
         one.drum.half_height == other.drum.half_height &&
         std::ranges::equal(one.maps, other.maps, are_same) &&
         are_same(one.glow_map, other.glow_map);
}

std::string text_in(const Path& file) {
  return read_file(file, 1U << 20U);
}

TEST(Baking, EveryTexelHoldsTheMaterialUnlitHoweverFarFromTheModel) {
  const Imposter block = baker::bake(
      block_of({.color = {0.5029F, 0.2016F, 0.0F}, .roughness = 0.4F, .metallic = 1.0F}),
      tiny_bake);
  for (uint mip = 0; mip < tiny_bake.mips(); ++mip) {
    EXPECT_THAT(block.maps[baker::color_map][mip].pixels, testing::Each(Rgba8(188, 124, 0, 255)));
    EXPECT_THAT(block.maps[baker::normal_map][mip].pixels,
                testing::Each(testing::Truly([](Rgba8 texel) { return texel.a == 102; })));
  }
}

TEST(Baking, AReliefMapTiltsTheNormalTowardTheTopOfItsImage) {
  const Bitmap relief{.size = uvec2(1), .pixels = {Rgba8(128, 204, 255, 255)}};
  Scenery floor{.finishes = {{.relief_map = make_swatch(relief, models::SwatchKind::relief)}}};
  add_sheet(floor, vec3(0.0F), {1, 0, 0}, {0, 0, -1});
  const Rgba8 texel = baker::bake(floor, tiny_bake).maps[baker::normal_map][0].at(24, 24);
  EXPECT_LT(glm::distance(vec3(texel) / 127.5F - 1.0F, vec3(0.0F, 0.8F, -0.6F)), 0.02F);
}

TEST(Baking, MipsOfLooseLeavesCoverAsMuchAsTheFirst) {
  const Imposter tree = baker::bake(sapling_of(40), {.grid = 3, .cell = 128});
  const auto covered = [&](uint mip) {
    const Bitmap filtered = models::resampled(tree.maps[baker::shape_map][mip], 192);
    return static_cast<float>(
        std::ranges::count_if(filtered.pixels, [](Rgba8 texel) { return texel.r >= 128; }));
  };
  const float first = covered(0);
  for (uint mip = 1; mip <= 4; ++mip) {
    EXPECT_NEAR(covered(mip) / first, 1.0F, 0.08F) << mip;
  }
}

class BakeCaching : public testing::Test {
 protected:
  ScratchFolder scratch;
  BakeCache cache{scratch.path() / "imposters"};
  Scenery tree = sapling_of(40);
  Path entry = cache.folder / baker::key_of(tree, tiny_bake);
};

TEST_F(BakeCaching, GivesTheBytesOfAFreshBakeFromItsFiles) {
  const Imposter fresh = baker::bake(tree, tiny_bake);
  EXPECT_FALSE(cache.has(tree, tiny_bake));
  EXPECT_TRUE(are_alike(cache.fetch(tree, tiny_bake), fresh));
  EXPECT_TRUE(cache.has(tree, tiny_bake));
  EXPECT_TRUE(are_alike(cache.fetch(tree, tiny_bake), fresh));

  Imposter planted = fresh;
  planted.maps[baker::color_map][0].pixels[0].r ^= 1U;
  baker::write_imposter(planted, entry, "model", false);
  EXPECT_TRUE(are_alike(cache.fetch(tree, tiny_bake), planted));
}

TEST_F(BakeCaching, BakesADamagedEntryAgainAndMendsIt) {
  const Imposter fresh = cache.fetch(tree, tiny_bake);
  for (const char* name : {"model.imposter.json", "model.imposter.mips/depth.1.png"}) {
    const std::string whole = text_in(entry / name);
    std::string changed = whole;
    changed[std::min(whole.find("radius") - 1, whole.size() / 2) + 13] ^= 1;
    for (const std::string& damaged : {changed, whole.substr(0, whole.size() / 2)}) {
      write_file(entry / name, damaged);
      EXPECT_TRUE(are_alike(cache.fetch(tree, tiny_bake), fresh)) << name;
      EXPECT_TRUE(text_in(entry / name) == whole) << name;
    }
  }
}

TEST_F(BakeCaching, OneThatCannotBeWrittenCostsOnlyTime) {
  const BakeCache blocked{scratch.write("file", "") / "imposters"};
  EXPECT_TRUE(are_alike(blocked.fetch(tree, tiny_bake), baker::bake(tree, tiny_bake)));
  EXPECT_FALSE(blocked.has(tree, tiny_bake));
}

TEST_F(BakeCaching, DropsWhatWasUsedLongestAgoAndNothingThatIsNotItsOwn) {
  const Path foreign = scratch.write("imposters/notes/mine.txt", "mine");
  cache.fetch(tree, tiny_bake);
  std::uintmax_t bytes = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(entry)) {
    bytes += file.is_regular_file() ? file.file_size() : 0;
  }
  cache.most_bytes = bytes * 5 / 2;
  for (const uint leaves : {41, 40, 42}) {
    cache.fetch(sapling_of(leaves), tiny_bake);
  }
  EXPECT_TRUE(cache.has(sapling_of(40), tiny_bake));
  EXPECT_FALSE(cache.has(sapling_of(41), tiny_bake));
  EXPECT_TRUE(cache.has(sapling_of(42), tiny_bake));
  EXPECT_EQ(text_in(foreign), "mine");
}

TEST_F(BakeCaching, AKeyFollowsWhatIsBakedAndNothingElse) {
  const auto swatch_of = [](std::uint8_t grey) {
    return make_swatch({.size = uvec2(1), .pixels = {Rgba8(grey)}}, models::SwatchKind::color);
  };
  std::vector<Scenery> edits(9, tree);
  edits[1].corners[5].position.x += 1e-3F;
  edits[2].corners[5].openness = 0.5F;
  edits[3].finishes[1].keeps_normal = true;
  edits[4].finishes[0].roughness = 0.1F;
  edits[5].levels[0].facets[0].finish = 1;
  edits[6].finishes[0].color_map = swatch_of(10);
  edits[7].finishes[0].color_map = swatch_of(11);
  edits[8].finishes[0].relief_map = swatch_of(11);
  std::set<std::string> keys{baker::key_of(tree, {4, 16}), baker::key_of(tree, {3, 32}),
                             baker::key_of(tree, {3, 16, baker::Coverage::sphere})};
  for (const Scenery& edit : edits) {
    keys.insert(baker::key_of(edit, tiny_bake));
  }
  EXPECT_EQ(keys.size(), 3 + edits.size());

  edits[6].name = "another";
  edits[6].flex = 0.1F;
  edits[6].finishes[0].color_map = swatch_of(11);
  EXPECT_EQ(baker::key_of(edits[6], tiny_bake), baker::key_of(edits[7], tiny_bake));
}

vec3 vector_at(const JsonNode& node) {
  const std::vector<double> numbers = node.numbers(3).value();
  return {numbers[0], numbers[1], numbers[2]};
}

/// It reads the files as another engine would, and traces the block by formula.
TEST(ImposterFiles, TheDescriptionAloneLeadsFromATexelToTheModelsSurface) {
  const ScratchFolder scratch;
  const BakeSettings settings{4, 32, baker::Coverage::sphere};
  const Path folder = scratch.path() / "new folder";
  const Path file =
      baker::write_imposter(baker::bake(block_of({}), settings), folder, "box", false).back();
  Report report;
  const JsonDocument document = JsonDocument::load(file, report);
  const JsonNode root = document.root();
  const Bitmap color = read_bitmap(folder / root["atlases"]["color"]["file"].string().value());
  const Bitmap depth = read_bitmap(folder / root["atlases"]["depth"]["file"].string().value());
  ASSERT_EQ(root["views"].items().size(), 16U);
  for (const JsonNode& view : root["views"].items()) {
    const uvec2 cell{view["column"].number().value(), view["row"].number().value()};
    const vec3 half = vector_at(view["halfSize"]);
    const vec3 way = vector_at(view["direction"]);
    int wrong = 0;
    for (uint index = 0; index < 32 * 32; index += 7) {
      const uvec2 texel{index % 32, index / 32};
      const vec2 point = (vec2(texel) + 0.5F) / 16.0F - 1.0F;
      const vec3 origin = vector_at(root["bounds"]["center"]) +
                          vector_at(view["right"]) * (point.x * half.x) -
                          vector_at(view["up"]) * (point.y * half.y);
      const vec3 to_low = (vec3(-1, 0, -2) - origin) / (way + 1e-7F);
      const vec3 to_high = (vec3(1, 3, 2) - origin) / (way + 1e-7F);
      const vec3 exits = glm::max(to_low, to_high);
      const vec3 entries = glm::min(to_low, to_high);
      const vec2 ends{std::min({exits.x, exits.y, exits.z}),
                      std::max({entries.x, entries.y, entries.z})};
      const uvec2 at = 32U * cell + texel;
      if (ends[0] - ends[1] > 1.0F && color.at(at.x, at.y).a == 255) {
        const vec2 stored = (vec2(depth.at(at.x, at.y)) / 127.5F - 1.0F) * half.z;
        EXPECT_LT(glm::distance(stored, ends), 0.15F) << view.path() << index;
      }
      wrong += (ends[0] > ends[1]) != (color.at(at.x, at.y).a >= 128) ? 1 : 0;
    }
    EXPECT_LE(wrong, 6) << view.path();  // Of 147, on the outline.
  }
}

TEST(ImposterFiles, ReadingNamesEveryFaultInADescriptionOrInItsImages) {
  const ScratchFolder scratch;
  const std::vector<Path> files =
      baker::write_imposter(baker::bake(block_of({}), tiny_bake), scratch.path(), "box", false);
  const auto faults_with = [&](std::initializer_list<std::pair<std::string, std::string>> edits) {
    std::string text = text_in(files.back());
    for (const auto& [old, changed] : edits) {
      text.replace(text.find(old), old.size(), changed);
    }
    Report report;
    return summaries(
        faults_of([&] { baker::read_imposter({text, files.back().string(), report}); }));
  };
  using testing::ElementsAre;
  EXPECT_THAT(faults_with({}), ElementsAre());
  EXPECT_THAT(faults_with({{R"("cell": 16)", R"("cell": 24)"}}),
              ElementsAre("imposter.cell at cell"));
  EXPECT_THAT(faults_with({{R"("grid": 3)", R"("grid": 2)"}, {R"("red", )", ""}}),
              ElementsAre("imposter.count at atlases.color.channels", "imposter.count at views"));
  EXPECT_THAT(faults_with({{R"("direction": [-1)", R"("direction": [1)"}}),
              ElementsAre("imposter.view at views[0].direction"));
  EXPECT_THAT(faults_with({{"color.1", "color.2"}, {"depth.2", "gone"}}),
              ElementsAre("imposter.image-size at ", "file.unreadable at "));
}

TEST(ImposterFiles, AnExportThatFailsLeavesTheFolderAsItWas) {
  const ScratchFolder scratch;
  scratch.write("box.imposter.json/in-the-way", "");
  const Imposter box = baker::bake(block_of({}), tiny_bake);
  EXPECT_THROW(baker::write_imposter(box, scratch.path(), "box", false), Error);
  for (const auto& file : std::filesystem::recursive_directory_iterator(scratch.path())) {
    EXPECT_NE(file.path().extension(), ".png");
  }
}

/// Small pictures, in which a model is about as many pixels long as its views are texels.
class ImposterLikeness : public testing::Test, protected Stand {
 protected:
  ImposterLikeness() {
    wood.atlas = {.grid = 12, .cell = 32};
    wood.plantings = {{}};
    settings.camera.vertical_fov = 0.12F;
    shadows = {.side = 512, .count = 1, .first_end = 120.0F, .reach = 120.0F};
  }

  void add_species(Scenery scenery) {
    wood.species.push_back(
        {std::make_shared<Scenery>(std::move(scenery)), baker::Coverage::hemisphere});
  }

  /// Each turn has a view and a sun of its own.
  Sight seen_as(imposter::Guise guise, uint turn) {
    const models::Drum drum = drum_round(*wood.species[0].scenery);
    const double round = 0.3 + 2.4 * turn;
    const dvec3 way = glm::normalize(dvec3(std::sin(round), 0.05 + 0.4 * turn, std::cos(round)));
    settings.lighting.sun_azimuth = 70.0F + 110.0F * static_cast<float>(turn);
    settings.lighting.sun_elevation = 60.0F - 22.0F * static_cast<float>(turn);
    record.guise = guise;
    return seen(dvec3(drum.centre) + way * (11.0 * drum.span()), drum.centre, uvec2(56));
  }

  static vec3 mean_light(const Sight& sight) {
    vec4 sum{0.0F};
    for (std::size_t pixel = 0; pixel < sight.depths.size(); ++pixel) {
      sum += sight.shows_something(pixel) ? vec4(vec3(sight.light.pixels[pixel]), 1) : vec4(0);
    }
    return vec3(sum) / sum.w;
  }

  static float overlap_of(const Sight& one, const Sight& other) {
    vec2 both_and_either{0.0F};
    for (std::size_t pixel = 0; pixel < one.depths.size(); ++pixel) {
      both_and_either += vec2(one.shows_something(pixel) && other.shows_something(pixel),
                              one.shows_something(pixel) || other.shows_something(pixel));
    }
    return both_and_either[0] / both_and_either[1];
  }
};

TEST_F(ImposterLikeness, ATreeKeepsItsBrightnessAndItsSilhouette) {
  add_species(sapling_of(500));
  for (uint turn = 0; turn < 3; ++turn) {
    const Sight mesh = seen_as(imposter::Guise::mesh, turn);
    const Sight card = seen_as(imposter::Guise::imposter, turn);
    EXPECT_NEAR(luminance(mean_light(card)) / luminance(mean_light(mesh)), 1.0F, 0.1F) << turn;
    EXPECT_GT(overlap_of(mesh, card), 0.9F) << turn;
  }
}

TEST_F(ImposterLikeness, ABlockCastsNoShadowOnItself) {
  add_species(block_of({.color = vec3(0.5F)}));
  for (uint turn = 0; turn < 3; ++turn) {
    record.casts_shadows = false;
    const float unshaded = luminance(mean_light(seen_as(imposter::Guise::imposter, turn)));
    record.casts_shadows = true;
    EXPECT_GT(luminance(mean_light(seen_as(imposter::Guise::imposter, turn))), 0.97F * unshaded);
  }
}

TEST_F(ImposterLikeness, EachSpeciesGlowsInItsOwnColour) {
  wood.atlas = tiny_bake;
  for (const vec3 glow : {vec3(0.0F), vec3(2.0F, 0.0F, 0.0F), vec3(0.0F, 1.0F, 3.0F)}) {
    Scenery block = block_of({.color = vec3(0.0F), .emissive = glow});
    block.finishes.push_back({.emissive = 2.0F * glow});  // So that the texels are not all white.
    add_species(block);
  }
  wood.plantings[0].species = 2;
  const vec3 mesh = mean_light(seen_as(imposter::Guise::mesh, 0));
  EXPECT_LT(glm::distance(mean_light(seen_as(imposter::Guise::imposter, 0)), mesh), 0.05F * mesh.b);
}

}  // namespace
}  // namespace cantrip::test
