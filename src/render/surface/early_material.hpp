#pragma once

#include "render/surface/material.hpp"

namespace cantrip {

/// A material that is put in a frame's notes is shaded before any feature's `shade_surfaces`. That
/// is for one whose pixels an earlier feature reads, as water does those of what floats in it.
struct EarlyMaterial {
  SurfaceMaterial* material = nullptr;
  OwnBindings own;
};

}  // namespace cantrip
