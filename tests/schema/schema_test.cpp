#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/limits.hpp"
#include "schema/parameter.hpp"
#include "support/diagnostics.hpp"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

enum class Style : std::uint8_t { plain, soft_edge };

struct Thing {
  float size = 1.0F;
  int count = 2;
  Style style = Style::plain;
  bool lit = true;
  float softness = 0.5F;
  Color tint;
  vec2 place{0.0F};
  vec3 pull{0.0F};
  Range life{1.0F, 2.0F};
  Gradient colors;
  Curve growth;
  std::string label;

  bool operator==(const Thing&) const = default;
};

Fields fields(Tag<Thing> /*tag*/) {
  return Fields{
      field(&Thing::size, "size", "How big").metres(0, 100).slider(0, 5).group("Shape"),
      field(&Thing::count, "count", "How many").range(0, 10),
      field(&Thing::style, "style", "How it looks").choices({"plain", "softEdge"}),
      field(&Thing::lit, "lit", "Whether lit"),
      field(&Thing::softness, "softness", "How soft").only_if([](const Thing& thing) {
        return thing.style == Style::soft_edge;
      }),
      field(&Thing::tint, "tint", "Its colour"),
      field(&Thing::place, "place", "Where"),
      field(&Thing::pull, "pull", "Its gravity"),
      field(&Thing::life, "life", "How long").seconds(0, 60),
      field(&Thing::colors, "colors", "Colour over life"),
      field(&Thing::growth, "growth", "Size over life").range(0, 10),
      field(&Thing::label, "label", "Its name"),
  };
}

Thing read_thing(std::string_view text, Report report = {}) {
  Thing thing;
  const JsonDocument document(text, "thing.json", report);
  read_fields(document.root(), thing);
  document.finish();
  return thing;
}

std::vector<Diagnostic> faults_in(const std::string& text) {
  return test::faults_of([&] { read_thing(text); });
}

std::vector<std::string> refusals_in(const std::string& text) {
  return test::summaries(faults_in(text));
}

std::string written(const Thing& thing) {
  JsonWriter out(1);
  out.begin_object();
  for (const Field& field : schema_of<Thing>().fields()) {
    write_value(out.key(field.name), get_field(&thing, field), field);
  }
  return out.end_object().text();
}

constexpr std::string_view full_thing = R"({
  "size": 2.5, "count": 3.0, "style": "SOFTEDGE", "lit": false, "softness": -1e-3, // a remark
  "tint": "#FF000080", "place": [1, 2], "pull": [0, -9.81, 0], "life": [4, 3], "label": "火 \"a\"",
  "colors": ["#000000", [2, 1, 0], "#ffffff"], "growth": [[0, 1], [0.2, 3], [1, 0]]})";

TEST(Json, ReadsEveryTypeOfField) {
  const Thing thing = read_thing(full_thing);
  EXPECT_EQ(thing.size, 2.5F);
  EXPECT_EQ(thing.count, 3);
  EXPECT_EQ(thing.style, Style::soft_edge);
  EXPECT_FALSE(thing.lit);
  EXPECT_EQ(thing.tint.rgba, vec4(1.0F, 0.0F, 0.0F, 128.0F / 255.0F));
  EXPECT_EQ(thing.place, vec2(1.0F, 2.0F));
  EXPECT_EQ(thing.pull, vec3(0.0F, -9.81F, 0.0F));
  EXPECT_EQ(thing.life, (Range{3.0F, 4.0F}));
  EXPECT_EQ(thing.colors.at(0.5F).rgba, vec4(2.0F, 1.0F, 0.0F, 1.0F));
  EXPECT_FLOAT_EQ(thing.growth.at(0.1F), 2.0F);
  EXPECT_EQ(thing.label, "火 \"a\"");
  EXPECT_EQ(read_thing(R"({"life": 5})").life, (Range{5.0F, 5.0F}));
}

TEST(Json, AFileAsEditorsSaveItReadsLikeACleanOne) {
  EXPECT_EQ(read_thing("\xEF\xBB\xBF// top\r\n{\"$schema\": \"x\", \"$comment\": [1],\r\n"
                       "\t\"size\": /* m */ 3, \"$comment\": \"again\"}\r\n// end"),
            read_thing(R"({"size": 3})"));
}

TEST(Json, SyntaxErrorsNameTheirCauseAndPlace) {
  EXPECT_THAT(refusals_in("{\"size\": 1, // why\n}"),
              ElementsAre("json.trailing-comma at line 2, column 1"));
  EXPECT_THAT(refusals_in(R"({"life": [1,]})"),
              ElementsAre("json.trailing-comma at line 1, column 13"));
  EXPECT_THAT(refusals_in(R"({"size": })"), ElementsAre("json.syntax at line 1, column 10"));
  EXPECT_THAT(refusals_in(R"({"火": ?})"), ElementsAre("json.syntax at line 1, column 7"));
  EXPECT_THAT(refusals_in(R"({"size": 1, "size": 2})"), ElementsAre("json.duplicate-key at size"));
  EXPECT_THAT(refusals_in(" "), ElementsAre(HasSubstr("json.empty")));
  EXPECT_THAT(refusals_in("{\"label\": \"caf\xE9\"}"), ElementsAre(HasSubstr("json.encoding")));
  EXPECT_THAT(refusals_in(std::string("{}\0x", 4)), ElementsAre(HasSubstr("json.encoding")));
  for (const std::string number : {"NaN", "nan", "Infinity", "-Infinity", "1e999"}) {
    EXPECT_THAT(refusals_in("{\"size\": " + number + "}"), ElementsAre(HasSubstr("not-finite")));
  }
}

TEST(Json, Utf16IsNamedWithOrWithoutItsMark) {
  for (const std::string& text :
       {std::string("\xFF\xFE{\0}\0", 6), std::string("{\0}\0", 4), std::string("\0{\0}", 4)}) {
    EXPECT_THAT(faults_in(text).at(0).cause, HasSubstr("UTF-16"));
  }
}

TEST(Json, AllErrorsComeInOneGo) {
  const std::string text =
      R"({"size": -1, "count": 2.5, "style": "sofEdge", "lit": 1, "tint": "red",
    "pull": [1, 2], "life": [1, "x"], "colors": [], "growth": [[1, 0], [0, 1]], "lable": ""})";
  EXPECT_THAT(refusals_in(text),
              UnorderedElementsAre("field.out-of-range at size", "json.wrong-type at count",
                                   "json.unknown-name at style", "json.wrong-type at lit",
                                   "field.color at tint", "json.wrong-type at pull",
                                   "json.wrong-type at life[1]", "field.stops at colors",
                                   "field.stops at growth", "json.unknown-key at lable"));
  EXPECT_EQ(faults_in(text).front().text(),
            "thing.json: size: -1 is negative; use a value from 0 to 100 m");
  EXPECT_THAT(faults_in(text).back().remedy, HasSubstr("\"label\""));
  EXPECT_THAT(refusals_in("[1]"), ElementsAre("json.wrong-type at "));
}

TEST(Json, AFieldThatDoesNothingWarns) {
  Report report;
  Thing thing;
  read_fields(JsonDocument(R"({"softness": 1})", "", report).root(), thing);
  EXPECT_THAT(test::summaries(report.warnings), ElementsAre("field.no-effect at softness"));
  EXPECT_THAT(report.errors, IsEmpty());
}

TEST(Json, LimitsAreExact) {
  const auto nested = [](std::size_t depth) {
    return "{\"$comment\": " + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_THAT(refusals_in(nested(limits::json_depth)), IsEmpty());
  EXPECT_THAT(refusals_in(nested(limits::json_depth + 1)), ElementsAre(HasSubstr("json.too-deep")));
  EXPECT_THAT(refusals_in(std::string(limits::json_bytes + 1, ' ')),
              ElementsAre(HasSubstr("too-large")));
}

TEST(Json, AFloodOfErrorsIsCutShort) {
  std::string text = "{\"size\": 1";
  for (int index = 0; index < 5000; ++index) {
    text += ", \"key" + std::to_string(index) + "\": 0";
  }
  const std::vector<Diagnostic> faults = faults_in(text + "}");
  EXPECT_LT(faults.size(), 500U);
  EXPECT_EQ(faults.back().id, "json.too-many-errors");
}

TEST(Json, FormatsAreChecked) {
  const auto refusal = [](std::string_view text) {
    return test::summaries(test::faults_of([&] {
      Report report;
      const JsonDocument document(text, "", report);
      document.root().expect_format("take", 2);
      document.finish();
    }));
  };
  EXPECT_THAT(refusal(R"({"format": "cantrip.take/1"})"), IsEmpty());
  EXPECT_THAT(refusal(R"({"format": "cantrip.take/3"})"),
              ElementsAre("json.newer-format at format"));
  EXPECT_THAT(refusal(R"({"format": "cantrip.preset/1"})"), ElementsAre("json.format at format"));
  EXPECT_THAT(refusal(R"({"format": "cantrip.take/"})"), ElementsAre("json.format at format"));
  EXPECT_THAT(refusal("{}"), ElementsAre("json.format at "));
}

TEST(Json, EveryTruncationIsRefusedAsOne) {
  for (std::size_t length = 1; length < full_thing.size(); ++length) {
    EXPECT_THAT(refusals_in(std::string(full_thing.substr(0, length))),
                ElementsAre(HasSubstr("json.truncated")))
        << length;
  }
}

TEST(Json, ADamagedFileIsRefusedOrGivesLegalValues) {
  EXPECT_TRUE(rc::check([] {
    std::string text(full_thing);
    const auto anywhere = rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
    text[*anywhere] = *rc::gen::oneOf(rc::gen::arbitrary<char>(), rc::gen::elementOf(text));
    Thing thing;
    for (const Diagnostic& fault : test::faults_of([&] { thing = read_thing(text); })) {
      RC_ASSERT(fault.file == "thing.json" && !fault.cause.empty() && !fault.remedy.empty());
    }
    for (const Field& field : schema_of<Thing>().fields()) {
      RC_ASSERT(!fault_in(get_field(&thing, field), field));
    }
  }));
}

TEST(Json, AnyLegalValuesSurviveWritingAndReading) {
  EXPECT_TRUE(rc::check([] {
    Thing thing = read_thing(full_thing);
    for (const Field& field : schema_of<Thing>().fields()) {
      Value value = get_field(&thing, field);
      for (float& number : components(value)) {
        number = static_cast<float>(*rc::gen::inRange(-50, 400)) / 299.0F;
      }
      make_legal(value, field);
      set_field(&thing, field, value);
    }
    RC_ASSERT(read_thing(written(thing)) == thing);
  }));
}

TEST(Json, AColourIsWrittenAsHexOnlyWhereThatLosesNothing) {
  EXPECT_THAT(written(read_thing(full_thing)),
              HasSubstr(R"("colors": ["#000000", [2, 1, 0, 1], "#ffffff"])"));
}

TEST(JsonWriter, EscapesTextAndLaysOutToADepth) {
  JsonWriter out(1);
  out.begin_object().member("a\"", "line\n\xFF").key("b").begin_array();
  out.value(0.1F).value(infinity).value(7).begin_object().end_object().end_array().end_object();
  EXPECT_EQ(out.text(), "{\n  \"a\\\"\": \"line\\n\uFFFD\",\n  \"b\": [0.1, null, 7, {}]\n}");
}

class Parameters : public testing::Test {
 protected:
  Parameters() { add_parameters(table, "t", thing); }

  void set(std::string_view path, std::string_view text) {
    const Parameter& parameter = find_parameter(table, path);
    parameter.set(parameter.parse(text));
  }

 public:
  Thing thing;
  std::vector<Parameter> table;
};

TEST_F(Parameters, TakeValuesAsTheyAreTyped) {
  set("t.size", " +.5");
  set("t.count", "6");
  set("t.style", "softedge");
  set("t.lit", "Off");
  set("t.tint", "#ff0000");
  set("t.place", "[1,2]");
  set("t.pull", "1, 2,3");
  set("t.life", "7");
  set("t.colors", "[0,#000000],[0.25,#ffffff]");
  set("t.growth", "1,0");
  set("t.label", "a, \"b\"");
  EXPECT_EQ(thing, read_thing(R"({"size": 0.5, "count": 6, "style": "softEdge", "lit": false,
    "tint": [1, 0, 0], "place": [1, 2], "pull": [1, 2, 3], "life": [7, 7], "growth": [1, 0],
    "colors": [[0, "#000000"], [0.25, "#ffffff"]], "label": "a, \"b\""})"));
}

TEST_F(Parameters, RefuseBadValuesAndKeepTheOldOnes) {
  for (const char* text : {"-1", "101", "nan", "inf", "1e999", "1e39", "", "1,5", "2m", "[", "{"}) {
    EXPECT_EQ(test::faults_of([&] { set("t.size", text); }).at(0).place, "t.size") << text;
  }
  EXPECT_THROW(set("t.count", "1e12"), Error);
  EXPECT_THROW(table.front().set(Value(std::nanf(""))), Error);
  EXPECT_THROW(table.front().set(Value(true)), Error);
  EXPECT_THAT(test::faults_of([&] { set("t.sise", "1"); }).at(0).remedy, HasSubstr("\"t.size\""));
  EXPECT_EQ(thing, Thing{});
}

TEST_F(Parameters, ApplyOnlyWhileTheirConditionHolds) {
  EXPECT_FALSE(find_parameter(table, "t.softness").applies());
  set("t.style", "softEdge");
  EXPECT_TRUE(find_parameter(table, "t.softness").applies());
}

TEST_F(Parameters, AreListedWithTheirDeclaration) {
  JsonWriter out;
  write_parameter(out, table.front());
  EXPECT_EQ(out.text(), R"({"path": "t.size", "type": "float", "value": 1, "min": 0, "max": 100, )"
                        R"("slider": [0, 5], "unit": "m", "help": "How big", "group": "Shape"})");
}

TEST(Schemas, RefuseADefaultOutsideItsRange) {
  const Fields declared{field(&Thing::size, "size", "How big").range(2, 3)};
  EXPECT_THROW(Schema(declared, &defaults_of<Thing>(), sizeof(Thing)), Error);
}

TEST(Values, WidenToTheDecimalThatWasWritten) {
  EXPECT_EQ(as_written(0.1F), 0.1);
  EXPECT_EQ(as_written(1234.567F), 1234.567);
}

}  // namespace
}  // namespace cantrip
