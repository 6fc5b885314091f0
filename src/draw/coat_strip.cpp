#include "draw/coat_strip.hpp"

#include "core/directions.hpp"

namespace cantrip {

vec3 across_the_view(vec3 position, vec3 axis) {
  // The camera is at the origin of local space.
  const vec3 sight = unit_or(position, vec3(0.0F));
  return unit_or(glm::cross(sight, unit_or(axis, vec3(0.0F))), vec3(0.0F));
}

void add_coat_strip(DrawList& list, uint coat, std::span<const StripPoint> points, float seed) {
  if (points.size() < 2) {
    return;
  }
  auto vertex = list.append<CoatVertex>(2 * points.size()).begin();
  for (std::size_t index = 0; index < points.size(); ++index) {
    const StripPoint& point = points[index];
    const vec3 before = points[index > 0 ? index - 1 : index].position;
    const vec3 after = points[std::min(index + 1, points.size() - 1)].position;
    const vec3 sum = across_the_view(point.position, point.position - before) +
                     across_the_view(point.position, after - point.position);
    const vec3 side = sum / std::max(glm::length(sum), 1.0F);
    // A width of 0 keeps a direction, so that the GPU dims the end as it widens it.
    const vec3 reach = side * std::max(0.5F * point.width, 1e-6F);
    *vertex++ = {point.position, point.dissolve, -reach, point.u, -side, 0.0F, point.color};
    *vertex++ = {point.position, point.dissolve, reach, point.u, side, 1.0F, point.color};
  }
  add_coat_grid(list, coat, 2, static_cast<uint>(points.size()), seed);
}

void add_coat_card(DrawList& list, uint coat, const CoatCard& card) {
  const vec3 right = unit_or(card.across, vec3(0.0F));
  const vec3 up = unit_or(card.along, vec3(0.0F));
  if (right == vec3(0.0F) || up == vec3(0.0F)) {
    return;
  }
  auto vertex = list.append<CoatVertex>(4).begin();
  for (const vec2 uv : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
    const vec2 place(2.0F * uv.x - 1.0F, 1.0F - 2.0F * uv.y);
    // Its normals are a dome's, which are of unit length at the middle of each side.
    *vertex++ = {.position = card.centre + card.along * place.y,
                 .dissolve = card.dissolve,
                 .reach = card.across * place.x,
                 .u = uv.x,
                 .normal = right * place.x + up * place.y,
                 .v = uv.y,
                 .color = card.color};
  }
  add_coat_grid(list, coat, 2, 2, card.seed);
}

}  // namespace cantrip
