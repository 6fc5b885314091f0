#pragma once

#include "draw/mesh.hpp"
#include "render/feature.hpp"
#include "render/meshes/mesh.shared.h"
#include "render/surface/model_cache.hpp"

namespace cantrip {

/// Draws the meshes of effects: the draw list's MeshBatches, and those of other features, which
/// find it at PassContext::meshes. Opaque ones are rasterised, and the triangles of translucent
/// ones join the frame's list of primitives.
class MeshPainter final : public RenderFeature {
 public:
  explicit MeshPainter(gpu::Device& device) : device_(device), cache_(device) {}

  /// Before any feature's `prepare`. It makes ready for the list's ExpectedMeshes.
  void begin_frame(const PassContext& context);

  /// From a feature's `prepare`. `instances` holds MeshInstances, which a kernel may have written
  /// through render/meshes/store_instance.glsl.
  void add(const MeshBatch& batch, gpu::Buffer instances);

  void draw_shadows(const PassContext& context) override;
  void draw_surfaces(const PassContext& context) override;
  uint primitive_count(const PassContext& context) override;
  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override;

 private:
  struct Pipelines {
    gpu::Pipeline plain;
    gpu::Pipeline detailed;
    gpu::Pipeline solid_shadow;
    gpu::Pipeline cut_shadow;
    gpu::Pipeline emit;
  };

  /// The instances of one material's triangles.
  struct PartJob {
    MeshLook look;
    MeshConstants constants{};
    gpu::Buffer instances;
    uint instance_count = 0;
    const GpuMesh* geometry = nullptr;
    GpuMaterial material;
    bool is_double_sided = false;

    std::uint64_t triangles() const {
      return std::uint64_t{instance_count} * constants.triangle_count;
    }
  };

  const Pipelines& pipelines();
  static void draw_job(const PassContext& context, const PartJob& job,
                       const gpu::Pipeline& pipeline, uint repeats, gpu::Cull cull);

  gpu::Device& device_;
  ModelCache cache_;
  std::optional<Pipelines> pipelines_;
  std::vector<PartJob> opaque_;
  std::vector<PartJob> translucent_;
};

}  // namespace cantrip
