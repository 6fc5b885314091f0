#pragma once

#include "kits/flow/course.hpp"

namespace cantrip::flow {

/// The rain that is in the air at the course's time, in millimetres an hour. It follows the rain
/// that falls on the water, but takes a moment to set in and to stop.
float rain_in_the_air(const Course& course);

/// How many threads flow_rain.comp needs for that, each with one place in the list of primitives.
uint rain_streaks(float rate);

}  // namespace cantrip::flow
