#pragma once

#include <optional>

#include "layers/particles/emission.hpp"
#include "layers/particles/extras.shared.h"

namespace cantrip {

/// Writes the records of one layer: an emitter for each way that it gives birth.
class EmitterWriter {
 public:
  EmitterWriter(const Particles& layer, const LayerFrame& frame, DrawList& out);

  void write();

 private:
  void write_timed(BirthKind kind, const Births& births);
  void write_history(const BirthWindow& window, const Cohort& whole);
  void write_strides();

  void begin_emitter(BirthKind kind, Dice dice, std::int64_t first_index);
  void begin_seats();
  void finish_emitter();

  /// Of births from this time until the end of its step. It has no cohort yet.
  Brood brood_from(Ticks birth, double interval_seconds);
  uint source_at(Ticks time);
  void ask_for_chart(dvec3 place);
  void add_brood(const Brood& brood, Ticks birth);
  void count(const Cohort& cohort, uint end);

  Emission emission_;
  DrawList& out_;
  bool is_on_open_ground_;
  std::optional<ParticleExtras> extras_;

  // Of the emitter that is being written.
  BirthKind kind_ = BirthKind::stream;
  ParticleEmitter emitter_{};
  Ticks sampled_time_ = -1;
  Placement sampled_anchor_;
  vec3 sampled_carry_{0.0F};
  uint sampled_source_ = 0;
};

}  // namespace cantrip
