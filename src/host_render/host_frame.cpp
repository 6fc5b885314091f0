#include "host_render/host_frame.hpp"

#include <numeric>

#include "draw/coat.hpp"
#include "draw/mesh.hpp"
#include "draw/relief.shared.h"

namespace cantrip {
namespace {

Lighting lighting_of(const HostView& view) {
  const HostLighting& light = view.lighting;
  const float scale = 1.0F / view.brightness;
  const vec3 sun = light.toward_sun;
  const Color fog{vec4(light.fog_color * scale, 1.0F)};
  return {.sun_azimuth = glm::degrees(std::atan2(sun.x, sun.z)),
          .sun_elevation = glm::degrees(std::atan2(sun.y, std::hypot(sun.x, sun.z))),
          .sun_color = {vec4(light.sun, 1.0F)},
          .sun_intensity = scale,
          .rim_intensity = 0.0F,
          .ambient = scale,
          .zenith_color = fog,
          .fog_color = fog,
          .fog_distance = light.fog_distance};
}

float depth_step_of(gpu::Format format, bool reversed) {
  if (format == gpu::Format::depth16) {
    return 0x1p-16F;
  }
  // Floats are densest near 0, which reversed depth puts where it is needed.
  const bool is_float = format == gpu::Format::depth32 || format == gpu::Format::depth32_stencil8;
  return is_float && reversed ? 0.0F : 0x1p-23F;
}

}  // namespace

void fill_host_frame(const HostView& view, const DrawList& list, Frame& frame) {
  frame.settings.camera = view.camera;
  frame.settings.lighting = lighting_of(view);
  frame.list = list;
  frame.list.shake_offset = vec3(0.0F);
  frame.list.shake_angles = vec3(0.0F);
  for (PointLight light : view.lighting.points) {
    light.intensity /= view.brightness;
    frame.list.add(light);
  }
}

HostCoding host_coding(const HostView& view, gpu::Format depth_format) {
  // Reversed depth is (near / metres - near / far) / (1 - near / far). Standard is 1 less that.
  const double nearest = view.camera.near_distance;
  const double ratio = nearest / view.depth.far_distance;
  const double at_infinity = -ratio / (1.0 - ratio);
  const double slope = nearest / (1.0 - ratio);
  const bool reversed = view.depth.reversed;
  return {.depth_at_infinity = static_cast<float>(reversed ? at_infinity : 1.0 - at_infinity),
          .depth_slope = static_cast<float>(reversed ? slope : -slope),
          .cleared_depth = reversed ? 0.0F : 1.0F,
          .depth_step = depth_step_of(depth_format, reversed),
          .light_scale = view.brightness,
          .haze = view.haze};
}

bool has_anything_to_show(const DrawList& list, DrawExtent& extent) {
  list.measure(extent);
  const std::size_t unseen = list.all<ExpectedSheet>().size_bytes() +
                             list.all<ExpectedMesh>().size_bytes() +
                             list.all<Relief>().size_bytes();
  return !list.models.empty() ||
         std::reduce(extent.record_bytes.begin(), extent.record_bytes.end()) > unseen;
}

}  // namespace cantrip
