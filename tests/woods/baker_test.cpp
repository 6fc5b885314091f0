// Baking, caching and exporting imposters, and how like their meshes they are.

#include <gmock/gmock.h>

#include <set>

#include "assets/image_file.hpp"
#include "core/dice.hpp"
#include "kits/baker/bake_cache.hpp"
#include "kits/baker/imposter_files.hpp"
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

TEST(ImposterFiles, AnExportThatFailsLeavesTheFolderAsItWas) {
  const ScratchFolder scratch;
  scratch.write("box.imposter.json/in-the-way", "");
  const Imposter box = baker::bake(block_of({}), tiny_bake);
  EXPECT_THROW(baker::write_imposter(box, scratch.path(), "box", false), Error);
  for (const auto& file : std::filesystem::recursive_directory_iterator(scratch.path())) {
    EXPECT_NE(file.path().extension(), ".png");
  }
}

}  // namespace
}  // namespace cantrip::test
