#include "host_render/checks.hpp"

#include <fmt/core.h>

#include "gpu/vulkan/lent.hpp"

namespace cantrip {
namespace {

constexpr uint most_frames_in_flight = 64;

template <typename Vector>
bool is_all_finite(Vector vector) {
  return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

bool is_light(vec3 color) {
  return is_all_finite(color) && glm::all(glm::greaterThanEqual(color, vec3(0.0F)));
}

bool is_above_zero(float value) {
  return value > 0.0F && std::isfinite(value);
}

bool is_of_depth_alone(VkImageLayout layout) {
  return layout == VK_IMAGE_LAYOUT_DEPTH_ATTACHMENT_OPTIMAL ||
         layout == VK_IMAGE_LAYOUT_DEPTH_READ_ONLY_OPTIMAL;
}

/// Allocates nothing while all is well.
class HostInputCheck {
 public:
  void require(bool holds, const char* id, const char* place, const char* cause,
               const char* remedy) {
    if (!holds) {
      report.error({.id = id, .place = place, .cause = cause, .remedy = remedy});
    }
  }

  void image(const HostImage& image, const char* place) {
    require(image.image != VK_NULL_HANDLE && image.view != VK_NULL_HANDLE, "host.image", place,
            "its image or its view is null", "give both");
    require(
        image.layout != VK_IMAGE_LAYOUT_UNDEFINED && image.layout != VK_IMAGE_LAYOUT_PREINITIALIZED,
        "host.layout", place, "an image in this layout holds no scene",
        "give the layout that it was left in when the scene was drawn");
  }

  void size(VkExtent2D size, const gpu::DeviceInfo& device) {
    if (std::min(size.width, size.height) == 0 ||
        std::max(size.width, size.height) > device.max_image_side) {
      report.error(
          {.id = "host.size",
           .place = "target.size",
           .cause = fmt::format("it is {}x{}, and {} takes from 1 to {} a side", size.width,
                                size.height, device.name, device.max_image_side),
           .remedy = "give the images' size, and do not draw while a window has none"});
    }
  }

  void camera(const Camera& camera, const HostDepth& depth) {
    require(is_all_finite(camera.placement.position) &&
                std::abs(glm::length(camera.placement.rotation) - 1.0F) < 1e-3F,
            "host.camera", "view.camera.placement",
            "its position is not finite, or its rotation is not of unit length",
            "give the placement that the scene was drawn from");
    require(camera.vertical_fov > 0.0F && camera.vertical_fov < pi, "host.camera",
            "view.camera.vertical_fov", "it is not between 0 and pi", "give it in radians");
    require(is_above_zero(camera.near_distance), "host.camera", "view.camera.near_distance",
            "it is not a finite number above 0", "give the metres to the near plane");
    require(depth.far_distance > camera.near_distance, "host.camera", "view.depth.far_distance",
            "it is not beyond the near plane",
            "give the larger distance, even if depth is reversed");
  }

  void lighting(const HostLighting& light) {
    require(is_above_zero(glm::length(light.toward_sun)), "host.light", "view.lighting.toward_sun",
            "it is not a direction", "for no sun, give any direction and a black `sun`");
    require(std::ranges::all_of(std::array{light.sun, light.sky, light.ground, light.fog_color},
                                is_light),
            "host.light", "view.lighting", "a colour is negative or not finite",
            "give linear light");
    require(light.fog_distance > 0.0F, "host.light", "view.lighting.fog_distance",
            "it is not above 0", "give infinity for no fog");
    const auto is_lamp = [](const PointLight& point) {
      return is_light(point.intensity) &&
             is_all_finite(vec4(point.position, point.radius + point.source_radius));
    };
    require(std::ranges::all_of(light.points, is_lamp), "host.light", "view.lighting.points",
            "a light is negative or not finite", "give linear light, and a radius in metres");
  }

  Report report;
};

}  // namespace

void check_frames_in_flight(uint count) {
  if (count == 0 || count > most_frames_in_flight) {
    throw bad_input({.id = "host.frames-in-flight",
                     .place = "options.frames_in_flight",
                     .cause = fmt::format("{} is not from 1 to {}", count, most_frames_in_flight),
                     .remedy = "give how many calls of draw may be unfinished at once"});
  }
}

void check_host_sky(const HdrImage* sky) {
  if (sky != nullptr &&
      (sky->pixels.empty() || sky->pixels.size() != std::size_t{sky->size.x} * sky->size.y ||
       !std::ranges::all_of(sky->pixels, is_all_finite<vec4>))) {
    throw bad_input({.id = "host.sky",
                     .place = "options.sky",
                     .cause = "it does not have a finite colour for each pixel of its size",
                     .remedy = "give a whole panorama, or none"});
  }
}

HostFormats checked_host_formats(VkPhysicalDevice device, const HostOptions& options) {
  const HostFormats formats{gpu::lendable_format(device, options.color_format),
                            gpu::lendable_format(device, options.depth_format)};
  Report report;
  const auto refuse = [&](const char* place, VkFormat format, const char* remedy) {
    report.error({.id = "host.format",
                  .place = place,
                  .cause = fmt::format("effects cannot be drawn into VkFormat {} on this device",
                                       static_cast<int>(format)),
                  .remedy = remedy});
  };
  if (!can_hold_picture(formats.color)) {
    refuse("options.color_format", options.color_format,
           "use R16G16B16A16_SFLOAT, R32G32B32A32_SFLOAT, B10G11R11_UFLOAT, or R8G8B8A8 or "
           "B8G8R8A8 as UNORM or SRGB");
  }
  if (!gpu::is_depth(formats.depth)) {
    refuse("options.depth_format", options.depth_format,
           "use whichever the device can both sample and draw to of D32_SFLOAT, "
           "D32_SFLOAT_S8_UINT, D24_UNORM_S8_UINT, X8_D24_UNORM and D16_UNORM");
  }
  report.throw_errors();
  return formats;
}

void check_host_frame(VkCommandBuffer commands, const HostTarget& target, const HostView& view,
                      HostFormats formats, const gpu::DeviceInfo& device) {
  HostInputCheck check;
  check.require(commands != VK_NULL_HANDLE, "host.commands", "commands", "it is null",
                "give a command buffer that is recording");
  check.image(target.color, "target.color");
  check.image(target.depth, "target.depth");
  check.require(!gpu::has_stencil(formats.depth) || !is_of_depth_alone(target.depth.layout),
                "host.layout", "target.depth", "its stencil changes layout with its depth",
                "give a layout of both, such as DEPTH_STENCIL_ATTACHMENT_OPTIMAL");
  check.size(target.size, device);
  check.camera(view.camera, view.depth);
  check.lighting(view.lighting);
  check.require(is_above_zero(view.brightness), "host.light", "view.brightness",
                "it is not a finite number above 0", "give 1 for a picture in which 1 is white");
  check.require(std::isfinite(view.haze), "host.haze", "view.haze", "it is not finite",
                "give 1 for haze as it was made, or 0 for none");
  check.report.throw_errors();
}

}  // namespace cantrip
