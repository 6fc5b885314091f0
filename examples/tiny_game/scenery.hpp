#pragma once

#include "canvas.hpp"
#include "game.hpp"

namespace tiny {

inline constexpr vec3 moonlight{0.16F, 0.24F, 0.42F};
inline constexpr vec3 skylight{0.035F, 0.055F, 0.11F};

/// Paints all that is the game's own, in the light of the list's effects.
void paint_scenery(Game& game, const DrawList& list, Canvas& canvas);

}  // namespace tiny
