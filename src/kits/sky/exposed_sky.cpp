#include "kits/sky/exposed_sky.hpp"

#include "core/directions.hpp"

namespace cantrip {
namespace {

// Lights are shares of the sun's, above the air.

/// Four times the real full moon, so that dusk gives way to it a little sooner.
constexpr float full_moon_light = 1e-5F;
constexpr float night_glow_light = 9e-7F;

// Three wavelengths alone make a day's horizon green and twilight purple. The whole spectrum makes
// both bluer.
constexpr vec3 day_air_tint{0.96F, 0.97F, 1.08F};
constexpr vec3 twilight_air_tint{0.6F, 1.08F, 1.02F};

// A moonlit photograph is exposed for the land, and balanced to look cool.
constexpr float most_night_vision = 0.68F;
constexpr vec3 moonlit_air_tint{1.0F, 1.0F, 1.3F};
constexpr vec3 moon_disc_tint{0.85F, 1.0F, 1.3F};
constexpr vec3 night_glow_tint{0.7F, 0.75F, 0.95F};
constexpr vec3 moonlight_tint{1.4F, 1.7F, 2.6F};

/// What the meter's reading of full daylight is shown as.
constexpr float shown_daylight = 1.6F;

/// Less light is shown as dimmer by this power, so a night of 1/200,000 is an eighth as bright.
constexpr float adaptation = 0.175F;

/// A photograph's sky is brighter against its land than the real one is.
constexpr float sky_gain = 1.35F;

constexpr float sun_disc_light = 130.0F;
constexpr float moon_disc_light = 1.25F;
constexpr float moon_reflectance = 0.2F;

/// The ambient light is gathered no higher above the valley floor than this, in metres.
constexpr double highest_gathering = 400.0;
constexpr double lowest_eye = 1.0;
constexpr double cirrus_kilometres_per_second = 0.025;

/// A clear sky's light on level ground, as its logarithm, for elevations of the sun.
constexpr std::array<vec2, 9> skylight_curve{{{-18.0F, -9.2F},
                                              {-10.0F, -6.2F},
                                              {-6.0F, -4.2F},
                                              {-4.0F, -3.25F},
                                              {-2.0F, -2.5F},
                                              {0.0F, -2.0F},
                                              {5.0F, -1.55F},
                                              {20.0F, -1.15F},
                                              {90.0F, -1.0F}}};

float skylight_at(float elevation) {
  const auto high = std::ranges::find_if(skylight_curve.begin() + 1, skylight_curve.end() - 1,
                                         [&](vec2 point) { return point.x >= elevation; });
  const vec2 low = *std::prev(high);
  return std::pow(10.0F, glm::mix(low.y, high->y, progress(elevation, low.x, high->x - low.x)));
}

/// The sun's height above the horizon, which dips for an eye that is high up.
float elevation_over_horizon(const OpenSky& sky) {
  return glm::degrees(std::asin(std::clamp(sky.sun.direction.y, -1.0F, 1.0F)) -
                      std::asin(horizon_rise(sky.air, sky.altitude)));
}

/// How much of a lamp the meter takes in. It is wide, so that the reading does not leap at sunrise.
float metered_share(const OpenSky& sky, vec3 direction) {
  constexpr float meter_angle = 0.03F;
  return luminance(light_through_air(sky.air, sky.altitude, direction.y, meter_angle)) *
         (0.45F + 0.3F * saturate(direction.y));
}

/// The light falls on the moon from the side of the sun, at the angle that gives its phase.
vec3 moon_lit_from(vec3 moon, vec3 sun, float phase) {
  const vec3 sideways = unit_or(sun - moon * glm::dot(sun, moon), side_axis);
  const float cosine = 2.0F * phase - 1.0F;
  return sideways * std::sqrt(1.0F - cosine * cosine) - moon * cosine;
}

/// A low sun sets the sky round it ablaze, and a camera that faces it closes down by this much.
float backlight_factor(float elevation, float facing) {
  const float lowness = ease_smooth(progress(elevation, -9.0F, 7.0F)) *
                        std::exp(-std::max(elevation - 6.0F, 0.0F) / 25.0F);
  return 1.0F / (1.0F + 1.2F * lowness * ease_smooth(progress(facing, 0.2F, 0.8F)));
}

float moonlight_of(const PresetMoon& moon) {
  return full_moon_light * moon.phase * moon.phase;
}

struct MeterReading {
  float elevation = 0.0F;  ///< Of the sun, over the horizon.
  float gain = 1.0F;       ///< From shares of the sun's light to what is shown.
  float backlight = 1.0F;  ///< The part of that which is for facing the sun.
  float darkness = 0.0F;   ///< The share of the light that is the night's.
};

MeterReading read_meter(const OpenSky& sky, const LightPreset& preset, vec3 forward) {
  const float elevation = elevation_over_horizon(sky);
  // From a mountain the horizon dips, but the twilight is the same as from the valley.
  const float spaceness = ease_smooth(progress(sky.altitude, 0.0F, 0.3F * sky.air.thickness));
  const float skylight = skylight_at(glm::mix(preset.sun.elevation, elevation, spaceness));

  const float by_day = metered_share(sky, sky.sun.direction) + 3.0F * skylight;
  const float by_night =
      moonlight_of(preset.moon) * metered_share(sky, sky.moon.direction) + night_glow_light;
  const float reading = by_day + by_night;
  const float backlight = backlight_factor(elevation, glm::dot(forward, sky.sun.direction));
  const float shown = preset.exposure * backlight * shown_daylight * std::pow(reading, adaptation);
  return {elevation, shown / reading, backlight, by_night / reading};
}

void expose_sun(OpenSky& sky, const PresetSun& sun, const MeterReading& meter) {
  constexpr float most_disc_gain = 4.0F;
  const float twilight = ease_smooth(progress(-meter.elevation, -7.0F, 13.0F));
  sky.sun.on_surfaces = sun.color.rgb() * sun.intensity * meter.gain;
  sky.sun.on_air = glm::mix(day_air_tint, twilight_air_tint, twilight) * sky_gain * meter.gain;
  sky.sun.disc = sun.color.rgb() * sun_disc_light * std::min(std::sqrt(meter.gain), most_disc_gain);
}

/// The moon takes over the shadows once no peak can see the sun, and fades in from there.
void expose_moon(OpenSky& sky, const LightPreset& preset, const MeterReading& meter) {
  constexpr float last_sunlight = -3.5F;
  constexpr float moonrise_angle = 0.05F;
  const float share = ease_smooth(progress(-meter.elevation, -last_sunlight, 2.0F));
  const float light = moonlight_of(preset.moon) * meter.gain;
  const vec3 color = preset.moon.color.rgb();
  const vec3 reaching =
      light_through_air(sky.air, sky.altitude, sky.moon.direction.y, moonrise_angle);

  sky.moon_is_key = meter.elevation < last_sunlight ? 1U : 0U;
  sky.moon.on_surfaces = color * moonlight_tint * preset.moon.intensity * light * share;
  sky.moon.on_air = moonlit_air_tint * luminance(reaching) * light;
  sky.moon.disc = color * moon_disc_tint *
                  std::min(moon_reflectance * meter.gain, moon_disc_light * preset.exposure);
}

/// What the dark brings out: the stars, the glow of the air, and the shade.
void expose_dark(OpenSky& sky, const LightPreset& preset, const MeterReading& meter) {
  const float lowness = 1.0F - ease_smooth(progress(meter.elevation, 0.0F, 25.0F));
  sky.shade_lift = (1.2F + 0.7F * lowness + 2.2F * meter.darkness) / std::sqrt(meter.backlight);
  sky.night_glow = night_glow_tint * night_glow_light * meter.gain;
  sky.night_vision = most_night_vision * meter.darkness;
  sky.stars = preset.stars * preset.exposure * ease_smooth(progress(-meter.elevation, 3.0F, 8.0F));
}

float kilometres(double metres) {
  return static_cast<float>(metres / 1000.0);
}

}  // namespace

vec3 compass_direction(float azimuth, float elevation) {
  const vec2 angles = glm::radians(vec2(azimuth, elevation));
  const float level = std::cos(angles.y);
  return {std::sin(angles.x) * level, std::sin(angles.y), -std::cos(angles.x) * level};
}

Atmosphere hazy_air(Atmosphere air, const LightPreset& preset) {
  air.mie_scattering *= preset.haze;
  air.mie_absorption *= preset.haze;
  air.ground_albedo = glm::min(preset.ground.rgb(), 1.0F);
  return air;
}

OpenSky exposed_sky(const Atmosphere& planet, const LightPreset& preset,
                    const SkyOutlook& outlook) {
  const dvec3 eye = outlook.eye;
  const double gathering = std::min(eye.y, outlook.valley_floor + highest_gathering);
  const vec3 east = outlook.world_turn * side_axis;

  // A world is flat, so the planet's centre is always straight under the eye.
  OpenSky sky{.air = hazy_air(planet, preset),
              .up = up_axis,
              .altitude = kilometres(std::max(eye.y, lowest_eye)),
              .scene_altitude = kilometres(std::max(gathering, lowest_eye)),
              .zenith_tint = preset.sky.top.rgb(),
              .ambient = preset.ambient,
              .horizon_tint = preset.sky.horizon.rgb(),
              .mist_density = preset.fog,
              .mist_level = static_cast<float>(outlook.valley_floor - eye.y),
              .mist_depth = preset.fog_depth,
              .cirrus = preset.cirrus,
              .map_place = {kilometres(eye.x), kilometres(eye.z)},
              .map_east = {east.x, east.z},
              .drift = static_cast<float>(outlook.seconds * cirrus_kilometres_per_second)};
  sky.sun.direction =
      outlook.world_turn * compass_direction(preset.sun.azimuth, preset.sun.elevation);
  sky.sun.radius = sun_angular_radius;
  sky.moon.direction =
      outlook.world_turn * compass_direction(preset.moon.azimuth, preset.moon.elevation);
  sky.moon.radius = sun_angular_radius * preset.moon.size;
  sky.moon_lit_from = moon_lit_from(sky.moon.direction, sky.sun.direction, preset.moon.phase);

  const MeterReading meter = read_meter(sky, preset, outlook.forward);
  expose_sun(sky, preset.sun, meter);
  expose_moon(sky, preset, meter);
  expose_dark(sky, preset, meter);
  return sky;
}

}  // namespace cantrip
