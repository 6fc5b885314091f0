#pragma once

#include <cantrip/render.hpp>

#include "render/host/host_scene.hpp"

// A host's view of its scene, in the renderer's terms.
namespace cantrip {

/// Makes `frame` the list with the host's camera and lights. It keeps its memory.
void fill_host_frame(const HostView& view, const DrawList& list, Frame& frame);

HostCoding host_coding(const HostView& view, gpu::Format depth_format);

/// Whether a list has more than what it says to expect. `extent` is room to work in.
bool has_anything_to_show(const DrawList& list, DrawExtent& extent);

}  // namespace cantrip
