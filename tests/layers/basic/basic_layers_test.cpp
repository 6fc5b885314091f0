#include <gtest/gtest.h>

#include <fmt/core.h>

#include "draw/haze.shared.h"
#include "draw/light.shared.h"
#include "layers/registry.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {
namespace {

PlayedEffect one_layer(std::string_view type, std::string_view members) {
  return {fmt::format(R"("layers": [{{"id": "a", "type": "{}", "start": 0.5, "duration": 1, {}}}])",
                      type, members),
          layer_types()};
}

/// How strongly a list shows any of the four types.
float strength_of(const DrawList& list) {
  float sum = list.flash.r + glm::length(list.shake_offset);
  for (const PointLight& light : list.all<PointLight>()) {
    sum += light.intensity.r;
  }
  for (const HazeVolume& haze : list.all<HazeVolume>()) {
    sum += haze.strength;
  }
  return sum;
}

const std::array<std::pair<const char*, const char*>, 4> busy_layers{{
    {"light", R"("punch": 2, "flicker": 0.5, "count": 3)"},
    {"haze", R"("speed": 2)"},
    {"shake", R"("decay": 5)"},
    {"flash", R"("decay": 5)"},
}};

TEST(LayerTypes, DeclareHelpAndLeaveTheCommonKeysAlone) {
  for (const LayerType& type : layer_types()) {
    for (const char* key : {"id", "type", "enabled", "start", "duration", "anchor", "offset",
                            "rotation", "scale", "seed"}) {
      EXPECT_EQ(type.schema->find(key), nullptr) << type.name << " declares " << key;
    }
    for (const Field& field : type.schema->fields()) {
      EXPECT_FALSE(field.help.empty()) << type.name << "." << field.name;
    }
  }
}

TEST(LayerTypes, KeepTheSpellingsThatFilesRelyOn) {
  PlayedEffect played(R"("duration": 2, "params": {"zoneRadius": {"value": 2, "min": 1, "max": 6}},
    "cast": {"shape": "zone", "key": "L", "range": 12, "minRange": 1, "speed": 32, "cooldown": 2},
    "budget": {"particles": 500, "lights": 1},
    "layers": [
      {"id": "ring", "type": "crown", "start": "impact", "radius": "zoneRadius", "count": 24,
       "height": 1, "gradient": ["#102010", "#40c060", "#e0ffe0"]},
      {"id": "fog", "type": "particles", "duration": 1, "radius": "zoneRadius", "rate": 100,
       "life": [1, 2], "speed": 1, "size": [0.4, 0.8], "shape": "smoke", "blend": "alpha"},
      {"id": "jet", "type": "particles", "offset": [0, 2, 0], "rate": 100, "life": 1, "drag": 1,
       "speed": [1, 3], "gravity": [0, -5, 0], "shape": "streak", "blend": "add",
       "gradient": ["#ffffff", "#40c06000"]},
      {"id": "lamp", "type": "light", "color": "#40c060", "intensity": 4, "radius": "zoneRadius * 2"}
    ])",
                      layer_types());
  EXPECT_TRUE(played.report.warnings.empty());
  EXPECT_GT(played.at(1.0).counts.particles, 0U);
  EXPECT_EQ(played.at(1.0).all<PointLight>().front().radius, 4.0F);
}

TEST(BasicLayers, NothingPopsInOrOut) {
  for (const auto& [type, members] : busy_layers) {
    PlayedEffect played = one_layer(type, members);
    float last = 0.0F;
    float highest = 0.0F;
    float largest_step = 0.0F;
    for (int millisecond = 0; millisecond < 3000; ++millisecond) {
      const float strength = strength_of(played.at(millisecond * 1e-3));
      largest_step = std::max(largest_step, std::abs(strength - last));
      highest = std::max(highest, strength);
      last = strength;
    }
    EXPECT_LT(largest_step, 0.08F * highest) << type;
    EXPECT_EQ(last, 0.0F) << type;
  }
}

TEST(BasicLayers, EveryFieldDoesSomething) {
  for (const auto& [type, members] : busy_layers) {
    PlayedEffect played = one_layer(type, members);
    const auto film = [&] {
      return std::array{played.at(0.52, dvec3(5.0)).fingerprint(),
                        played.at(1.55, dvec3(5.0)).fingerprint()};
    };
    const auto before = film();
    const auto found = std::ranges::find(layer_types(), type, &LayerType::name);
    for (const Field& field : found->schema->fields()) {
      const Parameter& parameter = played.parameter(fmt::format("e.a.{}", field.name));
      Value value = parameter.get();
      if (int* whole = std::get_if<int>(&value)) {
        ++*whole;
      } else {
        components(value).front() *= 0.8F;
      }
      parameter.set(value);
      EXPECT_NE(film(), before) << type << "." << field.name;
      parameter.restore(parameter.initial);
    }
    EXPECT_EQ(film(), before);
  }
}

TEST(Lights, ARingSharesTheIntensityAndRestsOnTheGround) {
  PlayedEffect played =
      one_layer("light", R"("intensity": 12, "count": 4, "ringRadius": 2, "sourceRadius": 0.25)");
  played.land.slope = 0.5;
  const dvec3 camera(1.0, 2.0, 3.0);
  const std::span<const PointLight> lights = played.at(1.0, camera).all<PointLight>();
  ASSERT_EQ(lights.size(), 4U);
  for (const PointLight& light : lights) {
    const dvec3 position = dvec3(light.position) + camera;
    EXPECT_EQ(light.intensity, vec3(3.0F));
    EXPECT_NEAR(std::hypot(position.x, position.z), 2.0, 1e-5);
    EXPECT_NEAR(position.y, std::max(0.0, 0.5 * position.z + 0.25), 1e-5);
  }
  EXPECT_EQ(played.effect.cost().lights, 4U);
}

TEST(Lights, ThePunchDecaysExponentially) {
  PlayedEffect played = one_layer("light", R"("intensity": 2, "punch": 3, "punchTime": 0.5)");
  EXPECT_NEAR(strength_of(played.at(1.0)), 2.0 * (1.0 + 3.0 / std::numbers::e), 1e-5);
}

TEST(Haze, RipplesClimbAtTheirSpeed) {
  PlayedEffect played = one_layer("haze", R"("speed": 2)");
  EXPECT_EQ(played.at(1.25).all<HazeVolume>().front().risen, 1.5F);
}

TEST(BasicLayers, ShakeAndFlashHalveAtTheirHalfDistance) {
  for (const char* type : {"shake", "flash"}) {
    PlayedEffect played = one_layer(type, R"("halfDistance": 10)");
    const float close = strength_of(played.at(0.6));
    EXPECT_GT(close, 0.0F);
    EXPECT_FLOAT_EQ(strength_of(played.at(0.6, {6.0, 8.0, 0.0})), close / 2.0F);
  }
}

}  // namespace
}  // namespace cantrip::test
