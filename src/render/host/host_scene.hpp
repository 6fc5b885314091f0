#pragma once

#include "gpu/commands.hpp"
#include "render/host/host.shared.h"
#include "render/lighting/daylight.shared.h"

namespace cantrip {

struct HostFormats {
  gpu::Format color = gpu::Format::rgba16_float;
  gpu::Format depth = gpu::Format::depth32;
};

/// Whether effects can be drawn into a colour image of this format.
bool can_hold_picture(gpu::Format format);

/// A scene that a host has drawn, with the frame's camera, sun and fog.
struct HostScene {
  gpu::Image color;
  gpu::Image depth;
  HostCoding coding{};
  SkyDome sky{};  ///< Unless the renderer has a panorama.

  /// The list's point lights from this one on are the host's, and its picture shows them already.
  uint first_own_light = 0;

  bool takes_light = true;    ///< Whether the effects' lights fall on its surfaces.
  bool takes_shadows = true;  ///< Likewise their shadows and their occlusion.

  /// If not, the frame only makes ready for what its list expects.
  bool is_drawn_into = true;
};

}  // namespace cantrip
