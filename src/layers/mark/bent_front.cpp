#include "layers/mark/bent_front.hpp"

namespace cantrip {
namespace {

/// A bend ends once it is this long, or has turned this many radians, left and right together.
constexpr double longest_bend = 2.5;
constexpr float sharpest_bend = 0.5F;

/// The route is surveyed in steps of this length, or longer ones if there would be too many.
constexpr double survey_step = 0.2;
constexpr double most_survey_steps = 256.0;

/// Of a bend's ends against its chord. Only a route that doubles back on the spot asks for more.
constexpr float steepest_end = 1.5F;

/// The rounded head of a front reaches this many widths ahead of it.
constexpr float head_reach = 2.0F;

/// Where two bends meet.
struct Knot {
  double metres = 0.0;
  dvec3 position{0.0};
  vec2 heading{0.0F, 1.0F};
};

vec2 level_heading(dvec3 way) {
  const dvec2 level(way.x, way.z);
  return glm::length(level) > 0.0 ? vec2(glm::normalize(level)) : vec2(0.0F, 1.0F);
}

/// The route is sheared to end at the anchor, as a straight front is.
Knot knot_at(const LayerFrame& frame, double metres) {
  const CastGeometry& cast = frame.cast;
  const dvec3 shear = (frame.anchor.position - cast.target) / cast.distance;
  return {metres, cast.point_at(metres) + shear * metres,
          level_heading(dvec3(cast.heading_at(metres)) + shear)};
}

double end_of_bend(const CastGeometry& cast, double start) {
  const double step = std::max(survey_step, cast.distance / most_survey_steps);
  vec3 heading = cast.heading_at(start);
  double end = start;
  for (float turned = 0.0F; turned < sharpest_bend && end - start < longest_bend;) {
    end += step;
    const vec3 next = cast.heading_at(end);
    turned += glm::distance(heading, next);
    heading = next;
  }
  return end > cast.distance - 0.5 * step ? cast.distance : end;
}

/// Metres to the side for each metre along the chord.
float slope_against(vec2 chord, vec2 heading) {
  const float aside = heading.x * chord.y - heading.y * chord.x;
  return std::clamp(aside / std::max(glm::dot(heading, chord), 1e-3F), -steepest_end, steepest_end);
}

}  // namespace

void add_bent_front(const Mark& look, float gap, const LayerFrame& frame, DrawList& out) {
  const double length = frame.cast.distance;
  const double head = frame.front_progress() * length;
  if (head <= gap) {
    return;
  }
  const double last = std::min(head + head_reach * look.width, length);
  for (Knot start = knot_at(frame, gap); start.metres < last;) {
    const Knot end = knot_at(frame, end_of_bend(frame.cast, start.metres));
    const dvec3 foot = frame.ground.under(start.position).position;
    const dvec3 way = frame.ground.under(end.position).position - foot;

    Mark bend = look;
    bend.centre = out.local(foot);
    bend.reach += static_cast<float>(std::abs(way.y));
    bend.heading = level_heading(way);
    bend.radius = static_cast<float>(std::hypot(way.x, way.z));
    bend.spread = 1.0F;
    bend.own[0] = {slope_against(bend.heading, start.heading),
                   slope_against(bend.heading, end.heading), start.metres - gap, end.metres - gap};
    bend.own[1] = {head - gap, end.metres == length ? 1.0F : 0.0F, 0.0F, 0.0F};
    out.add(bend);
    start = end;
  }
}

}  // namespace cantrip
