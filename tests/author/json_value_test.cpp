#include "schema/json_value.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace cantrip {
namespace {

using ::testing::ElementsAre;

TEST(JsonValue, KeepsTheOrderOfKeysAndEveryKindOfComment) {
  const std::string typed =
      "\xEF\xBB\xBF// top\r\n{ \"z\": 1.50, // why\r\n /* two\r\n lines */ \"a\": [1, \"//\\\"\"],"
      "\"$comment\": \"kept\"\n// last\n}";
  EXPECT_EQ(JsonValue::parse(typed).file_text(), R"(// top
// why
// last
{
  "z": 1.5,
  // two
  // lines
  "a": [1, "//\""],
  "$comment": "kept"
}
)");
}

TEST(JsonValue, ReplacingOrErasingAValueKeepsItsComments) {
  JsonValue value = JsonValue::parse(R"({
    "size": { "$comment": "grows", "keys": [[0, 1]] },
    "rate": 5 // busy
  })");
  value.set("size", JsonValue::parse(R"({"keys": [[0, 2]]})"));
  EXPECT_EQ(value.find("size")->text_of("$comment"), "grows");
  value.set("size", JsonValue::of_number(3));
  EXPECT_THAT(value.find("size")->notes, ElementsAre("grows"));
  value.erase("rate");
  EXPECT_THAT(value.notes, ElementsAre("busy"));
}

JsonValue any_json(int depth) {
  const auto any_words = [] {
    return *rc::gen::element<std::string>("a", "x // y", "\"/* é", "}],", "back\\", "*/ 1");
  };
  JsonValue value{.kind = static_cast<JsonKind>(*rc::gen::inRange(0, depth > 0 ? 6 : 4))};
  if (value.kind == JsonKind::boolean || value.is_number()) {
    value.number = value.is_number() ? *rc::gen::inRange(-999, 999) / 7.0 : 1.0;
  } else if (value.is_string()) {
    value.text = any_words();
  }
  const int children = value.is_array() || value.is_object() ? *rc::gen::inRange(0, 5) : 0;
  for (int index = 0; index < children; ++index) {
    value.children.push_back(any_json(depth - 1));
    value.children.back().key = value.is_object() ? any_words() + std::to_string(index) : "";
  }
  if (*rc::gen::inRange(0, 4) == 0) {
    value.notes.push_back(any_words());
  }
  return value;
}

TEST(JsonValue, ReadsBackWhatItWrites) {
  EXPECT_TRUE(rc::check([] {
    const JsonValue value = any_json(3);
    RC_ASSERT(JsonValue::parse(value.file_text()) == value);
  }));
}

}  // namespace
}  // namespace cantrip
