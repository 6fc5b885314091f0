#include "draw/fire.hpp"

#include "core/phase.hpp"
#include "draw/gradient_stops.hpp"

namespace cantrip {
namespace {

/// The eddies start again after this many of their heights, before a float grows too coarse.
constexpr double longest_eddy_climb = 8192.0;

uint licks_in(const DrawList& list) {
  return static_cast<uint>(list.all<FireLick>().size());
}

}  // namespace

Fire start_fire(const FireLook& look, vec3 centre, double age, float seed, const DrawList& list) {
  constexpr float seed_spread = 97.0F;
  const double risen = age * look.climb / (look.flame_size * look.stretch);
  FireStyle style{.frequency = 1.0F / look.flame_size,
                  .squash = 1.0F / look.stretch,
                  .risen = wrap_to_period(risen, longest_eddy_climb),
                  .ragged = look.ragged,
                  .edge = look.edge,
                  .halo = look.halo,
                  .halo_width = look.halo > 0.0F ? look.halo_width : 0.0F,
                  .softness = look.softness,
                  .seed = seed * seed_spread};
  fill_stops(style.ramp, look.gradient, vec4(vec3(look.intensity), look.cover));
  return {.style = style, .centre = centre, .first_lick = licks_in(list)};
}

void finish_fire(Fire fire, DrawList& list) {
  fire.lick_count = licks_in(list) - fire.first_lick;
  if (fire.lick_count > 0) {
    list.add(fire);
  }
}

}  // namespace cantrip
