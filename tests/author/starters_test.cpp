#include "author/starters.hpp"

#include <gmock/gmock.h>

#include <set>

#include <fmt/core.h>

#include "author/check_palette.hpp"
#include "author/layer_reference.hpp"
#include "author/new_effect.hpp"
#include "core/limits.hpp"
#include "layers/registry.hpp"
#include "scene/content.hpp"
#include "scene/scene.hpp"
#include "support/diagnostics.hpp"
#include "support/voices.hpp"

namespace cantrip::test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

JsonValue blank_template() {
  const std::vector<EffectTemplate> templates = effect_templates();
  return std::ranges::find(templates, "blank", &EffectTemplate::id)->effect;
}

/// An effect on the stage, cast at time 0.
class StagedEffect {
 public:
  explicit StagedEffect(const JsonValue& effect)
      : text_(effect.dump()),
        scene_({.what = std::string(effect.text_of("id")), .embedded_effects = {{"e.json", text_}}},
               report_) {}

  std::vector<std::string> warnings() const { return summaries(report_.warnings); }

  /// Whether a layer changes what is drawn, or what is heard, at any of a few moments.
  bool draws(const JsonValue& layer) {
    const std::string path = fmt::format("{}.{}.enabled", scene_.setup().what, layer.text_of("id"));
    const Parameter& enabled = find_parameter(scene_.parameters(), path);
    const auto drawn_at = [&](double seconds, bool is_enabled) {
      enabled.restore({is_enabled, {}});
      if (layer.text_of("type") == "sound") {
        return std::uint64_t{heard_at(scene_, seconds).voices.size()};
      }
      scene_.evaluate(to_ticks(seconds), frame_);
      // An emitter is in the list even if it has no particles.
      return layer.text_of("type") == "particles" ? frame_.list.counts.particles
                                                  : frame_.list.fingerprint();
    };
    return std::ranges::any_of(std::array{0.4, 0.7, 1.2, 1.6, 5.3}, [&](double seconds) {
      const std::uint64_t without = drawn_at(seconds, false);
      return drawn_at(seconds, true) != without;
    });
  }

 private:
  std::string text_;
  Report report_;
  Scene scene_;
  Frame frame_;
};

JsonValue with_every_starter(JsonValue effect) {
  for (const LayerStarter& starter : layer_starters()) {
    effect.find("layers")->children.push_back(starter.layer);
  }
  return effect;
}

TEST(Palette, HasAStarterOfItsOwnForEveryLayerType) {
  std::set<std::string> types;
  for (const LayerStarter& starter : layer_starters()) {
    EXPECT_NE(starter.group, "Other") << starter.title << " needs an entry in content/palette";
    types.emplace(starter.layer.text_of("type"));
  }
  EXPECT_EQ(types.size(), layer_types().size());
}

TEST(Palette, TitlesAreUniqueAndHelpFitsOneShortLine) {
  std::set<std::string> titles;
  for (const LayerStarter& starter : layer_starters()) {
    EXPECT_TRUE(titles.insert(starter.title).second) << starter.title;
    EXPECT_FALSE(starter.help.empty()) << starter.title;
    EXPECT_LE(starter.help.size(), 48) << starter.title;
  }
}

TEST(Palette, EveryStarterLoadsCleanlyInTheBlankTemplateAndDraws) {
  StagedEffect staged(with_every_starter(blank_template()));
  EXPECT_THAT(staged.warnings(), IsEmpty());
  for (const LayerStarter& starter : layer_starters()) {
    EXPECT_TRUE(staged.draws(starter.layer)) << starter.title;
  }
}

TEST(Palette, EveryStarterLoadsCleanlyInABoostAndWithNoCastOrParams) {
  for (const std::string cast : {R"("cast": {"shape": "self"},)", ""}) {
    const JsonValue effect = with_every_starter(JsonValue::parse(
        R"({"format": "cantrip.effect/1", "id": "e", )" + cast + R"("layers": []})"));
    Report report;
    parse_effect(effect.dump(), "e.json", layer_types(), report);
    EXPECT_THAT(summaries(report.warnings), IsEmpty()) << cast;
  }
}

TEST(Palette, ALayerThatDrawsNothingIsNoticed) {
  JsonValue effect = blank_template();
  effect.set("layers", JsonValue::parse(R"([{"id": "none", "type": "particles"},
      {"id": "late", "type": "light", "start": 2, "duration": 0.1}])"));
  StagedEffect staged(effect);
  for (const JsonValue& layer : effect.find("layers")->children) {
    EXPECT_FALSE(staged.draws(layer)) << layer.text_of("id");
  }
}

TEST(Palette, AFaultIsPlacedInItsStarter) {
  const char* text = R"({"format": "cantrip.palette/1", "group": "G", "starters": [
      {"title": "A", "help": "", "layer": {"id": "a", "type": "haze", "radius": "zoneRadius"}},
      {"title": "A", "help": "", "layer": {"id": "b", "type": "haze", "heigth": 2}}]})";
  Report report;
  EXPECT_THAT(summaries(faults_of([&] { check_palette(JsonDocument(text, "p.json", report)); })),
              ElementsAre(::testing::EndsWith(" at starters[0].layer.radius"),
                          "palette.repeated-title at starters[1].title",
                          "json.unknown-key at starters[1].layer.heigth"));
}

TEST(Templates, EachLoadsCleanlyWithNoKeyOrBudgetAndAllItsLayersDraw) {
  ASSERT_THAT(effect_templates(), ::testing::SizeIs(::testing::Gt(1)));
  for (const EffectTemplate& one : effect_templates()) {
    SCOPED_TRACE(one.id);
    EXPECT_FALSE(one.title.empty() || one.help.empty());
    EXPECT_EQ(one.effect.find("budget"), nullptr);
    const JsonValue* cast = one.effect.find("cast");
    EXPECT_TRUE(cast == nullptr || cast->find("key") == nullptr);

    StagedEffect staged(one.effect);
    EXPECT_THAT(staged.warnings(), IsEmpty());
    for (const JsonValue& layer : one.effect.find("layers")->children) {
      EXPECT_TRUE(staged.draws(layer)) << layer.text_of("id");
    }
  }
}

TEST(NewEffect, AnIdIsMadeFromAnyName) {
  EXPECT_EQ(id_from_name("Frost Nova 2"), "frostNova2");
  EXPECT_EQ(id_from_name(" giant's FIRE-ball! "), "giantsFireBall");
  EXPECT_EQ(id_from_name("frostNova"), "frostNova");
  EXPECT_EQ(id_from_name("Ледяная звезда"), "Ледянаязвезда");
  EXPECT_EQ(id_from_name("?!"), "effect");
}

TEST(NewEffect, ALongIdIsCutBetweenCharacters) {
  std::string name;
  for (int count = 0; count < 30; ++count) {
    name += "火";
  }
  EXPECT_EQ(id_from_name(name), name.substr(0, 63));
}

TEST(NewEffect, ANameIsMadeFromAnId) {
  EXPECT_EQ(name_from_id("frostNova2"), "Frost Nova 2");
  EXPECT_EQ(name_from_id("big_red-one"), "Big Red One");
}

TEST(NewEffect, ANameIsAddedBesideTheId) {
  EXPECT_EQ(effect_named(JsonValue::parse(R"({"id": "a", "layers": []})"), "b", "Bee"),
            JsonValue::parse(R"({"id": "b", "name": "Bee", "layers": []})"));
}

TEST(LayerReference, ThePageInTheDocsIsUpToDate) {
  const Path page = content_folder().value().parent_path() / "docs/layers.md";
  EXPECT_TRUE(read_file(page, limits::json_bytes) == layer_reference())
      << "It is stale. Run: build/bin/cantrip schema layers > docs/layers.md";
}

}  // namespace
}  // namespace cantrip::test
