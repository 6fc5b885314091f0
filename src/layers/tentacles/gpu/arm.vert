#version 460
// Bends one strip round the spine of an arm, and stands its suckers on the belly.

#include "layers/tentacles/gpu/arm_records.glsl"
#include "render/project.glsl"

/// For each instance: twice the index of its arm, plus which of the arm's strips it is.
layout(binding = 7) uniform usamplerBuffer strip_owners;

// arm_skin.glsl says what these mean on a sucker.
layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec3 tangent;
layout(location = 3) out vec3 place;  ///< What is left of the arm, the way round, and the part.
layout(location = 4) flat out uint owner;

/// The first ring is sunk by this many radii, so that a leaning arm shows no gap.
const float buried = 1.5;

/// The shadow's mesh is coarser. Thinner too, it stays inside the skin.
const float shadow_girth = 0.88;

/// The belly is flatter than the back, by this share of the radius.
const float belly_flatness = 0.14;

/// A slice through an arm.
struct Section {
  vec3 centre;
  vec3 tangent;
  vec3 belly;
  vec3 flank;
  float radius;
};

Section section_at(Arm arm, ArmSkin skin, float share) {
  const mat3 local_from_pose = mat3(arm.inward, arm.up, cross(arm.inward, arm.up));
  const vec2 angles = spine_angles(arm.pose, share);
  const vec3 along = local_from_pose * spine_tangent(angles);
  const vec3 inner = local_from_pose * spine_belly(angles);

  // The twist dies away toward the tip, whose spiral always has the belly inside it.
  const float left = arm.drawn * (1.0 - share);
  const float twist = skin.twist * left * sin(4.0 * left + 40.0 * arm.seed);
  const vec3 belly = inner * cos(twist) + cross(along, inner) * sin(twist);
  const float muscle = 1.0 + 0.045 * sin(9.0 * station_at(left) - arm.pose.wave_phase);
  return Section(arm_point(arm, share), along, belly, cross(along, belly),
                 girth_at(arm, skin, left) * muscle);
}

/// The direction out of the skin, at an angle from the middle of the belly.
vec3 outward_at(Section section, float angle) {
  return section.belly * cos(angle) + section.flank * sin(angle);
}

vec3 skin_at(Section section, float angle) {
  const float ventral = max(cos(angle), 0.0);
  const float radius = section.radius * (1.0 - belly_flatness * ventral * ventral);
  return section.centre + outward_at(section, angle) * radius;
}

void place_skin(Arm arm, Section section, int strip, int ring, float left) {
  const int columns = strip_columns * int(arm.strips);
  const int column = strip * strip_columns + gl_VertexIndex % (strip_columns + 1);
  const float angle = tau * float(column % columns) / float(columns);
  const float sunk = ring == 0 ? buried * section.radius : 0.0;
  section.centre -= section.tangent * sunk;
  section.radius *= ring == spine_steps ? 0.0 : (draws_shadows ? shadow_girth : 1.0);

  position = skin_at(section, angle);
  normal = outward_at(section, angle);
  tangent = section.tangent;
  place = vec3(left + sunk * arm.drawn / arm.span, 2.0 * float(column) / float(columns) - 1.0, 0.0);
}

/// Even numbers stand in one row, and odd ones in the other.
void place_sucker(Arm arm, ArmSkin skin, Section section, int number, float left) {
  const vec4 rolls = cell_rolls(vec2(number, floor(arm.seed * 4096.0))) - 0.5;
  const float angle = skin.sucker_spread * (number % 2 == 0 ? 1.0 : -1.0) + 0.08 * rolls.x;
  const float room = 0.5 * sucker_pitch * (left + vanishing_point) * arm.span / arm.drawn;
  const float wanted = skin.sucker_size * section.radius * (3.0 - arm.strips);
  const float surfaced = saturate((arm.drawn - left) * 60.0);
  const float radius = min(wanted, room * 2.1 / arm.strips) * (0.94 + 0.22 * rolls.y) * surfaced;

  const int vertex = (gl_VertexIndex - strip_grid_vertices) % sucker_vertices;
  const int level = vertex / sucker_sides;
  const float turn = tau * float(vertex % sucker_sides) / float(sucker_sides);
  const vec3 axis = normalize(outward_at(section, angle) + section.tangent * 0.25 * rolls.z);
  const vec3 first = normalize(cross(axis, section.tangent));
  const vec3 spoke = level == 2 ? vec3(0.0) : first * cos(turn) + cross(axis, first) * sin(turn);
  const float height = level == 0 ? -0.55 : skin.sucker_height * (level == 1 ? 1.0 : 0.3);

  position = skin_at(section, angle) + (spoke * (level == 0 ? 0.85 : 1.0) + axis * height) * radius;
  normal = axis;
  tangent = spoke;
  place = vec3(left, radius, level == 0 ? 1.0 : 2.0);
}

void main() {
  const uint strip_owner = texelFetch(strip_owners, this_instance()).x;
  const int strip = int(strip_owner % 2U);
  owner = strip_owner / 2U;
  const Arm arm = fetch_arm(int(owner));
  const ArmSkin skin = fetch_skin(arm);

  const bool is_sucker = gl_VertexIndex >= strip_grid_vertices;
  const int ring = gl_VertexIndex / (strip_columns + 1);
  const int sucker =
      (gl_VertexIndex - strip_grid_vertices) / sucker_vertices * int(arm.strips) + strip;
  const float left = is_sucker ? left_at(float(sucker + 1) * sucker_pitch / arm.strips)
                               : arm.drawn * (1.0 - spine_share(float(ring)));
  const Section section = section_at(arm, skin, max(1.0 - left / arm.drawn, 0.0));
  if (is_sucker) {
    place_sucker(arm, skin, section, sucker, left);
  } else {
    place_skin(arm, section, strip, ring, left);
  }
  project(position);
}
