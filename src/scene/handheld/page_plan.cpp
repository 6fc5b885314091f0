#include "scene/handheld/page_plan.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "gui/icons.hpp"

namespace cantrip {

Fields fields(Tag<PagePlan>) {
  return {field(&PagePlan::title, "title", "At its top, and on the row that opens it")};
}

namespace {

constexpr std::array<std::string_view, 8> cell_type_names{"label",  "text",   "nav",    "tool",
                                                          "switch", "slider", "picker", "action"};

constexpr std::string_view nav_schema = R"({"type": "object", "additionalProperties": false,
  "properties": {"section": {"type": "string"}, "sub": {"type": "string"},
                 "icon": {"type": "string"}}})";

constexpr std::string_view sections_schema = R"({"type": "array", "items": {
  "type": "object", "additionalProperties": false, "required": ["cells"], "properties": {
    "header": {"type": "string"}, "footer": {"type": "string"},
    "cells": {"type": "array", "items": {
      "type": "object", "additionalProperties": false, "required": ["type"], "properties": {
        "type": {"enum": ["label", "text", "nav", "tool", "switch", "slider", "picker", "action"]},
        "title": {"type": "string"}, "sub": {"type": "string"}, "icon": {"type": "string"},
        "value": {}, "text": {"type": "string"}, "expr": {"type": "string"},
        "page": {"type": "string"}, "param": {"type": "string"}, "view": {"type": "string"},
        "event": {"type": "string"}, "min": {"type": "number"}, "max": {"type": "number"},
        "tool": {"type": "string"}, "reset": {"type": "boolean"},
        "step": {"type": "number"}, "options": {"type": "array", "minItems": 1}}}}}}})";

std::string read_words(const JsonNode& node) {
  return node.is_number() ? node.dump() : node.string().value_or("");
}

std::optional<Phrase> keep_json(const JsonNode& node) {
  return node ? std::optional(Phrase{node.dump(), {node.file(), node.path()}}) : std::nullopt;
}

/// An icon's name, or a monogram of one or two characters.
std::string read_icon(const JsonNode& node) {
  std::string name = node.string().value_or("");
  const auto starts_character = [](char byte) {
    return (static_cast<uint>(byte) & 0xc0U) != 0x80U;
  };
  if (std::ranges::count_if(name, starts_character) <= 2 || gui::find_icon(name) != nullptr) {
    return name;
  }
  node.warn("handheld.unknown-icon",
            fmt::format("there is no icon '{}', so the row has that of a page", name),
            suggest_name(name, gui::icon_names()));
  return "page";
}

PickerOption read_option(const JsonNode& node) {
  if (node.is_object()) {
    return {read_words(node.require("title")), keep_json(node.require("value")).value_or(Phrase{})};
  }
  return {node.is_string() ? *node.string() : node.dump(), *keep_json(node)};
}

void read_readout(const EntityNode& entity, const JsonNode& node, CellPlan& cell) {
  const JsonNode plain = cell.type == CellType::text && node["text"] ? node["text"] : node["value"];
  cell.text = read_words(plain);
  cell.expr = entity.phrase(node["expr"]);
  if (plain && node["expr"]) {
    node.error("handheld.value-and-expr", fmt::format("holds both {} and expr", plain.key()),
               "keep one: an expr may have plain words round its braces");
  }
}

void read_slider(const EntityNode& entity, const JsonNode& node, CellPlan& cell) {
  cell.min = node["min"].number(-largest_field_value, largest_field_value);
  cell.max = node["max"].number(-largest_field_value, largest_field_value);
  cell.step = node["step"].number(1e-9, largest_field_value);
  cell.expr = entity.phrase(node["expr"]);
}

void read_action_cell(const EntityNode& entity, const JsonNode& node, CellPlan& cell) {
  cell.view = entity.phrase(node["view"]);
  cell.event = node["event"].string().value_or("");
  cell.parameter = entity.phrase(node["param"]);
  cell.resets = node["reset"].boolean().value_or(false);
  if (node["param"]) {
    cell.value = keep_json(node.require("value"));
  } else if (!node["view"] && cell.event.empty() && !cell.resets) {
    node.error("handheld.idle-action", "the action does nothing",
               "give it a view, an event, a reset, or a param and a value");
  }
}

CellPlan read_cell(const EntityNode& entity, const JsonNode& node) {
  const std::optional<std::size_t> type = node.require("type").choice(cell_type_names);
  if (!type) {
    node.ignore_other_keys();
    return {};
  }
  CellPlan cell{.type = static_cast<CellType>(*type), .source = {node.file(), node.path()}};
  cell.title = read_words(cell.type > CellType::tool ? node.require("title") : node["title"]);
  cell.sub = read_words(node["sub"]);
  cell.icon = cell.type != CellType::text ? read_icon(node["icon"]) : "";
  if (cell.type <= CellType::text) {
    read_readout(entity, node, cell);
  } else if (cell.type == CellType::nav) {
    cell.page = entity.phrase(node.require("page"));
    cell.expr = entity.phrase(node["expr"]);
  } else if (cell.type == CellType::tool) {
    cell.tool = entity.phrase(node["tool"]);
  } else if (cell.type == CellType::action) {
    read_action_cell(entity, node, cell);
  } else {
    cell.parameter = entity.phrase(node.require("param"));
  }
  if (cell.type == CellType::slider) {
    read_slider(entity, node, cell);
  } else if (cell.type == CellType::picker) {
    std::ranges::transform(node["options"].items(), std::back_inserter(cell.options), read_option);
  }
  return cell;
}

void read_page_keys(const EntityNode& node, PagePlan& page) {
  if (const JsonNode nav = node["nav"]) {
    page.nav = {read_words(nav["section"]), read_words(nav["sub"]), read_icon(nav["icon"])};
  }
  for (const JsonNode& listed : node["sections"].items()) {
    SectionPlan& section = page.sections.emplace_back();
    section.header = read_words(listed["header"]);
    section.footer = read_words(listed["footer"]);
    for (const JsonNode& cell : listed.require("cells").items()) {
      section.cells.push_back(read_cell(node, cell));
    }
  }
}

}  // namespace

EntityType page_type() {
  return entity_type<PagePlan>(
      {.name = "handheld.page",
       .help = "A page of readouts and controls, for the handheld or a sign",
       .example = R"({"type": "handheld.page", "id": "notes", "title": "Notes", "sections": [)"
                  R"({"cells": [{"type": "label", "title": "Time", "expr": "{time|1} s"}]}]})",
       .keys = {{"nav", "Its row on the root page: {section, sub, icon}", nav_schema},
                {"sections", "Its cards: [{header, footer, cells}]", sections_schema}},
       .takes_world = true},
      read_page_keys);
}

}  // namespace cantrip
