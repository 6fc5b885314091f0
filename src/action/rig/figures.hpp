#pragma once

#include <optional>

#include "action/action.hpp"
#include "action/rig/body.hpp"
#include "action/rig/memo.hpp"
#include "action/rig/skin_points.hpp"

namespace cantrip {

/// All that decides the pose of a model.
struct RigMoment {
  const Model* model = nullptr;          ///< As it is shown.
  float scale = 1.0F;                    ///< From its units to metres.
  const Choreography* motion = nullptr;  ///< With none, it is at rest.
  Ticks time = 0;                        ///< Into the motion.
  const Pose* before = nullptr;          ///< What the first step blends in from, if anything.
  std::uint64_t identity = 0;            ///< Of all but the time and the scale.

  static RigMoment of(const Action& action, Ticks time);
};

/// Works out poses for any number of actors. It keeps its working space, and remembers the past
/// moments that emitters ask for in every frame. Actors that play one action share those.
class Figures {
 public:
  /// In metres. Joints of one moment that are asked for in a row share their ancestors' work.
  Placement joint_at(const RigMoment& moment, int node);

  /// The same, for a moment that will be asked for again.
  Placement remembered_joint_at(const RigMoment& moment, int node);

  // What these give is valid until the next call.
  const Pose& pose_at(const RigMoment& moment);
  std::span<const mat4> matrices_of(const Model& model, const Pose& pose);
  std::span<const Limb> limbs_at(const RigMoment& moment, const Placement& stance, float scale);

  /// In metres.
  void skin_at(const RigMoment& moment, uint first, std::span<SkinPoint> out);

 private:
  /// Enough for thirty anchors that each look two seconds back.
  static constexpr std::size_t remembered_joints = 8191;

  /// In the model's frame. It holds only if the node and all above it are scaled evenly.
  struct KnownNode {
    vec3 position{0.0F};
    float scale = 1.0F;
    quat rotation = no_rotation;
    std::uint64_t visit = 0;
    bool is_even = true;

    /// Becomes its child.
    void descend(const Transform& local);
  };

  /// One of the steps that are being blended.
  struct StepSampler {
    const ClipIndex* index = nullptr;
    ClipIndex::Cursor cursor;
  };

  void visit(const RigMoment& moment);

  /// Without the shift for root motion.
  Transform local_transform(const RigMoment& moment, int node);

  // These are in the model's units.
  Placement unscaled_joint_at(const RigMoment& moment, int node);
  Placement stretched_joint_at(const RigMoment& moment, int node);
  const PosedSkin& posed_skin(RigMoment moment, Ticks time);

  MemoKey visited_;
  std::uint64_t visits_ = 0;
  StepBlend blend_;
  StepSampler base_step_;
  StepSampler over_step_;
  vec3 shift_{0.0F};
  std::vector<KnownNode> nodes_;
  std::vector<int> chain_;

  Pose pose_;
  Pose over_;
  std::vector<mat4> matrices_;
  Body body_;
  SkinPoints skin_;
  std::optional<Memo<Placement, remembered_joints>> joints_;  ///< Made when first needed.
  std::optional<Memo<PosedSkin, remembered_skins>> skins_;    ///< Likewise.
};

/// The place and the axes of a matrix, without its scale. Of a mirrored one, +X is turned about.
Placement placement_of(const mat4& matrix);

}  // namespace cantrip
