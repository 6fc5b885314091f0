#pragma once

#include <optional>
#include <span>

#include "render/surface/model_aura.shared.h"

namespace cantrip {

/// A claim begins to show once it has this share of the strongest one's strength.
inline constexpr float aura_contest_share = 0.85F;

/// Picks the strongest claim, and fades to it from any that are nearly as strong.
std::optional<WornAura> settle_claims(std::span<const AuraClaim> claims);

}  // namespace cantrip
