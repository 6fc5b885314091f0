#include "layers/particles/particles.hpp"

#include "layers/particles/emitter_writer.hpp"

namespace cantrip {

Freedom freedom(const Particles& /*layer*/) {
  return {.turning = Turning::free, .is_scalable = true};
}

double tail(const Particles& peaks) {
  return static_cast<double>(peaks.life.max) + peaks.trail;
}

Cost cost(const Particles& peaks, double duration) {
  const auto most_within = [&](Ticks span) {
    return static_cast<std::uint64_t>(most_births(peaks, span, to_ticks(duration)));
  };
  const Ticks life = span_ticks(peaks.life.max);
  Cost most{.particles = most_within(life)};
  if (has_trails(peaks)) {
    // No cast may have nearly so many, and the product must not overflow.
    const std::uint64_t trails =
        std::min(most_within(life + span_ticks(peaks.trail)), most_particles * most_particles);
    most.history = trails * static_cast<std::uint64_t>(peaks.trail_points);
    most.vertices = 2 * most.history;
  }
  return most;
}

void draw(const Particles& layer, const LayerFrame& frame, DrawList& out) {
  EmitterWriter(layer, frame, out).write();
}

LayerType particles_layer() {
  return layer_type<Particles>("particles");
}

}  // namespace cantrip
