#pragma once

#include "core/ground.hpp"
#include "draw/frame.hpp"
#include "scene/shot.hpp"

namespace cantrip {

class CastLog;
class History;

/// The `camera.` parameters. Angles are in degrees.
struct Orbit {
  float distance = 11.5F;
  float fov = 46.0F;
  float yaw = 27.0F;
  float pitch = 18.0F;
  float target_height = 1.65F;
  float lead = 0.9F;
  float follow = 0.22F;
  float keep_in_view = 1.0F;
  float follow_time = 1.1F;
  float hold_time = 5.5F;
  float build_time = 3.0F;
  float return_time = 1.8F;
  float lag = 0.6F;
};

Fields fields(Tag<Orbit>);

// These two are of the moment that was last sought.

/// The caster's place, smoothed over the last moments, as (x, z).
dvec2 followed_place(const Orbit& orbit, const History& history);

/// How far the casts have drawn the camera from its subject.
dvec3 drift_at(const Orbit& orbit, const CastLog& casts);

/// The shot round a subject, drawn aside by `drift`. On open ground it leans with the hillside, and
/// its eye rises to see the subject over whatever lies between.
Shot orbit_shot(const Orbit& orbit, dvec3 subject, dvec3 drift, const Ground& ground);

/// The lowest that the eye goes above the ground, in metres.
inline constexpr double eye_clearance = 0.05;

/// The camera of a shot, lifted if it would be in the ground.
Camera camera_for(const Shot& shot, const Orbit& orbit, const Ground& ground);

}  // namespace cantrip
