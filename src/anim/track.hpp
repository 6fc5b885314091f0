#pragma once

#include <span>

#include "assets/model.hpp"

/// The value of one track at a time. Before its first key and after its last it holds still.
namespace cantrip {

/// Sets the part of `transform` that the track drives. A track of morph weights changes nothing.
void sample_track(const Track& track, float seconds, Transform& transform);

/// Sets `values`, whose size is that of one key.
void sample_track(const Track& track, float seconds, std::span<float> values);

}  // namespace cantrip
