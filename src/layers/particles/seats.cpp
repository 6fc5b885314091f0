#include "layers/particles/seats.hpp"

#include "layers/particles/odometer.hpp"

namespace cantrip {
namespace {

constexpr std::int64_t most_seats_in_a_pose = 2048;
constexpr std::int64_t most_posed_seats = 32'768;  ///< Over all of an emitter's history.

/// One for each birth of a step, within those limits.
std::int64_t seats_in_a_pose(const Emission& emission, BirthKind kind) {
  const Births births = kind == BirthKind::burst ? emission.burst() : emission.stream();
  const std::int64_t wanted = kind == BirthKind::distance
                                  ? Odometer::most_births(emission.layer, emission.step)
                                  : births.most_within(emission.step);
  const Ticks history = kind == BirthKind::burst
                            ? std::min(span_ticks(emission.layer.stagger), emission.longest_shown)
                            : emission.longest_shown;
  const std::int64_t room = most_posed_seats / (history / emission.step + 1);
  return std::clamp<std::int64_t>(wanted, 1, std::min(room, most_seats_in_a_pose));
}

void find_seats_on_skin(const Emission& emission, uint seed, Ticks time, uint first,
                        std::span<SurfaceSeat> out) {
  constexpr std::size_t at_once = 64;

  const double age = to_seconds(emission.step_start(time));
  first += hash(seed, static_cast<uint>(time / emission.step));
  std::array<SkinPoint, at_once> points;
  for (std::size_t done = 0; done < out.size(); done += at_once) {
    const auto found = std::span(points).first(std::min(at_once, out.size() - done));
    emission.frame.skin_at(age, first + static_cast<uint>(done), found);
    std::ranges::transform(found, out.subspan(done).begin(), [](const SkinPoint& point) {
      return SurfaceSeat{.position = point.position, .normal = point.normal};
    });
  }
}

/// With its longest side 1 m.
void find_seats_on_mesh(const Particles& layer, uint first, std::span<SurfaceSeat> out) {
  const EffectMesh& mesh = *layer.emitter_model.get();
  const vec3 pivot = pivot_of(mesh, layer.emitter_pivot);
  const float unit_size = 1.0F / mesh.longest_side();
  for (SurfaceSeat& seat : out) {
    const SurfaceSample& sample = mesh.samples[first++];
    seat = {.position = (sample.position - pivot) * unit_size, .normal = sample.normal};
  }
}

}  // namespace

void seat_guide(const Emission& emission, BirthKind kind, ParticleGuide& guide) {
  guide.is_posed = emission.is_on_body() ? 1U : 0U;
  guide.seat_count = emission.is_on_body() ? static_cast<uint>(seats_in_a_pose(emission, kind))
                                           : surface_sample_count;
}

void find_seats(const Emission& emission, uint seed, Ticks time, uint first,
                std::span<SurfaceSeat> out) {
  if (emission.is_on_body()) {
    find_seats_on_skin(emission, seed, time, first, out);
  } else {
    find_seats_on_mesh(emission.layer, first, out);
  }
}

}  // namespace cantrip
