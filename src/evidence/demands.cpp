#include "evidence/demands.hpp"

#include <fmt/core.h>

#include "author/field_schema.hpp"

namespace cantrip {
namespace {

/// A number that a brief may leave out, which no Field can be. It gives the reader and the schema.
struct DemandKey {
  std::string_view name;
  double min;
  double max;
  std::string_view help;

  std::optional<double> number(const JsonNode& object) const {
    return object[name].number(min, max);
  }

  std::optional<uint> count(const JsonNode& object) const {
    const auto read = object[name].integer(std::llround(min), std::llround(max));
    return read ? std::optional(static_cast<uint>(*read)) : std::nullopt;
  }

  SchemaMember schema(std::string_view type = "number") const {
    return {std::string(name), described(help, number_schema(type, min, max))};
  }
};

constexpr double longest_budget_ms = 1e6;
constexpr std::size_t most_clear_regions = 16;
constexpr int smallest_capture_side = 32;
constexpr int largest_capture_side = 3840;

constexpr DemandKey view_distance_key{"viewDistance", 0.5, 1000,
                                      "Metres from the camera to the effect"};
constexpr DemandKey coverage_key{"maxCoverage", 0, 1,
                                 "The largest share of the screen that it may cover"};
constexpr DemandKey region_coverage_key{"maxCoverage", 0, 1,
                                        "The largest share of the region that it may cover (0)"};
constexpr DemandKey concurrency_key{"concurrency", 1, 256, "How many play at once in the peak"};
constexpr DemandKey contrast_key{"minContrast", 1, 21,
                                 "The lowest contrast ratio that an indicator may have"};
constexpr DemandKey loading_key{"loading", 0, longest_budget_ms, "Milliseconds to load it"};
constexpr DemandKey cpu_key{"cpu", 0, longest_budget_ms, "Milliseconds of CPU time in a frame"};
constexpr DemandKey software_key{"software", 0, longest_budget_ms,
                                 "Milliseconds to draw a frame on a software device"};
constexpr DemandKey gpu_key{"gpu", 0, longest_budget_ms, "Milliseconds to draw a frame on a GPU"};
constexpr DemandKey fps_key{"fps", 1, 60, "Frames a second of the playback"};
constexpr DemandKey seconds_key{
    "seconds", 0.1, longest_capture,
    "The longest playback, and how much of an endless effect is checked"};

ClearRegion read_clear_region(const JsonNode& node) {
  constexpr double rounding = 1e-9;
  ClearRegion region{.name = node.require("name").string().value_or(""),
                     .max_coverage = region_coverage_key.number(node).value_or(0.0)};
  if (std::ranges::any_of(region.name, [](unsigned char letter) { return letter < ' '; })) {
    node["name"].error("brief.bad-region-name", "has a line break or another control character",
                       "give a name of one line");
  }
  const JsonNode rect = node.require("rect");
  if (const auto numbers = rect.numbers(4)) {
    region.corner = {numbers->at(0), numbers->at(1)};
    region.size = {numbers->at(2), numbers->at(3)};
  }
  const dvec2 far = region.corner + region.size;
  if (std::min(region.corner.x, region.corner.y) < 0.0 ||
      std::min(region.size.x, region.size.y) <= 0.0 || std::max(far.x, far.y) > 1.0 + rounding) {
    rect.error("brief.bad-region", "is empty, or is not all on the screen",
               "give [x, y, width, height] as shares of the screen, from 0 to 1");
  }
  return region;
}

std::vector<ClearRegion> read_clear_regions(const JsonNode& list) {
  const std::vector<JsonNode> items = list.items();
  std::vector<ClearRegion> regions;
  if (items.size() > most_clear_regions) {
    list.error("brief.too-many-regions",
               fmt::format("has {} regions, and the limit is {}", items.size(), most_clear_regions),
               "join some");
  } else {
    std::ranges::transform(items, std::back_inserter(regions), read_clear_region);
  }
  return regions;
}

FrameBudget read_frame_budget(const JsonNode& node) {
  return {cpu_key.number(node), software_key.number(node), gpu_key.number(node)};
}

std::optional<uvec2> read_capture_size(const JsonNode& node) {
  const std::vector<JsonNode> sides = node.items();
  if (sides.size() != 2) {
    if (node.is_array()) {
      node.expected("a width and a height");
    }
    return std::nullopt;
  }
  const auto width = sides[0].integer(smallest_capture_side, largest_capture_side);
  const auto height = sides[1].integer(smallest_capture_side, largest_capture_side);
  return width && height ? std::optional(uvec2(*width, *height)) : std::nullopt;
}

CaptureWishes read_capture_wishes(const JsonNode& node) {
  CaptureWishes wishes{.size = read_capture_size(node["size"]),
                       .fps = fps_key.count(node),
                       .seconds = seconds_key.number(node)};
  if (const auto quality = node["quality"].choice(capture_quality_names)) {
    wishes.quality = static_cast<Quality>(*quality);
  }
  return wishes;
}

std::vector<FlashStandard> read_flash_standards(const JsonNode& list) {
  const std::vector<JsonNode> items = list.items();
  if (list.is_array() && items.empty()) {
    list.error("brief.no-flash-standard", "is empty, and flashes are always screened for",
               "name a standard, or leave the key out");
  }
  std::vector<FlashStandard> standards;
  for (const JsonNode& item : items) {
    const auto standard = static_cast<FlashStandard>(item.choice(flash_standard_names).value_or(0));
    if (std::ranges::count(standards, standard) == 0) {
      standards.push_back(standard);
    }
  }
  return standards;
}

SchemaMember clear_regions_schema() {
  const JsonValue rect = list_schema(number_schema("number", 0, 1), 4, 4);
  const JsonValue region = object_schema(
      {{"name", described("What is there", schema_of_type("string"))},
       {"rect", described("x, y, width and height, in shares of the screen from top left", rect)},
       region_coverage_key.schema()},
      {"name", "rect"});
  return {"keepClear", described("Parts of the screen that it should leave alone",
                                 list_schema(region, 0, most_clear_regions))};
}

SchemaMember time_budgets_schema() {
  const JsonValue frame =
      object_schema({cpu_key.schema(), software_key.schema(), gpu_key.schema()});
  return {"timeBudgets",
          described("Limits on the medians of the times that are measured",
                    object_schema({loading_key.schema(),
                                   {"steady", described("With one playing", frame)},
                                   {"peak", described("With 'concurrency' playing", frame)}}))};
}

SchemaMember capture_wishes_schema() {
  const JsonValue side = number_schema("integer", smallest_capture_side, largest_capture_side);
  return {"capture",
          described("How the evidence is drawn. What is left out suits the device",
                    object_schema({{"size", described("In pixels", list_schema(side, 2, 2))},
                                   fps_key.schema("integer"),
                                   {"quality", choice_schema(capture_quality_names)},
                                   seconds_key.schema()}))};
}

}  // namespace

Demands read_demands(const JsonNode& brief) {
  const JsonNode times = brief["timeBudgets"];
  Demands demands{.view_distance = view_distance_key.number(brief),
                  .keep_clear = read_clear_regions(brief["keepClear"]),
                  .max_coverage = coverage_key.number(brief),
                  .device_class = static_cast<DeviceClass>(
                      brief["deviceClass"].choice(device_class_names).value_or(0)),
                  .time_budgets = {loading_key.number(times), read_frame_budget(times["steady"]),
                                   read_frame_budget(times["peak"])},
                  .concurrency = concurrency_key.count(brief),
                  .budget = read_budget(brief["budget"]),
                  .is_flash_safe = brief["flashSafe"].boolean().value_or(false),
                  .min_contrast = contrast_key.number(brief),
                  .capture = read_capture_wishes(brief["capture"])};
  if (const JsonNode standards = brief["flashStandards"]) {
    demands.flash_standards = read_flash_standards(standards);
  }
  for (const JsonNode& item : brief["variants"].items()) {
    if (const std::optional<std::size_t> index = item.choice(variant_names)) {
      demands.variants = demands.variants.with(all_variants.at(*index));
    }
  }
  return demands;
}

JsonValue demands_schema() {
  return object_of(
      {view_distance_key.schema(),
       clear_regions_schema(),
       coverage_key.schema(),
       {"deviceClass", described("The kind of device that the evidence must be captured on",
                                 choice_schema(device_class_names))},
       time_budgets_schema(),
       concurrency_key.schema("integer"),
       {"budget", described("Limits on its cost, beside those of its own file", budget_schema())},
       {"flashStandards", described("What it is screened under (wcag)",
                                    list_schema(choice_schema(flash_standard_names), 1))},
       {"flashSafe", described("Whether it must pass without its reducedFlash variant too",
                               schema_of_type("boolean"))},
       contrast_key.schema(),
       {"variants", described("The accessible variants that it must define",
                              list_schema(choice_schema(variant_names)))},
       capture_wishes_schema()});
}

}  // namespace cantrip
