#pragma once

#include <memory>
#include <span>
#include <vector>

#include "action/boundary.hpp"
#include "action/recipe/step.hpp"
#include "anim/clip_index.hpp"
#include "anim/pose.hpp"

namespace cantrip {

/// The entry to a pass, a marker, the exit from a pass, or the motion's end.
struct MotionBoundary {
  Ticks time = 0;
  Boundary kind = Boundary::step_enter;
  int step = 0;
  int pass = 0;
  int marker = no_index;  ///< Among its step's.
};

/// A moment of one step.
struct StepMoment {
  int step = no_index;   ///< With none, it is the pose that the rig had before the action.
  double seconds = 0.0;  ///< Into its clip.
  vec3 shift{0.0F};      ///< Of the whole model, for its root motion.
};

/// A weight of 1 is all `over`.
struct StepBlend {
  StepMoment base;
  StepMoment over;
  float weight = 1.0F;
};

/// An action's steps on its model. Its pose at any time follows in closed form.
class Choreography {
 public:
  /// There is at least one step, and each has been laid out.
  Choreography(std::shared_ptr<const Model> model, std::vector<ActionStep> steps);

  const std::shared_ptr<const Model>& model() const { return model_; }
  std::span<const ActionStep> steps() const { return steps_; }
  Ticks duration() const { return steps_.back().end; }
  std::uint64_t identity() const { return identity_.value(); }

  /// In the order that they are told.
  std::span<const MotionBoundary> boundaries() const { return boundaries_; }

  /// Outside the duration, the first or the last pose.
  StepBlend blend_at(Ticks time) const;

  /// How far the root motion that is kept has carried the model by its end, in its own units.
  vec3 travel() const { return carried_.back(); }

  /// Of a step's clip.
  const ClipIndex& index_of(int step) const { return *indices_[step]; }

 private:
  struct Pace {
    double from = 0.0;
    double to = 0.0;
    Ticks blend_in = 0;
  };

  StepMoment moment_of(int step, Ticks time) const;
  void list_boundaries(int step);

  std::shared_ptr<const Model> model_;
  std::vector<ActionStep> steps_;
  std::vector<Pace> paces_;
  std::vector<std::shared_ptr<const ClipIndex>> indices_;
  std::vector<vec3> carried_{vec3(0.0F)};  ///< By the steps before each, and then by all.
  std::vector<MotionBoundary> boundaries_;
  Identity identity_;
};

}  // namespace cantrip
