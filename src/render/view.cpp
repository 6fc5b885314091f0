#include "render/view.hpp"

namespace cantrip {
namespace {

vec3 bearing(float azimuth_degrees, float elevation_degrees) {
  const float azimuth = glm::radians(azimuth_degrees);
  const float elevation = glm::radians(elevation_degrees);
  const float level = std::cos(elevation);
  return {std::sin(azimuth) * level, std::sin(elevation), std::cos(azimuth) * level};
}

/// Clip depth is near_distance / depth: 1 at the near plane, and 0 at infinity.
mat4 projection_of(const View& view) {
  const auto row = [&](vec3 axis) { return vec4(axis, -glm::dot(axis, view.eye)); };
  return glm::transpose(mat4(row(view.right / view.tan_half_width),
                             row(-view.up / view.tan_half_height),
                             vec4(0.0F, 0.0F, 0.0F, view.near_distance), row(view.forward)));
}

}  // namespace

View make_view(const Frame& frame, uvec2 size) {
  const Camera& camera = frame.settings.camera;
  const Lighting& lighting = frame.settings.lighting;
  const mat3 axes = glm::mat3_cast(camera.placement.rotation * quat(frame.list.shake_angles));

  View view{};
  view.eye = frame.list.local(camera.placement.position) + axes * frame.list.shake_offset;
  view.right = axes[0];
  view.up = axes[1];
  view.forward = -axes[2];
  view.near_distance = camera.near_distance;
  view.tan_half_height = std::tan(camera.vertical_fov * 0.5F);
  view.tan_half_width =
      view.tan_half_height * static_cast<float>(size.x) / static_cast<float>(size.y);
  view.clip_from_local = projection_of(view);

  view.sun_direction = bearing(lighting.sun_azimuth, lighting.sun_elevation);
  view.sun_light = lighting.sun_color.rgb() * lighting.sun_intensity;
  view.sun_tan_radius = std::tan(glm::radians(lighting.sun_softness));
  view.rim_direction = bearing(lighting.rim_azimuth, lighting.rim_elevation);
  view.rim_light = lighting.rim_color.rgb() * lighting.rim_intensity;
  view.ambient = lighting.ambient;
  view.sky_rotation = glm::radians(lighting.sky_rotation);
  view.fog_color = lighting.fog_color.rgb();
  view.fog_density = 1.0F / lighting.fog_distance;
  view.zenith_color = lighting.zenith_color.rgb();
  return view;
}

}  // namespace cantrip
