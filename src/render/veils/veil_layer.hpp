#pragma once

#include "render/feature.hpp"
#include "render/lighting/lighting_pass.hpp"
#include "render/screen_bounds.hpp"
#include "render/veils/veils.hpp"

namespace cantrip {

struct VeilKernels {
  explicit VeilKernels(gpu::Device& device);

  gpu::Pipeline clear;
  gpu::Pipeline cover_scene;
};

/// Gathers the translucent things that are worked out for each pixel: a portal's surface, a ghost,
/// a marched flame, refracting water. render/veils/veil.glsl says how to write one.
class VeilLayer {
 public:
  VeilLayer(const VeilKernels& kernels, const LitScene& scene, gpu::Image sky)
      : kernels_(kernels), scene_(scene), sky_(sky) {}

  /// Runs a kernel for each pixel of `area`. It finds `own` from binding 7 on, and `count` as
  /// `veil_count`.
  void draw(const PassContext& context, const gpu::Pipeline& kernel, ScreenBounds area, uint count,
            gpu::FrameGraph::Bindings own);

  /// Runs a kernel over all the draw list's records of one type, as many at a time as its uniform
  /// buffer at binding 7 holds. `bounds_of` says what part of the picture a record can cover.
  template <typename Record>
  void draw_batches(const PassContext& context, const gpu::Pipeline& kernel, std::size_t batch_size,
                    ScreenBounds (*bounds_of)(const Record&, const View&)) {
    for (std::span<const Record> left = context.frame.list.all<Record>(); !left.empty();) {
      const auto batch = left.first(std::min(left.size(), batch_size));
      ScreenBounds area;
      for (const Record& record : batch) {
        area.include(bounds_of(record, context.view));
      }
      draw(context, kernel, area, static_cast<uint>(batch.size()), {context.graph.upload(batch)});
      left = left.subspan(batch.size());
    }
  }

  /// The opaque scene, for a kernel that changes it in place.
  const LitScene& scene() const { return scene_; }

  /// Lays all that was drawn over the scene.
  Veils finish(const PassContext& context) const;

 private:
  const VeilKernels& kernels_;
  LitScene scene_;
  gpu::Image sky_;
  Veils veils_;
  ScreenBounds drawn_;
};

}  // namespace cantrip
