#pragma once

#include "audio/voice.hpp"
#include "core/dice.hpp"

namespace cantrip {

/// A part of a cue that has been set off. All of its numbers were read then.
struct Ringing {
  audio::Voice voice;      ///< As it starts.
  float slide = 1.0F;      ///< By its end, its pitch and its first filter are multiplied by this.
  double first_age = 0.0;  ///< At the start of the block in which it was set off. At most 0.
  int blocks = 0;          ///< Since then.

  bool is_over() const { return age_after(blocks) >= voice.envelope.end(); }

  /// Goes on by a block, and adds its voice unless it has yet to begin.
  void advance(std::vector<audio::Voice>& out);

 private:
  double age_after(int count) const { return first_age + count * audio::block_seconds; }
};

/// Adds a crack, a roll and a rumble, which come as late and as dull as their distance makes them.
/// They take their id, gain, pan and start from `base`.
void add_thunder(const Ringing& base, float metres, Dice dice, std::vector<Ringing>& out);

}  // namespace cantrip
