#include "layers/tentacles/rhythm.hpp"

namespace cantrip {
namespace {

/// What a whip weighs beside an arm, as it comes and goes.
constexpr float whip_weight = 0.3F;

Beat beat_of(TentacleBeat kind, uint number, double age, dvec3 position, float strength) {
  return {static_cast<uint>(kind), hash(static_cast<uint>(kind), number), age, position,
          saturate(strength)};
}

void add_landings(const Tentacles& ring, const Member& member, const LayerFrame& frame,
                  BeatSink& out) {
  const TentacleBeat kind = member.is_whip ? TentacleBeat::whip : TentacleBeat::slam;
  const StrikeCycle cycle = cycle_of(ring, member, frame);
  const double last = std::min(out.to, frame.duration);
  for (std::int64_t index = cycle.first_from(out.from);
       index < cycle.count && cycle.at(index).landing <= last; ++index) {
    const ArmSeat seat = seat_of(ring, member, frame);
    const uint number = hash(member.number(), static_cast<uint>(index));
    out.add(beat_of(kind, number, cycle.at(index).landing, seat.mark, seat.size));
  }
}

void add_passages(const Tentacles& ring, const Member& member, const LayerFrame& frame,
                  BeatSink& out) {
  const ArmSeat seat = seat_of(ring, member, frame);
  const double arrival = arrival_of(ring, member, seat, frame);
  if (arrival > frame.duration) {
    return;
  }
  const double vanishing = departure_of(ring, member, frame) + ring.withdraw_time;
  const float weight = seat.size * (member.is_whip ? whip_weight : 1.0F);
  out.add(beat_of(TentacleBeat::emerge, member.number(), arrival, seat.root, weight));
  out.add(beat_of(TentacleBeat::sink, member.number(), vanishing, seat.root, weight));
}

/// The heavy arms share the strength of one slam, so that what plays on them does not pile up.
void add_finale(const Tentacles& ring, double landing, const LayerFrame& frame, BeatSink& out) {
  visit_members(ring, frame, [&](const Member& member) {
    if (!member.is_whip) {
      const ArmSeat seat = seat_of(ring, member, frame);
      const auto index = static_cast<uint>(cycle_of(ring, member, frame).count);
      out.add(beat_of(TentacleBeat::slam, hash(member.number(), index), landing, seat.mark,
                      seat.size / static_cast<float>(ring.arms)));
    }
  });
  if (ring.arms + ring.whips > 0) {
    out.add(beat_of(TentacleBeat::finale, 0, landing, frame.anchor.position, 1.0F));
  }
}

}  // namespace

std::span<const std::string_view> beat_names(Tag<Tentacles> /*tag*/) {
  static constexpr std::array<std::string_view, 5> names{"slam", "whip", "finale", "emerge",
                                                         "sink"};
  return names;
}

std::uint64_t most_beats(const Tentacles& peaks, uint kind, double window, double /*duration*/) {
  const auto landings = [&](bool is_whip) {
    return static_cast<std::uint64_t>(window / shortest_period(peaks, is_whip)) + 1;
  };
  switch (static_cast<TentacleBeat>(kind)) {
    case TentacleBeat::slam:
      return peaks.arms * (landings(false) + (peaks.finale ? 1 : 0));
    case TentacleBeat::whip:
      return peaks.whips * landings(true);
    case TentacleBeat::finale:
      return 1;
    default:
      return peaks.arms + peaks.whips;
  }
}

void beats(const Tentacles& ring, const LayerFrame& frame, BeatSink& out) {
  const bool sees_passages = out.from <= ring.sweep + ring.stagger || out.to >= frame.duration;
  visit_members(ring, frame, [&](const Member& member) {
    add_landings(ring, member, frame, out);
    if (sees_passages) {
      add_passages(ring, member, frame, out);
    }
  });
  const std::optional<ArmStrike> finale = finale_of(ring, frame);
  if (finale && finale->landing <= frame.duration && out.wants(finale->landing)) {
    add_finale(ring, finale->landing, frame, out);
  }
}

}  // namespace cantrip
