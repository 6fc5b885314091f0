// source.shared.h, in lanes.
#pragma once

#include "layers/particles/lanes/lane_motion.hpp"

namespace cantrip::CANTRIP_LANES {

inline constexpr float roll_steps = 65536.0F;

/// A number in [0, 1). It is kept as a count of steps, which a range scales for nothing.
struct Rolls {
  Floats steps;

  operator Floats() const { return steps * (1.0F / roll_steps); }
};

/// Two of `four_rolls`: the halves of one hash.
struct TwoRolls {
  Uints bits;

  Rolls first() const { return {to_floats(bits >> 16U)}; }
  Rolls second() const { return {to_floats(bits & 0xFFFFU)}; }
};

struct FourRolls {
  TwoRolls xy;
  TwoRolls zw;

  Rolls x() const { return xy.first(); }
  Rolls y() const { return xy.second(); }
  Rolls z() const { return zw.first(); }
  Rolls w() const { return zw.second(); }
};

inline TwoRolls two_rolls(const Uints& key, uint set) {
  return {hash_of_sum(key, set * roll_set_step)};
}

inline FourRolls four_rolls(const TwoRolls& first) {
  return {first, {hash_of_sum(first.bits, 0U)}};
}

/// What a roll picks from.
struct Ranges {
  Floats start;
  Floats step;

  Floats at(const Rolls& roll) const { return start + step * roll.steps; }
};

inline Ranges ranges_from(const Floats& start, const Floats& span) {
  return {start, span * (1.0F / roll_steps)};
}

inline Ranges ranges_of(const vec2& ends) {
  return ranges_from(ends.x, ends.y - ends.x);
}

/// The fields of an EmitterSource in each lane, in that struct's order.
struct SourceFields {
  static constexpr std::size_t count = sizeof(EmitterSource) / sizeof(float);
  std::array<Floats, count> lanes;

  Floats at(std::size_t offset) const { return lanes[offset / sizeof(float)]; }
  Vectors vectors_at(std::size_t offset) const {
    return {at(offset), at(offset + sizeof(float)), at(offset + 2 * sizeof(float))};
  }
  Ranges ranges_at(std::size_t offset) const {
    return ranges_from(at(offset), at(offset + sizeof(float)) - at(offset));
  }
};

/// As `source_in`. Each lane has a brood of its own, and neighbours mostly have the same.
inline void blend_sources(const ListedEmitter& listed, const Uints& slots, const Uints& broods,
                          SourceFields& out) {
  for (uint left = all_lanes; left != 0;) {
    const uint number = broods[std::countr_zero(left)];
    const Brood& brood = listed.broods[number];
    const Mask is_in_brood = broods == number;
    const Floats t = brood.blend + brood.blend_step * to_floats(slots - brood.cohort.first);
    const auto* from = reinterpret_cast<const float*>(&listed.sources[brood.from_source]);
    const auto* to = reinterpret_cast<const float*>(&listed.sources[brood.to_source]);
    const bool is_first = left == all_lanes;
#pragma GCC unroll 36
    for (std::size_t field = 0; field < SourceFields::count; ++field) {
      const Floats blended = from[field] + (Floats(to[field]) - from[field]) * t;
      out.lanes[field] = is_first ? blended : select(is_in_brood, blended, out.lanes[field]);
    }
    left &= ~bits_of(is_in_brood);
  }
}

/// An emitter as each lane's particle found it, with all that follows from that alone. So an
/// emitter that stands still works it out once.
struct Sources {
  Vectors origin;
  Vectors right;
  Vectors axis;
  Vectors forward;
  Vectors direction;
  Vectors first_side;  ///< These two are at right angles to the direction.
  Vectors second_side;
  Vectors carried;
  GroundPlanes ground;
  Ranges turns;   ///< Of the arc.
  Ranges filled;  ///< The squares of the two radii, or a sphere's cubes.
  Ranges drops;   ///< Of a heading: 1 less the cosine of its tilt.
  Ranges speed;
  Ranges outward;
  Ranges tangent;
  Ranges size;
  Floats radius;
  Floats line_length;
  Floats height;
  Floats spread;
  Floats size_bias;
  Floats age;
};

inline void set_direction(const Vectors& centre, Sources& out) {
  const Floats side = select(centre.y < 0.0F, -1.0F, 1.0F);
  const Floats a = -1.0F / (side + centre.y);
  const Floats b = centre.z * centre.x * a;
  out.direction = centre;
  out.first_side = {side * b, -side * centre.z, 1.0F + side * centre.z * centre.z * a};
  out.second_side = {side + centre.x * centre.x * a, -centre.x, b};
}

inline Floats versine(const Floats& angle) {
  const Floats sine = sin(0.5F * min(angle, pi - angle));
  const Floats near_end = 2.0F * sine * sine;
  return select(angle < 0.5F * pi, near_end, 2.0F - near_end);
}

inline void prepare_sources(const SourceFields& fields, uint figure, Sources& out) {
  using T = EmitterSource;
  out.origin = fields.vectors_at(offsetof(T, origin));
  out.axis = fields.vectors_at(offsetof(T, axis));
  out.forward = fields.vectors_at(offsetof(T, forward));
  out.right = cross(out.axis, out.forward);
  set_direction(fields.vectors_at(offsetof(T, direction)), out);
  out.carried = fields.vectors_at(offsetof(T, carried));
  out.ground = {normalize(fields.vectors_at(offsetof(T, ground_normal))),
                fields.at(offsetof(T, clearance))};
  out.turns = ranges_from(fields.at(offsetof(T, arc)) * turns_per_radian,
                          fields.at(offsetof(T, arc) + sizeof(float)) * turns_per_radian);
  out.speed = fields.ranges_at(offsetof(T, speed));
  out.outward = fields.ranges_at(offsetof(T, outward));
  out.tangent = fields.ranges_at(offsetof(T, tangent));
  out.size = fields.ranges_at(offsetof(T, size));
  out.radius = fields.at(offsetof(T, radius));
  out.line_length = fields.at(offsetof(T, line_length));
  out.height = fields.at(offsetof(T, height));
  out.spread = fields.at(offsetof(T, spread));
  out.size_bias = fields.at(offsetof(T, size_bias));
  out.age = fields.at(offsetof(T, age));

  const Floats inner = fields.at(offsetof(T, inner_radius));
  const bool is_solid = figure == figure_sphere;
  const Floats least = is_solid ? inner * inner * inner : inner * inner;
  const Floats most = is_solid ? out.radius * out.radius * out.radius : out.radius * out.radius;
  out.filled = ranges_from(least, most - least);
  out.drops = ranges_from(0.0F, versine(out.spread));
}

struct Bearings {
  Floats cosine;
  Floats sine;
};

inline Bearings bearings_of(const Floats& turns) {
  return {cos_turns(turns), sin_turns(turns)};
}

struct Seats {
  Vectors offset;
  Vectors away;
  Vectors radial;  ///< From the axis. A surface has none.
};

inline Vectors radial_at(const Sources& source, const Bearings& bearing) {
  return source.right * bearing.cosine + source.forward * bearing.sine;
}

/// `bearing` is that of the first roll along the arc.
inline Seats seats_in(uint figure, const Sources& source, const FourRolls& rolls,
                      const Bearings& bearing) {
  const Vectors radial = radial_at(source, bearing);
  if (figure == figure_sphere) {
    const Floats up = 2.0F * rolls.z() - 1.0F;
    const Vectors away = radial * sqrt(1.0F - up * up) + source.axis * up;
    return {away * pow(max(source.filled.at(rolls.y()), 1e-18F), 1.0F / 3.0F), away, radial};
  }
  const Vectors lift = source.axis * (source.height * rolls.z());
  if (figure == figure_line) {
    return {source.forward * (source.line_length * (rolls.x() - 0.5F)) +
                source.right * (source.radius * (2.0F * rolls.y() - 1.0F)) + lift,
            source.right * select(rolls.y() < 0.5F, -1.0F, 1.0F), radial};
  }
  return {radial * sqrt(source.filled.at(rolls.y())) + lift, radial, radial};
}

/// Vectors that are filled in a lane at a time.
using LooseVectors = std::array<std::array<float, lane_count>, 3>;

inline Vectors turned_as(const Sources& source, const LooseVectors& own) {
  return source.right * Floats::load(own[0].data()) + source.axis * Floats::load(own[1].data()) +
         source.forward * Floats::load(own[2].data());
}

inline Seats seats_on(const ListedEmitter& listed, const Sources& source, const Uints& slots,
                      const Uints& broods) {
  LooseVectors places{};
  LooseVectors normals{};
  for (uint lane = 0; lane < lane_count; ++lane) {
    const SurfaceSeat& seat = listed.seat_of(slots[lane], broods[lane]);
    for (int axis = 0; axis < 3; ++axis) {
      places[axis][lane] = seat.position[axis];
      normals[axis][lane] = seat.normal[axis];
    }
  }
  return {turned_as(source, places) * source.radius, turned_as(source, normals), each(vec3(0.0F))};
}

/// As `direction_within`.
inline Vectors heading_from(const Sources& source, const Rolls& tilt_roll, const Bearings& turn) {
  const Floats drop = source.drops.at(tilt_roll);
  const Floats across = sqrt(max(drop * (2.0F - drop), 0.0F));
  return source.direction * (1.0F - drop) + source.first_side * (turn.cosine * across) +
         source.second_side * (turn.sine * across);
}

}  // namespace cantrip::CANTRIP_LANES
