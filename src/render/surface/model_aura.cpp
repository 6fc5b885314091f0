#include "render/surface/model_aura.hpp"

#include <functional>

namespace cantrip {

std::optional<WornAura> settle_claims(std::span<const AuraClaim> claims) {
  WornAura worn{};
  std::ranges::partial_sort_copy(claims, worn.claims, std::greater(), &AuraClaim::strength,
                                 &AuraClaim::strength);
  const float strongest = worn.claims[0].strength;
  if (strongest <= 0.0F) {
    return std::nullopt;
  }
  float total = 0.0F;
  for (int place = 0; place < std::ssize(worn.claims); ++place) {
    const float standing = worn.claims[place].strength / strongest;
    worn.shares[place] =
        ease_smooth(progress(standing, aura_contest_share, 1.0F - aura_contest_share));
    total += worn.shares[place];
  }
  worn.shares /= total;
  return worn;
}

}  // namespace cantrip
