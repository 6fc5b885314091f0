#include "draw/open_sky.hpp"

namespace cantrip {
namespace {

/// Wider than the sun is, for the glare round it.
constexpr float outdoor_shadow_degrees = 0.6F;

/// The effects' fog is Gaussian, and the air's is exponential. They agree at this optical depth.
constexpr float matched_optical_depth = 0.4F;

float fog_distance_under(const OpenSky& sky) {
  const float in_air = luminance(air_at(sky.air, sky.altitude).extinction) / 1000.0F;
  const float in_mist =
      sky.mist_density * std::exp(std::min(sky.mist_level, 0.0F) / sky.mist_depth);
  return std::sqrt(matched_optical_depth) / std::max(in_air + in_mist, 1e-12F);
}

}  // namespace

Atmosphere earth_atmosphere() {
  return {.rayleigh = {5.802e-3F, 13.558e-3F, 33.1e-3F},
          .rayleigh_height = 8.0F,
          .ozone = {0.650e-3F, 1.881e-3F, 0.085e-3F},
          .ozone_peak = 25.0F,
          .ground_albedo = vec3(0.3F),
          .ozone_half_width = 15.0F,
          .mie_scattering = 3.996e-3F,
          .mie_absorption = 0.444e-3F,
          .mie_height = 1.2F,
          .mie_anisotropy = 0.8F,
          .radius = 6360.0F,
          .thickness = 100.0F,
          .padding = vec2(0.0F)};
}

vec3 light_through_air(const Atmosphere& air, float altitude, float rise, float angular_radius) {
  const float horizon = horizon_rise(air, altitude);
  return transmittance_to_space(air, altitude, std::max(rise, horizon)) *
         share_risen(rise, horizon, angular_radius);
}

void add_open_sky(const OpenSky& sky, Frame& frame) {
  frame.list.add(sky);

  const SkyLamp& key = sky.moon_is_key != 0 ? sky.moon : sky.sun;
  const vec3 toward = key.direction;
  const vec3 light = key.on_surfaces *
                     light_through_air(sky.air, sky.altitude, glm::dot(toward, sky.up), key.radius);
  frame.settings.daylight = std::nullopt;
  frame.settings.lighting = {
      .sun_azimuth = glm::degrees(yaw_of(toward)),
      .sun_elevation = glm::degrees(std::atan2(toward.y, std::hypot(toward.x, toward.z))),
      .sun_color = {vec4(light, 1.0F)},
      .sun_intensity = 1.0F,
      .sun_softness = outdoor_shadow_degrees,
      .rim_intensity = 0.0F,
      .ambient = sky.ambient,
      .fog_distance = fog_distance_under(sky)};
}

}  // namespace cantrip
