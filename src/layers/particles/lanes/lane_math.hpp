// Numbers in lanes, by the vector extensions of GCC and Clang. A comparison gives a Mask, by which
// `mask ? a : b` picks in each lane. The polynomials interpolate at Chebyshev's nodes.
#pragma once

#include "layers/particles/lanes/lanes.hpp"

namespace cantrip::CANTRIP_LANES {

inline constexpr uint lane_count = CANTRIP_LANE_COUNT;

using Floats = float __attribute__((vector_size(4 * lane_count)));
using Uints = uint __attribute__((vector_size(4 * lane_count)));
using Ints = std::int32_t __attribute__((vector_size(4 * lane_count)));
using Mask = Ints;

inline Floats each(float value) {
  return value - Floats{};
}

inline Uints lane_numbers() {
#if CANTRIP_LANE_COUNT == 8
  return Uints{0, 1, 2, 3, 4, 5, 6, 7};
#else
  return Uints{0, 1, 2, 3};
#endif
}

template <typename Lanes, typename Value>
Lanes load(const Value* first) {
  Lanes lanes;
  std::memcpy(&lanes, first, sizeof(lanes));
  return lanes;
}

template <typename Lanes, typename Value>
void store(Lanes lanes, Value* first) {
  std::memcpy(static_cast<void*>(first), &lanes, sizeof(lanes));
}

/// Of numbers below 2^31.
inline Floats to_floats(Uints whole) {
  return __builtin_convertvector(reinterpret_cast<Ints>(whole), Floats);
}

/// A bit for each lane that is set.
inline uint bits_of(Mask mask) {
#if CANTRIP_LANE_COUNT == 8
  return __builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask));
#elif defined(__SSE2__)
  return __builtin_ia32_movmskps(reinterpret_cast<Floats>(mask));
#else
  return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
#endif
}

inline constexpr uint all_lanes = (1U << lane_count) - 1;

inline Floats sqrt(Floats value) {
#if CANTRIP_LANE_COUNT == 8
  return __builtin_ia32_sqrtps256(value);
#elif defined(__SSE2__)
  return __builtin_ia32_sqrtps(value);
#else
  return Floats{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
#endif
}

inline Floats min(Floats first, Floats second) {
#if CANTRIP_LANE_COUNT == 8
  return __builtin_ia32_minps256(first, second);
#elif defined(__SSE2__)
  return __builtin_ia32_minps(first, second);
#else
  return first < second ? first : second;
#endif
}

inline Floats max(Floats first, Floats second) {
#if CANTRIP_LANE_COUNT == 8
  return __builtin_ia32_maxps256(first, second);
#elif defined(__SSE2__)
  return __builtin_ia32_maxps(first, second);
#else
  return first > second ? first : second;
#endif
}

inline Floats min(Floats value, float most) {
  return min(value, each(most));
}

inline Floats max(Floats value, float least) {
  return max(value, each(least));
}

inline Floats saturate(Floats value) {
  return min(max(value, 0.0F), 1.0F);
}

inline Floats abs(Floats value) {
  return reinterpret_cast<Floats>(reinterpret_cast<Uints>(value) & 0x7FFFFFFFU);
}

/// Added to a number below 2^22, this leaves the nearest whole number in the sum's low bits.
inline constexpr float rounding_bias = 0x1.8p23F;

inline Floats round(Floats value) {
  return (value + rounding_bias) - rounding_bias;
}

inline Floats floor(Floats value) {
  const Floats nearest = round(value);
  return nearest > value ? nearest - 1.0F : nearest;
}

/// From the constant term up.
template <typename... Higher>
Floats polynomial(Floats x, float constant, Higher... higher) {
  if constexpr (sizeof...(higher) == 0) {
    return each(constant);
  } else {
    return polynomial(x, higher...) * x + constant;
  }
}

/// Of an angle in turns. Like `cos_turns`, it is within 1e-6.
inline Floats sin_turns(Floats turns) {
  const Floats x = turns - round(turns);
  return x * polynomial(x * x, 6.28318491F, -41.3415883F, 81.5999136F, -76.6141403F, 41.3413654F,
                        -12.4688186F);
}

inline Floats cos_turns(Floats turns) {
  const Floats x = turns - round(turns);
  return polynomial(x * x, 1.0F, -19.7392086F, 64.939342F, -85.4543808F, 60.2027991F, -26.0995924F,
                    6.7122173F);
}

inline constexpr float turns_per_radian = 1.0F / tau;

inline Floats sin(Floats angle) {
  return sin_turns(angle * turns_per_radian);
}

inline Floats cos(Floats angle) {
  return cos_turns(angle * turns_per_radian);
}

/// It never goes below 2^-100, so that its products stay clear of denormal numbers, which are slow.
inline Floats exp2(Floats power) {
  const Floats bounded = min(max(power, -100.0F), 126.0F);
  const Floats biased = bounded + rounding_bias;
  const Floats fraction =
      polynomial(bounded - (biased - rounding_bias), 1.0F, 0.693147188F, 0.240226508F,
                 0.0555035711F, 0.00961808256F, 0.00133908634F, 0.000154531629F);
  return reinterpret_cast<Floats>(reinterpret_cast<Uints>(fraction) +
                                  (reinterpret_cast<Uints>(biased) << 23U));
}

inline Floats exp(Floats power) {
  return exp2(power * std::numbers::log2e_v<float>);
}

/// Of a number above 0. Its mantissa is brought within a factor of root 2 of 1, where the series of
/// the inverse hyperbolic tangent is short.
inline Floats log2(Floats value) {
  constexpr std::int32_t root_half_bits = 0x3F3504F3;
  const Ints bits = reinterpret_cast<Ints>(value);
  const Ints exponent = (bits - root_half_bits) >> 23;
  const Floats mantissa = reinterpret_cast<Floats>(bits - exponent * (1 << 23));
  const Floats x = (mantissa - 1.0F) / (mantissa + 1.0F);
  const Floats series = x * polynomial(x * x, 2.0F, 2.0F / 3.0F, 2.0F / 5.0F, 2.0F / 7.0F);
  return __builtin_convertvector(exponent, Floats) + series * std::numbers::log2e_v<float>;
}

template <typename Power>
Floats pow(Floats base, Power power) {
  return exp2(log2(base) * power);
}

/// As core/hash.shared.h.
inline Uints hash(Uints value) {
  const Uints state = value * 747796405U + 2891336453U;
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
  return {each(value.x), each(value.y), each(value.z)};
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

inline Vectors operator+(const Vectors& a, Floats b) {
  return {a.x + b, a.y + b, a.z + b};
}

inline Vectors operator*(const Vectors& a, Floats b) {
  return {a.x * b, a.y * b, a.z * b};
}

inline Vectors operator*(const Vectors& a, float b) {
  return a * each(b);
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

inline Vectors select(Mask mask, const Vectors& set, const Vectors& clear) {
  return {mask ? set.x : clear.x, mask ? set.y : clear.y, mask ? set.z : clear.z};
}

/// Writes four floats of each lane's record, which make one `row` of it.
inline void store_row(PackedParticle* records, uint row, const Vectors& xyz, Floats w) {
  vec4* const first = reinterpret_cast<vec4*>(records) + row;
  constexpr std::size_t rows = sizeof(PackedParticle) / sizeof(vec4);
#if CANTRIP_LANE_COUNT == 8
  // Shuffles are quick within each half of a vector, so the two halves are transposed side by side.
  const Floats xy_low = __builtin_shufflevector(xyz.x, xyz.y, 0, 8, 1, 9, 4, 12, 5, 13);
  const Floats xy_high = __builtin_shufflevector(xyz.x, xyz.y, 2, 10, 3, 11, 6, 14, 7, 15);
  const Floats zw_low = __builtin_shufflevector(xyz.z, w, 0, 8, 1, 9, 4, 12, 5, 13);
  const Floats zw_high = __builtin_shufflevector(xyz.z, w, 2, 10, 3, 11, 6, 14, 7, 15);
  const std::array pairs{__builtin_shufflevector(xy_low, zw_low, 0, 1, 8, 9, 4, 5, 12, 13),
                         __builtin_shufflevector(xy_low, zw_low, 2, 3, 10, 11, 6, 7, 14, 15),
                         __builtin_shufflevector(xy_high, zw_high, 0, 1, 8, 9, 4, 5, 12, 13),
                         __builtin_shufflevector(xy_high, zw_high, 2, 3, 10, 11, 6, 7, 14, 15)};
#pragma GCC unroll 4
  for (uint lane = 0; lane < 4; ++lane) {
    const Floats pair = pairs[lane];
    store(__builtin_shufflevector(pair, pair, 0, 1, 2, 3), first + lane * rows);
    store(__builtin_shufflevector(pair, pair, 4, 5, 6, 7), first + (lane + 4) * rows);
  }
#else
  const Floats xy_low = __builtin_shufflevector(xyz.x, xyz.y, 0, 4, 1, 5);
  const Floats xy_high = __builtin_shufflevector(xyz.x, xyz.y, 2, 6, 3, 7);
  const Floats zw_low = __builtin_shufflevector(xyz.z, w, 0, 4, 1, 5);
  const Floats zw_high = __builtin_shufflevector(xyz.z, w, 2, 6, 3, 7);
  store(__builtin_shufflevector(xy_low, zw_low, 0, 1, 4, 5), first);
  store(__builtin_shufflevector(xy_low, zw_low, 2, 3, 6, 7), first + rows);
  store(__builtin_shufflevector(xy_high, zw_high, 0, 1, 4, 5), first + 2 * rows);
  store(__builtin_shufflevector(xy_high, zw_high, 2, 3, 6, 7), first + 3 * rows);
#endif
}

}  // namespace cantrip::CANTRIP_LANES
