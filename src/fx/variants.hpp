// Accessible variants: what a player can ask of every effect (docs/variants.md).
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "schema/field.hpp"

namespace cantrip {

/// Where two that are chosen set one field, the later has its way.
enum class Variant { color_independent, high_contrast, reduced_motion, reduced_flash };

inline constexpr std::array all_variants{Variant::color_independent, Variant::high_contrast,
                                         Variant::reduced_motion, Variant::reduced_flash};

/// As files spell them, in the order of Variant.
inline constexpr std::array<std::string_view, all_variants.size()> variant_names{
    "colorIndependent", "highContrast", "reducedMotion", "reducedFlash"};

constexpr std::string_view name_of(Variant variant) {
  return variant_names[static_cast<std::size_t>(variant)];
}

/// Takes a name in any letter case, with or without hyphens, and "colour" for "color".
std::optional<Variant> variant_named(std::string_view name);

/// Any number of them. With none, an effect plays as it is written.
struct Variants {
  bool color_independent = false;
  bool high_contrast = false;
  bool reduced_motion = false;
  bool reduced_flash = false;

  static Variants only(Variant variant) { return Variants().with(variant); }

  bool has(Variant variant) const;
  Variants with(Variant variant) const;

  /// Those that are in both.
  Variants among(Variants others) const;

  /// Such as "highContrast and reducedFlash".
  std::string text() const;

  bool operator==(const Variants&) const = default;
};

Fields fields(Tag<Variants>);

}  // namespace cantrip
