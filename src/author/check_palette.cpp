#include "author/check_palette.hpp"

#include <set>

#include <fmt/core.h>

#include "author/starters.hpp"
#include "scene/library.hpp"

namespace cantrip {
namespace {

/// Moves a fault from the effect that held a layer to the layer's place in its palette.
Diagnostic placed_in_palette(Diagnostic fault, const JsonNode& layer) {
  constexpr std::string_view only_layer = "layers[0]";
  const bool is_inside = fault.place.starts_with(only_layer);
  fault.place = layer.path() + (is_inside ? fault.place.substr(only_layer.size()) : "");
  return fault;
}

void check_starter_layer(const JsonNode& layer, Report& report) {
  const std::string effect = fmt::format(
      R"({{"format": "cantrip.effect/1", "id": "starter", "cast": {{}}, "layers": [{}]}})",
      layer.dump());
  Report found;
  try {
    read_scene_effect(JsonDocument(effect, layer.file(), found));
  } catch (const Error& error) {
    for (const Diagnostic& fault : error.diagnostics()) {
      report.error(placed_in_palette(fault, layer));
    }
  }
  for (const Diagnostic& fault : found.warnings) {
    report.warn(placed_in_palette(fault, layer));
  }
}

}  // namespace

void check_palette(const JsonDocument& document) {
  read_palette(document);
  std::set<std::string> titles;
  for (const JsonNode& entry : document.root()["starters"].items()) {
    if (!titles.insert(*entry["title"].string()).second) {
      entry["title"].error("palette.repeated-title", "another starter has this title",
                           "give each its own");
    }
    check_starter_layer(entry["layer"], document.report());
  }
  document.finish();
}

}  // namespace cantrip
