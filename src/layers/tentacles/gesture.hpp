// What an arm is doing at an age: its postures, blended by its rhythm.
#pragma once

#include "layers/tentacles/posture.hpp"
#include "layers/tentacles/seats.hpp"

namespace cantrip {

struct Gesture {
  ArmPosture posture;
  float drawn = 0.0F;  ///< The share of the arm that is out of the ground.
  float flush = 0.0F;
};

Gesture gesture_of(const Tentacles& ring, const Member& member, const ArmSeat& seat,
                   const LayerFrame& frame);

}  // namespace cantrip
