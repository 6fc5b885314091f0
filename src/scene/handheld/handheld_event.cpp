#include "scene/handheld/handheld_event.hpp"

#include <array>

#include "schema/field.hpp"
#include "schema/json_writer.hpp"

namespace cantrip {
namespace {

/// In the order of HandheldEvent::Kind. The first few stand alone, and the rest name a row.
constexpr std::array<std::string_view, 7> handheld_verbs{"show", "hide",  "back",  "home",
                                                         "tap",  "slide", "reveal"};
constexpr std::size_t bare_verb_count = 4;

}  // namespace

HandheldEvent read_handheld_event(const JsonNode& node) {
  using Kind = HandheldEvent::Kind;
  if (node.is_boolean()) {
    return {*node.boolean() ? Kind::show : Kind::hide};
  }
  if (node.is_string()) {
    const auto bare_verbs = std::span(handheld_verbs).first(bare_verb_count);
    return {static_cast<Kind>(node.choice(bare_verbs).value_or(0))};
  }
  if (!node.is_object()) {
    node.expected(R"("show", "hide", "back", "home" or an object such as {"tap": "View"})");
    return {};
  }

  HandheldEvent event;
  int verbs = 0;
  for (std::size_t verb = bare_verb_count; verb < handheld_verbs.size(); ++verb) {
    if (const JsonNode title = node[handheld_verbs[verb]]) {
      event.kind = static_cast<Kind>(verb);
      event.row.title = title.string().value_or("");
      ++verbs;
    }
  }
  if (verbs != 1) {
    node.error("handheld.one-verb", "must hold exactly one of tap, slide and reveal",
               R"(write it as {"tap": "View"}, with an event for each thing that is done)");
  }
  event.row.section = node["in"].string().value_or("");
  event.row.nth = static_cast<int>(node["nth"].integer(1, 1'000'000).value_or(1));
  if (event.kind == Kind::slide) {
    event.value =
        node.require("value").number(-largest_field_value, largest_field_value).value_or(0.0);
  }
  return event;
}

std::string write_handheld_event(Ticks time, const HandheldEvent& event) {
  const auto verb = static_cast<std::size_t>(event.kind);
  JsonWriter out;
  out.begin_object().member("t", to_seconds(time)).key("handheld");
  if (verb < bare_verb_count) {
    return out.value(handheld_verbs[verb]).end_object().text();
  }
  out.begin_object().member(handheld_verbs[verb], event.row.title);
  if (!event.row.section.empty()) {
    out.member("in", event.row.section);
  }
  if (event.row.nth > 1) {
    out.member("nth", event.row.nth);
  }
  if (event.kind == HandheldEvent::Kind::slide) {
    out.member("value", event.value);
  }
  return out.end_object().end_object().text();
}

std::string_view handheld_event_schema() {
  return R"({"anyOf": [
    {"type": "boolean", "description": "Takes it out, or puts it away"},
    {"enum": ["show", "hide", "back", "home"]},
    {"type": "object", "additionalProperties": false,
     "properties": {
       "tap": {"type": "string", "description": "The title of a row of the open page"},
       "slide": {"type": "string", "description": "The title of a slider"},
       "reveal": {"type": "string", "description": "The title of a row to scroll to"},
       "value": {"type": "number", "description": "What the slider is set to"},
       "in": {"type": "string", "description": "The header of the row's section"},
       "nth": {"type": "integer", "minimum": 1, "description": "Which of the rows that match"}},
     "oneOf": [{"required": ["tap"]}, {"required": ["slide", "value"]}, {"required": ["reveal"]}]}
  ]})";
}

}  // namespace cantrip
