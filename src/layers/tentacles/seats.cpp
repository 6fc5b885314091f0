#include "layers/tentacles/seats.hpp"

#include "core/directions.hpp"
#include "core/phase.hpp"

namespace cantrip {
namespace {

// Steps that fill a circle evenly at any count, and do not line up with each other.
constexpr float bearing_step = golden_step;
constexpr float size_step = 0.442695F;

constexpr float cluster_count = 4.0F;
constexpr Range core_distance{0.35F, 0.65F};

/// A whip strikes up to this many radians to either side of the centre.
constexpr float whip_aim = 0.7F;
constexpr Range whip_reach{0.7F, 1.15F};

/// From the far side, in radians.
float bearing_of(const Tentacles& ring, const Member& member) {
  const float arc = member.is_whip ? tau : tau - glm::radians(ring.opening);
  const float even = arc * (member.spread(ArmRoll::bearing, bearing_step) - 0.5F) +
                     0.08F * member.signed_roll(ArmRoll::bearing);
  const float clumped = even - ring.clumping * std::sin(cluster_count * even) / cluster_count;
  return clumped - ring.front_bias * std::sin(clumped);
}

}  // namespace

ArmSeat seat_of(const Tentacles& ring, const Member& member, const LayerFrame& frame) {
  const float bearing = bearing_of(ring, member);
  const vec3 outward = level_direction(bearing);
  const float share = member.roll(ArmRoll::core) < ring.core_share
                          ? core_distance.at(member.roll(ArmRoll::band))
                          : 1.0F + 0.5F * ring.band * member.signed_roll(ArmRoll::band);
  const vec3 root = outward * (ring.radius * share);

  vec3 mark(0.0F);
  if (member.is_whip) {
    const float reach = ring.radius * ring.whip_length * whip_reach.at(member.roll(ArmRoll::reach));
    mark = root - level_direction(bearing + whip_aim * member.signed_roll(ArmRoll::aim)) * reach;
  }

  const dvec3 centre = frame.anchor.position;
  const dvec3 lift = centre - frame.ground.under(centre).position;
  const float nearness = 0.5F - 0.5F * outward.z;
  return {.root = frame.ground.under(frame.anchor.to_world(root)).position + lift,
          .mark = frame.ground.under(frame.anchor.to_world(mark)).position + lift,
          .way_round = std::abs(1.0F - 2.0F * glm::fract(bearing / tau)),
          .size = (1.0F - ring.unevenness * member.spread(ArmRoll::reach, size_step)) *
                  glm::mix(1.0F, ring.near_height, nearness)};
}

}  // namespace cantrip
