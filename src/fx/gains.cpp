#include "fx/gains.hpp"

namespace cantrip {

Fields fields(Tag<Gains> /*tag*/) {
  return {
      field(&Gains::speed, "speed", "Scales the speed of every front")
          .range(0.01, 100)
          .slider(0.1, 4)
          .group("Multipliers"),
      field(&Gains::glow, "glow", "Scales the light that effects give off")
          .range(0, 20)
          .slider(0, 3),
      field(&Gains::noise, "noise", "Scales turbulence and shimmer").range(0, 20).slider(0, 3),
      field(&Gains::particles, "particles", "Scales the number of particles")
          .range(0, 10)
          .slider(0, 3),
      field(&Gains::lights, "lights", "Scales the light that effects cast on the scene")
          .range(0, 20)
          .slider(0, 3),
      field(&Gains::impact, "impact", "Scales the flash of a hit, and the heave of the ground")
          .range(0, 20)
          .slider(0, 3),
      field(&Gains::shake, "shake", "Scales the camera's shake").range(0, 20).slider(0, 3),
  };
}

const Schema& variant_gains_schema() {
  static const Schema schema = [] {
    Fields some = fields(Tag<Gains>());
    std::erase_if(some, [](const Field& one) { return one.offset == offsetof(Gains, speed); });
    return Schema(std::move(some), &defaults_of<Gains>(), sizeof(Gains));
  }();
  return schema;
}

Gains operator*(const Gains& left, const Gains& right) {
  return {.speed = left.speed * right.speed,
          .glow = left.glow * right.glow,
          .noise = left.noise * right.noise,
          .particles = left.particles * right.particles,
          .lights = left.lights * right.lights,
          .impact = left.impact * right.impact,
          .shake = left.shake * right.shake};
}

}  // namespace cantrip
