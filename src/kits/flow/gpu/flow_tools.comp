#version 460
// What the tools throw up while they act. Lengths are in the tool's radii and times in its beats,
// so it looks the same on a map of any size.

#include "kits/flow/gpu/airborne.glsl"

layout(binding = 7) readonly buffer Bursts {
  ToolBurst bursts[];
};

// As ToolKind.
const uint tool_pour = 0U;
const uint tool_splash = 1U;
const uint tool_dig = 3U;
const uint tool_drain = 4U;

const vec3 clod_albedo = vec3(0.05, 0.033, 0.02);
const vec3 dust_albedo = vec3(0.3, 0.225, 0.15);
const vec3 muddy_albedo = vec3(0.42, 0.37, 0.29);
const vec3 jet_albedo = vec3(0.2, 0.36, 0.46);

ToolBurst burst;
vec3 foot;      ///< On the water or the ground, at the tool's centre.
float wetness;  ///< From 0 where that is dry, to 1.

vec2 heading_of(float turns) {
  return vec2(cos(tau * turns), sin(tau * turns));
}

/// So many radii from the tool's centre, and over the surface there.
vec3 over_surface(vec2 offset, float height) {
  return surface_point(burst.place + offset * burst.radius) + upward * height * burst.radius;
}

/// Something that is thrown out from the centre, and lands after `life`.
struct Flight {
  vec2 heading;
  float start;  ///< How far out.
  float reach;  ///< How much farther it lands.
  float height;
  float life;
};

float share_of(Flight flight) {
  return saturate(burst.age / flight.life);
}

vec3 point_of(Flight flight, float share) {
  // The air slows it, so it comes down more steeply than it went up.
  const float outward = flight.start + flight.reach * share * (1.4 - 0.4 * share);
  const vec2 landing = flight.heading * (flight.start + flight.reach);
  const float ground =
      mix(over_surface(flight.heading * flight.start, 0.0).y, over_surface(landing, 0.0).y, share);
  return on_level(burst.place + flight.heading * outward * burst.radius) +
         upward * (ground + 4.0 * share * (1.0 - share) * flight.height * burst.radius);
}

void emit_flung_drop(uint index, Flight flight, float size, vec3 albedo, float opacity) {
  const float share = share_of(flight);
  const vec3 point = point_of(flight, share);
  const float radius = size * burst.radius;
  opacity *= swell_and_fade(share, 0.05, 0.75);
  emit_sprite(index, streaked_sprite(point, radius, point_of(flight, share + 0.016) - point),
              lit_look(shape_streak, point, radius, albedo, 1.0, opacity));
}

/// It swells, and tears apart.
void emit_flung_puff(uint index, Flight flight, float size, vec3 albedo, float opacity, uint key) {
  const float share = share_of(flight);
  const vec3 point = point_of(flight, 0.8 * sqrt(share));
  const float radius = size * burst.radius * mix(0.35, 1.0, sqrt(share));
  opacity *= swell_and_fade(share, 0.08, 0.3) * thinned_near_eye(point, radius);
  PrimitiveLook look = lit_look(shape_smoke, point, radius, albedo, albedo.b, opacity);
  look.variant = key;
  look.erosion = mix(0.05, 0.7, share);
  const vec2 turns = rolls_of(key, 9U).xy;
  emit_sprite(index,
              turned_sprite(local_point(point), radius, tau * turns.x + (turns.y - 0.5) * share),
              look);
}

/// A tongue of water that leans out from where it was struck, and comes apart.
void emit_tongue(uint index, Flight flight, float size, uint key) {
  const float share = share_of(flight);
  const vec3 point = point_of(flight, 0.6 * sqrt(share));
  const vec3 way = unit_or_zero(point - point_of(flight, 0.0));
  const float radius = size * burst.radius * mix(0.3, 1.0, sqrt(share));
  PrimitiveLook look =
      spray_look(shape_flame, point, radius, 0.7 * swell_and_fade(share, 0.1, 0.4));
  look.variant = key;
  look.erosion = mix(0.25, 0.85, share);
  look.turbulence = 1.0;
  look.phase = unit_float(key) + 0.4 * share;
  emit_sprite(index, streaked_sprite(point, radius, 1.3 * radius * way), look);
}

/// A length of the jet, which starts anywhere on it. So the jet is whole almost at once.
void emit_jet_piece(uint index, vec4 rolls, bool is_core, uint key) {
  const float jet_height = 3.0;
  const float share = saturate(burst.age / 0.55);
  const float fallen = rolls.x + 0.3 * share;
  const float drop = fallen * (0.45 + 0.55 * fallen);
  const float width = 0.14 * burst.vigour * (0.7 + 0.6 * drop * drop);
  const vec2 aside =
      heading_of(rolls.y) * width * rolls.z * (is_core ? 0.5 : 0.7 + 2.0 * drop * share);
  const vec3 point = foot + burst.radius * (on_level(aside) + upward * jet_height * (1.0 - drop));
  const float radius = burst.radius * width * (is_core ? 1.1 : mix(0.04, 0.2, rolls.w * rolls.w));
  const float opacity = swell_and_fade(share, 0.2, 0.6) *
                        smoothstep(0.0, 1.0, 3.0 * drop * drop + 0.5 * drop) *
                        (is_core ? 0.8 : 0.7) * (1.0 - smoothstep(0.98, 1.05, fallen));
  const vec3 albedo =
      mix(jet_albedo, spray_albedo, is_core ? (0.2 + drop) * rolls.w * rolls.w : 1.0);
  PrimitiveLook look =
      lit_look(is_core ? shape_smoke : shape_streak, point, radius, albedo, 1.0, opacity);
  look.variant = key;
  look.erosion = is_core ? 0.15 + 0.4 * drop : 0.0;
  emit_sprite(
      index, streaked_sprite(point, radius, -upward * burst.radius * (0.12 + 0.22 * fallen)), look);
}

void emit_pour(uint index, uint piece, uint key) {
  const vec4 rolls = rolls_of(key, 0U);
  const vec2 heading = heading_of(rolls.x);
  const float gusto = burst.vigour * mix(0.3, 1.0, rolls.y * rolls.y);
  if (piece < 11U) {
    emit_jet_piece(index, rolls, piece < 3U, key);
  } else if (piece < 13U) {
    const Flight flight = Flight(heading, 0.12, gusto * (1.1 - 0.7 * rolls.z),
                                 gusto * (0.1 + 0.6 * rolls.z), 0.5 + 0.5 * rolls.w);
    emit_tongue(index, flight, 0.06 + 0.16 * gusto, key);
  } else if (piece == 13U) {
    const Flight flight = Flight(heading, 0.3, 1.7 * gusto, 0.3 + 0.3 * rolls.z, burst_beats);
    emit_flung_puff(index, flight, 0.35 + 0.45 * gusto, spray_albedo, 0.06, key);
  } else {
    const Flight flight = Flight(heading, 0.1, 1.5 * gusto * (0.3 + rolls.z), 1.1 * gusto,
                                 0.5 + 1.1 * sqrt(gusto / 1.6));
    emit_flung_drop(index, flight, mix(0.004, 0.015, rolls.w * rolls.w), spray_albedo, 0.9);
  }
}

const uint crown_sides = 2U * burst_threads;

/// The foot and the lip of a splash's crown, which rises in uneven points and falls outward.
mat2x3 crown_at(uint side, float share) {
  const vec2 heading = heading_of(float(side % crown_sides) / float(crown_sides));
  const float peak = mix(0.7, 1.15, rolls_of(burst.key, side % crown_sides).x);
  const float spread = 0.25 + 0.65 * sqrt(share);
  const float height = 1.25 * burst.vigour * peak * sin(pi * pow(share, 0.6)) + 0.02;
  const vec3 base = over_surface(heading * spread, -0.04);
  const vec3 lean = on_level(heading) * (0.25 * height + 0.45 * share);
  return mat2x3(base, base + (lean + upward * height) * burst.radius);
}

void emit_crown(uint index, uint side) {
  const float share = saturate(burst.age / 1.5);
  const mat2x3 start = crown_at(side, share);
  const mat2x3 end = crown_at(side + 1U, share);
  const float opacity = 0.8 * wetness * swell_and_fade(share, 0.04, 0.5);
  PrimitiveLook look =
      spray_look(shape_spray_wall, foot + upward * 0.3 * burst.radius, 0.1 * burst.radius, 1.0);
  look.variant = burst.key;
  look.second_color *= jet_albedo / spray_albedo;
  look.erosion = 0.05 + 0.55 * share;
  look.phase = 0.4 * sqrt(share);
  const vec2 u = 3.0 * vec2(side, side + 1U) / float(crown_sides);
  emit_panel(index,
             Panel(local_point(start[0]), local_point(end[0]), local_point(start[1]),
                   local_point(end[1]), u, vec2(opacity)),
             look);
}

/// Drops leave the crown in strings, and on dry ground there is only dust.
void emit_splash(uint index, uint piece, uint key) {
  const vec4 rolls = rolls_of(key, 0U);
  const vec4 string = rolls_of(burst.key, 100U + burst.part);
  const float turns = (float(burst.part) + string.x) / float(bursts_in_a_blow - 2U);
  const float gusto = burst.vigour * mix(0.6, 1.0, string.y) * mix(0.35, 1.0, rolls.y);
  const vec2 heading = heading_of(turns + 0.035 * (rolls.x - 0.5));
  if (piece < 2U) {
    const Flight flight =
        Flight(heading_of(rolls.x), 0.35, 0.9 * gusto, 0.3 * gusto, 1.2 + rolls.z);
    emit_flung_puff(index, flight, 0.15 + 0.25 * rolls.w, mix(dust_albedo, spray_albedo, wetness),
                    0.22, key);
  } else {
    const Flight flight = Flight(heading, 0.3, gusto * (1.0 + 0.6 * string.z + 0.3 * rolls.z),
                                 1.5 * gusto, 0.7 + 1.3 * sqrt(gusto / 1.6));
    emit_flung_drop(index, flight, mix(0.003, 0.015, pow(rolls.w, 6.0)), spray_albedo, wetness);
  }
}

void emit_clod(uint index, Flight flight, float size, vec4 rolls, uint key) {
  const float share = share_of(flight);
  const vec3 point = point_of(flight, share);
  const float radius = size * burst.radius * swell_and_fade(share, 0.06, 0.9);
  const vec3 albedo = clod_albedo * mix(0.6, 1.7, rolls.x) * (1.0 - 0.4 * wetness);
  PrimitiveLook look = lit_look(shape_chip, point, radius, albedo, 0.0, float(radius > 0.0));
  look.variant = key;
  look.softness = 0.2 * radius;
  const float angle = tau * rolls.y + 9.0 * (rolls.z - 0.5) * burst.age;
  emit_sprite(index, turned_sprite(local_point(point), max(radius, 1e-9), angle), look);
}

/// Digging flings earth clear of the pit, and raising shrugs it off the heap. Under water, little
/// but muddy spray comes up.
void emit_earth(uint index, uint piece, uint key) {
  const vec4 rolls = rolls_of(key, 0U);
  const vec4 more = rolls_of(key, 1U);
  const bool digs = burst.kind == tool_dig;
  const float gusto = burst.vigour * mix(0.3, 1.0, rolls.y) * (digs ? 1.0 : 0.5);

  // Clods come in spadefuls, each of which goes its own way.
  const float spadeful = unit_float(hash(burst.part / 5U));
  const vec2 heading = heading_of(piece % 2U == 0U ? rolls.x : spadeful + 0.12 * rolls.x);
  const float start = (digs ? 0.5 : 0.75) * sqrt(rolls.z);
  const vec3 dust = mix(dust_albedo, muddy_albedo, wetness) * mix(0.75, 1.15, more.x);
  if (piece == 0U) {
    const Flight flight =
        Flight(heading, start + 0.2, 0.9 * gusto, 0.12 + 0.4 * gusto, burst_beats);
    emit_flung_puff(index, flight, mix(0.25, 0.7, rolls.w * rolls.w), dust, 0.28, key);
    return;
  }
  const Flight flight =
      Flight(heading, start, gusto * (0.5 + rolls.w), 1.25 * gusto, 0.5 + 1.3 * sqrt(gusto / 1.6));
  if (piece == 1U) {
    emit_flung_puff(index, flight, mix(0.1, 0.25, more.y), 0.4 * dust, 0.55, key);
  } else if (float(piece) > mix(22.0, 6.0, wetness)) {
    emit_flung_drop(index, flight, mix(0.004, 0.012, more.w), mix(clod_albedo, dust, wetness), 0.9);
  } else {
    emit_clod(index, flight, 0.008 + 0.022 * more.w * more.w + 0.055 * pow(more.w, 30.0), more,
              key);
  }
}

const uint arm_pieces = 12U;

/// The two edges of an arm of foam, at a share of its length. It winds in on a spiral, faster and
/// faster.
mat2x3 arm_at(float along, float share, vec4 rolls) {
  const float wound = 0.45 * along + share * (0.5 + 0.5 * share);
  const float wobble = 0.12 * (value_noise(vec2(5.0 * along + share, 90.0 * rolls.w)) - 0.5);
  const float outward = mix(0.55, 1.7, rolls.y * rolls.y) * exp(wobble - 1.45 * wound);
  const vec2 heading =
      heading_of(rolls.x + wound * (0.55 + 0.25 * wound) * (0.5 + 0.5 * burst.vigour));
  const float width = mix(0.03, 0.14, rolls.z * rolls.z) * (0.15 + outward);
  return mat2x3(local_point(over_surface(heading * (outward - width), 0.025)),
                local_point(over_surface(heading * (outward + width), 0.025)));
}

/// A rag of foam that lies on the water, and is drawn out as it winds in.
void emit_fleck(uint index, uint key) {
  const vec4 rolls = rolls_of(key, 0U);
  const float share = saturate(burst.age / burst_beats);
  const mat2x3 start = arm_at(0.3, share, rolls);
  const mat2x3 end = arm_at(0.3 + 0.1 * (0.5 + rolls.z + share), share, rolls);
  const float opacity =
      mix(0.1, 0.42, fract(17.0 * rolls.x)) * wetness * swell_and_fade(share, 0.3, 0.7);
  PrimitiveLook look = spray_look(shape_smoke, foot + upward * 0.1 * burst.radius, 0.0, opacity);
  look.variant = key;
  look.erosion = mix(0.4, 0.7, rolls.w);
  emit_panel(index, Panel(start[0], end[0], start[1], end[1], vec2(0.0, 1.0), vec2(1.0)), look);
}

/// An arm of foam, or for every other burst one of the dark troughs between them.
void emit_arm(uint index, uint thread) {
  const bool is_trough = burst.part % 2U == 0U;
  const vec4 rolls = rolls_of(burst.key, 0U);
  const float share = saturate(burst.age / burst_beats);
  const vec2 along = (float(thread) + vec2(0.0, 1.0)) / float(arm_pieces);
  const mat2x3 start = arm_at(along.x, share, rolls);
  const mat2x3 end = arm_at(along.y, share, rolls);
  const float strength = wetness * swell_and_fade(share, 0.25, 0.6);
  const vec3 albedo = is_trough ? vec3(0.004, 0.012, 0.018) : spray_albedo;
  PrimitiveLook look = lit_look(shape_wisp, foot + upward * 0.1 * burst.radius, 0.0, albedo, 0.0,
                                is_trough ? 0.75 : mix(0.25, 0.8, rolls.w * rolls.w));
  look.variant = burst.key;
  look.erosion = is_trough ? 0.0 : 0.5;
  emit_panel(
      index,
      Panel(start[0], end[0], start[1], end[1], along, strength * 4.0 * along * (1.0 - along)),
      look);
}

void main() {
  const uint thread = gl_GlobalInvocationID.x;
  if (thread >= shown.threads) {
    return;
  }
  burst = bursts[thread / burst_threads];
  foot = surface_point(burst.place);
  wetness = smoothstep(0.0, 0.015 * burst.radius, water_at(cells, shown.cell, burst.place).depth);

  const uint own = thread % burst_threads;
  const uint index = shown.first + primitives_per_panel * thread;
  if (burst.kind == tool_drain && own < arm_pieces) {
    emit_arm(index, own);
    return;
  }
  if (burst.kind == tool_drain) {
    emit_fleck(index, hash(burst.key, own));
    return;
  }
  if (burst.kind == tool_splash && burst.part * burst_threads < crown_sides) {
    emit_crown(index, burst.part * burst_threads + own);
    return;
  }
  [[dont_unroll]] for (uint place = 0U; place < primitives_per_panel; ++place) {
    const uint piece = own * primitives_per_panel + place;
    const uint key = hash(burst.key + burst.part, piece);
    if (burst.kind == tool_pour) {
      emit_pour(index + place, piece, key);
    } else if (burst.kind == tool_splash) {
      emit_splash(index + place, piece, key);
    } else {
      emit_earth(index + place, piece, key);
    }
  }
}
