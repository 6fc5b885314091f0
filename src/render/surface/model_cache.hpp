#pragma once

#include <map>

#include "assets/model.hpp"
#include "gpu/device.hpp"
#include "render/surface/model.shared.h"

namespace cantrip {

struct GpuMesh {
  gpu::StaticBuffer vertices;
  gpu::StaticBuffer indices;
  gpu::StaticBuffer morph_offsets;  ///< A position and a normal for each vertex of each target.
};

/// A material as render/surface/model_material.glsl takes it. It is good for one frame.
struct GpuMaterial {
  std::array<const gpu::Texture*, 4> maps{};  ///< Base colour, emissive, normal and surface.
  PartConstants constants{};                  ///< Those that do not depend on a pose.
  bool has_detail_maps = false;

  std::array<gpu::Binding, 4> bindings(gpu::FrameGraph& graph) const;
};

/// The device's copies of meshes and bitmaps. Each is made when it is first asked for.
class ModelCache {
 public:
  explicit ModelCache(gpu::Device& device) : device_(device) {}

  /// Starts a frame, and frees what has not been asked for in many.
  void next_frame();

  const GpuMesh& mesh(const Model& model, int index);

  /// Of the mesh of that index. `fallback` stands in for a base colour that has no texture.
  GpuMaterial material(const Model& model, int index, const Bitmap* fallback = nullptr);

 private:
  template <typename Value>
  struct Entry {
    Value value;
    std::uint64_t last_frame = 0;
  };

  const gpu::Texture& texture(const Bitmap& bitmap, gpu::Format format);

  gpu::Device& device_;
  Bitmap white_{.size = {1, 1}, .pixels = {Rgba8(255)}};
  std::map<std::pair<std::uint64_t, int>, Entry<GpuMesh>> meshes_;
  std::map<std::pair<std::uint64_t, gpu::Format>, Entry<gpu::Texture>> textures_;
  std::uint64_t frame_ = 0;
};

}  // namespace cantrip
