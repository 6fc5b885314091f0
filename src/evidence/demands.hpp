// The part of a brief that a machine can check (docs/evidence.md).
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "flash/analyser.hpp"
#include "fx/budget.hpp"
#include "fx/variants.hpp"
#include "render/quality.hpp"
#include "schema/json.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

enum class DeviceClass { any, software, integrated, discrete };
inline constexpr std::array<std::string_view, 4> device_class_names{"any", "software", "integrated",
                                                                    "discrete"};

/// In the order of Quality.
inline constexpr std::array<std::string_view, 4> capture_quality_names{"low", "medium", "high",
                                                                       "ultra"};

/// The most seconds of a subject that are ever drawn.
inline constexpr double longest_capture = 60.0;

/// A part of the screen that the effect should leave alone.
struct ClearRegion {
  std::string name;
  dvec2 corner{0.0};  ///< In shares of the screen, from its top left.
  dvec2 size{1.0};
  double max_coverage = 0.0;  ///< As a share of the region.
};

/// Milliseconds for one frame.
struct FrameBudget {
  std::optional<double> cpu;
  std::optional<double> software;
  std::optional<double> gpu;
};

struct TimeBudgets {
  std::optional<double> loading;
  FrameBudget steady;
  FrameBudget peak;
};

/// What is left out is chosen to suit the device.
struct CaptureWishes {
  std::optional<uvec2> size;
  std::optional<uint> fps;
  std::optional<Quality> quality;
  std::optional<double> seconds;
};

struct Demands {
  std::optional<double> view_distance;
  std::vector<ClearRegion> keep_clear;
  std::optional<double> max_coverage;
  DeviceClass device_class = DeviceClass::any;
  TimeBudgets time_budgets;
  std::optional<uint> concurrency;
  Budget budget;
  std::vector<FlashStandard> flash_standards{FlashStandard::wcag};
  bool is_flash_safe = false;  ///< Whether it must pass in every variant, and with none.
  std::optional<double> min_contrast;
  Variants variants;
  CaptureWishes capture;
};

/// Reads its own keys of a brief's root, and leaves the rest.
Demands read_demands(const JsonNode& brief);

/// The JSON Schema of each of those keys, as the members of an object.
JsonValue demands_schema();

}  // namespace cantrip
