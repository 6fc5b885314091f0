// cantrip::render draws effects into a game's own Vulkan images (docs/host-rendering.md).
// Every failure is a cantrip::Error.
#pragma once

#include <vulkan/vulkan.h>

#include <memory>
#include <span>
#include <string>

#include "assets/image.hpp"
#include "core/error.hpp"
#include "draw/frame.hpp"
#include "draw/light.shared.h"
#include "render/quality.hpp"

namespace cantrip {

/// Why effects cannot be drawn on a device, such as "does not have Vulkan 1.3". Empty if they can.
std::string why_unusable(VkPhysicalDevice physical_device);

/// The device must be made with these, from an instance of VK_API_VERSION_1_3 or later.
std::span<const char* const> required_device_extensions();

/// Turns on the features that the device must be made with, and leaves the rest as they are.
void enable_required_features(VkPhysicalDeviceFeatures& core,
                              VkPhysicalDeviceVulkan13Features& vulkan13);

/// The host keeps all of these, and they outlive the renderer.
struct HostDevice {
  VkInstance instance = VK_NULL_HANDLE;
  VkPhysicalDevice physical_device = VK_NULL_HANDLE;
  VkDevice device = VK_NULL_HANDLE;
  VkQueue queue = VK_NULL_HANDLE;  ///< The one on which the host will submit what `draw` records.
  uint queue_family = 0;           ///< It must have graphics and compute.

  /// Vulkan cannot be asked which features are on, so they are checked only if this is given.
  /// It is read only while the renderer is constructed.
  const VkDeviceCreateInfo* created_with = nullptr;
};

struct HostOptions {
  /// R16G16B16A16_SFLOAT, R32G32B32A32_SFLOAT and B10G11R11_UFLOAT hold linear light. R8G8B8A8 and
  /// B8G8R8A8, UNORM or SRGB, hold a finished picture, into which effects are tone-mapped.
  VkFormat color_format = VK_FORMAT_R16G16B16A16_SFLOAT;

  /// D32_SFLOAT, D32_SFLOAT_S8_UINT, D24_UNORM_S8_UINT, X8_D24_UNORM or D16_UNORM.
  VkFormat depth_format = VK_FORMAT_D32_SFLOAT;

  /// From 1 to 64. When `draw` is called, the commands from this many calls ago must have finished.
  uint frames_in_flight = 2;

  Quality quality = Quality::high;

  /// An equirectangular panorama with +Z in its middle, which takes the place of HostLighting's
  /// `sky` and `ground`. It is read only while the renderer is constructed.
  const HdrImage* sky = nullptr;
};

/// The first mip and layer of an image with one sample a pixel. Its usage has SAMPLED, and
/// COLOR_ATTACHMENT or DEPTH_STENCIL_ATTACHMENT.
struct HostImage {
  VkImage image = VK_NULL_HANDLE;
  VkImageView view = VK_NULL_HANDLE;                 ///< 2D, with no stencil aspect.
  VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;  ///< What it is in, and is left in.
};

/// Both images have this size, with the top of the picture in their first row.
struct HostTarget {
  HostImage color;
  HostImage depth;
  VkExtent2D size{};
};

/// How the host's perspective projection stores depth. Its near plane is the Camera's.
struct HostDepth {
  bool reversed = false;          ///< 1 at the near plane and 0 at the far one.
  float far_distance = infinity;  ///< In metres.
};

/// The light that the host drew its scene with, in the linear units of its picture. A light's
/// colour is what a white, matt surface shows when it faces it.
struct HostLighting {
  vec3 toward_sun{0.5F, 0.8F, 0.3F};  ///< Of any length.
  vec3 sun{1.0F};
  vec3 sky{0.2F};      ///< The ambient light on what faces up.
  vec3 ground{0.05F};  ///< And on what faces down.

  /// Their positions are from the list's origin: `list.local(world_position)`.
  std::span<const PointLight> points;

  vec3 fog_color{0.0F};
  float fog_distance = infinity;  ///< What crosses d metres of air is exp(-(d / this)²).
};

/// What the host has drawn into the target, and what effects may do to it.
struct HostView {
  /// As the host drew it. The list's shake and flash are the host's to apply.
  Camera camera;
  HostDepth depth;
  HostLighting lighting;

  /// What an effect's light of 1 is in the picture. Effects are made for a picture in which 1 is
  /// about white.
  float brightness = 1.0F;

  bool takes_light = true;    ///< Whether the effects' lights fall on the host's surfaces.
  bool takes_shadows = true;  ///< Whether their opaque layers shade the host's surfaces.
  float haze = 1.0F;          ///< Scales how far hot air displaces the picture.
};

/// What one call of `draw` recorded.
struct HostDrawStats {
  uint draws = 0;
  uint dispatches = 0;
  uint lights = 0;                       ///< The effects' and the host's, of those in view.
  std::uint64_t dropped_primitives = 0;  ///< Translucent ones beyond what the device can hold.
};

/// One thread at a time may use a renderer. Two renderers share nothing.
class HostRenderer {
 public:
  /// Makes every pipeline. This alone uses the queue, so no other thread may until it returns.
  HostRenderer(const HostDevice& device, const HostOptions& options);

  /// All that it recorded must have finished. It waits for nothing, and destroys only its own.
  ~HostRenderer();
  HostRenderer(HostRenderer&& other) noexcept;
  HostRenderer& operator=(HostRenderer&& other) noexcept;

  /// Records the list's effects over the host's opaque scene, outside any render pass. The host
  /// must submit `commands` once, in the order of these calls.
  ///
  /// It brings its own barriers, before and after. It leaves the bound pipelines, descriptor sets,
  /// vertex and index buffers, push constants and dynamic state undefined. The list may be changed
  /// as soon as it returns. Input that it refuses leaves `commands` as it was.
  HostDrawStats draw(VkCommandBuffer commands, const HostTarget& target, const HostView& view,
                     const DrawList& list);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cantrip
