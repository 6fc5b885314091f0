// The beats of particles. Births are cut into runs of one length, and one birth of each run has
// beats. So those of any window are found among the few runs of the last life, at any age.
#include "fx/strengths.hpp"
#include "layers/particles/course.shared.h"
#include "layers/particles/extras.hpp"
#include "layers/particles/odometer.hpp"
#include "layers/particles/records.hpp"
#include "layers/particles/seats.hpp"

namespace cantrip {
namespace {

/// So long that the most particles that can be alive make up `beat_count` runs.
std::int64_t run_length(const Particles& peaks, Ticks duration) {
  const std::int64_t most = most_births(peaks, span_ticks(peaks.life.max), duration);
  return std::max<std::int64_t>((most + peaks.beat_count - 1) / peaks.beat_count, 1);
}

class BeatFinder {
 public:
  BeatFinder(const Particles& layer, const LayerFrame& frame, BeatSink& out)
      : emission_(layer, frame),
        out_(out),
        origin_(frame.cast.caster),
        heights_(frame.ground, origin_),
        since_(to_ticks(std::max(out.from, 0.0)) - emission_.longest_life - 1),
        run_(run_length(frame.peaks(layer), to_ticks(frame.span))),
        then_(layer) {}

  void find_all() {
    find_timed(BirthKind::stream, emission_.stream());
    find_timed(BirthKind::burst, emission_.burst());
    if (emission_.goes_by_distance()) {
      find_strides();
    }
  }

 private:
  static constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();

  void find_timed(BirthKind kind, const Births& births) {
    const Dice dice = emission_.dice_of(kind);
    const std::int64_t total = kind == BirthKind::burst ? emission_.layer.count : endless;
    visit_chosen(dice, births.before(since_), births.before(emission_.frame.age_ticks), total,
                 [&](std::int64_t index) { find(kind, dice, index, births.time_of(index)); });
  }

  void find_strides() {
    Odometer odometer(emission_, since_);
    while (const std::optional<BirthStride> stride = odometer.next()) {
      const Dice dice = emission_.dice_of(BirthKind::distance).of(stride->lap);
      const std::int64_t first = stride->first_index;
      visit_chosen(dice, first, first + stride->births.total(), endless, [&](std::int64_t index) {
        find(BirthKind::distance, dice, index,
             stride->first_birth + stride->births.time_of(index - first));
      });
    }
  }

  /// Each run's choice is by hash. A fixed place in it could beat with the fates, and pick only
  /// particles of one life.
  template <typename Visit>
  void visit_chosen(Dice dice, std::int64_t begin, std::int64_t end, std::int64_t total,
                    Visit visit) const {
    for (std::int64_t start = begin / run_ * run_; start < end; start += run_) {
      const std::int64_t choice = hash(~dice.key, static_cast<uint>(start / run_));
      const std::int64_t index = start + choice % std::min(run_, total - start);
      if (index >= begin && index < end) {
        visit(index);
      }
    }
  }

  void find(BirthKind kind, Dice dice, std::int64_t index, Ticks time) {
    const Cohort cohort = young_cohort(emission_.share_at(kind, time), emission_.lives_at(time));
    const uint fate = fate_of(dice.key, static_cast<uint>(index));
    const double born = to_seconds(time);
    const double death = born + life_of(cohort, fate);
    if (fate >= cohort.born_below || death < out_.from) {
      return;
    }
    const ParticleEmitter emitter{.slots = 1,
                                  .seed = dice.key,
                                  .first_index = static_cast<uint>(index),
                                  .first_fate = fate,
                                  .figure = figure_of(emission_.layer.emitter),
                                  .swirl_jitter = emission_.layer.swirl_jitter,
                                  .detail = whole_detail};
    ParticleGuide guide = guide_of(emission_.layer, emission_.frame, born, origin_);
    SurfaceSeat seat{};
    if (is_born_on_surface(emission_.layer)) {
      seat_guide(emission_, kind, guide);
      find_seats(emission_, dice.key, time, seat_index(emitter, guide, 0, 0), {&seat, 1});
    }
    const ParticleBirth birth = birth_in(emitter, guide, 0, cohort, source_at(time), seat);

    if (out_.wants(death)) {
      out_.add(beat_of(ParticleBeat::die, birth, born, birth.particle.life));
    }
    const std::optional<float> landing = first_landing(birth, born);
    if (landing && out_.wants(born + *landing)) {
      Beat beat = beat_of(ParticleBeat::land, birth, born, *landing);
      const GroundPoint below = emission_.frame.ground.under(beat.position);
      beat.position = below.position;
      beat.normal = below.normal;
      out_.add(beat);
    }
  }

  /// Between the same two samples as the particle that is drawn.
  EmitterSource source_at(Ticks time) {
    const Ticks from = emission_.step_start(time);
    const Ticks to = emission_.step_end(time);
    const double share = to_seconds(time - from) / to_seconds(std::max<Ticks>(to - from, 1));
    return blend_sources(emission_.source_at(from, emission_.anchor_at(from), origin_),
                         emission_.source_at(to, emission_.anchor_at(to), origin_),
                         static_cast<float>(share));
  }

  Terrain terrain_of(const ParticleBirth& birth) const {
    return {&heights_, origin_ - heights_.origin() + dvec3(birth.source.origin),
            birth.source.clearance};
  }

  /// Moves `then_` to an age of the layer.
  Forces forces_at(double age) {
    emission_.frame.animate(then_, age);
    return forces_of(then_, emission_.frame.layer_dice(), age);
  }

  /// Under the forces of its birth, if it gets there while it lives and flies free.
  std::optional<float> first_landing(const ParticleBirth& birth, double born) {
    const Forces forces = forces_at(born);
    const Particle& particle = birth.particle;
    float time = time_to_land(birth.launch, birth.launch.start, forces);
    if (const uint form = heights_.form(); form != ground_plain) {
      const Launch launch = launch_on(form, terrain_of(birth), birth);
      time = hop_on(form, terrain_of(birth), launch, launch.start, forces, birth.lift).time;
    }
    const float free_share = then_.attract == Attraction::arrive ? then_.arrive_delay : 1.0F;
    return can_land(then_) && time <= free_share * particle.life ? std::optional(time)
                                                                 : std::nullopt;
  }

  /// Where the particle is drawn at that moment.
  Beat beat_of(ParticleBeat kind, ParticleBirth birth, double born, float particle_age) {
    const double age = born + particle_age;
    const Forces forces = forces_at(age);
    birth.particle.age = particle_age;
    const Particle particle =
        particle_at(birth, forces, guide_of(then_, emission_.frame, age, origin_),
                    terrain_of(birth), heights_.form(), particle_age);
    const float largest = birth.source.size.y;
    return {
        .kind = static_cast<uint>(kind),
        .number = particle.key,
        .age = age,
        .position = origin_ + dvec3(particle.position),
        .strength = largest > 0.0F ? stepped_strength(saturate(particle.size / largest)) : 1.0F};
  }

  Emission emission_;
  BeatSink& out_;
  dvec3 origin_;  ///< Of the local space that it works in.
  HeightReader heights_;
  Ticks since_;  ///< No earlier birth has a beat that is wanted.
  std::int64_t run_;
  Particles then_;
};

}  // namespace

std::span<const std::string_view> beat_names(Tag<Particles> /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"die", "land"};
  return names;
}

void beats(const Particles& layer, const LayerFrame& frame, BeatSink& out) {
  if (layer.beat_count > 0 && has_its_models(layer)) {
    BeatFinder(layer, frame, out).find_all();
  }
}

std::uint64_t most_beats(const Particles& peaks, uint kind, double window, double duration) {
  if (peaks.beat_count == 0 ||
      (kind == static_cast<uint>(ParticleBeat::land) && !can_land(peaks))) {
    return 0;
  }
  const Ticks end = to_ticks(duration);
  const std::int64_t run = run_length(peaks, end);

  // A particle has each beat once, within its life. The births of so long a span lie in a row, and
  // may begin and end part of the way through a run.
  const Ticks span = to_ticks(window) + span_ticks(peaks.life.max * (1.0F + 1e-6F)) + 2;
  const auto runs_of = [&](const Births& births) {
    const std::int64_t touched = (births.most_within(span) + 2 * run - 2) / run;
    return std::min(touched, (births.total() + run - 1) / run);
  };
  std::int64_t most = runs_of(Births::stream(peaks.rate, end)) + runs_of(burst_of(peaks, end));
  if (const std::int64_t strides = Odometer::most_births(peaks, std::min(span, end)); strides > 0) {
    most += strides / run + 2 * Odometer::most_laps(std::min(span, end));
  }
  return static_cast<std::uint64_t>(most);
}

}  // namespace cantrip
