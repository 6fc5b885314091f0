#pragma once

#include <map>

#include "assets/model.hpp"
#include "gpu/device.hpp"

namespace cantrip {

struct GpuMesh {
  gpu::StaticBuffer vertices;
  gpu::StaticBuffer indices;
  gpu::StaticBuffer morph_offsets;  ///< A position and a normal for each vertex of each target.
};

/// The device's copies of meshes and bitmaps. Each is made when it is first asked for.
class ModelCache {
 public:
  explicit ModelCache(gpu::Device& device) : device_(device) {}

  /// Starts a frame, and frees what has not been asked for in many.
  void next_frame();

  const GpuMesh& mesh(const Model& model, int index);
  const gpu::Texture& texture(const Bitmap& bitmap, gpu::Format format);

 private:
  template <typename Value>
  struct Entry {
    Value value;
    std::uint64_t last_frame = 0;
  };

  gpu::Device& device_;
  std::map<std::pair<std::uint64_t, int>, Entry<GpuMesh>> meshes_;
  std::map<std::pair<std::uint64_t, gpu::Format>, Entry<gpu::Texture>> textures_;
  std::uint64_t frame_ = 0;
};

}  // namespace cantrip
