#pragma once

#include "scene/scene.hpp"

namespace cantrip {

/// Fills `frame` with every ability and every indicator of a scene at once, and changes nothing in
/// the scene. Drawing that frame at load spares each first cast the work that a driver puts off
/// until a pipeline is first used, and grows the lists that it will fill.
void rehearse(Scene& scene, Frame& frame);

}  // namespace cantrip
