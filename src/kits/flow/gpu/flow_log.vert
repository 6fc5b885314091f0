#version 460
// Bends the corners of a bundle of tubes into one log: a trunk, and its branches or roots.

#define LOG_POSES_BINDING 5
#include "kits/flow/gpu/log_pose.glsl"
#include "render/project.glsl"

/// How far along its tube each is, its angle round it, and its share of the radius. The last is 0
/// for the trunk, or one more than the number of a limb.
layout(binding = 6) uniform samplerBuffer tube_corners;
layout(binding = 7) uniform usamplerBuffer slots;

layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 coordinates;
layout(location = 3) flat out uint instance;

/// In the log's own space.
struct Skin {
  vec3 point;
  vec3 normal;
};

LogPose pose;
LogTraits traits;

/// A bow, and a lesser wave across it.
vec3 pith_at(float along) {
  const float share = 2.0 * along - 1.0;
  const vec2 bend = 0.035 * traits.bends.xy * (share * share - 0.4) +
                    0.012 * traits.bends.zw * sin(4.0 * share + 3.0 * traits.bends.x);
  return pose.span * vec3(0.5 * share, bend);
}

float radius_at(float along) {
  const float flare = (traits.has_roots ? 1.15 : 0.12) * exp(-22.0 * along);
  return pose.girth * (1.0 + traits.taper * (1.0 - 2.0 * along) + flare);
}

/// How far a broken end stands out at an angle, in radii: a slant, and splinters.
float splinter_at(float angle, vec4 rolls) {
  const float slant = cos(angle + tau * rolls.x);
  const float teeth = sin(5.0 * angle + 20.0 * rolls.y) * sin(3.3 * angle + 20.0 * rolls.z);
  return (0.25 + 1.5 * rolls.w * rolls.w) * (0.7 * slant + 0.8 * teeth * (1.0 + 0.6 * slant));
}

Skin trunk_skin(vec4 corner) {
  const float along = corner.x;
  const float angle = corner.y;
  const vec3 outward = vec3(0.0, cos(angle), sin(angle));
  const float burl = fract(sin(91.0 * along + 17.0 * angle + traits.bends.w) * 43.7) - 0.5;
  const float fluting = 0.1 * burl + sin(2.0 * angle + 5.0 * along + 9.0 * traits.bends.x) * 0.07 +
                        sin(3.0 * angle - 17.0 * along + 9.0 * traits.bends.y) * 0.05 +
                        sin(5.0 * angle + 9.0 * traits.bends.z) * 0.22 * exp(-14.0 * along);
  const float radius = radius_at(along);

  // Only the rings at the ends are broken, and a root plate is blunt.
  const float end = float(along == 1.0) - float(along == 0.0);
  const float brokenness = end < 0.0 && traits.has_roots ? 0.2 : 1.0;
  const vec4 rolls = log_rolls(pose.seed, end < 0.0 ? 2U : 3U);
  const float jut =
      0.3 * corner.z + splinter_at(angle + 2.0 * (1.0 - corner.z), rolls) * sqrt(corner.z);
  const vec3 point = pith_at(along) + outward * (radius * (1.0 + fluting) * corner.z) +
                     vec3(end * brokenness * jut * radius, 0.0, 0.0);
  return Skin(point, corner.z < 1.0 ? vec3(end, 0.0, 0.0) + 0.4 * corner.z * outward : outward);
}

/// A curve from the trunk's pith.
struct Limb {
  vec3 foot;
  vec3 reach;
  vec3 sweep;  ///< What its tip has gained on a straight line.
  vec2 radii;  ///< At its foot and its tip.
};

Limb root_of(uint number, vec4 rolls) {
  const float angle = 2.4 * float(number) + 0.9 * rolls.x;
  const vec3 outward = vec3(0.0, cos(angle), sin(angle));
  const float reach = pose.girth * mix(2.4, 5.2, rolls.y * rolls.y);
  const vec3 aside = vec3(0.0, -outward.z, outward.y) * (rolls.z - 0.5);
  return Limb(pith_at(0.025), reach * (outward + vec3(-0.45, 0.0, 0.0)),
              reach * (1.1 * aside + vec3(0.6 * rolls.w - 0.3, 0.0, 0.0)),
              pose.girth * vec2(mix(0.45, 0.8, rolls.w), mix(0.2, 0.06, rolls.y)));
}

/// Most are stubs. The first may be a long bough, and a bleached snag keeps more of them.
Limb branch_of(uint number, vec4 rolls) {
  const float along = mix(0.25, 0.93, rolls.x);
  const float angle = 2.4 * float(number) + 2.0 * rolls.y;
  const vec3 outward = vec3(0.0, cos(angle), sin(angle));
  const float radius = radius_at(along);
  const float most = (number == 0U ? 0.3 : 0.09) * (traits.is_bleached ? 1.5 : 1.0);
  const float reach = 1.5 * radius + pose.span * most * rolls.z * rolls.z * rolls.z;
  const float girth = radius * mix(0.22, 0.42, rolls.z) * (number == 0U ? 1.15 : 1.0);
  return Limb(pith_at(along), reach * (outward + vec3(0.2 + 0.7 * rolls.w, 0.0, 0.0)),
              reach * vec3(0.35, -0.25 * rolls.z * outward.yz),
              girth * vec2(1.4, mix(0.8, 0.35, rolls.z)));
}

/// A limb that a coarser grade lacks grows as the log comes nearer.
float growth_of(uint number) {
  const float least = number >= log_limbs.y ? least_log_pixels.x : least_log_pixels.y;
  return number < log_limbs.z ? 1.0 : smoothstep(least, 1.4 * least, pose.pixels);
}

Skin limb_skin(vec4 corner) {
  const uint number = uint(corner.w) - 1U;
  const vec4 rolls = log_rolls(pose.seed, 4U + number);
  const bool is_root = traits.has_roots && number % 5U != 0U;
  const Limb limb = is_root ? root_of(number, rolls) : branch_of(number, rolls);
  const bool is_there = is_root || fract(37.0 * rolls.x) < 0.35 + 0.5 * abs(traits.bends.w);
  const float growth = is_there ? growth_of(number) : 0.0;

  const float along = corner.x;
  const vec3 heading = normalize(limb.reach + 2.0 * along * limb.sweep);
  const vec3 side = normalize(vec3(0.0, -heading.z, heading.y));
  const vec3 outward = side * cos(corner.y) + cross(heading, side) * sin(corner.y);
  const float radius = mix(limb.radii.y, limb.radii.x, pow(1.0 - along, 1.6));
  const vec3 kink = (fract(29.0 * rolls.xyz) - 0.5) * 0.22 * length(limb.reach) * sin(8.0 * along);
  const float jut = along == 1.0 ? radius * (1.0 + sin(corner.y + 9.0 * rolls.y) * corner.z) : 0.0;
  const vec3 offset = (limb.reach + limb.sweep * along) * along + kink * along +
                      outward * (radius * corner.z) + heading * jut;
  return Skin(limb.foot + growth * offset, corner.z < 1.0 ? heading : outward);
}

void main() {
  const uint slot = texelFetch(slots, this_instance()).x;
  if (slot == 0U) {
    project_nowhere();
    return;
  }
  instance = slot - 1U;
  pose = log_pose(instance);
  traits = traits_of(pose.seed);
  const vec4 corner = texelFetch(tube_corners, gl_VertexIndex);
  const Skin skin = corner.w == 0.0 ? trunk_skin(corner) : limb_skin(corner);
  position = pose.centre + axes_of(pose) * skin.point;
  normal = axes_of(pose) * skin.normal;
  coordinates = vec3(corner.x, corner.z, min(corner.w, 1.0));
  project(position);
}
