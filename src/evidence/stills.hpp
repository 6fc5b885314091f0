// The sections of stills. Each leaves the subject in its plain look, on the dark stage.
#pragma once

#include "evidence/album.hpp"

namespace cantrip {

/// A moment that a file names, and all that happens at it.
struct NamedMoment {
  Ticks time = 0;
  std::string caption;
  bool is_minor = false;  ///< It is among the first to be left out.
};

/// In order of time, and each time once.
std::vector<NamedMoment> boundaries_of(const Subject& subject);

void show_source_motion(Darkroom& darkroom, Album& album);
void show_boundaries(Darkroom& darkroom, const Framing& framing, Album& album);

/// An action's cues, and then the layers of every cast. A layer is seen from as close as its cue or
/// its effect is, or from `wide` if it lies outside that.
void show_parts(Darkroom& darkroom, const Framing& wide, const Framing& close, Album& album);
void show_tails(Darkroom& darkroom, const Framing& framing, Album& album);

// These two play on a scheduler of their own, as in a game.
void show_two_actors(Darkroom& darkroom, const Framing& framing, Ticks peak, Album& album);
void show_interruption(Darkroom& darkroom, const Framing& framing, Album& album);

void show_variants(Darkroom& darkroom, const Framing& framing, Ticks peak, Album& album);
void show_color_vision(Darkroom& darkroom, const Framing& framing, Ticks peak, Album& album);

}  // namespace cantrip
