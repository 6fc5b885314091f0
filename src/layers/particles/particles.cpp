#include "layers/particles/particles.hpp"

#include "layers/particles/emitter_writer.hpp"
#include "layers/particles/odometer.hpp"

namespace cantrip {

Freedom freedom(const Particles& layer) {
  if (layer.emitter == EmitterShape::body) {
    return {};
  }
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

  // No cast may have nearly so many, and the products below must not overflow.
  const Ticks shown = life + span_ticks(peaks.trail);
  const std::uint64_t slots = std::min(most_within(shown), most_particles * 1024);
  if (has_trails(peaks)) {
    most.history = slots * static_cast<std::uint64_t>(peaks.trail_points);
    most.vertices = 2 * most.history;
  }
  if (const EffectMesh* mesh = peaks.model.get()) {
    const std::int64_t emitters = (peaks.rate > 0.0F ? 1 : 0) + (peaks.count > 0 ? 1 : 0) +
                                  (peaks.per_metre > 0.0F ? Odometer::most_laps(shown) : 0);
    most.vertices += slots * mesh->vertex_count;
    most.draws =
        static_cast<std::uint64_t>(emitters) * mesh->parts.size() + (has_trails(peaks) ? 1 : 0);
  }
  return most;
}

void draw(const Particles& layer, const LayerFrame& frame, DrawList& out) {
  if (has_its_models(layer)) {
    EmitterWriter(layer, frame, out).write();
  }
}

LayerType particles_layer() {
  return layer_type<Particles>("particles");
}

}  // namespace cantrip
