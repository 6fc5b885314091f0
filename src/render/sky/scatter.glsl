// Marches a ray through the air (Hillaire 2020, section 5). The sky takes bindings 1 to 3.
#ifndef CANTRIP_RENDER_SKY_SCATTER_GLSL
#define CANTRIP_RENDER_SKY_SCATTER_GLSL

#define SKY_BINDING 1
#include "render/gbuffer.glsl"
#include "render/sky/air.glsl"

layout(binding = 3) uniform sampler2D bounce_table;

/// The planet's shadow is given this wide an edge in the air, so that steps do not show in it.
const float twilight_softness = 0.012;

/// The shadows of hills are guessed at for about this many kilometres, and then the air is as the
/// sky's.
const float hill_shadow_reach = 25.0;

/// What some air does to the light from behind it.
struct Airlight {
  vec3 added;
  vec3 kept;
};

vec3 seen_through(Airlight air, vec3 behind) {
  return behind * air.kept + air.added;
}

// Phase functions are times pi, because a light is given by what a white surface shows.

float rayleigh_phase(float cosine) {
  return (3.0 / 16.0) * (1.0 + cosine * cosine);
}

/// Cornette and Shanks's.
float mie_phase(float cosine, float g) {
  const float spread = 1.0 + g * g - 2.0 * g * cosine;
  return (3.0 / 8.0) * (1.0 - g * g) * (1.0 + cosine * cosine) /
         ((2.0 + g * g) * spread * sqrt(spread));
}

/// The mean of the light that has been scattered before, for a sun of 1. The table holds its
/// logarithm, since it falls tenfold for every few degrees that the sun sinks.
vec3 bounced_light(float altitude, float sun_rise) {
  const vec2 place = vec2(0.5 + 0.5 * signed_root(sun_rise), sqrt(altitude / sky.air.thickness));
  return exp2(textureLod(bounce_table, table_uv(place, uvec2(bounce_table_side)), 0.0).rgb);
}

/// A tint of the whole sky, by the height of a direction above the horizon.
vec3 sky_tint(float rise) {
  return mix(sky.zenith_tint, sky.horizon_tint, exp(-4.0 * max(rise, 0.0)));
}

/// The share of the air among hills that is out of their shadows, for a sun at this height.
float valley_sunshine(float sun_rise) {
  return mix(0.25, 1.0, smoothstep(0.0, 0.45, sun_rise));
}

/// The air between the eye, taken to be at `altitude`, and `range` along a direction. The moon is
/// so faint that its light is taken to be the same all the way.
Airlight march_air(float altitude, vec3 direction, float range, bool ends_on_land, int count) {
  const float rise = dot(direction, sky.up);
  const vec2 span = min(span_below(sky.air, sky.air.thickness, altitude, rise), range);
  const AirSteps steps = air_steps(sky.air, altitude, rise, span, count);

  const vec2 facing = vec2(dot(direction, sky.sun.direction), dot(direction, sky.moon.direction));
  const float sun_rayleigh = rayleigh_phase(facing.x);
  const float sun_mie = mie_phase(facing.x, sky.air.mie_anisotropy);
  const vec3 night_rayleigh = sky.night_glow + sky.moon.on_air * rayleigh_phase(facing.y);
  const vec3 night_mie =
      sky.night_glow + sky.moon.on_air * mie_phase(facing.y, sky.air.mie_anisotropy);
  const float sun_height = (sky.air.radius + altitude) * dot(sky.up, sky.sun.direction);

  const float shaded = ends_on_land ? 1.0 - valley_sunshine(dot(sky.up, sky.sun.direction)) : 0.0;

  Airlight air = Airlight(vec3(0.0), vec3(1.0));
  for (int index = 0; index < count; ++index) {
    const vec2 piece = air_step(steps, index);
    const float height = altitude_along(sky.air, altitude, rise, piece.x);
    const float sun_rise = (sun_height + piece.x * facing.x) / (sky.air.radius + height);
    const vec3 direct = sky.sun.on_air * sunlight_at(height, sun_rise, twilight_softness) *
                        (1.0 - shaded * exp(-piece.x / hill_shadow_reach));
    const vec3 bounced = sky.sun.on_air * bounced_light(height, sun_rise);

    const AirSample here = air_at(sky.air, height);
    const vec3 scattered = here.rayleigh * (direct * sun_rayleigh + bounced + night_rayleigh) +
                           here.mie * (direct * sun_mie + bounced + night_mie);
    const vec3 kept = exp(-here.extinction * piece.y);
    air.added += air.kept * scattered * (1.0 - kept) / max(here.extinction, 1e-12);
    air.kept *= kept;
  }
  air.added = min(as_seen_by_night(air.added) * sky_tint(rise), max_radiance);
  return air;
}

/// How far off a ray that is below the horizon meets the ground.
float range_to_ground(float altitude, float rise) {
  const float lowest = -(sky.air.radius + altitude) * rise;
  const float squared = horizon_squared(sky.air, altitude);
  return squared / max(lowest + sqrt(max(lowest * lowest - squared, 0.0)), 1e-9);
}

/// The planet's own matt ground, where its normal is this.
vec3 bare_ground(vec3 normal) {
  const float sun_rise = dot(normal, sky.sun.direction);
  const vec3 by_sun = sunlight_at(0.0, sun_rise, sky.sun.radius) * max(sun_rise, 0.0);
  const vec3 by_moon = sky.moon.on_surfaces * max(dot(normal, sky.moon.direction), 0.0);
  const vec3 by_sky = sky.sun.on_air * bounced_light(0.0, sun_rise) + 0.3 * sky.night_glow;
  return as_seen_by_night(sky.air.ground_albedo *
                          (sky.sun.on_surfaces * by_sun + 0.8 * by_moon + by_sky));
}

/// All that is seen in a direction, but for what lies in space.
vec3 march_sky(float altitude, vec3 direction, bool meets_ground, int count) {
  const float range = meets_ground ? range_to_ground(altitude, dot(direction, sky.up)) : 1e30;
  const vec3 place =
      sky.up * (sky.air.radius + altitude) + (meets_ground ? range : 0.0) * direction;
  const vec3 ground = meets_ground ? bare_ground(normalize(place)) : vec3(0.0);
  return min(seen_through(march_air(altitude, direction, range, false, count), ground),
             max_radiance);
}

#endif
