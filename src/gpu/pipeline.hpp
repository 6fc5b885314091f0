#pragma once

#include <memory>
#include <span>
#include <vector>

#include "gpu/resources.hpp"
#include "gpu/shader_code.hpp"

namespace cantrip::gpu {

/// A shader resource, by its GLSL declaration.
enum class SlotKind {
  unused,          ///< No stage reads this binding number, so what is bound there is ignored.
  uniform_buffer,  ///< uniform Block
  storage_buffer,  ///< buffer Block
  texel_buffer,    ///< samplerBuffer or usamplerBuffer
  sampled_image,   ///< sampler2D, sampler2DArray, sampler3D and their shadow forms
  storage_image,   ///< image2D, image2DArray or image3D
};

struct Slot {
  SlotKind kind = SlotKind::unused;
  bool reads = true;    ///< False for `writeonly`.
  bool writes = false;  ///< True for storage that is not `readonly`.
};

/// The constant_id of a kernel's probe: a bool that is true only in its Device::debug_variant.
inline constexpr uint probe_constant_id = 100;

/// What a pipeline's shaders expect, read from their SPIR-V. Everything is in set 0.
struct ShaderInterface {
  std::vector<Slot> slots;  ///< By binding number.
  uvec3 group_size{1};
  bool has_probe = false;
};

/// Adds the resources and the group size of one stage to `layout`.
void reflect(const ShaderCode& code, std::span<const uint> constants, ShaderInterface& layout);

enum class Blend {
  none,
  premultiplied,  ///< source + destination * (1 - source alpha). An alpha of 0 adds.
};

enum class Cull { none, back, front };

/// Depth is reversed: nearer is greater.
enum class DepthMode { none, test, test_and_write, write };

/// Its location in the shader is its place in the list.
struct VertexAttribute {
  Format format = Format::none;
  uint offset = 0;
};

struct RasterDesc {
  ShaderCode vertex;
  ShaderCode fragment;  ///< May be left out, to write depth alone.
  std::vector<Format> color_formats;
  DepthMode depth = DepthMode::none;
  bool clamp_depth = false;  ///< Flattens what is beyond the depth range instead of clipping it.
  Blend blend = Blend::none;
  bool writes_alpha = true;
  std::vector<VertexAttribute> attributes;
  uint vertex_stride = 0;
  std::vector<uint> constants;  ///< Specialisation constants, by constant_id.
  Format depth_format = Format::depth32;
};

struct PipelineObject;

/// Copies share it.
struct Pipeline {
  ShaderInterface layout;
  std::shared_ptr<PipelineObject> object;
};

}  // namespace cantrip::gpu
