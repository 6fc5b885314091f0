// A layer type that records what it is given.
#pragma once

#include "support/diagnostics.hpp"
#include "support/played_effect.hpp"

namespace cantrip::test {

struct Probe {
  float rate = 0.0F;
  int count = 0;
  Range life{1.0F, 1.0F};
  Color tint;
  Gradient colors;
  float linger = 0.0F;
  float spin = 0.0F;
};

struct Seen {
  Probe values;
  float peak_rate;
  float rate_at_one;
  float roll;
  bool anchor_varies;
  bool fields_vary;
  double age;
  Ticks duration_ticks;
  dvec3 position;
  dvec3 position_at_start;
};

inline Fields fields(Tag<Probe> /*tag*/) {
  return Fields{
      field(&Probe::rate, "rate", "Births").range(0, 1e6),
      field(&Probe::count, "count", "Pieces").range(0, 100),
      field(&Probe::life, "life", "Lifetime").seconds(0, 60),
      field(&Probe::tint, "tint", "Colour"),
      field(&Probe::colors, "colors", "Colours"),
      field(&Probe::linger, "linger", "Tail").seconds(0, 60),
      field(&Probe::spin, "spin", "Turn").steady().only_if([](const Probe& probe) {
        return probe.count > 0;
      }),
  };
}

inline void draw(const Probe& probe, const LayerFrame& frame, DrawList& out) {
  out.add(Seen{probe, frame.peak(&Probe::rate), frame.values_at(probe, 1.0).rate,
               frame.dice(3).roll(0), frame.anchor_varies(), frame.fields_vary(), frame.age,
               frame.duration_ticks, frame.anchor.position, frame.anchor_at(0.0).position});
}

inline double tail(const Probe& probe) {
  return probe.linger;
}

inline Cost cost(const Probe& probe, double /*duration*/) {
  return {.particles = static_cast<std::uint64_t>(probe.rate * probe.life.max)};
}

inline void check(const Probe& probe, Report& report) {
  if (probe.count == 13) {
    report.error({"probe.unlucky", "", "count", "it is thirteen", "use another"});
  }
}

inline std::span<const LayerType> probe_types() {
  static const std::array types{layer_type<Probe>("probe")};
  return types;
}

/// The members of a file with one probe layer, "a".
inline std::string one_probe(const std::string& layer, const std::string& effect = "") {
  return effect + (effect.empty() ? "" : ", ") + R"("layers": [{"id": "a", "type": "Probe")" +
         (layer.empty() ? "" : ", ") + layer + "}]";
}

inline Seen seen_at(PlayedEffect& played, double seconds) {
  const std::span<const Seen> all = played.at(seconds).all<Seen>();
  return std::vector(all.begin(), all.end()).at(0);
}

}  // namespace cantrip::test
