#version 460
// Moves each log as a rigid rod in the plane, with its mass at a row of stations. At each the
// water bears some of the weight and drags, and the ground takes the rest, with Coulomb friction.
// Banks and walls are speculative contacts, solved by sequential impulses (Catto, "Iterative
// Dynamics with Temporal Coherence", 2005). docs/debris.md has the figures.

#extension GL_EXT_control_flow_attributes : require

#include "kits/flow/gpu/log_whim.glsl"
#include "kits/flow/gpu/ride.shared.h"
#include "kits/flow/gpu/water_at.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) uniform sampler2D cells;
layout(binding = 1) readonly buffer OldLogs {
  Log old_logs[];
};
layout(binding = 2) writeonly buffer NewLogs {
  Log new_logs[];
};
layout(push_constant) uniform RidePush {
  RideTerms ride;
};

const int station_count = 5;
const int most_moves = 64;
const int sweeps = 3;

/// The mean square of the stations' distances from the middle, in spans.
const float gyration = 0.125;

// Drag, along the log and across it. One part goes with the speed through the water, for each beat,
// and the other with its square, for each radius.
const vec2 skin_drag = vec2(0.35, 0.6);
const vec2 form_drag = vec2(0.05, 0.32);

const float dry_friction = 0.6;
const float wet_friction = 0.35;

/// No part goes uphill into less water than this share of its draught.
const float least_clearance = 0.4;

/// The butt lies deeper, in water that is slower by this share, and so trails behind the top.
const float butt_lag = 0.05;

// Eddies that the grid does not hold: a share of the current, and spans for each beat.
const float current_wander = 0.12;
const float calm_wander = 0.012;

/// The ebb that takes a log out to sea, in spans for each beat.
const float ebb_speed = 0.06;

const float whim_beats = 9.0;
const float leaving_beats = 10.0;
const float drying_seconds = 90.0;

struct Station {
  vec2 lever;   ///< Its velocity for each unit of spin.
  float borne;  ///< The share of its weight that is on the water.
  float spare;  ///< The depth that it could lose and still go uphill.
  vec2 current;
  vec2 slope;
};

Log log;
vec2 along;
Station stations[station_count];

float half_map() {
  return 0.5 * ride.cell * float(ride.side);
}

bool is_on_map() {
  return all(lessThanEqual(abs(log.place), vec2(half_map())));
}

/// From -1 at the butt to 1 at the top.
float share_along(int station) {
  return 2.0 * float(station) / float(station_count - 1) - 1.0;
}

vec2 velocity_of(Station station) {
  return log.velocity + log.spin * station.lever;
}

/// The velocity in xy and the spin in z that an impulse gives, for each unit of the log's mass.
vec3 motion_from(Station station, vec2 impulse) {
  return vec3(impulse, dot(impulse, station.lever) / (gyration * log.span * log.span));
}

void add_motion(vec3 motion) {
  log.velocity += motion.xy;
  log.spin += motion.z;
}

float fastest_part() {
  return length(log.velocity) + 0.5 * log.span * abs(log.spin);
}

/// At sea, where the rivers' currents die away, it goes down the shelf and then holds its course.
vec2 ebb_at(WaterAt water) {
  const float most = ebb_speed * log.span / beat_of(log);
  const float at_sea = saturate(2.0 - abs(water.level - ride.sea_level) / log.girth) *
                       saturate(water.depth / log.girth - 3.0);
  const vec2 way = unit_or_zero(unit_or_zero(log.velocity) - 40.0 * water.slope);
  return way * at_sea * max(most - length(water.velocity), 0.0);
}

/// Fills the stations, and gives how rough the water is, from 0 to 1.
float feel_water(vec4 whim) {
  const vec2 across = vec2(-along.y, along.x);
  const float calm = calm_wander * log.span / beat_of(log);
  float roughness = 0.0;
  [[dont_unroll]] for (int index = 0; index < station_count; ++index) {
    const float share = share_along(index);
    const float arm = 0.5 * log.span * share;
    const WaterAt water = water_at(cells, ride.cell, log.place + arm * along);
    const float draught = log_draught * log.girth * (1.0 - 0.2 * share);
    const float borne = water.depth >= draught ? 1.0 : water.depth / draught;
    const float speed = length(water.velocity);
    const vec2 eddy = (whim.xy + across * whim.z * share) * (calm + current_wander * speed);
    const vec2 current = water.velocity * (1.0 + butt_lag * share) + eddy + ebb_at(water);
    stations[index] =
        Station(arm * across, borne, water.depth - least_clearance * draught, current, water.slope);
    roughness += borne * smoothstep(0.35, 1.1, froude_number(water));
  }
  return roughness / float(station_count);
}

/// The share of its weight that is on the ground. It is exactly 0 if none is.
float grounded_share() {
  float sum = 0.0;
  for (int index = 0; index < station_count; ++index) {
    sum += 1.0 - stations[index].borne;
  }
  return sum / float(station_count);
}

/// No station is taken past the speed of its water, so this is stable for any time.
void drag_and_slide(float seconds) {
  const mat2 axes = mat2(along, -along.y, along.x);
  vec3 motion = vec3(0.0);
  for (int index = 0; index < station_count; ++index) {
    const Station station = stations[index];
    const vec2 velocity = velocity_of(station);
    const vec2 slip = (station.current - velocity) * axes;
    const vec2 rates = skin_drag / beat_of(log) + form_drag * length(slip) / log.girth;
    const vec2 dragged = axes * (slip * (1.0 - exp(-station.borne * rates * seconds)));

    // What it ploughs through keeps it from running away down a mountain.
    const vec2 pull = -gravity * station.slope / (1.0 + dot(station.slope, station.slope));
    const vec2 ploughed = -velocity * (1.0 - exp(-0.3 * seconds / beat_of(log)));
    motion += motion_from(station, dragged + (1.0 - station.borne) * (pull * seconds + ploughed));
  }
  add_motion(motion / float(station_count));
}

float grip_of(Station station) {
  return mix(dry_friction, wet_friction, station.borne) * gravity * (1.0 - station.borne) /
         (1.0 + dot(station.slope, station.slope));
}

/// Each station holds as far as its grip allows, so a log with one end aground swings round it.
void rub_on_ground(float seconds) {
  // This much of the grip is kept for the whole log, and stops what the sweeps leave over.
  const float kept_back = 0.15;
  vec2 rubbed[station_count];
  float whole_grip = 0.0;
  for (int index = 0; index < station_count; ++index) {
    rubbed[index] = vec2(0.0);
    whole_grip += grip_of(stations[index]) / float(station_count);
  }
  [[dont_unroll]] for (int sweep = 0; sweep < sweeps; ++sweep) {
    vec3 motion = vec3(0.0);
    for (int index = 0; index < station_count; ++index) {
      const vec2 wanted = rubbed[index] - velocity_of(stations[index]);
      const float most = (1.0 - kept_back) * grip_of(stations[index]) * seconds;
      const vec2 given = wanted * min(most / max(length(wanted), 1e-20), 1.0);
      motion += motion_from(stations[index], given - rubbed[index]);
      rubbed[index] = given;
    }
    add_motion(motion / float(station_count));
  }
  const float left = saturate(1.0 - kept_back * whole_grip * seconds / max(fastest_part(), 1e-20));
  log.velocity *= left;
  log.spin *= left;
}

/// Lets a station go no farther than `gap` along `way`, which is of unit length or zero.
void stop_short(Station station, vec2 way, float gap, float seconds) {
  const float excess = dot(velocity_of(station), way) - max(gap, 0.0) / seconds;
  const vec3 motion = motion_from(station, way);
  add_motion(-motion * max(excess, 0.0) / (1.0 + motion.z * dot(way, station.lever)));
}

void meet_banks_and_walls(float seconds) {
  const float gentlest_bank = 0.02;
  [[dont_unroll]] for (int sweep = 0; sweep < sweeps; ++sweep) {
    for (int index = 0; index < station_count; ++index) {
      const Station station = stations[index];
      const float steepness = length(station.slope);
      if (steepness > gentlest_bank) {
        stop_short(station, station.slope / steepness, station.spare / steepness, seconds);
      }
      if (ride.has_walls != 0U) {
        const vec2 place = log.place + 0.5 * log.span * share_along(index) * along;
        const vec2 gaps = half_map() - log.girth - abs(place);
        stop_short(station, vec2(sign(place.x), 0.0), gaps.x, seconds);
        stop_short(station, vec2(0.0, sign(place.y)), gaps.y, seconds);
      }
    }
  }
}

/// How far from the centre of the map its middle may be, with both ends inside.
vec2 room_on_map() {
  const vec2 reach = 0.5 * log.span * abs(vec2(cos(log.yaw), sin(log.yaw)));
  return max(half_map() - reach, 0.0);
}

/// It turns over in rapids, and rolls rather than slides when it goes sideways on the ground.
void roll_and_soak(float roughness, float whim, float seconds) {
  const float grounded = grounded_share();
  const float beat = beat_of(log);
  log.tumble = mix(roughness, log.tumble, exp(-seconds / beat));
  const float in_water = (0.06 + 2.5 * log.tumble) * whim / beat * saturate(1.0 - 5.0 * grounded);
  const float on_ground = 0.5 * dot(log.velocity, vec2(-along.y, along.x)) / log.girth * grounded;
  log.roll = mod(log.roll + (in_water + on_ground) * seconds, tau);
  const float wetted = 1.0 - grounded;
  log.soak = log.soak < wetted ? mix(wetted, log.soak, exp(-3.0 * seconds / beat))
                               : max(log.soak * exp(-seconds / drying_seconds), wetted);
}

void move(float seconds) {
  along = vec2(cos(log.yaw), sin(log.yaw));
  const vec4 whim = whim_of(log, 1U);
  const float roughness = feel_water(whim);
  log.afloat = 1.0 - grounded_share();
  if (seconds <= 0.0) {
    return;
  }
  drag_and_slide(seconds);
  rub_on_ground(seconds);
  meet_banks_and_walls(seconds);
  roll_and_soak(roughness, whim.w, seconds);
  log.place += log.velocity * seconds;
  log.yaw = mod(log.yaw + log.spin * seconds, tau);
  if (ride.has_walls != 0U) {
    log.place = clamp(log.place, -room_on_map(), room_on_map());
  }
  const float beats = seconds / beat_of(log);
  log.whim = mod(log.whim + beats / whim_beats, float(whim_period));
  log.gone = saturate(log.gone + (is_on_map() ? -beats : beats) / leaving_beats);
}

vec2 point_in_disc(vec2 rolls) {
  return rotation_by(tau * rolls.x)[0] * sqrt(rolls.y);
}

/// Somewhere new in its disc, and at rest. Most lie in a few rafts, so that the disc does not show.
/// What of it is off the map is folded in.
void start_at_home() {
  const vec4 rolls = log_rolls(~log.seed, ++log.births);
  log.yaw = tau * rolls.z;
  const uint raft_number = uint(7.0 * rolls.w * rolls.w);
  const vec4 raft = log_rolls(floatBitsToUint(log.home.x + pi * log.home.y), raft_number);
  const float looseness = raft_number == 0U ? 1.0 : mix(0.25, 0.45, raft.z);
  const vec2 raft_centre = rotation_by(2.4 * float(raft_number) + raft.x)[0];
  const vec2 place = log.home + log.scatter * mix(raft_centre * mix(0.4, 1.0, raft.y),
                                                  point_in_disc(rolls.xy), looseness);
  const vec2 room = max(room_on_map(), 1e-9);
  const vec2 folded = room - abs(mod(place + room, 4.0 * room) - 2.0 * room);
  log.place = mix(place, clamp(folded, -room, room), greaterThan(abs(place), room));

  const WaterAt water = water_at(cells, ride.cell, log.place);
  log.soak = saturate(water.depth / (log_draught * log.girth));
  log.velocity = vec2(0.0);
  log.spin = 0.0;
  log.tumble = 0.0;
  log.gone = 0.0;
}

/// Gives how much of the ride is left, which is less than all if the log starts again on the way.
float grow_older() {
  if (log.births == 0U) {
    start_at_home();
  }
  if (log.life <= 0.0) {
    return ride.seconds;
  }
  log.age += ride.seconds;
  if (log.age < log.life) {
    return ride.seconds;
  }
  log.age = clamp(mod(log.age, log.life), 0.0, ride.seconds);
  start_at_home();
  return log.age;
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  if (index >= ride.log_count) {
    return;
  }
  log = old_logs[index];

  // Each move is as long as the log allows, and only the last is cut short. So a part of a ride
  // follows the path of the whole.
  float left = grow_older();
  for (int count = 0; count < most_moves && log.gone < 1.0; ++count) {
    const float allowed = min(0.25 * beat_of(log), 0.25 * ride.cell / max(fastest_part(), 1e-9));
    const float seconds = min(left, max(allowed, ride.seconds / float(most_moves)));
    move(seconds);
    left -= seconds;
    if (left <= 0.0) {
      break;
    }
  }
  log.afloat = is_on_map() ? log.afloat : 0.0;
  new_logs[index] = log;
}
