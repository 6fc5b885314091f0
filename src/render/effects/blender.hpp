#pragma once

#include "gpu/device.hpp"
#include "render/coats/frame_coats.hpp"
#include "render/effects/primitive_list.hpp"
#include "render/effects/slab.shared.h"
#include "render/veils/veils.hpp"

namespace cantrip {

/// The choices that fit the effects pass to a device and a quality level.
struct EffectsTuning {
  uint shape_resolution = 256;  ///< The side of a generated shape. A power of two, up to 512.
  bool frays = true;            ///< Whether turbulence takes a second texture tap.
  bool is_software = false;     ///< Whether to shade with no branches, for a CPU's vector lanes.
  uvec2 tile_threads{8, 4};     ///< Best as many as the device runs in step.
  uvec2 thread_pixels{2, 2};    ///< More share the cost of reading a primitive, but cull worse.
  uint slab_size = 1U << 18U;   ///< Primitives that are blended in one go, at most.
  uint inking = inking_color;   ///< Any other is for refraction, or a debug view.
  bool has_coats = false;       ///< Whether a primitive may wear an effect material.

  uvec2 tile_size() const { return tile_threads * thread_pixels; }
};

/// A sorted list, and what it is blended with.
struct BlendJob {
  PrimitiveList list;
  gpu::Buffer sorted;
  gpu::Image shapes;
  gpu::Image color;
  gpu::Image depth;
  float near_distance = 0.0F;
  Veils veils;  ///< They are already on `color`.
  FrameCoats coats;
};

/// Cuts a sorted list into slabs of depth, and makes the stamps of one slab at a time in buffers
/// that they all share.
class Slabs {
 public:
  Slabs(gpu::FrameGraph& graph, const BlendJob& job, const EffectsTuning& tuning);

  uint count() const { return divide_up(job_.list.count, size_); }
  Slab operator[](uint number) const;

  /// Fills `stamps` and `tile_bounds`. `kernel` is effects_stamp.comp.
  void make_stamps(gpu::FrameGraph& graph, const gpu::Pipeline& kernel, const Slab& slab) const;

  gpu::Buffer stamps() const { return stamps_; }
  gpu::Buffer tile_bounds() const { return tile_bounds_; }

 private:
  BlendJob job_;
  Slab common_;
  uint size_;
  gpu::Buffer stamps_;
  gpu::Buffer tile_bounds_;
};

/// Bins a sorted list into tiles, and blends it front to back in compute.
class TiledBlender {
 public:
  TiledBlender(gpu::Device& device, const EffectsTuning& tuning);
  void blend(gpu::FrameGraph& graph, const BlendJob& job) const;

 private:
  EffectsTuning tuning_;
  gpu::Pipeline stamp_;
  gpu::Pipeline mask_;
  gpu::Pipeline bin_;
  gpu::Pipeline blend_;
  gpu::Pipeline veiled_blend_;
};

/// Draws a sorted list back to front as instanced quads.
class RasterBlender {
 public:
  RasterBlender(gpu::Device& device, const EffectsTuning& tuning);
  void blend(gpu::FrameGraph& graph, const BlendJob& job) const;

 private:
  EffectsTuning tuning_;
  gpu::Pipeline stamp_;
  gpu::Pipeline quads_;
  gpu::Pipeline veiled_quads_;
  gpu::StaticBuffer quad_indices_;
};

}  // namespace cantrip
