#include "draw/relief.hpp"

#include <span>

namespace cantrip {
namespace {

std::span<const Terrace> terraces_of(const Relief& relief) {
  return {relief.terraces, relief.terrace_count};
}

std::span<const Mound> mounds_of(const Relief& relief) {
  return {relief.mounds, relief.mound_count};
}

/// The height in x, and its gradient in y and z.
vec3 mounds_at(const Relief& relief, vec2 place) {
  vec3 sum(0.0F);
  for (const Mound& mound : mounds_of(relief)) {
    sum += mound_at(mound, place);
  }
  return sum;
}

vec2 gradient_of(const Terrace& terrace) {
  return terrace.across * terrace.slope.x +
         vec2(-terrace.across.y, terrace.across.x) * terrace.slope.y;
}

}  // namespace

float relief_height(const Relief& relief, vec2 place, float ease) {
  float height = mounds_at(relief, place).x;
  for (const Terrace& terrace : terraces_of(relief)) {
    height = raised_by(terrace, place, height, ease);
  }
  return height;
}

// The normal is that of a terrace's top even on its bevel, so that nothing tips over at an edge.
GroundPoint ReliefGround::under(dvec3 point) const {
  if (relief_ == nullptr) {
    return {{point.x, 0.0, point.z}, up_axis};
  }
  const vec2 place(point.x, point.z);
  vec3 surface = mounds_at(*relief_, place);
  for (const Terrace& terrace : terraces_of(*relief_)) {
    if (const float height = raised_by(terrace, place, surface.x, 0.0F); height > surface.x) {
      surface = {height, gradient_of(terrace)};
    }
  }
  return {{point.x, surface.x, point.z}, glm::normalize(vec3(-surface.y, 1.0F, -surface.z))};
}

dvec3 ReliefGround::eased_under(dvec3 point, float ease) const {
  const vec2 place(point.x, point.z);
  return {point.x, relief_ != nullptr ? relief_height(*relief_, place, ease) : 0.0F, point.z};
}

float ReliefGround::unevenness(dvec3 centre, float radius) const {
  if (relief_ == nullptr) {
    return 0.0F;
  }
  const vec2 place(centre.x, centre.z);
  float lowest = 0.0F;
  float highest = 0.0F;
  for (const Mound& mound : mounds_of(*relief_)) {
    const float range = glm::distance(place, mound.centre);
    const vec2 nearest = mound.centre + vec2(std::max(range - radius, 0.0F), 0.0F);
    (mound.height < 0.0F ? lowest : highest) += mound_at(mound, nearest).x;
  }
  for (const Terrace& terrace : terraces_of(*relief_)) {
    if (inside_terrace(terrace, on_terrace(terrace, place)) > -radius) {
      highest = std::max(highest, terrace.top + glm::dot(abs(terrace.slope), terrace.half_size));
    }
  }
  const float here = relief_height(*relief_, place);
  return std::max(highest - here, here - lowest);
}

}  // namespace cantrip
