// The palm and the fern, whose leaves are fronds that arch from one heart.

#include "kits/models/plants/crown.hpp"
#include "kits/models/plants/sprays.hpp"

namespace cantrip::models::plants {
namespace {

struct Frond {
  vec3 way{0.0F};  ///< Level.
  float length = 1.0F;
  float pitch = 0.0F;  ///< At its foot, in radians over level.
  float arch = 0.0F;   ///< How much of that it has lost by its tip.
  float twist = 0.0F;  ///< About its stalk, by its tip.
  vec3 color{1.0F};
  bool has_turned = false;
  Dice dice;
};

Limb add_stalk(Skeleton& skeleton, uint parent, const Frond& frond, uint steps, float spread) {
  const vec3 veer = glm::cross(frond.way, up_axis) * 0.25F * frond.dice.signed_roll(10);
  std::vector<vec3> points(steps);
  vec3 point = skeleton.nodes[parent].position;
  for (uint index = 0; index < steps; ++index) {
    const float along = share_of(index, steps);
    const float pitch = frond.pitch - frond.arch * std::pow(along, 1.5F);
    const vec3 way =
        (frond.way * std::cos(pitch) + veer * along) * spread + up_axis * std::sin(pitch);
    point += way * frond.length / static_cast<float>(steps);
    points[index] = point;
  }
  return skeleton.add_limb(parent, points, frond.dice);
}

/// A point of a stalk, and the frond's axes there.
struct StalkPoint {
  vec3 position;
  vec3 ahead;
  vec3 right;
  vec3 over;
  uint node;
};

StalkPoint point_on(const Skeleton& skeleton, Limb stalk, const Frond& frond, float along) {
  const float place = along * static_cast<float>(stalk.last() - stalk.first);
  const uint node = std::min(stalk.first + static_cast<uint>(place), stalk.last() - 1);
  const float share = place - static_cast<float>(node - stalk.first);
  const WoodNode& from = skeleton.nodes[node];
  const WoodNode& to = skeleton.nodes[node + 1];
  const vec3 ahead = unit_or_up(glm::mix(from.heading, to.heading, share));
  const vec3 right = glm::angleAxis(frond.twist * along, ahead) * glm::cross(frond.way, up_axis);
  return {glm::mix(from.position, to.position, share), ahead, right, glm::cross(right, ahead),
          share < 0.5F ? node : node + 1};
}

/// A strap of three facets, which hangs toward its tip.
void add_leaflet(Growth& palm, const Frond& frond, const StalkPoint& at, vec3 reach, float hang) {
  const float length = glm::length(reach);
  const vec3 way = reach / length;
  const vec3 edge = unit_or_up(at.ahead - way * glm::dot(at.ahead, way)) * 0.0135F * frond.length;
  const vec3 knee = at.position + 0.5F * length * glm::normalize(way - 0.3F * hang * up_axis);
  const vec3 tip = knee + 0.5F * length * glm::normalize(way - 1.5F * hang * up_axis);
  const std::array positions{at.position - 0.8F * edge, at.position + 0.8F * edge, knee - edge,
                             knee + edge, tip};
  constexpr std::array uvs{vec2(0.0F, 0.0F), vec2(1.0F, 0.0F), vec2(0.0F, 0.5F), vec2(1.0F, 0.5F),
                           vec2(0.5F, 1.0F)};

  const auto first = static_cast<uint>(palm.leaf_corners.size());
  for (std::size_t index = 0; index < positions.size(); ++index) {
    const float out = uvs[index].y;
    palm.leaf_corners.push_back(
        {.position = positions[index],
         .normal = unit_or_up(at.over + 1.2F * hang * out * way),
         .uv = uvs[index],
         .color = frond.color * glm::mix(vec3(0.6F, 0.75F, 0.8F), vec3(1.0F), out * out),
         .node = at.node,
         .flutter = 0.07F * out * length});
  }
  for (const uvec3 corners : {uvec3(0, 2, 1), uvec3(1, 2, 3), uvec3(2, 4, 3)}) {
    palm.leaf_facets.push_back({first + corners, frond.has_turned});
  }
}

void add_leaflets(Growth& palm, const Frond& frond, Limb stalk, float age) {
  constexpr uint pairs = 40;
  for (uint index = 0; index < 2 * pairs; ++index) {
    const Dice dice = frond.dice.of(100 + index);
    const float t = static_cast<float>(index) / (2 * pairs - 1);
    const StalkPoint at = point_on(palm.skeleton, stalk, frond, 0.17F + 0.83F * t);
    const float side = index % 2 == 0 ? 1.0F : -1.0F;
    const vec3 way = side * at.right + at.ahead * (0.3F + 1.5F * t * t * t) +
                     at.over * (0.45F - 0.6F * age) + 0.09F * any_direction(dice, 0);
    const float length = 0.25F * frond.length * std::pow(std::sin(pi * (0.16F + 0.77F * t)), 0.7F);
    Frond own = frond;
    own.color *= leaf_variation(dice, 0.22F);
    add_leaflet(palm, own, at, glm::normalize(way) * length * dice.between(2, 0.88F, 1.08F),
                (0.45F + 0.9F * age) * dice.between(3, 0.75F, 1.25F));
  }
}

void add_palm_trunk(Skeleton& skeleton, const Sowing& sowing) {
  const float height = 0.74F * sowing.height;
  const Manner manner{.step = 0.22F, .crook = 0.02F, .wave = 4.0F};
  std::vector<vec3> points = trunk_points(height, gnarled(manner, sowing.plan), sowing.dice.of(0));
  const vec3 bow = level_direction(tau * sowing.dice.roll(0)) * 0.13F * sowing.plan.gnarl * height;
  for (vec3& point : points) {
    point += bow * ease_out(saturate(point.y / height), 2.2F);
  }
  for (WoodNode& node : skeleton.nodes_of(skeleton.add_trunk(points))) {
    // It swells at its foot, and again in the fibre round the feet of its fronds.
    const float y = std::max(node.position.y, 0.0F);
    const float head = glm::smoothstep(height - 1.2F, height - 0.6F, y);
    node.radius = sowing.plan.girth * (0.185F - 0.045F * y / height + 0.14F * std::exp(-1.3F * y) +
                                       0.1F * head * (1.0F - progress(y, height - 0.4F, 0.5F)));
    node.color = glm::mix(vec3(0.36F, 0.33F, 0.29F), vec3(0.3F, 0.19F, 0.09F), head);
  }
}

void add_coconuts(Skeleton& skeleton, Dice dice) {
  constexpr float radius = 0.125F;
  for (uint index = 0; index < 9; ++index) {
    const Dice own = dice.of(index);
    const uint parent = skeleton.limbs.front().last() - 3 - index % 2;
    const vec3 way = level_direction(spiral_bearing(index));
    const vec3 centre = skeleton.nodes[parent].position +
                        way * (skeleton.nodes[parent].radius + radius) - 0.2F * up_axis;
    const vec3 axis = glm::normalize(0.6F * way - up_axis);
    std::array<vec3, 6> points{};
    const auto angle = [](std::size_t step) { return pi * static_cast<float>(step + 1) / 6.0F; };
    for (std::size_t step = 0; step < points.size(); ++step) {
      points[step] = centre - 1.2F * radius * std::cos(angle(step)) * axis;
    }
    const std::span<WoodNode> nodes = skeleton.nodes_of(skeleton.add_limb(parent, points, own));
    for (std::size_t step = 0; step < nodes.size(); ++step) {
      nodes[step].radius = step == 0 ? 0.02F : radius * std::sin(angle(step - 1));
      nodes[step].color = glm::mix(vec3(0.2F, 0.3F, 0.05F), vec3(0.45F, 0.3F, 0.07F), own.roll(0));
    }
  }
}

/// A strip of the fern's cut-out, whose edges hang a little.
void add_blade(Growth& fern, const Frond& frond, Limb stalk) {
  const uint steps = stalk.last() - stalk.first;
  const float half_width = 0.5F * fern_frond_width * frond.length;
  for (uint step = 0; step <= steps; ++step) {
    const float along = static_cast<float>(step) / static_cast<float>(steps);
    const StalkPoint at = point_on(fern.skeleton, stalk, frond, along);
    const auto first = static_cast<uint>(fern.leaf_corners.size());
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
      fern.leaf_corners.push_back(
          {at.position + half_width * (side * at.right - 0.4F * side * side * at.over),
           unit_or_up(at.over + 0.45F * side * at.right + 0.2F * up_axis),
           {0.5F + 0.5F * side, 1.0F - along},
           frond.color * glm::mix(0.35F, 1.0F, along),
           at.node,
           0.015F * along});
    }
    for (uint corner = first; step > 0 && corner < first + 2; ++corner) {
      fern.leaf_facets.push_back({{corner - 3, corner - 2, corner + 1}, frond.has_turned});
      fern.leaf_facets.push_back({{corner - 3, corner + 1, corner}, frond.has_turned});
    }
  }
}

}  // namespace

Growth grow_palm(const Sowing& sowing) {
  const TreePlan& plan = sowing.plan;
  Growth palm{.bark = BarkKind::ringed, .flare = 0.1F, .flex = 0.025F, .suppleness = 0.07F};
  palm.green = leaf_finish(palm_swatches(), 0.42F, 0.8F);
  palm.turned = leaf_finish(palm_swatches(), 0.7F, 0.4F);
  palm.green.color = {0.17F, 0.205F, 0.044F};
  palm.turned.color = {0.36F, 0.21F, 0.11F};
  palm.green.is_cut_out = palm.turned.is_cut_out = false;
  Skeleton& skeleton = palm.skeleton;
  add_palm_trunk(skeleton, sowing);

  // Each frond stands up when it is young, sinks with age, and hangs when it is dead.
  constexpr uint count = 31;
  for (uint index = 0; index < count; ++index) {
    const Dice dice = sowing.dice.of(100 + index);
    const float age = static_cast<float>(index) / (count - 1);
    const bool is_spent = index + 3 >= count;
    const bool has_leaves = dice.roll(11) < plan.leafiness;
    const Frond frond{
        .way = level_direction(spiral_bearing(index) + 0.4F * dice.roll(12)),
        .length = glm::mix(3.7F, 4.6F, ease_out(age, 5.0F)) * dice.between(13, 0.88F, 1.08F) *
                  std::sqrt(sowing.coarseness) * (is_spent ? 0.8F : 1.0F) *
                  (has_leaves ? 1.0F : 0.3F),
        .pitch = is_spent ? -0.75F : glm::mix(1.45F, -0.05F, age),
        .arch = is_spent ? 0.75F : glm::mix(1.75F, 1.15F, age) * dice.between(14, 0.75F, 1.2F),
        .twist = 0.9F * dice.signed_roll(15),
        .color = leaf_variation(dice, 0.2F),
        .has_turned = is_spent || 1.0F - age < plan.autumn || plan.autumn >= 1.0F,
        .dice = dice};
    const uint parent = skeleton.limbs.front().last() - 1 - static_cast<uint>(2.9F * age);
    const Limb stalk = add_stalk(skeleton, parent, frond, 12, plan.spread);
    for (WoodNode& node : skeleton.nodes_of(stalk)) {
      const float left = 1.0F - saturate(node.overhang / frond.length);
      node.radius = 0.006F + 0.02F * left + 0.04F * std::pow(left, 8.0F);
      node.color =
          frond.has_turned || !has_leaves ? vec3(0.45F, 0.3F, 0.15F) : vec3(0.4F, 0.45F, 0.09F);
    }
    if (has_leaves) {
      add_leaflets(palm, frond, stalk, is_spent ? 1.6F : age);
    }
  }
  if (plan.leafiness > 0.0F) {
    add_coconuts(skeleton, sowing.dice.of(1));
  }
  return palm;
}

Growth grow_fern(const Sowing& sowing) {
  const TreePlan& plan = sowing.plan;
  Growth fern{.flex = 0.04F, .suppleness = 0.06F};
  const float autumn = plan.leafiness > 0.0F ? plan.autumn : 1.0F;
  fern.green = leaf_finish(fern_swatches(autumn >= 1.0F), 0.6F, 0.8F);
  fern.turned = leaf_finish(fern_swatches(autumn > 0.0F), 0.7F, 0.6F);

  // Its stalks are painted on its fronds, so its skeleton has no thickness.
  fern.skeleton.add_trunk(std::array{vec3(0.0F)});
  const auto count = static_cast<uint>(glm::mix(5.0F, 20.0F, plan.leafiness));
  for (uint index = 0; index < count; ++index) {
    const Dice dice = sowing.dice.of(100 + index);
    const float age = static_cast<float>(index) / static_cast<float>(count);
    const Frond frond{
        .way = level_direction(spiral_bearing(index) + 0.7F * dice.roll(12)),
        .length = 1.25F * sowing.height * dice.between(13, 0.8F, 1.05F) * (0.85F + 0.15F * age),
        .pitch = glm::mix(1.4F, 0.65F, age),
        .arch = dice.between(14, 1.2F, 1.8F),
        .twist = 0.5F * dice.signed_roll(15),
        .color = leaf_variation(dice, 0.3F),
        .has_turned = 1.0F - age <= autumn,
        .dice = dice};
    add_blade(fern, frond, add_stalk(fern.skeleton, 1, frond, 7, plan.spread));
  }

  return fern;
}

}  // namespace cantrip::models::plants
