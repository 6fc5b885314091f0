#pragma once

#include <cantrip/render.hpp>

#include "gpu/device.hpp"
#include "render/host/host_scene.hpp"

// Each throws bad_input for all that is wrong with what a host gave.
namespace cantrip {

void check_frames_in_flight(uint count);
void check_host_sky(const HdrImage* sky);
HostFormats checked_host_formats(VkPhysicalDevice device, const HostOptions& options);
void check_host_frame(VkCommandBuffer commands, const HostTarget& target, const HostView& view,
                      HostFormats formats, const gpu::DeviceInfo& device);

}  // namespace cantrip
