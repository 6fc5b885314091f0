#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <set>

#include <fmt/core.h>

#include "author/formula_edits.hpp"
#include "author/layer_edits.hpp"
#include "author/merge.hpp"
#include "author/param_edits.hpp"
#include "author/tidy.hpp"
#include "fx/play.hpp"
#include "scene/content.hpp"
#include "scene/library.hpp"
#include "support/diagnostics.hpp"

namespace cantrip {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view lantern_file = R"({
  "format": "cantrip.effect/1", "id": "lantern",
  "params": { "zoneRadius": 3, "min": { "value": -2 }, "tint": "#ff8000" },
  "cast": { "color": "tint" },
  "layers": [
    { "id": "arms", "type": "tentacles" },
    { "id": "chips", "type": "particles", "on": "arms.slam", "count": 20, "life": [0.5, 2],
      "gradient": ["tint", "#00000000"] },
    { "id": "glow", "type": "light", "radius": "min(zoneRadius, 9) * 2 - min",
      "intensity": { "keys": [[0, "tint.r * 4"], ["span", 1]], "ease": "smooth" } }
  ]
})";

Effect effect_of(const JsonValue& file) {
  Report report;
  return read_scene_effect(JsonDocument(file.file_text(), "test", report));
}

/// All that an effect draws, early and late.
std::vector<std::uint64_t> drawing_of(const JsonValue& file) {
  const Effect effect = effect_of(file);
  std::vector<std::uint64_t> prints;
  for (const double seconds : {0.4, 1.3, 2.1, 3.5}) {
    DrawList list;
    effect.draw({.target = {0.0, 0.0, 8.0}}, to_ticks(seconds), BareHost(), list);
    prints.push_back(list.fingerprint());
  }
  return prints;
}

std::vector<std::string> layer_ids_of(const JsonValue& file) {
  std::vector<std::string> ids;
  for (const JsonValue& layer : file.find("layers")->children) {
    ids.emplace_back(layer.text_of("id"));
  }
  return ids;
}

class Lantern : public ::testing::Test {
 protected:
  JsonValue file = JsonValue::parse(lantern_file);
  const std::vector<std::uint64_t> drawn = drawing_of(file);
};

TEST(Tidy, LeavesOutWhatIsSoAnywayAndOrdersTheRest) {
  const JsonValue file = JsonValue::parse(R"({
    "layers": [{ "radius": 8, "intensity": 7, "$comment": "Warm", "anchor": "Target", "id": "a",
      "rise": 0.1, // the default, on purpose
      "duration": "remaining", "type": "LIGHT", "offset": [0, 0, 0] },
      { "anchor": "HAND", "type": "light", "id": "b" }],
    "name": "plain", "duration": 5, "cast": { "radius": "zoneRadius", "range": 15 },
    "params": { "zoneRadius": { "max": 4, "value": 2 } }, "id": "plain", "format": "cantrip.effect/1"
  })");
  EXPECT_EQ(tidied(file, effect_of(file)).file_text(), R"({
  "format": "cantrip.effect/1",
  "id": "plain",
  "params": {
    "zoneRadius": {"value": 2, "max": 4}
  },
  "cast": {
    "shape": "zone"
  },
  "layers": [
    {
      "$comment": "Warm",
      "id": "a",
      "type": "light",
      "intensity": 7,
      // the default, on purpose
      "rise": 0.1
    },
    {
      "id": "b",
      "type": "light",
      "anchor": "hand"
    }
  ]
}
)");
}

TEST(Tidy, ChangesNoParameterOfAShippedEffectAndHasNothingLeftToDoAfterward) {
  for (const ContentFile& shipped : shipped_files("effects")) {
    const JsonValue file = JsonValue::parse(shipped.text);
    Effect before = effect_of(file);
    const JsonValue tidy = tidied(file, before);
    Effect after = effect_of(tidy);
    EXPECT_EQ(tidied(tidy, after), tidy) << shipped.name;

    std::vector<Parameter> old_table;
    std::vector<Parameter> new_table;
    before.add_parameters(old_table);
    after.add_parameters(new_table);
    EXPECT_TRUE(
        std::ranges::equal(old_table, new_table, {}, &Parameter::initial, &Parameter::initial))
        << shipped.name;
  }
}

TEST(Formulas, GainATermOrAFactorAndLoseItAgain) {
  const auto moved = [](std::string_view formula, double amount) {
    return shifted(JsonValue::of_text(formula), amount).text;
  };
  EXPECT_EQ(moved("impact", 0.25), "impact + 0.25");
  EXPECT_EQ(moved("impact + 0.1", -0.3), "impact - 0.2");
  EXPECT_EQ(moved("impact - 0.2", 0.2), "impact");
  EXPECT_EQ(moved("a ? 1 : b + 2", 1), "(a ? 1 : b + 2) + 1");
  EXPECT_EQ(multiplied(JsonValue::of_text("size * 2"), 0.5).text, "size");
  EXPECT_EQ(multiplied(JsonValue::of_text("size + 2"), 3).text, "(size + 2) * 3");
}

TEST(Formulas, AnyExpressionComesOutShiftedOrMultiplied) {
  EXPECT_TRUE(rc::check([] {
    const auto operand =
        rc::gen::element<std::string>("a", "2", "0.5", "- 3", "1e-1", "min(a, 4 - 1)", "(a + 1)");
    std::string text = *operand;
    for (int count = *rc::gen::inRange(0, 4); count > 0; --count) {
      text +=
          *rc::gen::element<std::string>(" + ", " - ", " * ", " / ", "-", " < ", " || ", " % ") +
          *operand;
    }
    const auto value_of = [](const std::string& expression) {
      return Expression::compile(expression, std::array<std::string, 1>{"a"})
          .evaluate(std::array{1.75});
    };
    const double amount = *rc::gen::inRange(-40, 40) / 8.0;
    const JsonValue formula = JsonValue::of_text(text);
    RC_ASSERT(std::abs(value_of(shifted(formula, amount).text) - (value_of(text) + amount)) < 1e-9);
    RC_ASSERT(std::abs(value_of(multiplied(formula, amount).text) - value_of(text) * amount) <
              1e-6);
  }));
}

TEST(Formulas, AreShownAsTheyCanBeTyped) {
  for (const char* json : {R"("a * 2")", R"j([0, "min(a, 2)", 1])j", R"(["tint"])",
                           R"([[0, "tint"], [0.5, [1, 2, 3]], [1, "#ff000080"]])",
                           R"([0, {"keys": [[0, 1], ["span", 2]]}, 0])"}) {
    const JsonValue value = JsonValue::parse(json);
    EXPECT_EQ(JsonValue::parse(json_from_typed(formula_as_typed(value), Field{})), value) << json;
  }
}

TEST(Keys, StayInOrderAndTiedToTheSpan) {
  JsonValue keyed = keys_holding(JsonValue::of_number(5), 2.0);
  EXPECT_EQ(put_key(keyed, std::array{0.0, 2.0}, 0.5, JsonValue::of_number(9)), 1);
  const std::array ages{0.0, 0.5, 2.0};
  EXPECT_EQ(put_key(keyed, ages, 2.001, JsonValue::of_number(0)), 2);
  move_key(keyed, ages, 2, 0.1);
  EXPECT_EQ(keyed.find("keys")->dump(), R"([[0, 5], [0.5, 9], ["span - 1.5", 0]])");
  remove_key(keyed, 2);
  remove_key(keyed, 0);
  remove_key(keyed, 0);
  EXPECT_EQ(keyed.dump(), "9");
}

TEST_F(Lantern, RenamingALayerKeepsItsRollsAndItsFollowers) {
  rename_layer(file, "arms", "limbs");
  EXPECT_EQ(layer_in(file, "chips").text_of("on"), "limbs.slam");
  EXPECT_EQ(drawing_of(file), drawn);
  EXPECT_EQ(test::faults_of([&] { rename_layer(file, "limbs", "glow"); }).at(0).id,
            "effect.duplicate-layer");
}

TEST_F(Lantern, ALayerStaysBelowTheOneThatItPlaysOn) {
  JsonValue moved = file;
  EXPECT_THAT(test::faults_of([&] { move_layer(moved, "chips", 0); }).at(0).cause,
              HasSubstr("chips plays on"));
  EXPECT_THAT(test::faults_of([&] { remove_layer(file, "arms"); }).at(0).cause,
              HasSubstr("of arms"));
}

TEST_F(Lantern, CopiesAreNumberedAndStandBelowTheirOriginal) {
  EXPECT_EQ(duplicate_layer(file, "chips"), "chips2");
  EXPECT_EQ(duplicate_layer(file, "chips2"), "chips3");
  move_layer(file, "glow", 0);
  EXPECT_THAT(layer_ids_of(file), ElementsAre("glow", "arms", "chips", "chips2", "chips3"));
}

TEST_F(Lantern, APastedLayerBringsTheParamsThatItReads) {
  JsonValue other = JsonValue::parse(
      R"({"format": "cantrip.effect/1", "id": "other", "params": {"zoneRadius": 1}, "layers": []})");
  EXPECT_EQ(paste_layers(other, copy_layer(file, effect_of(file), "glow")), "glow");
  EXPECT_EQ(paste_layers(other, copy_layer(file, effect_of(file), "chips")), "chips");
  EXPECT_EQ(other.find("params")->dump(),
            R"({"zoneRadius": 1, "min": {"value": -2}, "tint": "#ff8000"})");
  EXPECT_EQ(effect_of(other).data().layers[1].leader, nullptr);
  EXPECT_EQ(test::faults_of([&] { paste_layers(other, "a shopping list"); }).at(0).id,
            "edit.clipboard");
}

TEST_F(Lantern, RenamingOrRemovingAParamChangesNothingThatIsDrawn) {
  for (const char* name : {"zoneRadius", "min", "tint"}) {
    JsonValue renamed = file;
    rename_param(renamed, effect_of(file), name, "other");
    JsonValue removed = file;
    remove_param(removed, effect_of(file), name);
    for (const JsonValue& changed : {renamed, removed}) {
      EXPECT_EQ(changed.find("params")->find(name), nullptr);
      EXPECT_EQ(drawing_of(changed), drawn) << name;
      EXPECT_EQ(effect_of(changed).cast()->radius, 3.0F) << name;
      EXPECT_EQ(effect_of(changed).cast()->color, srgb(0xff8000)) << name;
    }
  }
}

TEST_F(Lantern, AnyFieldThatBecomesAParamKeepsItsValueAndFollowsIt) {
  Effect effect = effect_of(file);
  std::vector<Parameter> table;
  effect.add_parameters(table);
  std::set<FieldType> types;
  for (const Parameter& parameter : table) {
    const FieldSite site = *site_of(parameter, {&effect, 1});
    if (!parameter.applies() || !can_become_param(site, parameter.initial)) {
      continue;
    }
    JsonValue changed = file;
    make_param(changed, site, parameter.initial, param_name_for(site));
    Effect bound = effect_of(changed);
    std::vector<Parameter> bound_table;
    bound.add_parameters(bound_table);
    const Setting setting = find_parameter(bound_table, parameter.path).setting();
    EXPECT_THAT(setting.formula, HasSubstr(param_name_for(site)));
    if (const Range* range = std::get_if<Range>(&setting.value)) {
      EXPECT_NEAR(range->min, std::get<Range>(parameter.initial.value).min,
                  1e-3 * std::abs(range->max));
    } else {
      EXPECT_EQ(setting.value, parameter.initial.value) << parameter.path;
    }
    types.insert(parameter.field->type);
  }
  EXPECT_GE(types.size(), 6);
}

TEST(Merge, KeepsTheChangesOfBothAndLetsTheirsWinAClash) {
  const auto file = [](std::string_view duration, std::string_view layers) {
    return JsonValue::parse(fmt::format(R"({{"duration": {}, "layers": [{}]}})", duration, layers));
  };
  const JsonValue base = file("1", R"({"id": "a", "x": 1, "y": 1}, {"id": "b"}, {"id": "c"})");
  const JsonValue ours = file("2", R"({"id": "a", "x": 2, "y": 2}, {"id": "ours"}, {"id": "b"})");
  const JsonValue theirs =
      file("1", R"({"id": "a", "x": 3, "y": 1}, {"id": "b", "z": 1}, {"id": "c"}, {"id": "d"})");
  EXPECT_EQ(
      merged(base, ours, theirs),
      file("2",
           R"({"id": "a", "x": 3, "y": 2}, {"id": "ours"}, {"id": "b", "z": 1}, {"id": "d"})"));
  EXPECT_EQ(merged(base, base, theirs), theirs);
  EXPECT_EQ(merged(base, ours, base), ours);
}

}  // namespace
}  // namespace cantrip
