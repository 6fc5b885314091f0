// GLSL's functions, in lanes. The polynomials interpolate at Chebyshev's nodes.
#pragma once

#include "layers/particles/lanes/lane_types.hpp"

namespace cantrip::CANTRIP_LANES {

inline Floats saturate(const Floats& value) {
  return min(max(value, 0.0F), 1.0F);
}

/// The least (x) and the greatest (y) of any lane.
inline vec2 extremes_of(const Floats& lows, const Floats& highs) {
  const HalfFloats least = lesser_of(lows.low, lows.high);
  const HalfFloats greatest = greater_of(highs.low, highs.high);
  vec2 extremes(least[0], greatest[0]);
#pragma GCC unroll 8
  for (uint lane = 1; lane < half_count; ++lane) {
    extremes = {std::min(extremes.x, float{least[lane]}),
                std::max(extremes.y, float{greatest[lane]})};
  }
  return extremes;
}

inline Floats abs(const Floats& value) {
  return as_floats(as_bits(value) & 0x7FFFFFFFU);
}

/// Added to a number below 2^22, this leaves the nearest whole number in the sum's low bits.
inline constexpr float rounding_bias = 0x1.8p23F;

inline Floats round(const Floats& value) {
  return (value + rounding_bias) - rounding_bias;
}

inline Floats floor(const Floats& value) {
  const Floats nearest = round(value);
  return select(nearest > value, nearest - 1.0F, nearest);
}

/// From the constant term up.
template <typename... Higher>
Floats polynomial(const Floats& x, float constant, Higher... higher) {
  if constexpr (sizeof...(higher) == 0) {
    return constant;
  } else {
    return polynomial(x, higher...) * x + constant;
  }
}

/// Of an angle in turns. Like `cos_turns`, it is within 1e-6.
inline Floats sin_turns(const Floats& turns) {
  const Floats x = turns - round(turns);
  return x * polynomial(x * x, 6.28318491F, -41.3415883F, 81.5999136F, -76.6141403F, 41.3413654F,
                        -12.4688186F);
}

inline Floats cos_turns(const Floats& turns) {
  const Floats x = turns - round(turns);
  return polynomial(x * x, 1.0F, -19.7392086F, 64.939342F, -85.4543808F, 60.2027991F, -26.0995924F,
                    6.7122173F);
}

inline constexpr float turns_per_radian = 1.0F / tau;

inline Floats sin(const Floats& angle) {
  return sin_turns(angle * turns_per_radian);
}

inline Floats cos(const Floats& angle) {
  return cos_turns(angle * turns_per_radian);
}

/// It never goes below 2^-100, so that its products stay clear of denormal numbers, which are slow.
inline Floats exp2(const Floats& power) {
  const Floats bounded = min(max(power, -100.0F), 126.0F);
  const Floats biased = bounded + rounding_bias;
  const Floats fraction =
      polynomial(bounded - (biased - rounding_bias), 1.0F, 0.693147188F, 0.240226508F,
                 0.0555035711F, 0.00961808256F, 0.00133908634F, 0.000154531629F);
  return as_floats(as_bits(fraction) + (as_bits(biased) << 23U));
}

inline Floats exp(const Floats& power) {
  return exp2(power * std::numbers::log2e_v<float>);
}

/// Of a number above 0. Its mantissa is brought within a factor of root 2 of 1, where the series of
/// the inverse hyperbolic tangent is short.
inline Floats log2(const Floats& value) {
  constexpr uint root_half_bits = 0x3F3504F3U;
  constexpr uint one_bits = 0x3F800000U;
  const Uints shifted = as_bits(value) + (one_bits - root_half_bits);
  const Floats exponent = to_floats(shifted >> 23U) - 127.0F;
  const Floats mantissa = as_floats((shifted & 0x7FFFFFU) + root_half_bits);
  const Floats x = (mantissa - 1.0F) / (mantissa + 1.0F);
  const Floats series = x * polynomial(x * x, 2.0F, 2.0F / 3.0F, 2.0F / 5.0F, 2.0F / 7.0F);
  return exponent + series * std::numbers::log2e_v<float>;
}

inline Floats pow(const Floats& base, const Floats& power) {
  return exp2(log2(base) * power);
}

/// As `hash` in core/hash.shared.h. Hashes of one value share their first product.
inline Uints hash_of_sum(const Uints& value, uint offset) {
  constexpr uint factor = 747796405U;
  const Uints state = value * factor + (offset * factor + 2891336453U);
  const Uints word = ((state >> ((state >> 28U) + 4U)) ^ state) * 277803737U;
  return (word >> 22U) ^ word;
}

/// A vec3 in each lane.
struct Vectors {
  Floats x;
  Floats y;
  Floats z;
};

inline Vectors each(const vec3& value) {
  return {value.x, value.y, value.z};
}

inline Vectors operator+(const Vectors& a, const Vectors& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vectors operator-(const Vectors& a, const Vectors& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vectors operator*(const Vectors& a, const Vectors& b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}

inline Vectors operator+(const Vectors& a, const Floats& b) {
  return {a.x + b, a.y + b, a.z + b};
}

inline Vectors operator*(const Vectors& a, const Floats& b) {
  return {a.x * b, a.y * b, a.z * b};
}

inline Floats dot(const Vectors& a, const Vectors& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vectors cross(const Vectors& a, const Vectors& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vectors normalize(const Vectors& vector) {
  return vector * (1.0F / sqrt(dot(vector, vector)));
}

inline Vectors select(const Mask& mask, const Vectors& set, const Vectors& clear) {
  return {select(mask, set.x, clear.x), select(mask, set.y, clear.y), select(mask, set.z, clear.z)};
}

/// Writes four floats of each lane's record, which make one `row` of it.
inline void store_row(PackedParticle* records, uint row, const Vectors& xyz, const Floats& w) {
  store_rows(records, row, xyz.x.low, xyz.y.low, xyz.z.low, w.low);
  store_rows(records + half_count, row, xyz.x.high, xyz.y.high, xyz.z.high, w.high);
}

}  // namespace cantrip::CANTRIP_LANES
