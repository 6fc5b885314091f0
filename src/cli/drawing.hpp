#pragma once

#include "gpu/device.hpp"

/// What the commands that draw many frames share.
namespace cantrip {

/// From now on the first Ctrl-C only makes `stop_if_interrupted` throw, so that no half-made file
/// is left. A second stops at once.
void watch_for_interruption();
void stop_if_interrupted();

void refuse_usage_if(bool is_wrong, const char* cause, const char* remedy);

/// Says nothing unless some primitives were dropped.
void warn_of_dropped(std::uint64_t dropped, const gpu::DeviceInfo& device);

}  // namespace cantrip
