#include "layers/particles/births.hpp"
#include "layers/particles/particles.hpp"
#include "schema/part_fields.hpp"

namespace cantrip {
namespace {

/// A finite release: so many particles, once. It is a function of the layer's age like any other,
/// so no pause or seek can fire it again.
struct BurstLayer {
  Particles particles{.count = 120,
                      .life = {0.4F, 1.0F},
                      .emitter = EmitterShape::sphere,
                      .radius = 0.1F,
                      .speed = {0.0F, 0.0F},
                      .outward = {1.5F, 8.0F},
                      .drag = 3.0F,
                      .size = {0.04F, 0.2F},
                      .size_bias = 2.5F,
                      .fade_in = 0.01F,
                      .fade_out = 0.4F};
};

// A LayerFrame finds a field by its offset in Particles.
static_assert(sizeof(BurstLayer) == sizeof(Particles));

Fields fields(Tag<BurstLayer> /*tag*/) {
  Fields all = without({"rate", "perMetre", "topSpeed"}, part_fields(&BurstLayer::particles));
  all.front().help = "Particles released";
  all.front().group("Births");
  return all;
}

/// All of the count is released, even if the layer ends before its stagger does.
Ticks release_ticks(const BurstLayer& burst) {
  return span_ticks(burst.particles.stagger) + 1;
}

LayerFrame releasing(const BurstLayer& burst, LayerFrame frame) {
  frame.duration_ticks = release_ticks(burst);
  frame.duration = to_seconds(frame.duration_ticks);
  frame.span = frame.duration;
  return frame;
}

void draw(const BurstLayer& burst, const LayerFrame& frame, DrawList& out) {
  draw(burst.particles, releasing(burst, frame), out);
}

void check(const BurstLayer& burst, Report& report) {
  check(burst.particles, report);
}

Freedom freedom(const BurstLayer& burst) {
  return freedom(burst.particles);
}

double tail(const BurstLayer& peaks, const LayerSpan& when) {
  return peaks.particles.stagger + tail(peaks.particles) - when.duration;
}

Cost cost(const BurstLayer& peaks, double /*duration*/) {
  return cost(peaks.particles, to_seconds(release_ticks(peaks)));
}

std::span<const std::string_view> beat_names(Tag<BurstLayer> /*tag*/) {
  return beat_names(Tag<Particles>{});
}

void beats(const BurstLayer& burst, const LayerFrame& frame, BeatSink& out) {
  beats(burst.particles, releasing(burst, frame), out);
}

std::uint64_t most_beats(const BurstLayer& peaks, uint kind, double window, double /*duration*/) {
  return most_beats(peaks.particles, kind, window, to_seconds(release_ticks(peaks)));
}

}  // namespace

LayerType burst_layer() {
  return layer_type<BurstLayer>("burst");
}

}  // namespace cantrip
