#pragma once

#include <optional>
#include <vector>

#include "render/feature.hpp"
#include "render/gbuffer.hpp"

namespace cantrip {

/// The shaders of a material. render/surface/material.glsl says how to write them.
struct MaterialDesc {
  gpu::ShaderCode vertex;
  gpu::ShaderCode fragment;
  gpu::ShaderCode kernel;
  gpu::ShaderCode shadow_fragment;  ///< Only if its shadow has holes.
  std::vector<uint> constants;      ///< Specialisation constants, from number 2.
};

/// Opaque instanced geometry with a procedural surface. On a GPU the raster pass stores only where
/// on which instance each pixel lies, and a kernel shades the pixels that are left in view.
///
/// The three shaders find `own` at bindings 5 to 7.
class SurfaceMaterial {
 public:
  SurfaceMaterial(gpu::Device& device, const QualitySettings& quality, const MaterialDesc& desc);

  /// For RenderFeature::draw_shadows. It repeats the instances for each cascade.
  void draw_shadow(const PassContext& context, gpu::DrawCall call, const OwnBindings& own) const;

  /// For RenderFeature::draw_surfaces, as often as needed.
  void draw(const PassContext& context, const gpu::DrawCall& call, const OwnBindings& own);

  /// For RenderFeature::shade_surfaces. It finishes whatever `draw` began in this frame.
  void shade(const PassContext& context, const GBuffer& gbuffer, const OwnBindings& own);

 private:
  gpu::Pipeline shadow_;
  gpu::Pipeline surface_;
  std::optional<gpu::Pipeline> kernel_;
  uint tag_ = 0;  ///< On its pixels, from `draw` until `shade`.
};

}  // namespace cantrip
