#include "assets/figure/drape.hpp"

#include <span>

namespace cantrip::figure {
namespace {

/// How the lower end of one link of a chain behaves.
struct LinkFeel {
  float grip = 0.0F;       ///< At 1 it turns with the chain's parent, and at 0 it hangs plumb.
  float frequency = 0.0F;  ///< Of its spring, in hertz. Lower trails further.
  float sail = 0.0F;       ///< Its share of the wind.
  float clearance = 0.0F;  ///< Metres that it keeps from the bones of the legs. 0 ignores them.
};

constexpr std::array<LinkFeel, 3> cloak_feel{{
    {.grip = 0.65F, .frequency = 6.0F, .sail = 0.1F},
    {.grip = 0.1F, .frequency = 3.0F, .sail = 0.4F, .clearance = 0.2F},
    {.grip = 0.0F, .frequency = 1.9F, .sail = 1.0F, .clearance = 0.26F},
}};
constexpr std::array<LinkFeel, 2> skirt_feel{{
    {.grip = 0.2F, .frequency = 4.5F, .sail = 0.06F, .clearance = 0.135F},
    {.grip = 0.0F, .frequency = 3.0F, .sail = 0.2F, .clearance = 0.165F},
}};
constexpr std::array<LinkFeel, 1> sleeve_feel{{{.grip = 0.36F, .frequency = 4.5F, .sail = 0.2F}}};
constexpr std::array<LinkFeel, 2> hood_feel{{
    {.grip = 0.6F, .frequency = 6.0F, .sail = 0.05F},
    {.grip = 0.5F, .frequency = 4.0F, .sail = 0.16F},
}};

/// One point's position in each frame of a clip.
using Trail = std::vector<vec3>;

/// The part of a rotation that is about the vertical.
quat heading_of(quat rotation) {
  return glm::normalize(quat(rotation.w, 0.0F, rotation.y, 0.0F));
}

/// Ripples that cross the cloth and run down it. They repeat a whole number of times in a clip.
vec3 flutter(const Performance& performance, std::size_t frame, vec3 point) {
  constexpr float calm = 0.014F;  // Metres, in still air.
  constexpr float gusty = 0.2F;   // Metres for each metre of wind.
  constexpr float calm_hertz = 0.55F;
  constexpr float gusty_hertz = 2.2F;
  constexpr vec3 wave_vector{6.0F, 5.0F, 2.0F};
  const float through = static_cast<float>(frame) * performance.frame_time / performance.duration;
  const auto ripple = [&](float hertz) {
    const float cycles = std::max(std::round(hertz * performance.duration), 1.0F);
    const float phase = tau * cycles * through + glm::dot(wave_vector, point);
    return vec3(0.6F * std::cos(phase), 0.0F, std::sin(phase));
  };
  return calm * ripple(calm_hertz) +
         gusty * glm::length(performance.winds[frame]) * ripple(gusty_hertz);
}

/// How far the air carries a point of cloth. Wind also fills a garment, and spreads it sideways.
vec3 air_on(const Performance& performance, std::size_t frame, vec3 point) {
  constexpr float filling = 1.05F;
  const vec3 wind = performance.winds[frame];
  const vec3 spread{filling * glm::length(wind) * point.x, 0.0F, 0.0F};
  return wind + spread + flutter(performance, frame, point);
}

/// Makes a trail lag and overshoot. A loop is run until its end meets its start.
void spring_after(Trail& trail, const Performance& performance, float frequency) {
  constexpr float damping_ratio = 0.5F;
  const float omega = tau * frequency;
  const float step = performance.frame_time;
  const Trail targets = trail;
  vec3 position = targets.front();
  vec3 velocity{0.0F};
  for (int pass = 0; pass < (performance.loops ? 3 : 1); ++pass) {
    for (std::size_t frame = 0; frame < trail.size(); ++frame) {
      // Implicit Euler, which is stable at any stiffness.
      velocity += step * omega * omega * (targets[frame] - position);
      velocity /= 1.0F + step * omega * (2.0F * damping_ratio + step * omega);
      position += step * velocity;
      trail[frame] = position;
    }
  }
}

/// The outward move that takes a point clear of the legs' convex hull at about its own height, as
/// cloth drawn over both legs would.
vec3 push_of_legs(const Posture& posture, vec3 point, vec3 outward, float clearance) {
  constexpr float slope = 0.3F;  // How fast cloth falls back in, above and below what pushes it.
  float push = 0.0F;
  for (const Side side : sides) {
    const vec3 knee = posture.positions[bone::of(Limb::shin, side)];
    const vec3 ankle = posture.positions[bone::of(Limb::foot, side)];
    for (const vec3 leg : {knee, 0.5F * (knee + ankle), ankle}) {
      const float overlap = glm::dot(leg - point, outward) + clearance;
      push = std::max(push, overlap - slope * std::abs(leg.y - point.y));
    }
  }
  return outward * push;
}

/// The direction from `start` toward `end`, flattened until a link of `length` stays off the floor.
vec3 clear_of_floor(vec3 start, vec3 end, float length) {
  constexpr float floor_gap = 0.05F;
  const vec3 direction = glm::normalize(end - start);
  const float steepest = (floor_gap - start.y) / length;
  if (direction.y >= steepest) {
    return direction;
  }
  const vec3 level = glm::normalize(vec3(direction.x, 0.0F, direction.z));
  return level * std::sqrt(1.0F - steepest * steepest) + up_axis * steepest;
}

/// `wearer` is the bone whose heading the cloth keeps as it hangs.
void drape_chain(Performance& performance, const Chain& chain, std::span<const LinkFeel> feels,
                 int wearer) {
  const std::size_t frames = performance.postures.size();
  Trail hanging(frames);
  for (std::size_t frame = 0; frame < frames; ++frame) {
    hanging[frame] = performance.postures[frame].carry(chain.parent, chain.points.front());
  }

  for (int link = 0; link < chain.links(); ++link) {
    const LinkFeel& feel = feels[link];
    const vec3 end = chain.points[link + 1];
    const vec3 bound = end - chain.points[link];
    std::vector<quat> at_rest(frames);
    Trail ends(frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
      const Posture& posture = performance.postures[frame];
      const quat carried = posture.rotations[chain.parent];
      const vec3 plumb = heading_of(posture.rotations[wearer]) * bound;
      at_rest[frame] =
          turn_between(carried * bound, glm::mix(plumb, carried * bound, feel.grip)) * carried;
      hanging[frame] += at_rest[frame] * bound;
      ends[frame] = hanging[frame] + feel.sail * air_on(performance, frame, end);
    }
    spring_after(ends, performance, feel.frequency);

    const int bone = chain.first + link;
    for (std::size_t frame = 0; frame < frames; ++frame) {
      Posture& posture = performance.postures[frame];
      if (feel.clearance > 0.0F) {
        const vec3 outward = heading_of(posture.rotations[wearer]) * vec3(end.x, 0.0F, end.z);
        const vec3 push =
            push_of_legs(posture, ends[frame], glm::normalize(outward), feel.clearance);
        ends[frame] += push;
        hanging[frame] += push;  // The next link falls from where this one was pushed to.
      }
      const vec3 start = posture.carry(skeleton().joints[bone].parent, chain.points[link]);
      const vec3 direction = clear_of_floor(start, ends[frame], glm::length(bound));
      posture.place(bone, turn_between(at_rest[frame] * bound, direction) * at_rest[frame]);
    }
  }
}

}  // namespace

void drape(Performance& performance) {
  const Skeleton& rig = skeleton();
  for (const Chain& chain : rig.cloak) {
    drape_chain(performance, chain, cloak_feel, bone::spine);
  }
  for (const Chain& chain : rig.skirt) {
    drape_chain(performance, chain, skirt_feel, bone::hips);
  }
  for (const Chain& chain : rig.sleeves) {
    drape_chain(performance, chain, sleeve_feel, bone::chest);
  }
  drape_chain(performance, rig.hood, hood_feel, bone::chest);
}

}  // namespace cantrip::figure
