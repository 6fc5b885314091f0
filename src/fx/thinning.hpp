// Draws fewer of a layer's particles when all of them are far from the camera.
#pragma once

#include "fx/effect.hpp"
#include "fx/play.hpp"

namespace cantrip {

/// The share to draw: as many particles to a pixel at any distance beyond `thin_distance`.
float detail_of(const LayerPlay& play, const LayerFrame& frame, const Detail& detail);

}  // namespace cantrip
