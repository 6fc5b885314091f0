#include "gui/outline.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include <memory>

#include <fmt/core.h>

#include "core/error.hpp"

namespace cantrip::gui {
namespace {

/// A quadratic may stray from the cubic that it stands for by this share of the cubic's length.
constexpr float cubic_tolerance = 0.004F;

constexpr float degrees_per_curve = 30.0F;

/// FreeType's stroker works in whole numbers, so a stroke is scaled to be this many wide.
constexpr float stroke_resolution = 2048.0F;

float wedge(vec2 left, vec2 right) {
  return left.x * right.y - left.y * right.x;
}

void check_stroker(FT_Error code) {
  if (code != 0) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "gui.stroke",
                           .cause = fmt::format("FreeType failed with error {}", code),
                           .remedy = "stroke a shorter path, or use a wider line"});
  }
}

vec2 point_of(const FT_Vector* vector) {
  return {static_cast<float>(vector->x), static_cast<float>(vector->y)};
}

/// Copies a FreeType outline into a pen.
struct Retracer {
  Pen pen;
  float scale = 1.0F;

  static Retracer& of(void* self) { return *static_cast<Retracer*>(self); }
  vec2 at(const FT_Vector* vector) const { return point_of(vector) / scale; }

  static int move(const FT_Vector* to, void* self) {
    of(self).pen.move(of(self).at(to));
    return 0;
  }
  static int line(const FT_Vector* to, void* self) {
    of(self).pen.line(of(self).at(to));
    return 0;
  }
  static int conic(const FT_Vector* control, const FT_Vector* to, void* self) {
    of(self).pen.curve(of(self).at(control), of(self).at(to));
    return 0;
  }
  static int cubic(const FT_Vector* first, const FT_Vector* second, const FT_Vector* to,
                   void* self) {
    of(self).pen.curve(of(self).at(first), of(self).at(second), of(self).at(to));
    return 0;
  }
};

}  // namespace

Pen::Contour& Pen::open_contour() {
  if (is_lifted()) {
    move(contours_.empty() ? vec2(0.0F) : contours_.back().start);
  }
  return contours_.back();
}

Pen& Pen::move(vec2 to) {
  contours_.push_back({.start = to});
  return *this;
}

Pen& Pen::line(vec2 to) {
  const vec2 from = open_contour().end();
  return from == to ? *this : curve((from + to) * 0.5F, to);
}

Pen& Pen::curve(vec2 control, vec2 to) {
  open_contour().steps.push_back({control, to});
  return *this;
}

Pen& Pen::curve(vec2 first_control, vec2 second_control, vec2 to) {
  const vec2 from = open_contour().end();
  const vec2 linear = 3.0F * (first_control - from);
  const vec2 square = 3.0F * (from - 2.0F * first_control + second_control);
  const vec2 cube = to - from + 3.0F * (first_control - second_control);
  const auto place = [&](float t) { return from + t * (linear + t * (square + t * cube)); };
  const auto slope = [&](float t) { return linear + t * (2.0F * square + 3.0F * t * cube); };

  // The error of one quadratic is sqrt(3) / 36 of the cubic term, which falls as pieces cubed.
  const float length = glm::distance(from, first_control) +
                       glm::distance(first_control, second_control) +
                       glm::distance(second_control, to);
  const float excess = 0.0481F * glm::length(cube) / std::max(cubic_tolerance * length, 1e-20F);
  const int pieces = std::max(static_cast<int>(std::ceil(std::cbrt(excess))), 1);
  const float span = 1.0F / static_cast<float>(pieces);
  for (int piece = 0; piece < pieces; ++piece) {
    const float start = static_cast<float>(piece) * span;
    const vec2 end = piece + 1 == pieces ? to : place(start + span);
    curve((place(start) + end) * 0.5F + (slope(start) - slope(start + span)) * span * 0.25F, end);
  }
  return *this;
}

Pen& Pen::arc(vec2 centre, float radius, float from, float to) {
  const auto toward = [](float angle) { return vec2(std::cos(angle), std::sin(angle)); };
  const int pieces =
      std::max(static_cast<int>(std::ceil(std::abs(to - from) / degrees_per_curve)), 1);
  const float turn = glm::radians(to - from) / static_cast<float>(pieces);
  const vec2 start = centre + radius * toward(glm::radians(from));
  if (is_lifted()) {
    move(start);
  } else if (glm::distance(start, open_contour().end()) > 1e-4F * radius) {
    line(start);
  }
  for (int piece = 0; piece < pieces; ++piece) {
    const float middle = glm::radians(from) + (static_cast<float>(piece) + 0.5F) * turn;
    curve(centre + toward(middle) * radius / std::cos(0.5F * turn),
          centre + toward(middle + 0.5F * turn) * radius);
  }
  return *this;
}

Pen& Pen::close() {
  if (!is_lifted()) {
    line(contours_.back().start);
    contours_.back().is_closed = true;
  }
  return *this;
}

Pen& Pen::lines(std::initializer_list<vec2> points) {
  if (points.size() > 0) {
    move(*points.begin());
  }
  for (const vec2 point : points) {
    line(point);
  }
  return *this;
}

Pen& Pen::circle(vec2 centre, float radius) {
  return move(centre + vec2(radius, 0.0F)).arc(centre, radius, 0.0F, 360.0F).close();
}

Pen& Pen::box(const Box& box, float radius) {
  const Box inner = box.grown(-radius);
  return move({inner.min.x, box.min.y})
      .arc({inner.max.x, inner.min.y}, radius, -90.0F, 0.0F)
      .arc(inner.max, radius, 0.0F, 90.0F)
      .arc({inner.min.x, inner.max.y}, radius, 90.0F, 180.0F)
      .arc(inner.min, radius, 180.0F, 270.0F)
      .close();
}

std::vector<std::vector<vec2>> Pen::flattened(float unit) const {
  constexpr int pieces_a_curve = 4;
  std::vector<std::vector<vec2>> lines;
  for (const Contour& contour : contours_) {
    std::vector<vec2>& line = lines.emplace_back(1, contour.start);
    for (const OutlineStep& step : contour.steps) {
      const vec2 from = line.back();
      const bool is_straight = step.control == (from + step.end) * 0.5F;
      for (int piece = 1; !is_straight && piece < pieces_a_curve; ++piece) {
        const float t = static_cast<float>(piece) / pieces_a_curve;
        line.push_back(
            glm::mix(glm::mix(from, step.control, t), glm::mix(step.control, step.end, t), t));
      }
      line.push_back(step.end);
    }
    std::ranges::for_each(line, [unit](vec2& point) { point /= unit; });
  }
  return lines;
}

Outline Pen::filled() const {
  Outline outline;
  Box bounds{vec2(infinity), vec2(-infinity)};
  float area = 0.0F;
  for (const Contour& contour : contours_) {
    vec2 from = contour.start;
    const auto add = [&](vec2 control, vec2 end) {
      // The triangle from the origin to the chord, and two thirds of the one to the control point.
      area += wedge(from, end) / 2.0F + wedge(control - from, end - from) / 3.0F;
      bounds = {glm::min(bounds.min, glm::min(control, end)),
                glm::max(bounds.max, glm::max(control, end))};
      outline.steps.push_back({control, end});
      from = end;
    };
    outline.steps.push_back({vec2(pen_lifted), from});
    for (const OutlineStep& step : contour.steps) {
      add(step.control, step.end);
    }
    if (from != contour.start) {
      add((from + contour.start) * 0.5F, contour.start);
    }
  }
  if (bounds.empty()) {
    return {};
  }
  for (OutlineStep& step : outline.steps) {
    step = {step.control - bounds.centre(), step.end - bounds.centre()};
  }
  outline.bounds = bounds;
  outline.density = saturate(std::abs(area) / (bounds.size().x * bounds.size().y));
  return outline;
}

Outline Pen::stroked(float width) const {
  FT_Library library = nullptr;
  check_stroker(FT_Init_FreeType(&library));
  const std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_owner(
      library, FT_Done_FreeType);
  FT_Stroker stroker = nullptr;
  check_stroker(FT_Stroker_New(library, &stroker));
  const std::unique_ptr<FT_StrokerRec_, decltype(&FT_Stroker_Done)> stroker_owner(stroker,
                                                                                  FT_Stroker_Done);
  FT_Stroker_Set(stroker, std::lround(stroke_resolution / 2.0F), FT_STROKER_LINECAP_ROUND,
                 FT_STROKER_LINEJOIN_ROUND, 0);

  Retracer retracer{.scale = stroke_resolution / width};
  const auto whole = [&](vec2 point) {
    return FT_Vector{std::lround(point.x * retracer.scale), std::lround(point.y * retracer.scale)};
  };
  for (const Contour& contour : contours_) {
    if (contour.steps.empty()) {
      continue;
    }
    vec2 from = contour.start;
    FT_Vector start = whole(from);
    check_stroker(FT_Stroker_BeginSubPath(stroker, &start, contour.is_closed ? 0 : 1));
    for (const OutlineStep& step : contour.steps) {
      FT_Vector control = whole(step.control);
      FT_Vector end = whole(step.end);
      const bool is_straight = step.control == (from + step.end) * 0.5F;
      check_stroker(is_straight ? FT_Stroker_LineTo(stroker, &end)
                                : FT_Stroker_ConicTo(stroker, &control, &end));
      from = step.end;
    }
    check_stroker(FT_Stroker_EndSubPath(stroker));
  }

  FT_UInt point_count = 0;
  FT_UInt contour_count = 0;
  check_stroker(FT_Stroker_GetCounts(stroker, &point_count, &contour_count));
  FT_Outline border{};
  check_stroker(FT_Outline_New(library, point_count, static_cast<FT_Int>(contour_count), &border));
  border.n_points = 0;
  border.n_contours = 0;
  FT_Stroker_Export(stroker, &border);
  const FT_Outline_Funcs steps{Retracer::move, Retracer::line, Retracer::conic, Retracer::cubic};
  const FT_Error outcome = FT_Outline_Decompose(&border, &steps, &retracer);
  FT_Outline_Done(library, &border);
  check_stroker(outcome);
  return retracer.pen.filled();
}

}  // namespace cantrip::gui
