#include "scene/globals.hpp"

namespace cantrip {

Fields fields(Tag<Globals>) {
  return {
      field(&Globals::time_scale, "timeScale", "Rate at which the world's time passes from now on")
          .range(0, 100)
          .slider(0, 2)
          .forward()
          .group("Rules"),
      field(&Globals::max_casts, "maxCasts", "Casts alive at once, before the oldest is retired")
          .range(1, 1024)
          .slider(1, 16)
          .forward(),
  };
}

Fields fields(Tag<Gains>) {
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

}  // namespace cantrip
