#include "flash/plot.hpp"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "flash/canvas.hpp"

namespace cantrip {
namespace {

/// The editor's colours.
namespace plot_ink {
constexpr uint paper = 0x090c12;
constexpr uint card = 0x11161f;
constexpr uint veil = 0xc8d8ff;
constexpr uint text = 0xf0f3f9;
constexpr uint label = 0xb9c1d0;
constexpr uint muted = 0x8690a3;
constexpr uint accent = 0xffa657;
}  // namespace plot_ink

constexpr uvec2 plot_size{1280, 720};
constexpr float plot_margin = 32.0F;
constexpr float card_gap = 12.0F;
constexpr float card_padding = 18.0F;
constexpr float cards_top = 108.0F;
constexpr vec2 chart_card{852.0F, 180.0F};
constexpr vec2 side_card{352.0F, 276.0F};
constexpr uint small_type = 13;
constexpr uint body_type = 15;
constexpr uint title_type = 28;

constexpr std::array<std::string_view, 2> flash_kind_titles{"General flashes", "Red flashes"};

/// Draws a card with its heading, and returns the room that is left in it.
PlotBox draw_card(PlotCanvas& canvas, PlotBox box, std::string_view title, std::string_view aside) {
  constexpr float heading = 48.0F;
  canvas.fill_rounded(box, 12.0F, plot_ink::card);
  const float middle = box.corner.y + heading / 2.0F;
  canvas.write(title, {box.corner.x + card_padding, middle}, body_type, plot_ink::text);
  canvas.write(aside, {box.end().x - card_padding, middle}, small_type, plot_ink::muted, 1.0F);
  return {box.corner + vec2(card_padding, heading),
          box.size - vec2(2.0F * card_padding, heading + card_padding)};
}

/// 1, 2 or 5 times a power of ten, which divides `span` into `most` parts or fewer.
double round_step(double span, double most) {
  const double power = std::pow(10.0, std::floor(std::log10(span / most)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (span / (power * factor) <= most) {
      return power * factor;
    }
  }
  return power * 10.0;
}

/// One quantity against time, from 0 to `top`.
class TimeChart {
 public:
  TimeChart(PlotCanvas& canvas, const FlashReport& report, PlotBox room, float top)
      : canvas_(canvas),
        report_(report),
        box_{room.corner + vec2(40.0F, 0.0F), room.size - vec2(40.0F, 12.0F)},
        start_(report.samples.empty() ? 0.0 : report.samples.front().time),
        seconds_(report.samples.empty() ? 1.0 : report.seconds()),
        top_(top) {
    const double step = round_step(seconds_, 10.0);
    const double first = std::ceil(start_ / step) * step;
    for (int tick = 0; first + tick * step <= start_ + seconds_ * 0.985; ++tick) {
      const double time = first + tick * step;
      const float x = std::round(x_of(time));
      canvas_.fill({{x, box_.corner.y}, {1.0F, box_.size.y}}, plot_ink::veil, 0.05F);
      canvas_.write(fmt::format("{:g} s", time), {x, box_.end().y + 14.0F}, small_type - 1,
                    plot_ink::muted, 0.5F);
    }
    draw_level(0.0F, "0", 0.16F);
  }

  void draw_level(float value, std::string_view label, float opacity) {
    const float y = std::round(y_of(value));
    canvas_.fill({{box_.corner.x, y}, {box_.size.x, 1.0F}}, plot_ink::veil, opacity);
    canvas_.write(label, {box_.corner.x - 10.0F, y}, small_type - 1, plot_ink::muted, 1.0F);
  }

  void draw_span(const FlashFailure& failure) {
    const float left = x_of(failure.from);
    const float width = std::max(x_of(failure.to) - left, 2.0F);
    canvas_.fill({{left, box_.corner.y}, {width, box_.size.y}}, plot_ink::accent, 0.10F);
    canvas_.fill({{left, box_.corner.y - 2.0F}, {width, 2.0F}}, plot_ink::accent);
  }

  /// Each column of pixels spans all the values that fall in it, so no peak is lost in a long clip.
  /// What is above `limit` takes the accent.
  void draw_trace(const std::function<float(const FlashSample&)>& value_of, float limit) {
    const std::vector<FlashSample>& samples = report_.samples;
    if (samples.empty()) {
      return;
    }
    constexpr float half_stroke = 0.75F;
    std::size_t next = 0;
    float held = value_of(samples.front());
    for (int column = 0; column < static_cast<int>(box_.size.x); ++column) {
      const float x = box_.corner.x + static_cast<float>(column);
      float low = held;
      float high = held;
      for (; next < samples.size() && x_of(samples[next].time) <= x + 1.0F; ++next) {
        held = value_of(samples[next]);
        low = std::min(low, held);
        high = std::max(high, held);
      }
      const auto draw = [&](float from, float to, float reach, uint color, float opacity) {
        canvas_.fill({{x, y_of(to) - reach}, {1.0F, y_of(from) - y_of(to) + 2.0F * reach}}, color,
                     opacity);
      };
      draw(0.0F, std::min(high, limit), 0.0F, plot_ink::veil, 0.07F);
      if (low <= limit) {
        // Upright strokes are dimmer, so that a strobe does not plot as harsh stripes.
        const bool is_upright = y_of(low) - y_of(high) > 4.0F;
        draw(low, std::min(high, limit), half_stroke, plot_ink::label, is_upright ? 0.55F : 1.0F);
      }
      if (high > limit) {
        draw(limit, high, 0.0F, plot_ink::accent, 0.35F);
        draw(std::max(low, limit), high, half_stroke, plot_ink::accent, 1.0F);
      }
    }
  }

 private:
  float x_of(double time) const {
    return box_.corner.x +
           box_.size.x * static_cast<float>(std::min((time - start_) / seconds_, 1.0));
  }

  float y_of(float value) const { return box_.end().y - box_.size.y * value / top_; }

  PlotCanvas& canvas_;
  const FlashReport& report_;
  PlotBox box_;
  double start_;
  double seconds_;
  float top_;
};

PlotBox chart_box(std::size_t row) {
  return {{plot_margin, cards_top + static_cast<float>(row) * (chart_card.y + card_gap)},
          chart_card};
}

PlotBox side_box(std::size_t row) {
  return {{plot_margin + chart_card.x + card_gap,
           cards_top + static_cast<float>(row) * (side_card.y + card_gap)},
          side_card};
}

void draw_luminance(PlotCanvas& canvas, const FlashReport& report) {
  float brightest = 0.01F;
  for (const FlashSample& sample : report.samples) {
    brightest = std::max(brightest, sample.luminance);
  }
  const double step = round_step(brightest, 5.0);
  const auto top = static_cast<float>(step * std::ceil(brightest / step));
  const PlotBox room = draw_card(canvas, chart_box(0), "Luminance", "mean of the picture");
  TimeChart chart(canvas, report, room, top);
  chart.draw_level(top, fmt::format("{:g}", top), 0.05F);
  chart.draw_trace(&FlashSample::luminance, top * 2.0F);
}

void draw_risk(PlotCanvas& canvas, const FlashReport& report, std::size_t kind) {
  float worst = 0.0F;
  for (const FlashSample& sample : report.samples) {
    worst = std::max(worst, sample.risk[kind]);
  }
  const std::string aside =
      worst > 0.0F ? fmt::format("{:.0f}% of the limit at worst", worst * 100.0F) : "none";
  const PlotBox room = draw_card(canvas, chart_box(kind + 1), flash_kind_titles[kind], aside);
  TimeChart chart(canvas, report, room, std::max(worst, 1.0F) * 1.15F);
  for (const FlashFailure& failure : report.failures) {
    if (failure.kind == static_cast<FlashKind>(kind)) {
      chart.draw_span(failure);
    }
  }
  chart.draw_level(1.0F, "limit", 0.35F);
  chart.draw_trace([&](const FlashSample& sample) { return sample.risk[kind]; }, 1.0F);
}

void draw_map(PlotCanvas& canvas, const FlashReport& report) {
  const PlotBox room = draw_card(canvas, side_box(0), "Where", "over 3 flashes a second");
  const vec2 size = glm::max(report.size, 1U);
  const float scale = std::min(room.size.x / size.x, room.size.y / size.y);
  const vec2 shown = glm::max(glm::round(size * scale), 1.0F);
  const PlotBox screen{glm::round(room.corner + (room.size - shown) / 2.0F), shown};
  canvas.fill(screen, plot_ink::paper);
  const uint color = report.passed() ? plot_ink::label : plot_ink::accent;
  for (uint y = 0; y < static_cast<uint>(shown.y) && !report.map.empty(); ++y) {
    for (uint x = 0; x < static_cast<uint>(shown.x); ++x) {
      const uvec2 cell = uvec2(x, y) * report.map.size / uvec2(shown);
      const float share = static_cast<float>(report.map.at(cell.x, cell.y)) / 255.0F;
      canvas.fill({screen.corner + vec2(x, y), vec2(1.0F)}, color, 0.6F * share);
    }
  }
  canvas.outline(screen, 1.0F, plot_ink::veil, 0.11F);
  for (const FlashFailure& failure : report.failures) {
    const FlashRegion& region = failure.region;
    canvas.outline({screen.corner + glm::round(vec2(region.corner) * scale),
                    glm::max(glm::round(vec2(region.size) * scale), 2.0F)},
                   1.0F, plot_ink::accent);
  }
}

void draw_findings(PlotCanvas& canvas, const FlashReport& report) {
  constexpr std::size_t rows = 4;
  constexpr float row_height = 54.0F;
  const std::size_t count = report.failures.size();
  const PlotBox room = draw_card(canvas, side_box(1), count > 0 ? "Failures" : "Nearest to failing",
                                 count > rows ? fmt::format("first {} of {}", rows, count) : "");
  const auto draw_row = [&](std::size_t row, std::size_t kind, std::string_view when,
                            double flashes, double area) {
    const vec2 at = room.corner + vec2(0.0F, static_cast<float>(row) * row_height);
    canvas.fill({at, {room.size.x, 1.0F}}, plot_ink::veil, 0.07F);
    canvas.write(flash_kind_titles[kind], at + vec2(0.0F, 18.0F), body_type - 1, plot_ink::label);
    canvas.write(when, at + vec2(room.size.x, 18.0F), body_type - 1,
                 count > 0 ? plot_ink::accent : plot_ink::label, 1.0F);
    const std::string extent =
        fmt::format("{:g} a second, over {:.1f}% of {}", flashes, area * 100.0,
                    report.standard == FlashStandard::wcag ? "a field of view" : "the screen");
    canvas.write(flashes > 0.0 ? extent : "None", at + vec2(0.0F, 38.0F), small_type,
                 plot_ink::muted);
  };
  for (std::size_t row = 0; row < std::min(count, rows); ++row) {
    const FlashFailure& failure = report.failures[row];
    draw_row(row, static_cast<std::size_t>(failure.kind),
             fmt::format("{:.2f} to {:.2f} s", failure.from, failure.to), failure.flashes,
             failure.area);
  }
  for (std::size_t kind = 0; kind < report.worst.size() && count == 0; ++kind) {
    const FlashRisk& worst = report.worst[kind];
    draw_row(kind, kind, worst.risk > 0.0F ? fmt::format("at {:.2f} s", worst.time) : "",
             worst.flashes, worst.area);
  }
}

}  // namespace

Bitmap plot_flashes(const FlashReport& report) {
  PlotCanvas canvas(plot_size, plot_ink::paper);
  const bool passed = report.passed();
  const float verdict = canvas.write(passed ? "Passes " : "Fails ", {plot_margin, 46.0F},
                                     title_type, passed ? plot_ink::text : plot_ink::accent);
  canvas.write(title_of(report.standard), {plot_margin + verdict, 46.0F}, title_type,
               plot_ink::text);
  canvas.write(fmt::format("{:.2f} s of {}x{}, at {:.5g} frames a second", report.seconds(),
                           report.size.x, report.size.y, report.fps),
               {plot_margin, 79.0F}, body_type, plot_ink::muted);
  draw_luminance(canvas, report);
  for (std::size_t kind = 0; kind < flash_kind_titles.size(); ++kind) {
    draw_risk(canvas, report, kind);
  }
  draw_map(canvas, report);
  draw_findings(canvas, report);

  constexpr float footer = 696.0F;
  canvas.write("A clip fails with over three flashes in a second, in over a quarter of the area.",
               {plot_margin, footer}, small_type, plot_ink::muted);
  canvas.write("A screening aid, not a certificate.", {plot_size.x - plot_margin, footer},
               small_type, plot_ink::muted, 1.0F);
  return canvas.picture();
}

}  // namespace cantrip
