#include "fx/variants.hpp"

#include "core/text.hpp"

namespace cantrip {
namespace {

bool Variants::* switch_of(Variant variant) {
  constexpr std::array switches{&Variants::color_independent, &Variants::high_contrast,
                                &Variants::reduced_motion, &Variants::reduced_flash};
  return switches[static_cast<std::size_t>(variant)];
}

}  // namespace

std::optional<Variant> variant_named(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char one) { return one == '-' || one == '_' || one == ' '; });
  if (letters == "colourindependent") {
    return Variant::color_independent;
  }
  for (const Variant variant : all_variants) {
    if (equal_ignoring_case(letters, name_of(variant))) {
      return variant;
    }
  }
  return std::nullopt;
}

bool Variants::has(Variant variant) const {
  return this->*switch_of(variant);
}

Variants Variants::with(Variant variant) const {
  Variants more = *this;
  more.*switch_of(variant) = true;
  return more;
}

Variants Variants::among(Variants others) const {
  Variants both;
  for (const Variant variant : all_variants) {
    both.*switch_of(variant) = has(variant) && others.has(variant);
  }
  return both;
}

std::string Variants::text() const {
  std::string names;
  for (const Variant variant : all_variants) {
    if (has(variant)) {
      names += names.empty() ? "" : " and ";
      names += name_of(variant);
    }
  }
  return names;
}

Fields fields(Tag<Variants> /*tag*/) {
  using enum Variant;
  return Fields{
      field(&Variants::reduced_flash, name_of(reduced_flash),
            "Plays effects with steady light, and no flicker or sudden glare")
          .group("Accessibility"),
      field(&Variants::reduced_motion, name_of(reduced_motion),
            "Plays effects with no camera shake, and less swirl and shimmer"),
      field(&Variants::high_contrast, name_of(high_contrast),
            "Plays effects with bold outlines round what matters"),
      field(&Variants::color_independent, name_of(color_independent),
            "Plays effects that are told apart by shape, and not by hue"),
  };
}

}  // namespace cantrip
