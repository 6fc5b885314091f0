// Hills, pines, standing stones and the mage, all of flat facets.
#include "scenery.hpp"

namespace tiny {
namespace {

constexpr vec3 toward_moon{0.8F, 0.5F, 0.33F};
constexpr vec3 mist{0.022F, 0.042F, 0.085F};

/// From 0 to 1, and always the same for one pair.
float noise(int one, int other) {
  const double mixed = std::sin(one * 127.1 + other * 311.7) * 43758.5453;
  return static_cast<float>(mixed - std::floor(mixed));
}

vec3 sky_along(vec3 ray) {
  const vec2 place = vec2(yaw_of(ray), ray.y) * 90.0F;
  const ivec2 cell = glm::floor(place);
  const vec2 star = vec2(cell) + 0.2F + 0.6F * vec2(noise(cell.x, -cell.y), noise(cell.y, cell.x));
  const float shine = std::pow(noise(cell.x, cell.y), 40.0F) * progress(ray.y, 0.08F, 0.15F);
  return glm::mix(mist, vec3(0.002F, 0.004F, 0.016F), ease_out(progress(ray.y, 0.05F, 0.4F))) +
         shine * saturate(1.0F - 9.0F * glm::distance(place, star));
}

class Painter {
 public:
  Painter(const DrawList& list, Canvas& canvas) : list_(list), canvas_(canvas) {}

  /// Something upright, whose shadow falls on the ground that is painted after this.
  void add_shadow(dvec3 foot, float height, float radius) {
    const vec3 way = -toward_moon * (height / toward_moon.y);
    shadows_.push_back({level(list_.local(foot)), level(way), radius});
  }

  /// A tapering prism.
  void limb(dvec3 from, dvec3 to, vec2 radii, int sides, vec3 color) {
    const vec3 axis = glm::normalize(to - from);
    const vec3 across = glm::normalize(glm::cross(axis, vec3(std::sin(from.x * 7.0), 0.01F, 1.0F)));
    const auto spoke = [&](int side, float radius) {
      const float angle = tau * static_cast<float>(side % sides) / static_cast<float>(sides);
      return dvec3(glm::angleAxis(angle, axis) * across * radius);
    };
    for (int side = 0; side < sides; ++side) {
      const dvec3 foot = from + spoke(side, radii.x);
      const dvec3 head = to + spoke(side + 1, radii.y);
      facet({foot, from + spoke(side + 1, radii.x), head}, color, false);
      facet({foot, head, to + spoke(side, radii.y)}, color, false);
      facet({to + spoke(side, radii.y), head, to + dvec3(axis * 0.5F * radii.y)}, color, false);
    }
  }

  void ground(const std::optional<AimedCast>& aimed) {
    aimed_ = aimed;
    // The cells grow with their distance from the middle of the hollow.
    const auto corner = [](int column, int row) {
      const dvec2 cell = dvec2(column, row) + 0.6 * dvec2(noise(column, row), noise(row, column));
      const dvec2 place = cell * (0.6 + 0.0006 * cell * cell);
      return Hills::at(place.x, place.y + 4.0);
    };
    for (int row = -12; row < 44; ++row) {
      for (int column = -12; column < 44; ++column) {
        const dvec3 first = corner(column, row);
        const dvec3 last = corner(column + 1, row + 1);
        const vec3 turf(0.1F, 0.135F, 0.1F);
        facet({first, corner(column, row + 1), last}, turf * (0.85F + 0.3F * noise(row, -column)),
              true);
        facet({first, last, corner(column + 1, row)}, turf * (0.85F + 0.3F * noise(-row, column)),
              true);
      }
    }
  }

 private:
  struct Shadow {
    vec2 foot;
    vec2 way;
    float radius;
  };

  static vec2 level(vec3 vector) { return {vector.x, vector.z}; }

  void facet(const std::array<dvec3, 3>& world, vec3 color, bool is_ground) {
    const std::array corners{list_.local(world[0]), list_.local(world[1]), list_.local(world[2])};
    const vec3 normal =
        glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    if (glm::dot(normal, corners[0]) >= 0.0F) {
      return;
    }
    canvas_.fill(corners, [&](Canvas::Pixel& pixel, vec3 weights, float depth) {
      const vec3 point = mat3(corners[0], corners[1], corners[2]) * weights;
      const vec3 lit = color * light_on(point, normal, is_ground ? moon_share(point) : 1.0F);
      const vec3 shown = is_ground ? lit + aim_ring(point) : lit;
      pixel = {glm::mix(mist, shown, std::exp(-depth * depth / 2200.0F)), depth};
    });
  }

  vec3 light_on(vec3 point, vec3 normal, float moon) const {
    vec3 sum = skylight * (1.0F + 0.5F * normal.y) +
               moonlight * moon * saturate(glm::dot(normal, toward_moon));
    for (const PointLight& light : list_.all<PointLight>()) {
      const vec3 way = light.position - point;
      const float square = glm::dot(way, way);
      const float reach = saturate(1.0F - square / (light.radius * light.radius));
      sum += light.intensity * (reach * reach * saturate(glm::dot(normal, glm::normalize(way))) /
                                (square + light.source_radius * light.source_radius));
    }
    return sum;
  }

  float moon_share(vec3 point) const {
    float share = 1.0F;
    for (const Shadow& shadow : shadows_) {
      const vec2 offset = level(point) - shadow.foot;
      const float along = saturate(glm::dot(offset, shadow.way) / glm::dot(shadow.way, shadow.way));
      const float distance = glm::distance(offset, along * shadow.way);
      share *= progress(distance, shadow.radius * (0.9F - 0.7F * along), 0.1F + 0.3F * along);
    }
    return share;
  }

  /// The game draws its own indicator, from what the aim controller says.
  vec3 aim_ring(vec3 point) const {
    if (!aimed_) {
      return vec3(0.0F);
    }
    const vec2 offset = level(point - list_.local(aimed_->target));
    const float inside = aimed_->rules->radius - glm::length(offset);
    const float glow = inside < 0.0F ? 0.0F : 0.15F * std::exp(-8.0F * inside);
    const vec3 color = aimed_->refused ? vec3(1.0F, 0.05F, 0.03F) : vec3(1.0F, 0.55F, 0.16F);
    return color * (glow + saturate(1.0F - 30.0F * std::abs(inside)));
  }

  const DrawList& list_;
  Canvas& canvas_;
  std::vector<Shadow> shadows_;
  std::optional<AimedCast> aimed_;
};

void paint_mage(const Placement& stance, const MagePose& pose, Painter& painter) {
  const vec3 cloth(0.34F, 0.07F, 0.09F);
  const vec3 felt(0.17F, 0.05F, 0.09F);
  const vec3 skin(0.7F, 0.45F, 0.32F);
  const auto limb = [&](vec3 from, vec3 to, vec2 radii, vec3 color) {
    painter.limb(stance.to_world(from), stance.to_world(to), radii, 9, color);
  };
  limb({0.0F, -0.1F, -0.06F}, {0.0F, 0.95F, 0.02F}, {0.44F, 0.19F}, cloth);
  limb({0.0F, 0.9F, 0.02F}, {0.0F, 0.98F, 0.02F}, {0.235F, 0.215F}, {0.6F, 0.4F, 0.12F});
  limb({0.0F, 0.95F, 0.02F}, {0.0F, 1.35F, 0.04F}, {0.19F, 0.21F}, cloth);
  limb({0.0F, 1.17F, 0.01F}, {0.0F, 1.46F, 0.04F}, {0.32F, 0.13F}, felt);
  limb({0.0F, 1.46F, 0.06F}, {0.0F, 1.66F, 0.06F}, {0.1F, 0.12F}, skin);
  limb({0.0F, 1.54F, 0.12F}, {0.0F, 1.2F, 0.29F}, {0.1F, 0.01F}, vec3(0.75F));
  limb({0.0F, 1.63F, 0.06F}, {0.0F, 1.7F, 0.05F}, {0.42F, 0.15F}, felt);
  limb({0.0F, 1.68F, 0.05F}, {0.0F, 1.97F, -0.01F}, {0.16F, 0.075F}, felt);
  limb({0.0F, 1.95F, 0.0F}, {0.0F, 2.12F, -0.22F}, {0.075F, 0.004F}, felt);
  limb(pose.shoulder, pose.hand, {0.07F, 0.11F}, cloth);
  limb(glm::mix(pose.staff_head, pose.hand, 2.2F), glm::mix(pose.staff_head, pose.hand, 0.08F),
       {0.014F, 0.028F}, {0.35F, 0.22F, 0.12F});
  painter.add_shadow(stance.position, 2.0F, 0.42F);
}

void paint_stones(Painter& painter) {
  constexpr int count = 11;
  for (int index = 0; index < count; ++index) {
    const double bearing = -0.9 + 3.1 * (index + 0.6 * noise(index, 1)) / count;
    const dvec3 foot = Hills::at(2.5 + 9.0 * std::sin(bearing), 6.5 + 9.0 * std::cos(bearing));
    const float height = 1.0F + 2.4F * noise(index, 2);
    const dvec3 lean(0.6 * noise(index, 3) - 0.3, height, 0.6 * noise(index, 4) - 0.3);
    painter.limb(foot - dvec3(0.0, 0.3, 0.0), foot + lean, {0.62F, 0.36F}, 5, vec3(0.3F));
    painter.add_shadow(foot, height, 0.6F);
  }
  for (int index = 0; index < 70; ++index) {
    const dvec3 foot = Hills::at(18.0 * noise(index, 5) - 5.0, 18.0 * noise(index, 6) - 2.0);
    const float size = 0.05F + 0.25F * std::pow(noise(index, 7), 5.0F);
    painter.limb(foot - dvec3(0.0, 0.05, 0.0), foot + dvec3(0.3, 0.6, 0.1) * double{size},
                 {1.4F * size, 0.8F * size}, 5, vec3(0.2F));
  }
}

void paint_pines(Painter& painter) {
  for (int index = 0; index < 170; ++index) {
    const double bearing = 2.2 * noise(index, 8) - 0.4;
    const double distance = 24.0 + 36.0 * noise(index, 9);
    const dvec3 foot = Hills::at(distance * std::sin(bearing), distance * std::cos(bearing));
    const float height = 2.5F + 4.0F * noise(index, 10);
    for (const float tier : {0.08F, 0.28F, 0.46F, 0.63F}) {
      painter.limb(foot + dvec3(0.0, height * tier, 0.0),
                   foot + dvec3(0.0, height * (tier + 0.37F), 0.0),
                   {0.26F * height * (1.0F - tier), 0.01F}, 6, {0.03F, 0.07F, 0.06F});
    }
  }
}

}  // namespace

void paint_scenery(Game& game, const DrawList& list, Canvas& canvas) {
  canvas.clear(sky_along);
  Painter painter(list, canvas);
  paint_mage(game.stance(), game.pose(), painter);
  paint_stones(painter);
  paint_pines(painter);
  painter.ground(game.aimed());
}

}  // namespace tiny
