#include "kits/flow/gpu/rainfall.hpp"

#include "kits/flow/gpu/rainfall.shared.h"

namespace cantrip::flow {

float rain_in_the_air(const Course& course) {
  constexpr double setting_in = 2.0;
  const Ticks from = course.time - to_ticks(setting_in);
  double fallen = course.stretch_at(0)->forcing.rain * to_seconds(std::max<Ticks>(-from, 0));
  course.visit_between(std::max<Ticks>(from, 0), course.time,
                       [&](const Stretch& stretch, Ticks after, Ticks until) {
                         fallen += stretch.forcing.rain * to_seconds(until - after);
                       });
  return static_cast<float>(fallen / (setting_in * one_mm_an_hour));
}

uint rain_streaks(float rate) {
  return static_cast<uint>(rain_drops(rate));
}

}  // namespace cantrip::flow
