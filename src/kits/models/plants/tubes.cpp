#include "kits/models/plants/tubes.hpp"

namespace cantrip::models::plants {
namespace {

/// A hoop with so many is taken as its true shape.
constexpr uint most_sides = 48;

/// A limb's cross section at a node. It is the same in every level, so that bark stays in place.
struct Hoop {
  const WoodNode* node = nullptr;
  vec3 ahead{0.0F};
  vec3 side{0.0F};
  float radius = 0.0F;
  float flare = 0.0F;
  float v = 0.0F;

  /// From its centre to the bark, at a share of a turn.
  vec3 spoke(float turns) const {
    const float angle = tau * turns;
    const vec3 way = side * std::cos(angle) + glm::cross(ahead, side) * std::sin(angle);
    if (radius < 0.06F) {
      return way * radius;
    }
    const float root = 0.5F + 0.5F * std::sin(5.0F * angle + 1.4F * std::sin(2.0F * angle + 1.0F));
    const float lumps =
        std::sin(3.0F * angle + 2.5F * std::sin(1.7F * v)) * std::sin(2.3F * v + angle);
    return way * radius * (1.0F + flare * (0.25F + root * root) + 0.06F * lumps);
  }

  float widest() const { return radius * (1.0F + 1.25F * flare); }
};

struct Tube {
  std::vector<Hoop> hoops;
  float repeats = 1.0F;  ///< Of its bark, round it.
};

Tube tube_of(const Growth& growth, Limb limb) {
  const std::vector<WoodNode>& nodes = growth.skeleton.nodes;
  const vec2 tile = bark_of(growth.bark).tile;
  const bool is_trunk = limb.first == 0;
  const float stoutest = nodes[limb.first].radius;
  Tube tube{.repeats = std::max(std::round(tau * stoutest / tile.x), 1.0F)};
  tube.hoops.reserve(limb.end - limb.first);
  Hoop hoop{.side = any_direction(Dice{limb.end}, 0), .v = Dice{limb.end}.roll(2)};
  for (uint index = limb.first; index < limb.end; ++index) {
    const WoodNode& node = nodes[index];
    const WoodNode& parent = nodes[node.parent];
    hoop.node = &node;
    hoop.ahead = unit_or_up(node.heading + nodes[std::min(index + 1, limb.last())].heading);
    hoop.radius = node.radius;
    if (is_trunk) {
      hoop.flare = growth.flare * std::exp(-std::max(node.position.y, -0.3F * stoutest) / stoutest);
    } else if (index == limb.first) {
      // It swells to a collar. If it is nearly as thick as its parent, it starts along that.
      hoop.radius = std::min(1.35F * node.radius, 0.92F * parent.radius);
      const float share = hoop.radius / parent.radius;
      hoop.ahead = unit_or_up(glm::mix(hoop.ahead, parent.heading, 0.8F * share * share));
    }
    hoop.side = unit_or(hoop.side - hoop.ahead * glm::dot(hoop.side, hoop.ahead), side_axis);

    // Bark is finer on thinner wood, in both directions.
    const float scale = tau * std::max(node.radius, 0.3F * stoutest) / (tube.repeats * tile.x);
    hoop.v -= glm::distance(node.position, parent.position) / (tile.y * scale);
    tube.hoops.push_back(hoop);
  }
  return tube;
}

/// How far the hoops between two stray from a cone between them.
float stray_between(std::span<const Hoop> hoops) {
  const Hoop& from = hoops.front();
  const Hoop& to = hoops.back();
  const vec3 line = to.node->position - from.node->position;
  float worst = 0.0F;
  for (const Hoop& hoop : hoops) {
    const vec3 offset = hoop.node->position - from.node->position;
    const float share = saturate(glm::dot(offset, line) / (glm::dot(line, line) + 1e-12F));
    worst =
        std::max(worst, glm::distance(offset, share * line) +
                            std::abs(hoop.widest() - glm::mix(from.widest(), to.widest(), share)));
  }
  return worst;
}

/// Whether the hoops between two are near enough in colour to a blend of them.
bool blends_between(std::span<const Hoop> hoops) {
  const WoodNode& from = *hoops.front().node;
  const WoodNode& to = *hoops.back().node;
  return std::ranges::all_of(hoops, [&](const Hoop& hoop) {
    const float share = progress(hoop.node->path, from.path, to.path - from.path);
    return glm::distance(hoop.node->color, glm::mix(from.color, to.color, share)) < 0.16F;
  });
}

/// On thick wood one colour gives way to the next in tongues, and not in a ring.
vec3 color_at(std::span<const Hoop> hoops, std::size_t index, float turns) {
  const float tongue = std::sin(tau * 7.0F * turns + 2.0F * std::sin(tau * 3.0F * turns));
  const float shift = 2.0F * tongue * progress(hoops[index].radius, 0.08F, 0.08F);
  const auto other =
      static_cast<std::size_t>(std::max(static_cast<float>(index) + shift + 0.5F, 0.0F));
  return hoops[std::min(other, hoops.size() - 1)].node->color;
}

/// A polygon this much larger than a circle is as wide as it on average.
float widening(uint sides) {
  const float half_angle = pi / static_cast<float>(sides);
  return half_angle / std::sin(half_angle);
}

float stray_round(const Hoop& hoop, uint sides) {
  const float step = 1.0F / static_cast<float>(sides);
  float worst = 0.0F;
  for (uint side = 0; side < sides; ++side) {
    const float turns = step * static_cast<float>(side);
    const vec3 middle = 0.5F * widening(sides) * (hoop.spoke(turns) + hoop.spoke(turns + step));
    worst = std::max(worst, glm::distance(middle, hoop.spoke(turns + 0.5F * step)));
  }
  return worst;
}

class TubeMesher {
 public:
  TubeMesher(Scenery& scenery, const Growth& growth, float tolerance)
      : scenery_(scenery), growth_(growth), tolerance_(tolerance) {}

  void add(const Tube& tube) {
    const std::span<const Hoop> hoops = tube.hoops;
    Loop last = add_loop(tube, 0);
    for (std::size_t from = 0; from + 1 < hoops.size();) {
      std::size_t to = from + 1;
      float stray = 0.0F;
      for (; to + 1 < hoops.size(); ++to) {
        const std::span<const Hoop> run = hoops.subspan(from, to + 2 - from);
        const float further = stray_between(run);
        if (further > tolerance_ || (run.front().radius > tolerance_ && !blends_between(run))) {
          break;
        }
        stray = further;
      }
      const Loop next = add_loop(tube, to);
      join(last, next);
      level.error = std::max(level.error, stray + std::max(last.stray, next.stray));
      last = next;
      from = to;
    }
  }

  DetailLevel level;

 private:
  /// A hoop's corners. There is one more than it has sides, for the seam.
  struct Loop {
    uint first = 0;
    uint sides = 0;
    float stray = 0.0F;
  };

  Loop add_loop(const Tube& tube, std::size_t index) {
    const Hoop& hoop = tube.hoops[index];
    const WoodNode& node = *hoop.node;
    Corner corner{.position = node.position,
                  .normal = hoop.ahead,
                  .uv = {0.5F * tube.repeats, hoop.v},
                  .color = node.color,
                  .sway = sway_of(growth_, node),
                  .phase = node.phase};
    Loop loop{static_cast<uint>(scenery_.corners.size())};
    if (index + 1 == tube.hoops.size()) {
      scenery_.corners.push_back(corner);
      return loop;
    }
    for (const uint sides : {3U, 4U, 5U, 6U, 8U, 10U, 14U, 20U, 30U, most_sides}) {
      loop = {loop.first, sides, sides < most_sides ? stray_round(hoop, sides) : 0.0F};
      if (loop.stray <= tolerance_) {
        break;
      }
    }
    const Hoop& before = tube.hoops[std::max<std::size_t>(index, 1) - 1];
    const Hoop& after = tube.hoops[index + 1];
    for (uint side = 0; side <= loop.sides; ++side) {
      const float turns = static_cast<float>(side) / static_cast<float>(loop.sides);
      const vec3 spoke = hoop.spoke(turns);
      const vec3 round = hoop.spoke(turns + 0.02F) - hoop.spoke(turns - 0.02F);
      const vec3 along =
          after.node->position + after.spoke(turns) - before.node->position - before.spoke(turns);
      corner.position = node.position + spoke * widening(loop.sides);
      corner.normal = unit_or_up(glm::cross(unit_or_up(round), unit_or_up(along)));
      corner.uv.x = turns * tube.repeats;
      corner.color = color_at(tube.hoops, index, turns);
      scenery_.corners.push_back(corner);
    }
    return loop;
  }

  /// Goes round both loops together, and always steps the one that is behind.
  void join(Loop low, Loop high) {
    uint on_low = 0;
    uint on_high = 0;
    while (on_low < low.sides || on_high < high.sides) {
      const uvec2 edge{low.first + on_low, high.first + on_high};
      const bool steps_low =
          on_high == high.sides ||
          (on_low < low.sides && (2 * on_low + 1) * high.sides <= (2 * on_high + 1) * low.sides);
      level.facets.push_back({{edge.x, steps_low ? edge.x + 1 : edge.y + 1, edge.y}});
      ++(steps_low ? on_low : on_high);
    }
  }

  Scenery& scenery_;
  const Growth& growth_;
  float tolerance_;
};

}  // namespace

float sway_of(const Growth& growth, const WoodNode& node) {
  // A bough is stiff where it leaves the trunk, and no tip may pass the limit.
  const float free = growth.suppleness * node.overhang * node.overhang / (node.overhang + 1.0F);
  return most_sway * std::tanh(free / most_sway);
}

DetailLevel add_tubes(Scenery& scenery, const Growth& growth, TubeDetail detail) {
  TubeMesher mesher(scenery, growth, detail.tolerance);
  for (const Limb limb : growth.skeleton.limbs) {
    const float thickness = 2.0F * growth.skeleton.nodes[limb.first].radius;
    if (thickness > detail.thinnest) {
      mesher.add(tube_of(growth, limb));
    } else {
      mesher.level.error = std::max(mesher.level.error, thickness);
    }
  }
  return std::move(mesher.level);
}

}  // namespace cantrip::models::plants
