// Mist that lies in the valleys. It is too shallow for the tables, and has a closed form.
#ifndef CANTRIP_RENDER_SKY_MIST_GLSL
#define CANTRIP_RENDER_SKY_MIST_GLSL

#include "render/noise.glsl"
#include "render/sky/scatter.glsl"

/// Farther off than this, in metres, it gives way to the haze.
const float mist_reach = 14000.0;

/// The mist on a ray, as if it were all at one range.
struct Mist {
  float cover;
  float range;  ///< In metres.
};

/// How many metres of the densest mist would hold all that is above a height over its level.
float mist_above(float height) {
  return sky.mist_depth * exp(-max(height, 0.0) / sky.mist_depth) - min(height, 0.0);
}

float height_under_mist(float column) {
  return column > sky.mist_depth ? sky.mist_depth - column
                                 : -sky.mist_depth * log(max(column / sky.mist_depth, 1e-30));
}

Mist mist_along(vec3 direction, float range) {
  const float slope = dot(direction, sky.up);
  const float rise = abs(slope) < 1e-4 ? 1e-4 : slope;
  const float start = mist_above(-sky.mist_level);
  const float path = max((start - mist_above(rise * range - sky.mist_level)) / rise, 0.0);

  // Half of what is seen of it is nearer than this.
  const float half_path = 0.5 * path / (1.0 + 0.5 * path * sky.mist_density);
  const float middle =
      clamp((height_under_mist(start - half_path * rise) + sky.mist_level) / rise, 0.0, range);

  // It lies in banks, which even out in the distance.
  const vec2 place = on_map(direction * middle) - 0.1 * sky.drift;
  const float banks = (fractal_noise(place * 1.7, 3) - 0.5) * exp(-middle / 9000.0);
  const float cover = 1.0 - exp(-path * sky.mist_density * exp(3.0 * banks));
  return Mist(cover * exp(-middle * middle / (mist_reach * mist_reach)), middle);
}

/// `from_sky` is the ambient light on it.
vec3 mist_light(vec3 direction, vec3 from_sky) {
  const float phase = mix(0.25, mie_phase(dot(direction, view.sun_direction), 0.6), 0.35);
  const vec3 from_key = view.sun_light * phase * valley_sunshine(dot(view.sun_direction, sky.up));
  return as_seen_by_night(from_sky * 1.5 / sky.shade_lift + from_key);
}

#endif
