#include "render/surface/model_cache.hpp"

namespace cantrip {
namespace {

constexpr std::uint64_t idle_frames_to_keep = 3600;

GpuMesh upload_mesh(gpu::Device& device, const Mesh& mesh) {
  std::vector<vec4> offsets;
  for (const MorphTarget& target : mesh.morph_targets) {
    for (std::size_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
      offsets.emplace_back(target.positions[vertex], 0.0F);
      offsets.emplace_back(target.normals[vertex], 0.0F);
    }
  }
  return {device.buffer(std::as_bytes(std::span(mesh.vertices))),
          device.buffer(std::as_bytes(std::span(mesh.indices))),
          device.buffer(std::as_bytes(std::span(offsets)))};
}

}  // namespace

void ModelCache::next_frame() {
  ++frame_;
  const auto is_idle = [&](const auto& item) {
    return frame_ - item.second.last_frame > idle_frames_to_keep;
  };
  std::erase_if(meshes_, is_idle);
  std::erase_if(textures_, is_idle);
}

const GpuMesh& ModelCache::mesh(const Model& model, int index) {
  Entry<GpuMesh>& entry = meshes_[{model.identity.value(), index}];
  if (!entry.value.vertices.object) {
    entry.value = upload_mesh(device_, model.meshes[index]);
  }
  entry.last_frame = frame_;
  return entry.value;
}

const gpu::Texture& ModelCache::texture(const Bitmap& bitmap, gpu::Format format) {
  Entry<gpu::Texture>& entry = textures_[{bitmap.identity.value(), format}];
  if (!entry.value.object) {
    entry.value = device_.texture(
        {.size = bitmap.size, .format = format, .mips = gpu::full_mip_count(bitmap.size)},
        std::as_bytes(std::span(bitmap.pixels)));
  }
  entry.last_frame = frame_;
  return entry.value;
}

}  // namespace cantrip
