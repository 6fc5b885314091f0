// The map of a wood from above, and what the terrain draws from it.
#include <rapidcheck.h>

#include "kits/imposter/canopy/map_wood.hpp"
#include "kits/models/texels.hpp"
#include "scenario/in_scenario.hpp"
#include "woods/stand.hpp"

namespace cantrip::test {
namespace {

/// A level square of 8 m, at a height of 10 m.
std::shared_ptr<models::Scenery> awning_of(const models::Finish& finish) {
  auto awning = std::make_shared<models::Scenery>();
  awning->finishes.push_back(finish);
  // It has a ridge, so that it shows from the side.
  for (const vec3 corner : {vec3(-4, 9, -4), vec3(-4, 9, 4), vec3(4, 9, 4), vec3(4, 9, -4)}) {
    awning->corners.push_back({corner});
  }
  awning->corners.push_back({{0.0F, 10.0F, 0.0F}});
  awning->levels.push_back({{{{0, 1, 4}}, {{1, 2, 4}}, {{2, 3, 4}}, {{3, 0, 4}}}});
  return awning;
}

class CanopyMapping : public testing::Test {
 protected:
  static constexpr vec3 leaf_color{0.1F, 0.2F, 0.05F};
  static constexpr std::uint8_t roof = 1;

  CanopyMapping() {
    wood.species = {{awning_of({.color = leaf_color, .translucency = 1.0F}), std::nullopt},
                    {awning_of({}), std::nullopt}};
  }

  /// In square metres.
  static float area_in(const terrain::CanopyMap& map, int channel) {
    float sum = 0.0F;
    for (const Rgba8 texel : map.crowns.pixels) {
      sum += static_cast<float>(texel[channel]) / 255.0F;
    }
    return sum * map.texel * map.texel;
  }

  imposter::Wood wood;
};

TEST_F(CanopyMapping, ACrownHasItsHeightAndItsTintedColourAndHidesALowerOne) {
  wood.plantings = {{.position = {300.0F, 7.0F, -40.0F}, .scale = 2.0F, .tint = {2.0F, 1.0F, 1.0F}},
                    {.position = {300.0F, 7.0F, -40.0F}, .scale = 0.5F}};
  const terrain::CanopyMap map = map_wood(wood);
  EXPECT_NEAR(map.height_at({300.0F, -40.0F}), 20.0F, 1.0F);
  EXPECT_EQ(map.height_at({315.0F, -40.0F}), 0.0F);
  const uvec2 texel = (vec2(300.0F, -40.0F) - map.corner) / map.texel;
  const vec3 color = models::linear_of(map.leaves.at(texel.x, texel.y)) * terrain::palest_crown;
  EXPECT_LT(glm::distance(color, leaf_color * wood.plantings[0].tint), 0.01F);
  EXPECT_EQ(area_in(map, 3), 0.0F);
}

TEST_F(CanopyMapping, UndergrowthAndWhatSpinsAreLeftOut) {
  wood.plantings = {{.scale = 0.1F}, {.spin = 1, .species = roof}};
  EXPECT_TRUE(map_wood(wood).crowns.empty());
}

TEST_F(CanopyMapping, ABuildingCoversItsOwnAreaWhereverItStands) {
  EXPECT_TRUE(rc::check([&] {
    const auto number = [](int low, int high) {
      return 0.1F * static_cast<float>(*rc::gen::inRange(10 * low, 10 * high));
    };
    const float scale = number(1, 3);
    wood.plantings = {{.position = {number(-9000, 9000), 0.0F, number(-9000, 9000)},
                       .scale = scale,
                       .rotation = yaw_rotation(number(0, 7)),
                       .species = roof}};
    const terrain::CanopyMap map = map_wood(wood);
    RC_ASSERT(std::abs(area_in(map, 3) / (64.0F * scale * scale) - 1.0F) < 0.08F);
    RC_ASSERT(area_in(map, 0) == 0.0F);
  }));
}

/// Each picture is of the middle of a round wood, from about 700 m.
class CanopyPictures : public InScenario {
 protected:
  static constexpr uvec2 size{64, 32};

  void SetUp() override {
    scene = load_with(R"(
        {"type": "imposter"}, {"type": "terrain", "size": 2000, "resolution": 16},
        {"type": "imposterAtlas", "grid": 4, "cell": 128},
        {"type": "model", "id": "spruce", "parts": [{"shape": "tree", "species": "spruce"}]},
        {"type": "model", "id": "birch", "parts": [{"shape": "tree", "species": "birch", "height": 22}]},
        {"type": "scatter", "model": ["spruce", "birch"], "patches": 0, "count": 5000, "outer": 260, "spacing": 4},
        {"type": "light", "id": "day", "sun": {"elevation": 25}, "haze": 0, "cirrus": 0},
        {"type": "camera", "pos": [0, 130, 700], "look": [0, 10, 0], "fov": 5})");
  }

  /// The mean light and depth, once `change` has had its way with the frame's records.
  vec4 mean_with(float azimuth, const std::function<void(terrain::CanopyRecord&)>& change) {
    set_value(*scene, 0.0, "imposter.azimuthOffset", azimuth);
    Frame frame = frame_at(*scene, 0.0);
    vec2 ranges{0.0F};
    frame.list.retain<terrain::CanopyRecord>([&](std::size_t, terrain::CanopyRecord& record) {
      change(record);
      ranges = record.ranges;
      return true;
    });
    frame.list.retain<imposter::WoodRecord>([&](std::size_t, imposter::WoodRecord& record) {
      record.canopy_ranges = ranges;
      return true;
    });
    const Sight sight = sight_of(frame, size);
    vec4 sum{0.0F};
    for (std::size_t pixel = 0; pixel < sight.depths.size(); ++pixel) {
      sum += vec4(vec3(sight.light.pixels[pixel]), sight.depths[pixel]);
    }
    return sum / static_cast<float>(sight.depths.size());
  }

  std::unique_ptr<Scene> scene;
};

TEST_F(CanopyPictures, AWoodIsAsBrightInTheCascadesBeyondThemAndAsACanopy) {
  const auto as_it_is = [](terrain::CanopyRecord&) {};
  const auto as_canopy = [](terrain::CanopyRecord& record) { record.ranges = {100.0F, 150.0F}; };
  // The sun is ahead, aside and behind.
  for (const float azimuth : {-140.0F, -50.0F, 40.0F}) {
    set_value(*scene, 0.0, "imposter.shadowDistance", 900.0F);
    const vec4 within = mean_with(azimuth, as_it_is);
    set_value(*scene, 0.0, "imposter.shadowDistance", 20.0F);
    const vec4 beyond = mean_with(azimuth, as_it_is);
    const vec4 canopy = mean_with(azimuth, as_canopy);
    EXPECT_NE(beyond, within);
    EXPECT_NE(canopy, beyond);
    for (const int channel : {0, 1}) {
      EXPECT_NEAR(beyond[channel] / within[channel], 1.0F, 0.12F) << azimuth;
      EXPECT_NEAR(canopy[channel] / beyond[channel], 1.0F, 0.15F) << azimuth;
    }
    // That is 2 m of height. The bare ground is over 50 m further off.
    EXPECT_NEAR(canopy.w, beyond.w, 12.0F);
  }
}

TEST_F(CanopyPictures, ItIsVioletAmongTheLevelsAndGoneWithMeshesAlone) {
  set_value(*scene, 0.0, "imposter.canopyDistance", 200.0F);
  set_value(*scene, 0.0, "imposter.lodColors", true);
  const vec4 light = mean_with(40.0F, [](terrain::CanopyRecord&) {});
  EXPECT_GT(light.r, 2.0F * light.g);
  EXPECT_GT(light.b, 2.0F * light.g);

  const auto ranges = [this] {
    return frame_at(*scene, 0.0).list.all<imposter::WoodRecord>().front().canopy_ranges;
  };
  EXPECT_EQ(ranges(), vec2(175.0F, 225.0F));
  set_value(*scene, 0.0, "imposter.lod", static_cast<int>(imposter::Guise::mesh));
  EXPECT_GT(ranges().x, 1e8F);
}

}  // namespace
}  // namespace cantrip::test
