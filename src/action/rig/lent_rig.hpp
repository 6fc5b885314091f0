#pragma once

#include <map>
#include <span>

#include "action/lent_pose.hpp"
#include "action/rig/place_log.hpp"
#include "action/status.hpp"
#include "assets/model.hpp"
#include "fx/cast.hpp"

namespace cantrip {

/// The poses that a game has given an actor. Times are the scheduler's, and places are in the
/// actor's frame. Only the joints that effects sit on have a history.
class LentRig {
 public:
  /// Why a pose cannot be any rig's, if it cannot.
  static Status fault_in(const LentPose& pose);

  explicit LentRig(const LentPose& pose);

  bool has_shape_of(const LentPose& pose) const;
  int find_joint(std::string_view name) const;
  const Model& skeleton() const { return skeleton_; }

  /// The pose for the end of the next interval.
  void expect(const LentPose& pose);

  /// Goes to that pose, if there is one. Returns whether there was.
  bool advance(Ticks from, Ticks to, Ticks oldest_needed);

  /// Keeps a joint's history from the start of the present interval on.
  void follow(int joint);

  Placement joint_at(int joint, Ticks time) const;

  /// A capsule from each joint to its parent, in the latest pose. Valid until the next call.
  std::span<const Limb> limbs(const Placement& stance, float scale);

  /// Points on those capsules.
  void skin(uint first, std::span<SkinPoint> out);

 private:
  Model skeleton_;  ///< Only its nodes' names and parents.
  float limb_radius_;
  std::vector<mat4> before_;
  std::vector<mat4> latest_;
  std::vector<mat4> expected_;  ///< Empty if none is.
  Ticks from_ = 0;              ///< Of the interval in which it went from the one to the other.
  Ticks to_ = 0;
  std::map<int, PlaceLog> followed_;
  std::vector<Limb> limbs_;
};

}  // namespace cantrip
