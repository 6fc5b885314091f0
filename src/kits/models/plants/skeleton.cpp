#include "kits/models/plants/skeleton.hpp"

namespace cantrip::models::plants {
namespace {

/// Long bends with shorter kinks in them, which is nothing at 0.
vec3 meander(Dice dice, float along, const Manner& manner) {
  const auto at = [&](float place) {
    const auto axis = [&](uint index) {
      return wander(dice.of(index), place + dice.roll(index)) +
             0.4F * wander(dice.of(index + 3), 2.7F * place);
    };
    return vec3(axis(0), axis(1), axis(2));
  };
  return manner.crook * manner.wave * (at(along / manner.wave) - at(0.0F));
}

void extend(std::vector<WoodNode>& nodes, vec3 point, bool is_trunk, float drift) {
  WoodNode next = nodes.back();
  const float length = glm::distance(next.position, point);
  next.heading = unit_or(point - next.position, next.heading);
  next.position = point;
  next.parent = static_cast<uint>(nodes.size() - 1);
  next.path += length;
  next.overhang += is_trunk ? 0.0F : length;
  next.phase += drift * length;
  nodes.push_back(next);
}

}  // namespace

vec3 direction_at(float height, float bearing) {
  return level_direction(bearing) * std::sqrt(1.0F - height * height) + up_axis * height;
}

vec3 any_direction(Dice dice, uint roll) {
  return direction_at(dice.signed_roll(roll), tau * dice.roll(roll + 1));
}

std::vector<vec3> trunk_points(float height, const Manner& manner, Dice dice) {
  std::vector<vec3> points{vec3(0.0F)};
  for (float along = 0.0F; along < height;) {
    along += std::min(manner.step, 0.1F + 0.35F * along);
    const vec3 aside = meander(dice, along, manner) * progress(along, 0.0F, manner.wave);
    points.emplace_back(aside.x, along, aside.z);
  }
  return points;
}

Limb Skeleton::add_trunk(std::span<const vec3> points) {
  nodes.push_back({.position = -0.5F * up_axis});
  for (const vec3 point : points) {
    extend(nodes, point, true, 0.0F);
  }
  return limbs.emplace_back(all_from(0));
}

Limb Skeleton::add_limb(uint parent, std::span<const vec3> points, Dice dice) {
  const auto first = static_cast<uint>(nodes.size());
  WoodNode start = nodes[parent];
  start.parent = parent;
  start.heading = unit_or(points.front() - start.position, start.heading);

  // The trunk does not swing, so each bough is free to keep its own time. Any other limb starts in
  // step with its parent, and drifts.
  start.phase = start.overhang > 0.0F ? start.phase : dice.roll(20);
  nodes.push_back(start);
  for (const vec3 point : points) {
    extend(nodes, point, false, 0.09F * dice.signed_roll(21));
  }
  return limbs.emplace_back(all_from(first));
}

Limb Skeleton::add_limb(uint parent, vec3 target, const Manner& manner, Dice dice) {
  const vec3 from = nodes[parent].position;
  const float length = glm::distance(from, target);
  const vec3 way = unit_or_up(target - from);
  const vec3 outset = unit_or_up(way + 0.3F * nodes[parent].heading + manner.rise * up_axis);
  const vec3 arrival = unit_or_up(way + manner.curl * up_axis);
  const vec3 second = from + outset * length / 3.0F;
  const vec3 third = target - arrival * length / 3.0F;
  const vec3 miss = meander(dice, length, manner);

  std::vector<vec3> points(std::max<std::size_t>(std::lround(length / manner.step), 1));
  for (std::size_t index = 0; index < points.size(); ++index) {
    const float t = static_cast<float>(index + 1) / static_cast<float>(points.size());
    const float s = 1.0F - t;
    const vec3 aside = meander(dice, t * length, manner) - t * miss;
    points[index] = s * s * (s * from + 3.0F * t * second) +
                    t * t * (3.0F * s * third + t * target) + aside - way * glm::dot(aside, way);
  }
  return add_limb(parent, points, dice);
}

Limb Skeleton::reach(std::initializer_list<Limb> runs, vec3 target, const Manner& manner,
                     Dice dice) {
  uint best = runs.begin()->first;
  float least = infinity;
  for (const Limb run : runs) {
    for (uint index = run.first; index < run.end; ++index) {
      const WoodNode& node = nodes[index];
      const float cost = glm::distance(node.position, target) + manner.fork * node.path;
      if (cost < least) {
        least = cost;
        best = index;
      }
    }
  }
  return add_limb(best, target, manner, dice);
}

uint Skeleton::trunk_node_at(float height) const {
  uint index = 0;
  while (index < limbs.front().last() && nodes[index].position.y < height) {
    ++index;
  }
  return index;
}

void Skeleton::thicken(const Girth& girth) {
  // A node's load is the length of all the wood beyond it, and a little for the shoot at each tip.
  constexpr float shoot = 0.3F;
  std::vector<float> loads(nodes.size(), 0.0F);
  for (const Limb limb : limbs) {
    loads[limb.last()] = shoot;
  }
  for (std::size_t index = nodes.size() - 1; index > 0; --index) {
    const WoodNode& node = nodes[index];
    loads[node.parent] += loads[index] + node.path - nodes[node.parent].path;
  }
  const Limb trunk = limbs.front();
  const float shed = girth.shed * loads.front();
  for (uint index = 0; index < trunk.end; ++index) {
    const float below = 1.0F - nodes[index].path / nodes[trunk.last()].path;
    loads[index] += shed * below * below;
  }
  const float exponent = std::log(girth.trunk / girth.twig) / std::log(loads.front() / shoot);
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    // A dead branch was as thick as a living one before it lost its twigs.
    const float load = loads[index] * (nodes[index].is_dead ? 6.0F : 1.0F);
    nodes[index].radius = girth.twig * std::pow(load / shoot, exponent);
  }

  // Past a fork, a limb takes some of its own widths to narrow.
  for (const Limb limb : limbs) {
    for (uint index = limb.first + 1; index < limb.end; ++index) {
      const WoodNode& before = nodes[index - 1];
      const float kept = std::exp((before.path - nodes[index].path) / (1.8F * before.radius));
      nodes[index].radius = glm::mix(nodes[index].radius, before.radius, kept);
    }
  }
}

}  // namespace cantrip::models::plants
