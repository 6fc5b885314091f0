#version 460
// Makes every arc from its guide. A thread writes one piece of one arc, which takes two places.

#define KNOTS_BINDING 6
#include "layers/arcs/gpu/arc_path.glsl"
#include "render/effects/strand.glsl"

layout(local_size_x = 64) in;
layout(constant_id = 0) const bool has_glow = true;

layout(binding = 5) readonly buffer Arcs {
  Arc arcs[];
};
layout(binding = 7) readonly buffer FirstPieces {
  uint first_pieces[];
};
layout(push_constant) uniform Dispatch {
  uint first_place;
  uint piece_count;
  uint arc_count;
};

uint find_arc(uint piece) {
  uint found = 0U;
  for (uint stride = 1U << findMSB(arc_count); stride > 0U; stride >>= 1U) {
    const uint next = min(found + stride, arc_count - 1U);
    found = first_pieces[next] <= piece ? next : found;
  }
  return found;
}

/// Dark ahead of the head, and dying away far behind it.
float lit_at(Arc arc, float share) {
  const float behind = arc.head - share;
  const float arrived = arc.head < 1.0 ? saturate(behind * float(arc.segments)) : 1.0;
  return arrived * (1.0 - smoothstep(0.0, arc.trail, behind));
}

/// The same place in the picture, but nearer, so that what an arc lies on does not cut its halo.
vec3 toward_eye(vec3 position, float metres) {
  return position + unit_or_zero(view.eye - position) * metres;
}

StrandPoint strand_point(Arc arc, Joint joint) {
  return StrandPoint(toward_eye(joint.position, arc.width), arc.width * joint.strength,
                     lit_at(arc, joint.share) * min(0.6 + joint.strength, 1.0), 0.0);
}

/// Of the trunk, and then of each fork in turn.
void emit_segment(uint place, Arc arc, uint piece) {
  const bool in_trunk = piece < arc.segments;
  const uint rest = in_trunk ? 0U : piece - arc.segments;
  const Fork fork = fork_of(arc, rest / arc.fork_segments);
  const float segment = float(in_trunk ? piece : rest % arc.fork_segments);
  const float count = float(in_trunk ? arc.segments : arc.fork_segments);

  StrandPoint points[4];
  for (int index = 0; index < 4; ++index) {
    const float joint = clamp(segment + float(index - 1), 0.0, count);
    points[index] =
        strand_point(arc, in_trunk ? trunk_joint(arc, joint) : fork_joint(arc, fork, joint));
    points[index].u = 0.13 * joint;
  }
  const vec3 core =
      in_trunk ? arc.core_color : mix(2.0 * arc.edge_color, arc.core_color, arc.fork_strength);
  PrimitiveLook look = strand_look(shape_bolt, core, arc.edge_color, 0.0);
  look.variant = arc.key;
  look.softness = 0.5 * arc.width;
  emit_strand(place, points[0].position, points[1], points[2], points[3].position, look);
}

void emit_light(uint place, vec3 position, float radius, vec3 reach, vec3 core, vec3 edge) {
  const float clear = fog_transmittance(distance(position, view.eye));
  PrimitiveLook look = plain_look(shape_soft, core * clear, 0.0);
  look.second_color = edge * clear;
  look.softness = radius;
  emit_sprite(place, stretched_sprite(toward_eye(position, radius), radius, reach), look);
}

/// The lit air round one stretch of the trunk.
void emit_glow(uint place, Arc arc, uint number) {
  const float stretches = float(2U * glow_pieces(arc));
  const float share = (float(number) + 0.5) / stretches;
  const Joint joint = trunk_joint(arc, share * float(arc.segments));
  const float radius = 0.5 * arc.glow_size * (0.5 + 0.5 * joint.strength);
  const float pitch = arc.extent / stretches;
  const vec3 color = arc.glow_color * lit_at(arc, share) * float(has_glow) * joint.strength *
                     saturate(0.3 + 3.0 * share) * (2.0 * pitch / (pitch + radius));
  emit_light(place, joint.position, radius, guide_heading(arc, share) * pitch, color, color);
}

/// The hot spot at the root, or at the head as it nears its landing.
void emit_flare(uint place, Arc arc, bool at_head) {
  const float share = at_head ? arc.head : 0.0;
  const Joint joint = trunk_joint(arc, share * float(arc.segments));
  const float lit = at_head ? float(arc.lands) * share * share * share : lit_at(arc, 0.0);
  emit_light(place, joint.position, arc.flare * arc.width, vec3(0.0),
             lit * (0.03 * arc.core_color + 0.6 * arc.edge_color), lit * arc.glow_color);
}

void main() {
  const uint thread = gl_GlobalInvocationID.x;
  if (thread >= piece_count) {
    return;
  }
  const uint found = find_arc(thread);
  const Arc arc = arcs[found];
  const uint piece = thread - first_pieces[found];
  const uint place = first_place + thread * primitives_per_panel;
  const uint segments = arc.segments + arc.forks * arc.fork_segments;
  if (piece < segments) {
    emit_segment(place, arc, piece);
    return;
  }
  for (uint second = 0U; second < 2U; ++second) {
    if (piece - segments < glow_pieces(arc)) {
      emit_glow(place + second, arc, 2U * (piece - segments) + second);
    } else {
      emit_flare(place + second, arc, second == 1U);
    }
  }
}
