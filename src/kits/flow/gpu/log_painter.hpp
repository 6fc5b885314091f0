#pragma once

#include "kits/flow/gpu/shown_run.hpp"
#include "render/surface/material.hpp"

namespace cantrip::flow {

/// Draws the logs of all worlds. Only the GPU knows where they are, so each level of detail is one
/// draw of a fixed number of slots, which a kernel fills.
class LogPainter {
 public:
  LogPainter(gpu::Device& device, const QualitySettings& quality);

  void prepare(const PassContext& context, std::span<const ShownRun> runs);

  void draw_shadows(const PassContext& context) const;
  void draw_surfaces(const PassContext& context);
  void shade_surfaces(const PassContext& context, const GBuffer& gbuffer);

 private:
  void pose_logs(const PassContext& context, const ShownRun& run, gpu::Buffer poses,
                 uint first) const;

  /// The slots of one grade, with the mesh of the same or another.
  gpu::DrawCall call_for(int grade, int mesh) const;

  uint detail_;
  gpu::Pipeline pose_;
  gpu::Pipeline grade_;
  SurfaceMaterial material_;
  gpu::StaticBuffer corners_;
  gpu::StaticBuffer indices_;
  std::array<gpu::DrawCall, log_grades> meshes_;

  // Of this frame.
  uvec3 room_{0};  ///< How many slots each grade has.
  OwnBindings own_;
};

}  // namespace cantrip::flow
