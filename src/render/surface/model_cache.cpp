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

std::array<gpu::Binding, 4> GpuMaterial::bindings(gpu::FrameGraph& graph) const {
  std::array<gpu::Binding, 4> bound;
  std::ranges::transform(maps, bound.begin(), [&](const gpu::Texture* map) {
    return gpu::Binding(graph.import(*map), gpu::Sampler::anisotropic_repeat);
  });
  return bound;
}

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

GpuMaterial ModelCache::material(const Model& model, int index, const Bitmap* fallback) {
  const Material& source = model.materials[model.meshes[index].material];
  const auto map = [&](int image, gpu::Format format, const Bitmap& otherwise) {
    return &texture(image != no_index ? model.images[image] : otherwise, format);
  };
  // A borrowed texture stands in for the material's colour, and is not tinted by it.
  const bool borrows = source.base_color_texture == no_index && fallback != nullptr;
  return {.maps = {map(source.base_color_texture, gpu::Format::rgba8_srgb,
                       borrows ? *fallback : white_),
                   map(source.emissive_texture, gpu::Format::rgba8_srgb, white_),
                   map(source.normal_texture, gpu::Format::rgba8_unorm, white_),
                   map(source.surface_texture, gpu::Format::rgba8_unorm, white_)},
          .constants = {.base_color = borrows ? vec4(1.0F) : source.base_color,
                        .emissive = source.emissive,
                        .alpha_cutoff = source.alpha_cutoff,
                        .metallic = source.metallic,
                        .roughness = source.roughness,
                        .sheen = source.sheen,
                        .flags = source.normal_texture != no_index ? part_has_normal_map : 0},
          .has_detail_maps = source.emissive_texture != no_index ||
                             source.normal_texture != no_index ||
                             source.surface_texture != no_index};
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
