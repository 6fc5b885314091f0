#include "kits/models/shapes/solids.hpp"

#include <numeric>
#include <utility>

#include "assets/mesh_tools.hpp"
#include "core/tiling_noise.hpp"

namespace cantrip::models {
namespace {

constexpr double thinnest_part = 1e-4;

template <typename Shape>
Field length_field(float Shape::* member, std::string_view name, std::string_view help) {
  return field(member, name, help).metres(thinnest_part, longest_part).slider(0.01, 10);
}

template <typename Shape>
Field segments_field(int Shape::* member, int most = most_segments) {
  return field(member, "segments", "Flat sides that its curve is made of").range(3, most);
}

/// The angle of one of `count` steps round a circle. The last is exactly the first.
float angle_of_step(uint step, uint count) {
  return tau * static_cast<float>(step % count) / static_cast<float>(count);
}

/// One side of a box, with its half of each bevel. The bevels' normals make them look round.
Patch box_side(vec3 half, float bevel, vec3 normal) {
  const vec3 right = normal.y != 0.0F ? vec3(1, 0, 0) : glm::cross(up_axis, normal);
  const vec3 down = glm::cross(right, normal);
  Patch patch{.is_tall = glm::dot(half, glm::abs(down)) > glm::dot(half, glm::abs(right))};
  const auto add_ring = [&](bool is_rim) {
    for (const vec2 way : {vec2(-1, -1), vec2(-1, 1), vec2(1, 1), vec2(1, -1)}) {
      const vec3 sign = normal + way.x * right + way.y * down;
      const vec3 position = sign * (half - bevel) + bevel * (is_rim ? 0.5F * sign : normal);
      patch.corners.push_back(
          {position, is_rim ? glm::normalize(sign) : normal, wall_uv(position, normal)});
    }
  };
  add_ring(false);
  patch.triangles = {{0, 1, 2}, {0, 2, 3}};
  if (bevel > 0.0F) {
    add_ring(true);
    for (uint corner = 0; corner < 4; ++corner) {
      const uint next = (corner + 1) % 4;
      patch.triangles.emplace_back(corner, corner + 4, next + 4);
      patch.triangles.emplace_back(corner, next + 4, next);
    }
  }
  return patch;
}

/// A point of a profile, which runs from the top down with the outside toward +x.
struct ProfilePoint {
  vec2 place;
  vec2 normal;
};

/// A run that is nearly level is mapped from above, and any other is wrapped round.
Patch revolved(std::span<const ProfilePoint> run, uint segments) {
  Bounds extent;
  for (const ProfilePoint& point : run) {
    extent.include({point.place, 0.0F});
  }
  const bool is_level = extent.size().y < 0.1F * extent.size().x;
  const float girth = tau * glm::mix(extent.min.x, extent.max.x, 0.75F);
  Patch patch{.girth = is_level ? 0.0F : girth, .is_tall = !is_level};
  float v = -run.front().place.y;
  for (std::size_t row = 0; row < run.size(); ++row) {
    const auto& [place, normal] = run[row];
    v += row > 0 ? glm::distance(place, run[row - 1].place) : 0.0F;
    for (uint step = 0; step <= segments; ++step) {
      const float angle = angle_of_step(step, segments);
      const vec3 out{-std::sin(angle), 0.0F, -std::cos(angle)};
      const vec3 position = out * place.x + up_axis * place.y;
      const vec2 wrapped{girth * static_cast<float>(step) / static_cast<float>(segments), v};
      patch.corners.push_back({position, out * normal.x + up_axis * normal.y,
                               is_level ? vec2(position.x, position.z) : wrapped});
    }
  }
  patch.stitch(segments + 1, static_cast<uint>(run.size()));
  return patch;
}

/// Pushes a surface of revolution in and out, by the same amount wherever patches meet.
void add_lumps(Patch& patch, float lumps, float widest) {
  const auto push_at = [&](vec3 point) {
    const vec2 uv{std::atan2(point.x, point.z) / tau + 0.5F, glm::fract(point.y / (tau * widest))};
    const vec3 out = vec3(point.x, 0.0F, point.z) / widest;
    return lumps * (out * cloud_noise(Dice{7}, uv, ivec2(8), 3) +
                    up_axis * glm::length(out) * 0.6F * cloud_noise(Dice{8}, uv, {8, 2}, 3));
  };
  for (Corner& corner : patch.corners) {
    const vec3 across = unit_normal(glm::cross(up_axis, corner.normal));
    const vec3 along = glm::cross(corner.normal, across);
    const vec3 push = push_at(corner.position);
    const float step = 0.1F * widest;
    const auto slope = [&](vec3 way) {
      return way * glm::dot(push_at(corner.position + step * way) - push, corner.normal) / step;
    };
    corner.normal = unit_normal(corner.normal - slope(across) - slope(along));
    corner.position += push;
  }
}

/// A tube round a closed curve, which gives a point and the way outward for an angle.
template <typename Curve>
Patch tube_round(const Curve& curve, float radius, uint segments, uint sides) {
  Patch patch{.girth = tau * radius, .is_tall = true};
  float v = 0.0F;
  for (uint step = 0; step <= segments; ++step) {
    const float angle = angle_of_step(step, segments);
    const float stride = tau / static_cast<float>(segments);
    const auto [centre, outward] = curve(angle);
    const vec3 ahead = unit_normal(curve(angle + stride).first - curve(angle - stride).first);
    const vec3 across = unit_normal(glm::cross(outward, ahead));
    const vec3 out = glm::cross(ahead, across);
    for (uint side = 0; side <= sides; ++side) {
      const float round = angle_of_step(side, sides);
      const vec3 normal = out * std::cos(round) + across * std::sin(round);
      const float u = patch.girth * static_cast<float>(side) / static_cast<float>(sides);
      patch.corners.push_back({centre + radius * normal, normal, {u, v}});
    }
    v += glm::distance(centre, curve(angle + stride).first);
  }
  patch.stitch(sides + 1, segments + 1);
  return patch;
}

}  // namespace

Fields fields(Tag<BoxShape>) {
  return {field(&BoxShape::size, "size", "Along X, Y and Z").metres(thinnest_part, longest_part),
          field(&BoxShape::bevel, "bevel", "Of its edges").metres(0, longest_part).slider(0, 0.2)};
}

Fields fields(Tag<CylinderShape>) {
  using C = CylinderShape;
  return {length_field(&C::radius, "radius", "At its foot"),
          length_field(&C::height, "height", "From end to end"),
          field(&C::taper, "taper", "Its top's radius, as a share of its foot's")
              .range(0, 100)
              .slider(0, 2),
          field(&C::bevel, "bevel", "Of its rims").metres(0, longest_part).slider(0, 0.2),
          segments_field(&C::segments)};
}

Fields fields(Tag<ConeShape>) {
  return {length_field(&ConeShape::radius, "radius", "At its foot"),
          length_field(&ConeShape::height, "height", "From its foot to its tip"),
          segments_field(&ConeShape::segments)};
}

Fields fields(Tag<SphereShape>) {
  return {length_field(&SphereShape::radius, "radius", "From its centre"),
          segments_field(&SphereShape::segments)};
}

Fields fields(Tag<TorusShape>) {
  return {length_field(&TorusShape::radius, "radius", "From its centre to the middle of its tube"),
          length_field(&TorusShape::tube, "tube", "The radius of its tube"),
          segments_field(&TorusShape::segments)};
}

Fields fields(Tag<KnotShape>) {
  return {length_field(&KnotShape::radius, "radius", "Of the ring that it winds about"),
          length_field(&KnotShape::tube, "tube", "The radius of its tube"),
          field(&KnotShape::p, "p", "Turns round its axis").range(1, 16),
          field(&KnotShape::q, "q", "Turns through its hole").range(1, 16),
          segments_field(&KnotShape::segments, 4 * most_segments)};
}

Fields fields(Tag<LatheShape>) {
  return {segments_field(&LatheShape::segments),
          field(&LatheShape::crease, "crease", "A sharper bend of its profile is an edge")
              .degrees(0, 180),
          field(&LatheShape::lumps, "lumps", "How far it strays from round")
              .metres(0, 100)
              .slider(0, 0.5)};
}

Patches patches_of(const BoxShape& box) {
  const vec3 half = 0.5F * box.size;
  const float bevel = std::min(box.bevel, 0.9F * std::min({half.x, half.y, half.z}));
  Patches sides;
  for (int side = 0; side < 6; ++side) {
    vec3 normal{0.0F};
    normal[side / 2] = side % 2 == 0 ? 1.0F : -1.0F;
    sides.push_back(box_side(half, bevel, normal));
  }
  return sides;
}

Patches patches_of(const CylinderShape& cylinder) {
  const vec2 top{cylinder.radius * cylinder.taper, 0.5F * cylinder.height};
  const vec2 foot{cylinder.radius, -top.y};
  const float bevel = std::min(cylinder.bevel, 0.9F * std::min({top.x, foot.x, top.y}));
  const vec2 down = glm::normalize(foot - top);
  const vec2 out{-down.y, down.x};
  const ProfilePoint lid{top - vec2(bevel, 0.0F), {0, 1}};
  const ProfilePoint sole{foot - vec2(bevel, 0.0F), {0, -1}};
  std::vector<ProfilePoint> side{{top + bevel * down, out}, {foot - bevel * down, out}};
  if (bevel > 0.0F) {
    side = {lid, side[0], side[1], sole};
  }
  const auto segments = static_cast<uint>(cylinder.segments);
  Patches patches{revolved(side, segments),
                  revolved(std::vector{sole, {{0.0F, foot.y}, sole.normal}}, segments)};
  if (top.x > 0.0F) {
    patches.push_back(revolved(std::vector{{{0.0F, top.y}, lid.normal}, lid}, segments));
  }
  for (Patch& end : std::span(patches).subspan(1)) {
    end.trade = Trade::ends;
  }
  return patches;
}

Patches patches_of(const ConeShape& cone) {
  // Rings on the way keep its normals true near the tip.
  LatheShape lathe{.segments = cone.segments, .profile = {{0.0F, -0.5F * cone.height}}};
  for (const float share : {1.0F, 0.5F, 0.2F, 0.05F, 0.0F}) {
    lathe.profile.emplace_back(cone.radius * share, cone.height * (0.5F - share));
  }
  return patches_of(lathe);
}

Patches patches_of(const SphereShape& sphere) {
  const auto segments = static_cast<uint>(sphere.segments);
  const uint rings = 2 * divide_up(segments, 4);
  std::vector<ProfilePoint> run(rings + 1);
  for (uint ring = 0; ring <= rings; ++ring) {
    const float angle = pi * static_cast<float>(ring) / static_cast<float>(rings);
    const vec2 way{ring == rings ? 0.0F : std::sin(angle), std::cos(angle)};
    run[ring] = {sphere.radius * way, way};
  }
  return {revolved(run, segments)};
}

Patches patches_of(const TorusShape& torus) {
  const auto ring = [&](float angle) {
    const vec3 out{std::sin(angle), 0.0F, std::cos(angle)};
    return std::pair(torus.radius * out, out);
  };
  const auto segments = static_cast<uint>(torus.segments);
  return {tube_round(ring, torus.tube, segments, 4 * divide_up(segments, 12))};
}

Patches patches_of(const KnotShape& knot) {
  const auto shared = static_cast<float>(std::gcd(knot.p, knot.q));
  const auto winding = [&](float angle) {
    const float round = angle * static_cast<float>(knot.p) / shared;
    const float through = angle * static_cast<float>(knot.q) / shared;
    const vec3 out{std::sin(round), 0.0F, std::cos(round)};
    const vec3 off_ring = out * std::cos(through) + up_axis * std::sin(through);
    return std::pair(knot.radius * (out + 0.45F * off_ring), off_ring);
  };
  return {tube_round(winding, knot.tube, static_cast<uint>(knot.segments), 16)};
}

Patches patches_of(const LatheShape& lathe) {
  std::vector<vec2> points = lathe.profile;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  // Its ends are closed, unless it is a loop, and it is run so that it encloses a positive volume.
  if (points.front() != points.back()) {
    points.insert(points.begin(), {0.0F, points.front().y});
    points.emplace_back(0.0F, points.back().y);
    points.erase(std::unique(points.begin(), points.end()), points.end());
  }
  float area = 0.0F;
  float widest = 0.0F;
  for (std::size_t index = 1; index < points.size(); ++index) {
    area += (points[index - 1].y - points[index].y) * (points[index - 1].x + points[index].x);
    widest = std::max(widest, points[index].x);
  }
  if (area < 0.0F) {
    std::ranges::reverse(points);
  }

  Patches patches;
  std::vector<ProfilePoint> run;
  const auto segments = static_cast<uint>(lathe.segments);
  for (std::size_t index = 1; index < points.size(); ++index) {
    const vec2 down = glm::normalize(points[index] - points[index - 1]);
    const vec2 normal{-down.y, down.x};
    const float least_cosine = std::max(std::cos(glm::radians(lathe.crease)), -0.99F);
    if (!run.empty() && glm::dot(run.back().normal, normal) < least_cosine) {
      patches.push_back(revolved(std::exchange(run, {}), segments));
    }
    if (run.empty()) {
      run.push_back({points[index - 1], normal});
    }
    run.back().normal = glm::normalize(run.back().normal + normal);
    run.push_back({points[index], normal});
  }
  patches.push_back(revolved(run, segments));
  if (lathe.lumps > 0.0F) {
    for (Patch& patch : patches) {
      add_lumps(patch, lathe.lumps, widest);
    }
  }
  return patches;
}

mat4 frame_between(vec3 from, vec3 to) {
  const vec3 along = unit_normal(to - from);
  const vec3 level = glm::cross(up_axis, along);
  // One that is nearly upright keeps its faces square to the model's.
  const vec3 across =
      glm::normalize(std::abs(along.y) > 0.98F ? glm::cross(along, vec3(0, 0, 1)) : level);
  return {vec4(across, 0.0F), vec4(along, 0.0F), vec4(glm::cross(across, along), 0.0F),
          vec4(0.5F * (from + to), 1.0F)};
}

}  // namespace cantrip::models
