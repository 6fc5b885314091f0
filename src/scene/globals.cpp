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

}  // namespace cantrip
