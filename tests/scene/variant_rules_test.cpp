#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <fmt/core.h>

#include "draw/coat.hpp"
#include "layers/registry.hpp"
#include "scene/scene.hpp"
#include "support/diagnostics.hpp"
#include "support/files.hpp"

namespace cantrip::test {
namespace {

/// One steady light, whose intensity can be read off the list.
std::string lamp_with_variants(std::string_view of_effect, std::string_view of_layer) {
  return fmt::format(R"({{"format": "cantrip.effect/1", "id": "lamp", "duration": 9,
    "params": {{"power": 8}}, "budget": {{"lights": 3}}, "variants": {{{}}},
    "layers": [{{"id": "glow", "type": "light", "color": "#ffffff", "intensity": "power * 2",
                 "flicker": 0, "offset": [0, 1, 0], "variants": {{{}}}}}]}})",
                     of_effect, of_layer);
}

class VariantRules : public ::testing::Test {
 protected:
  Scene& load(const std::string& text) {
    const Path file = folder.write("lamp.effect.json", text);
    return scene.emplace(SceneSetup{.what = file.string()}, report);
  }

  void set(std::string_view path, const Value& value, Ticks from = 0) {
    scene->set(from, find_parameter(scene->parameters(), path), {value, {}});
  }

  /// Of all lights.
  float brightness(double seconds = 3.0) {
    Frame frame;
    scene->evaluate(to_ticks(seconds), frame);
    float sum = 0.0F;
    for (const PointLight& light : frame.list.all<PointLight>()) {
      sum += light.intensity.g;
    }
    return sum;
  }

  ScratchFolder folder;
  Report report;
  std::optional<Scene> scene;
};

TEST_F(VariantRules, AChoiceReshapesWhatIsPlayingAndCanBeSoughtPast) {
  load(lamp_with_variants("", R"("reducedFlash": {"intensity": "power"})"));
  const float plain = brightness();
  ASSERT_GT(plain, 0.0F);
  set("global.reducedFlash", true, to_ticks(4.0));
  EXPECT_FLOAT_EQ(brightness(5.0), plain / 2.0F);
  EXPECT_FLOAT_EQ(brightness(3.0), plain);
}

TEST_F(VariantRules, MultipliersCompoundAndReducedFlashHasTheLastWord) {
  load(
      lamp_with_variants(R"("reducedFlash": {"lights": 0.5}, "highContrast": {"lights": 0.5})",
                         R"("reducedFlash": {"intensity": 4}, "highContrast": {"intensity": 64})"));
  const float unit = brightness() / 16.0F;
  set("global.highContrast", true);
  EXPECT_FLOAT_EQ(brightness(), unit * 32.0F);
  set("global.reducedFlash", true);
  set("global.lights", 3.0F);
  EXPECT_FLOAT_EQ(brightness(), unit * 3.0F);
}

TEST_F(VariantRules, AParameterKeepsItsOwnValueUnderAnyChoices) {
  load(lamp_with_variants(
      "", R"("reducedFlash": {"intensity": 1}, "highContrast": {"intensity": "power"})"));
  const float unit = brightness() / 16.0F;
  const Parameter& intensity = find_parameter(scene->parameters(), "lamp.glow.intensity");
  EXPECT_TRUE(rc::check([&](bool flash, bool contrast) {
    const auto own = static_cast<float>(*rc::gen::inRange(1, 50));
    set("global.reducedFlash", flash);
    set("lamp.glow.intensity", own);
    set("global.highContrast", contrast);
    const float without_flash = contrast ? 8.0F : own;
    RC_ASSERT(std::abs(brightness() / unit - (flash ? 1.0F : without_flash)) < 1e-3F);
    RC_ASSERT(intensity.get() == Value(own));
  }));
}

TEST_F(VariantRules, AnIncludeTakesTheChoiceAndItsParamsMayVary) {
  folder.write("inner.effect.json", lamp_with_variants(R"("reducedFlash": {"lights": 0.5})", ""));
  load(R"({"format": "cantrip.effect/1", "id": "outer", "duration": 9, "layers": [
    {"id": "part", "type": "include", "effect": "inner.effect.json",
     "variants": {"reducedFlash": {"params": {"power": 2}}}}]})");
  const float plain = brightness();
  set("global.reducedFlash", true);
  EXPECT_FLOAT_EQ(brightness(), plain / 8.0F);
}

TEST_F(VariantRules, ATextureOfAVariantAloneIsNotExpectedUntilItIsChosen) {
  Effect effect = parse_effect(R"({"format": "cantrip.effect/1", "id": "sign", "layers": [
    {"id": "a", "type": "ring", "texture": "band", "enabled": false,
     "variants": {"highContrast": {"enabled": true}}}]})",
                               "", layer_types(), report);
  DrawList list;
  effect.announce(list);
  EXPECT_EQ(list.all<ExpectedSheet>().size(), 0U);
  effect.choose_variants({.high_contrast = true});
  effect.announce(list);
  EXPECT_EQ(list.all<ExpectedSheet>().size(), 1U);
}

TEST_F(VariantRules, ABudgetIsCheckedInEveryCombination) {
  Effect effect =
      parse_effect(R"({"format": "cantrip.effect/1", "id": "two", "budget": {"lights": 1},
    "layers": [
      {"id": "a", "type": "light", "enabled": false, "variants": {"highContrast": {"enabled": true}}},
      {"id": "b", "type": "light", "enabled": false, "variants": {"reducedFlash": {"enabled": true}}}]})",
                   "", layer_types(), report);
  effect.check_variants(report);
  ASSERT_EQ(report.errors.size(), 1U);
  EXPECT_THAT(report.errors[0].cause,
              ::testing::StartsWith("with highContrast and reducedFlash, "));
  EXPECT_EQ(effect.chosen_variants(), Variants());
}

TEST_F(VariantRules, NoVariantChangesTheCastsTimingOrLoadsAFile) {
  EXPECT_THAT(
      summaries(faults_of([&] {
        parse_effect(R"({"format": "cantrip.effect/1", "id": "bad",
      "variants": {"reducedMotion": {"speed": 0.5}, "reducedFlsh": {}},
      "layers": [{"id": "a", "type": "sprite", "variants": {"highContrast": {"texture": "a.png"}}}]})",
                     "", layer_types(), report);
      })),
      ::testing::UnorderedElementsAre("json.unknown-key at variants.reducedMotion.speed",
                                      "json.unknown-key at variants.reducedFlsh",
                                      "variant.file at layers[0].variants.highContrast.texture"));
}

TEST_F(VariantRules, NamesAreTakenAsPeopleTypeThem) {
  EXPECT_EQ(variant_named("reduced-flash"), Variant::reduced_flash);
  EXPECT_EQ(variant_named("Colour_Independent"), Variant::color_independent);
  EXPECT_EQ(variant_named("reduced"), std::nullopt);
}

}  // namespace
}  // namespace cantrip::test
