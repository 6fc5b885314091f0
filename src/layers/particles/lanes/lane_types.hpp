// Numbers in lanes, by the vector extensions of GCC and Clang.
//
// Each is a pair of the processor's vectors. The maths of a particle is mostly long chains, and
// with two side by side the processor has work while it waits for either.
#pragma once

#include "layers/particles/lanes/lanes.hpp"

namespace cantrip::CANTRIP_LANES {

inline constexpr uint half_count = CANTRIP_VECTOR_BYTES / sizeof(float);
inline constexpr uint lane_count = 2 * half_count;
inline constexpr uint all_lanes = (1U << lane_count) - 1;
static_assert(lane_count <= lane_overrun);

using HalfFloats = float __attribute__((vector_size(CANTRIP_VECTOR_BYTES)));
using HalfUints = uint __attribute__((vector_size(CANTRIP_VECTOR_BYTES)));
using HalfInts = int __attribute__((vector_size(CANTRIP_VECTOR_BYTES)));

template <typename Value, typename Half>
struct Lanes {
  Lanes() = default;
  Lanes(Value value) : low(value - Half{}), high(low) {}
  Lanes(Half own_low, Half own_high) : low(own_low), high(own_high) {}

  // GCC would move a plain struct in pieces of vectors, and reading those whole then stalls.
  Lanes(const Lanes& other) : low(other.low), high(other.high) {}
  Lanes& operator=(const Lanes& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    low = other.low;
    high = other.high;
    return *this;
  }

  static Lanes load(const Value* first) {
    Half first_half;
    Half second_half;
    std::memcpy(&first_half, first, sizeof(Half));
    std::memcpy(&second_half, first + half_count, sizeof(Half));
    return {first_half, second_half};
  }

  void store(Value* first) const {
    const Half first_half = low;
    const Half second_half = high;
    std::memcpy(first, &first_half, sizeof(Half));
    std::memcpy(first + half_count, &second_half, sizeof(Half));
  }

  Value operator[](uint lane) const {
    return lane < half_count ? low[lane] : high[lane - half_count];
  }

  Half low;
  Half high;
};

using Floats = Lanes<float, HalfFloats>;
using Uints = Lanes<uint, HalfUints>;
using Ints = Lanes<int, HalfInts>;
using Mask = Ints;  ///< All ones in the lanes where a comparison holds.

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CANTRIP_LANE_OPERATOR(Result, Operand, symbol)                \
  inline Result operator symbol(const Operand& a, const Operand& b) { \
    return {a.low symbol b.low, a.high symbol b.high};                \
  }
// NOLINTEND(bugprone-macro-parentheses)
CANTRIP_LANE_OPERATOR(Floats, Floats, +)
CANTRIP_LANE_OPERATOR(Floats, Floats, -)
CANTRIP_LANE_OPERATOR(Floats, Floats, *)
CANTRIP_LANE_OPERATOR(Floats, Floats, /)
CANTRIP_LANE_OPERATOR(Mask, Floats, <)
CANTRIP_LANE_OPERATOR(Mask, Floats, <=)
CANTRIP_LANE_OPERATOR(Mask, Floats, >)
CANTRIP_LANE_OPERATOR(Uints, Uints, +)
CANTRIP_LANE_OPERATOR(Uints, Uints, -)
CANTRIP_LANE_OPERATOR(Uints, Uints, *)
CANTRIP_LANE_OPERATOR(Uints, Uints, &)
CANTRIP_LANE_OPERATOR(Uints, Uints, ^)
CANTRIP_LANE_OPERATOR(Uints, Uints, <<)
CANTRIP_LANE_OPERATOR(Uints, Uints, >>)
CANTRIP_LANE_OPERATOR(Mask, Uints, <)
CANTRIP_LANE_OPERATOR(Mask, Uints, >=)
CANTRIP_LANE_OPERATOR(Mask, Uints, ==)
CANTRIP_LANE_OPERATOR(Mask, Mask, &)
CANTRIP_LANE_OPERATOR(Mask, Mask, |)
#undef CANTRIP_LANE_OPERATOR

inline Floats operator-(const Floats& value) {
  return {-value.low, -value.high};
}

inline Floats select(const Mask& mask, const Floats& set, const Floats& clear) {
  return {mask.low < 0 ? set.low : clear.low, mask.high < 0 ? set.high : clear.high};
}

inline Uints as_bits(const Floats& value) {
  return {reinterpret_cast<HalfUints>(value.low), reinterpret_cast<HalfUints>(value.high)};
}

inline Floats as_floats(const Uints& bits) {
  return {reinterpret_cast<HalfFloats>(bits.low), reinterpret_cast<HalfFloats>(bits.high)};
}

/// Of numbers below 2^31.
inline Floats to_floats(const Uints& whole) {
  return {__builtin_convertvector(reinterpret_cast<HalfInts>(whole.low), HalfFloats),
          __builtin_convertvector(reinterpret_cast<HalfInts>(whole.high), HalfFloats)};
}

inline Uints lane_numbers() {
  static constexpr std::array<uint, 16> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                8, 9, 10, 11, 12, 13, 14, 15};
  return Uints::load(numbers.data());
}

// What the extensions have no word for, or none that gives the one instruction.
#if CANTRIP_VECTOR_BYTES == 32
#define CANTRIP_X86_BUILTIN(name) __builtin_ia32_##name##256
#elif defined(__SSE2__)
#define CANTRIP_X86_BUILTIN(name) __builtin_ia32_##name
#endif

#ifdef CANTRIP_X86_BUILTIN

inline uint bits_of(HalfInts mask) {
  return CANTRIP_X86_BUILTIN(movmskps)(reinterpret_cast<HalfFloats>(mask));
}

inline HalfFloats root_of(HalfFloats value) {
#if __has_builtin(__builtin_elementwise_sqrt)
  return __builtin_elementwise_sqrt(value);
#else
  return CANTRIP_X86_BUILTIN(sqrtps)(value);
#endif
}

inline HalfFloats lesser_of(HalfFloats first, HalfFloats second) {
  return CANTRIP_X86_BUILTIN(minps)(first, second);
}

inline HalfFloats greater_of(HalfFloats first, HalfFloats second) {
  return CANTRIP_X86_BUILTIN(maxps)(first, second);
}

#else

inline uint bits_of(HalfInts mask) {
  return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
}

inline HalfFloats root_of(HalfFloats value) {
  return HalfFloats{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]),
                    std::sqrt(value[3])};
}

inline HalfFloats lesser_of(HalfFloats first, HalfFloats second) {
  return first < second ? first : second;
}

inline HalfFloats greater_of(HalfFloats first, HalfFloats second) {
  return first > second ? first : second;
}

#endif

/// A bit for each lane that is set.
inline uint bits_of(const Mask& mask) {
  return bits_of(mask.low) | bits_of(mask.high) << half_count;
}

inline Floats sqrt(const Floats& value) {
  return {root_of(value.low), root_of(value.high)};
}

inline Floats min(const Floats& first, const Floats& second) {
  return {lesser_of(first.low, second.low), lesser_of(first.high, second.high)};
}

inline Floats max(const Floats& first, const Floats& second) {
  return {greater_of(first.low, second.low), greater_of(first.high, second.high)};
}

using FourFloats = float __attribute__((vector_size(4 * sizeof(float))));

inline void store_row(FourFloats four, PackedParticle& record, uint row) {
  std::memcpy(reinterpret_cast<std::byte*>(&record) + row * sizeof(four), &four, sizeof(four));
}

/// Writes one row of each lane's record.
inline void store_rows(PackedParticle* records, uint row, HalfFloats x, HalfFloats y, HalfFloats z,
                       HalfFloats w) {
#if CANTRIP_VECTOR_BYTES == 32
  // Shuffles are quick within each 16 bytes of a vector, so both are transposed side by side.
  const HalfFloats xy_low = __builtin_shufflevector(x, y, 0, 8, 1, 9, 4, 12, 5, 13);
  const HalfFloats xy_high = __builtin_shufflevector(x, y, 2, 10, 3, 11, 6, 14, 7, 15);
  const HalfFloats zw_low = __builtin_shufflevector(z, w, 0, 8, 1, 9, 4, 12, 5, 13);
  const HalfFloats zw_high = __builtin_shufflevector(z, w, 2, 10, 3, 11, 6, 14, 7, 15);
  const std::array pairs{__builtin_shufflevector(xy_low, zw_low, 0, 1, 8, 9, 4, 5, 12, 13),
                         __builtin_shufflevector(xy_low, zw_low, 2, 3, 10, 11, 6, 7, 14, 15),
                         __builtin_shufflevector(xy_high, zw_high, 0, 1, 8, 9, 4, 5, 12, 13),
                         __builtin_shufflevector(xy_high, zw_high, 2, 3, 10, 11, 6, 7, 14, 15)};
#pragma GCC unroll 4
  for (uint lane = 0; lane < 4; ++lane) {
    store_row(__builtin_ia32_vextractf128_ps256(pairs[lane], 0), records[lane], row);
    store_row(__builtin_ia32_vextractf128_ps256(pairs[lane], 1), records[lane + 4], row);
  }
#else
  const HalfFloats xy_low = __builtin_shufflevector(x, y, 0, 4, 1, 5);
  const HalfFloats xy_high = __builtin_shufflevector(x, y, 2, 6, 3, 7);
  const HalfFloats zw_low = __builtin_shufflevector(z, w, 0, 4, 1, 5);
  const HalfFloats zw_high = __builtin_shufflevector(z, w, 2, 6, 3, 7);
  store_row(__builtin_shufflevector(xy_low, zw_low, 0, 1, 4, 5), records[0], row);
  store_row(__builtin_shufflevector(xy_low, zw_low, 2, 3, 6, 7), records[1], row);
  store_row(__builtin_shufflevector(xy_high, zw_high, 0, 1, 4, 5), records[2], row);
  store_row(__builtin_shufflevector(xy_high, zw_high, 2, 3, 6, 7), records[3], row);
#endif
}

}  // namespace cantrip::CANTRIP_LANES
