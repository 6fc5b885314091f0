// source.shared.h, in lanes.
#pragma once

#include "layers/particles/lanes/lane_motion.hpp"

namespace cantrip::CANTRIP_LANES {

/// Two of `four_rolls`: the halves of one hash.
struct TwoRolls {
  Uints bits;

  Floats first() const { return to_floats(bits >> 16U) * (1.0F / 65536.0F); }
  Floats second() const { return to_floats(bits & 0xFFFFU) * (1.0F / 65536.0F); }
};

struct FourRolls {
  TwoRolls xy;
  TwoRolls zw;

  Floats x() const { return xy.first(); }
  Floats y() const { return xy.second(); }
  Floats z() const { return zw.first(); }
  Floats w() const { return zw.second(); }
};

inline TwoRolls two_rolls(Uints key, uint set) {
  return {hash(key + set * roll_set_step)};
}

inline FourRolls four_rolls(TwoRolls first) {
  return {first, {hash(first.bits)}};
}

/// What a roll picks from.
struct Ranges {
  Floats start;
  Floats span;

  Floats at(Floats roll) const { return start + span * roll; }
};

/// The fields of an EmitterSource in each lane, in that struct's order.
struct SourceFields {
  static constexpr std::size_t count = sizeof(EmitterSource) / sizeof(float);
  std::array<Floats, count> lanes;

  Floats at(std::size_t offset) const { return lanes[offset / sizeof(float)]; }
  Vectors vectors_at(std::size_t offset) const {
    return {at(offset), at(offset + sizeof(float)), at(offset + 2 * sizeof(float))};
  }
  Ranges ranges_at(std::size_t offset) const {
    return {at(offset), at(offset + sizeof(float)) - at(offset)};
  }
};

/// As `source_in`. Each lane has a brood of its own, and neighbours mostly have the same.
inline void blend_sources(const ListedEmitter& listed, Uints slots, Uints broods,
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
      const Floats blended = each(from[field]) + (each(to[field]) - each(from[field])) * t;
      out.lanes[field] = is_first ? blended : (is_in_brood ? blended : out.lanes[field]);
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
  Ranges speed;
  Ranges outward;
  Ranges tangent;
  Ranges size;
  Floats radius;
  Floats line_length;
  Floats height;
  Floats spread;
  Floats greatest_drop;  ///< 1 - cos(spread).
  Floats size_bias;
  Floats age;
};

inline void set_direction(const Vectors& centre, Sources& out) {
  const Floats side = centre.y < 0.0F ? each(-1.0F) : each(1.0F);
  const Floats a = -1.0F / (side + centre.y);
  const Floats b = centre.z * centre.x * a;
  out.direction = centre;
  out.first_side = {side * b, -side * centre.z, 1.0F + side * centre.z * centre.z * a};
  out.second_side = {side + centre.x * centre.x * a, -centre.x, b};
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
  out.turns = {fields.at(offsetof(T, arc)) * turns_per_radian,
               fields.at(offsetof(T, arc) + sizeof(float)) * turns_per_radian};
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
  out.filled = {least, most - least};

  // A narrow jet needs its cosine to the last bit, which the half-angle gives.
  const Floats half_sine = sin(0.5F * out.spread);
  out.greatest_drop = 1.0F - (1.0F - 2.0F * half_sine * half_sine);
}

struct Seats {
  Vectors offset;
  Vectors away;
  Vectors radial;  ///< From the axis. A surface has none.
};

inline Seats seats_in(uint figure, const Sources& source, const FourRolls& rolls) {
  const Floats turns = source.turns.at(rolls.x());
  const Vectors radial = source.right * cos_turns(turns) + source.forward * sin_turns(turns);
  if (figure == figure_sphere) {
    const Floats up = 2.0F * rolls.z() - 1.0F;
    const Vectors away = radial * sqrt(1.0F - up * up) + source.axis * up;
    return {away * pow(max(source.filled.at(rolls.y()), 1e-18F), 1.0F / 3.0F), away, radial};
  }
  const Vectors lift = source.axis * (source.height * rolls.z());
  if (figure == figure_line) {
    return {source.forward * (source.line_length * (rolls.x() - 0.5F)) +
                source.right * (source.radius * (2.0F * rolls.y() - 1.0F)) + lift,
            source.right * (rolls.y() < 0.5F ? each(-1.0F) : each(1.0F)), radial};
  }
  return {radial * sqrt(source.filled.at(rolls.y())) + lift, radial, radial};
}

inline Seats seats_on(const ListedEmitter& listed, const Sources& source, Uints slots,
                      Uints broods) {
  Vectors place{};
  Vectors normal{};
  for (uint lane = 0; lane < lane_count; ++lane) {
    const SurfaceSeat& seat = listed.seat_of(slots[lane], broods[lane]);
    place.x[lane] = seat.position.x;
    place.y[lane] = seat.position.y;
    place.z[lane] = seat.position.z;
    normal.x[lane] = seat.normal.x;
    normal.y[lane] = seat.normal.y;
    normal.z[lane] = seat.normal.z;
  }
  return {
      (source.right * place.x + source.axis * place.y + source.forward * place.z) * source.radius,
      source.right * normal.x + source.axis * normal.y + source.forward * normal.z, Vectors{}};
}

/// As `direction_within`.
inline Vectors heading_from(const Sources& source, const FourRolls& rolls) {
  const Floats drop = rolls.x() * source.greatest_drop;
  const Floats across = sqrt(max(drop * (2.0F - drop), 0.0F));
  return source.direction * (1.0F - drop) + source.first_side * (cos_turns(rolls.y()) * across) +
         source.second_side * (sin_turns(rolls.y()) * across);
}

}  // namespace cantrip::CANTRIP_LANES
