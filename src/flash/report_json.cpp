#include "flash/report_json.hpp"

#include <cmath>

namespace cantrip {
namespace {

double to_six_places(double value) {
  return std::round(value * 1e6) / 1e6;
}

void write_pair(JsonWriter& out, std::string_view name, uvec2 pair) {
  out.key(name).begin_array().value(pair.x).value(pair.y).end_array();
}

void write_failure(JsonWriter& out, const FlashFailure& failure) {
  out.begin_object()
      .member("kind", flash_kind_names[static_cast<std::size_t>(failure.kind)])
      .member("from", to_six_places(failure.from))
      .member("to", to_six_places(failure.to))
      .member("flashes", failure.flashes)
      .member("area", to_six_places(failure.area));
  out.key("region")
      .begin_object()
      .member("x", failure.region.corner.x)
      .member("y", failure.region.corner.y)
      .member("width", failure.region.size.x)
      .member("height", failure.region.size.y)
      .end_object();
  out.end_object();
}

}  // namespace

void write_flash_report(JsonWriter& out, const FlashReport& report) {
  out.begin_object()
      .member("pass", report.passed())
      .member("standard", flash_standard_names[static_cast<std::size_t>(report.standard)])
      .member("frames", report.samples.size())
      .member("fps", to_six_places(report.fps))
      .member("seconds", to_six_places(report.seconds()));
  write_pair(out, "size", report.size);
  write_pair(out, "field", flash_field(report.standard, report.size));
  out.key("worst").begin_object();
  for (std::size_t kind = 0; kind < report.worst.size(); ++kind) {
    const FlashRisk& worst = report.worst[kind];
    out.key(flash_kind_names[kind])
        .begin_object()
        .member("risk", worst.risk)
        .member("time", to_six_places(worst.time))
        .member("flashes", worst.flashes)
        .member("area", to_six_places(worst.area))
        .end_object();
  }
  out.end_object().key("failures").begin_array();
  for (const FlashFailure& failure : report.failures) {
    write_failure(out, failure);
  }
  out.end_array().end_object();
}

}  // namespace cantrip
