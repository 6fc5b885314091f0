#include "layers/particles/emitter_writer.hpp"

#include "draw/surveyed_ground.hpp"
#include "layers/particles/extras.hpp"
#include "layers/particles/odometer.hpp"
#include "layers/particles/records.hpp"
#include "layers/particles/seats.hpp"

namespace cantrip {
namespace {

template <typename Record>
uint records_in(const DrawList& list) {
  return static_cast<uint>(list.all<Record>().size());
}

}  // namespace

EmitterWriter::EmitterWriter(const Particles& layer, const LayerFrame& frame, DrawList& out)
    : emission_(layer, frame), out_(out), is_on_open_ground_(is_open(frame.ground)) {}

void EmitterWriter::write() {
  write_timed(BirthKind::stream, emission_.stream());
  write_timed(BirthKind::burst, emission_.burst());
  if (emission_.goes_by_distance()) {
    write_strides();
  }
}

void EmitterWriter::write_timed(BirthKind kind, const Births& births) {
  const BirthWindow window(births, emission_.frame.age_ticks, emission_.longest_shown);
  if (window.slots == 0) {
    return;
  }
  begin_emitter(kind, emission_.dice_of(kind), window.first);
  emitter_.slots = window.slots;
  emitter_.youngest_age =
      static_cast<float>(to_seconds(window.now - window.birth_of(window.slots - 1)));
  emitter_.interval = static_cast<float>(births.interval_seconds());

  // With a steady rate and life, every brood is a part of this one cohort.
  const Cohort whole = window.cohort(0, window.slots, 1.0F, emission_.lives_at(0));
  const bool cohorts_differ = emission_.cohorts_differ(kind);
  if (!cohorts_differ) {
    count(whole, window.slots);
  }
  if (cohorts_differ || emission_.figure_varies() || emission_.anchor_varies()) {
    write_history(window, whole);
  } else {
    const uint source = source_at(0);
    add_brood({whole, source, source}, 0);
  }
  finish_emitter();
  out_.counts.dropped += window.dropped;
}

/// One brood for each step of the grid that has a birth in it, or one for a run of steps in which
/// nothing changed, as when a caster stands still.
void EmitterWriter::write_history(const BirthWindow& window, const Cohort& whole) {
  const bool cohorts_differ = emission_.cohorts_differ(kind_);
  std::optional<uint> still_source;  // That of the last brood, if it did not move.
  for (uint begin = 0; begin < window.slots;) {
    const Ticks birth = window.birth_of(begin);
    const uint end = std::max(window.slot_at(emission_.next_step(birth)), begin + 1);

    Brood brood = brood_from(birth, window.births.interval_seconds());
    brood.cohort = whole;
    brood.cohort.first = begin;
    if (cohorts_differ) {
      brood.cohort =
          window.cohort(begin, end, emission_.share_at(kind_, birth), emission_.lives_at(birth));
      count(brood.cohort, end);
    }
    const bool is_still = brood.from_source == brood.to_source;
    if (cohorts_differ || emission_.is_on_body() || !is_still ||
        still_source != brood.from_source) {
      add_brood(brood, birth);
    }
    still_source = is_still ? std::optional(brood.from_source) : std::nullopt;
    begin = end;
  }
}

/// An emitter for each lap, with a brood for each stride.
void EmitterWriter::write_strides() {
  const Ticks now = emission_.frame.age_ticks;
  Odometer odometer(emission_, now - emission_.longest_shown);
  std::optional<uint> lap;
  while (const std::optional<BirthStride> stride = odometer.next()) {
    const BirthWindow window(stride->births, now - stride->first_birth, emission_.longest_shown);
    if (window.slots == 0) {
      continue;
    }
    if (lap != stride->lap) {
      if (lap) {
        finish_emitter();
      }
      lap = stride->lap;
      begin_emitter(BirthKind::distance, emission_.dice_of(BirthKind::distance).of(stride->lap),
                    stride->first_index + window.first);
    }
    const Ticks birth = std::min(stride->first_birth + window.birth_of(0),
                                 emission_.next_step(stride->first_birth) - 1);
    Brood brood = brood_from(birth, window.births.interval_seconds());
    brood.cohort = window.cohort(0, window.slots, 1.0F, emission_.lives_at(birth));
    brood.cohort.first += emitter_.slots;
    brood.cohort.dying += emitter_.slots;
    brood.cohort.young += emitter_.slots;
    emitter_.slots += window.slots;
    count(brood.cohort, emitter_.slots);
    add_brood(brood, birth);
  }
  if (lap) {
    finish_emitter();
  }
}

void EmitterWriter::begin_emitter(BirthKind kind, Dice dice, std::int64_t first_index) {
  const LayerFrame& frame = emission_.frame;
  kind_ = kind;
  sampled_time_ = -1;
  emitter_ = emitter_of(emission_.layer, frame.layer_dice(), frame.age, frame.scale);
  emitter_.first_brood = records_in<Brood>(out_);
  emitter_.detail = static_cast<uint>(saturate(frame.detail) * whole_detail);
  emitter_.seed = dice.key;
  emitter_.first_index = static_cast<uint>(first_index);
  emitter_.first_fate = fate_of(dice.key, emitter_.first_index);
  if (!extras_) {
    extras_ = extras_of(emission_.layer, frame, out_);
  }
  if (is_born_on_surface(emission_.layer)) {
    begin_seats();
  }
}

void EmitterWriter::begin_seats() {
  ParticleGuide& guide = extras_.value().guide;
  if (emission_.is_on_body()) {
    seat_guide(emission_, kind_, guide);
    guide.first_seat = records_in<SurfaceSeat>(out_);
  } else if (guide.seat_count == 0) {
    // All of the layer's emitters share the seats of a mesh.
    seat_guide(emission_, kind_, guide);
    guide.first_seat = records_in<SurfaceSeat>(out_);
    find_seats(emission_, emitter_.seed, 0, 0, out_.append<SurfaceSeat>(guide.seat_count));
  }
}

void EmitterWriter::finish_emitter() {
  emitter_.brood_count = records_in<Brood>(out_) - emitter_.first_brood;
  if (extras_) {
    extras_->guide.is_dated = kind_ == BirthKind::distance ? 1U : 0U;
    emitter_.extras = out_.add(*extras_);
  }
  out_.add(emitter_);
}

Brood EmitterWriter::brood_from(Ticks birth, double interval_seconds) {
  const Ticks from = emission_.step_start(birth);
  const Ticks to = emission_.step_end(birth);
  Brood brood{.from_source = source_at(from), .to_source = source_at(to)};
  if (brood.from_source != brood.to_source) {
    const double span = to_seconds(std::max<Ticks>(to - from, 1));
    brood.blend = static_cast<float>(to_seconds(birth - from) / span);
    brood.blend_step = static_cast<float>(interval_seconds / span);
  }
  return brood;
}

/// Neighbouring broods share the sample between them, and any that is the same as the last.
uint EmitterWriter::source_at(Ticks time) {
  const bool is_first = sampled_time_ < 0;
  if (!is_first && time == sampled_time_) {
    return sampled_source_;
  }
  const bool is_dated = kind_ == BirthKind::distance;
  const Placement anchor = emission_.anchor_at(time);
  const bool has_changed = is_first || is_dated || emission_.figure_varies() ||
                           anchor.position != sampled_anchor_.position ||
                           anchor.rotation != sampled_anchor_.rotation;
  // An anchor that has just stopped is where it was, but has no more velocity to give.
  if (has_changed || sampled_carry_ != vec3(0.0F)) {
    EmitterSource source = emission_.source_at(time, anchor, out_.origin);
    source.age = is_dated ? static_cast<float>(to_seconds(emission_.frame.age_ticks - time)) : 0.0F;
    sampled_carry_ = source.carried;
    sampled_source_ = out_.add(source);
    ask_for_chart(anchor.position);
  }
  sampled_time_ = time;
  sampled_anchor_ = anchor;
  return sampled_source_;
}

void EmitterWriter::ask_for_chart(dvec3 place) {
  if (!is_on_open_ground_) {
    return;
  }
  const ChartSite site = chart_site_at(place);
  const std::span<const ChartSite> asked = out_.all<ChartSite>();
  if (asked.empty() || asked.back() != site) {
    out_.add(site);
  }
}

void EmitterWriter::add_brood(const Brood& brood, Ticks birth) {
  out_.add(brood);
  if (emission_.is_on_body()) {
    find_seats(emission_, emitter_.seed, birth, 0,
               out_.append<SurfaceSeat>(extras_.value().guide.seat_count));
  }
}

void EmitterWriter::count(const Cohort& cohort, uint end) {
  const std::uint64_t drawn =
      count_alive(cohort, end, emitter_.first_fate, drawn_below(cohort, emitter_.detail));
  out_.counts.particles += drawn;
  if (emitter_.detail < whole_detail) {
    out_.counts.dropped += count_alive(cohort, end, emitter_.first_fate) - drawn;
  }
}

}  // namespace cantrip
