#pragma once

#include <string>
#include <vector>

#include "assets/model.hpp"
#include "core/time.hpp"
#include "schema/field.hpp"

namespace cantrip {

/// What becomes of a clip's travel over the ground.
enum class RootMotion { none, in_place, keep };

/// The keys of a step that are plain values. Its `fields` describe them.
struct StepSettings {
  float from = 0.0F;
  float to = 0.0F;
  float rate = 1.0F;
  int repeat = 1;
  float hold = 0.0F;
  float blend_in = 0.0F;
  RootMotion root_motion = RootMotion::none;
};

Fields fields(Tag<StepSettings>);

/// How far a clip has carried its model over the ground since its start, in the model's units.
struct RootPath {
  double from = 0.0;
  double to = 0.0;
  std::vector<vec3> points;  ///< Evenly spaced between those two times. Empty if it stays put.

  vec3 at(double seconds) const;
};

struct StepMarker {
  std::string name;
  Ticks time = 0;  ///< From the start of each pass.
};

/// A span of a clip, played a number of times. Each time is a "pass".
struct ActionStep {
  std::string id;
  int clip = no_index;  ///< With none, the rest pose is held.
  StepSettings settings;
  RootPath root_path;
  std::vector<StepMarker> markers;  ///< Those within its span, in order of time.

  Ticks start = 0;  ///< From the action's.
  Ticks pass_length = 0;
  Ticks end = 0;  ///< After its hold.

  Ticks pass_start(int pass) const { return start + pass * pass_length; }
  Ticks pass_end(int pass) const { return pass + 1 < settings.repeat ? pass_start(pass + 1) : end; }
};

/// Works out a step's times from its settings, and takes the clip's markers that lie in its span.
void lay_out_step(ActionStep& step, Ticks start, std::span<const ClipMarker> markers);

}  // namespace cantrip
