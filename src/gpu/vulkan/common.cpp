#include "gpu/vulkan/common.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace cantrip::gpu {

void check(VkResult result, const char* action) {
  if (result >= VK_SUCCESS) {
    return;
  }
  if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY) {
    throw Error(ErrorKind::failed,
                Diagnostic{.id = "gpu.out-of-memory",
                           .cause = fmt::format("could not {}: out of memory", action),
                           .remedy = "use a smaller size, a lower quality or fewer particles"});
  }
  const std::string reason = result == VK_ERROR_DEVICE_LOST
                                 ? "the device was lost"
                                 : fmt::format("Vulkan error {}", static_cast<int>(result));
  throw Error(ErrorKind::failed,
              Diagnostic{.id = "gpu.failed",
                         .cause = fmt::format("could not {}: {}", action, reason),
                         .remedy = "check the driver with `cantrip doctor`"});
}

VkFormat vulkan_format(Format format) {
  switch (format) {
    case Format::none:
      break;
    case Format::r8_unorm:
      return VK_FORMAT_R8_UNORM;
    case Format::rg8_unorm:
      return VK_FORMAT_R8G8_UNORM;
    case Format::rgba8_unorm:
      return VK_FORMAT_R8G8B8A8_UNORM;
    case Format::rgba8_srgb:
      return VK_FORMAT_R8G8B8A8_SRGB;
    case Format::bgra8_unorm:
      return VK_FORMAT_B8G8R8A8_UNORM;
    case Format::bgra8_srgb:
      return VK_FORMAT_B8G8R8A8_SRGB;
    case Format::rg11b10_float:
      return VK_FORMAT_B10G11R11_UFLOAT_PACK32;
    case Format::rgb10a2_unorm:
      return VK_FORMAT_A2B10G10R10_UNORM_PACK32;
    case Format::r16_float:
      return VK_FORMAT_R16_SFLOAT;
    case Format::rg16_float:
      return VK_FORMAT_R16G16_SFLOAT;
    case Format::rgba16_float:
      return VK_FORMAT_R16G16B16A16_SFLOAT;
    case Format::rgba16_uint:
      return VK_FORMAT_R16G16B16A16_UINT;
    case Format::r32_float:
      return VK_FORMAT_R32_SFLOAT;
    case Format::rg32_float:
      return VK_FORMAT_R32G32_SFLOAT;
    case Format::rgb32_float:
      return VK_FORMAT_R32G32B32_SFLOAT;
    case Format::rgba32_float:
      return VK_FORMAT_R32G32B32A32_SFLOAT;
    case Format::r32_uint:
      return VK_FORMAT_R32_UINT;
    case Format::rg32_uint:
      return VK_FORMAT_R32G32_UINT;
    case Format::rgba32_uint:
      return VK_FORMAT_R32G32B32A32_UINT;
    case Format::depth16:
      return VK_FORMAT_D16_UNORM;
    case Format::depth24:
      return VK_FORMAT_X8_D24_UNORM_PACK32;
    case Format::depth32:
      return VK_FORMAT_D32_SFLOAT;
    case Format::depth24_stencil8:
      return VK_FORMAT_D24_UNORM_S8_UINT;
    case Format::depth32_stencil8:
      return VK_FORMAT_D32_SFLOAT_S8_UINT;
  }
  return VK_FORMAT_UNDEFINED;
}

SyncScope scope_of(Access access) {
  constexpr VkPipelineStageFlags2 raster_shaders =
      VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT;
  constexpr VkAccessFlags2 shader_reads =
      VK_ACCESS_2_SHADER_READ_BIT | VK_ACCESS_2_UNIFORM_READ_BIT;

  SyncScope scope;
  const auto add = [&](Access bit, VkPipelineStageFlags2 stages, VkAccessFlags2 flags) {
    if ((access & bit) != 0) {
      scope.stages |= stages;
      scope.access |= flags;
    }
  };
  add(access::compute_read, VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, shader_reads);
  add(access::raster_read, raster_shaders | VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT,
      shader_reads | VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT | VK_ACCESS_2_INDEX_READ_BIT);
  add(access::storage_read, VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT | raster_shaders,
      VK_ACCESS_2_SHADER_READ_BIT);
  add(access::storage_write, VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT, VK_ACCESS_2_SHADER_WRITE_BIT);
  add(access::attachment,
      VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT |
          VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT |
          VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT,
      VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT |
          VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT |
          VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT);
  add(access::transfer_read, VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT);
  add(access::transfer_write, VK_PIPELINE_STAGE_2_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT);
  add(access::indirect_read, VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT,
      VK_ACCESS_2_INDIRECT_COMMAND_READ_BIT);
  return scope;
}

VkImageLayout layout_for(Access access, Access usage) {
  // An image that compute writes gains little from other layouts, and each change costs a barrier.
  if (access != access::attachment && (usage & access::storage_write) != 0) {
    return VK_IMAGE_LAYOUT_GENERAL;
  }
  switch (access) {
    case access::compute_read:
    case access::raster_read:
      return VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
    case access::attachment:
      return VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL;
    case access::transfer_read:
      return VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    case access::transfer_write:
      return VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    default:
      return VK_IMAGE_LAYOUT_GENERAL;
  }
}

}  // namespace cantrip::gpu
