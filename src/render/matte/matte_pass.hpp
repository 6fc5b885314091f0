#pragma once

#include "draw/backdrop.hpp"
#include "render/lighting/lighting_pass.hpp"

namespace cantrip {

/// The steps that put a PlainBackdrop in the place of the stage (docs/flipbooks.md). The whole
/// frame is drawn large, and resolved in linear light, which commutes with compositing.
class MattePass {
 public:
  struct Resolved {
    LitScene scene;
    gpu::Image matte;  ///< See Picture::matte.
  };

  MattePass(gpu::Device& device, const QualitySettings& quality);

  /// The size at which a picture is drawn.
  uvec2 sampled_size(uvec2 picture) const;

  /// Puts matt ground of one albedo into the G-buffer. The result is the albedo that each pixel of
  /// ground had before, and is negative elsewhere.
  gpu::Image lay_ground(const PassContext& context, const GBuffer& gbuffer, float albedo) const;

  /// Makes the sky and the ground clear, but for marks. Returns the normals of what is left.
  gpu::Image cut_out(const PassContext& context, const GBuffer& gbuffer, gpu::Image ground,
                     gpu::Image color, const PlainBackdrop& backdrop) const;

  /// Puts the colour behind the opaque scene, for all that is translucent to be blended over.
  void put_behind(const PassContext& context, gpu::Image color,
                  const PlainBackdrop& backdrop) const;

  Resolved resolve(const PassContext& context, LitScene large, gpu::Image normals, uvec2 size,
                   const PlainBackdrop& backdrop) const;

 private:
  uint samples_across_;
  gpu::Pipeline ground_;
  gpu::Pipeline cut_;
  gpu::Pipeline behind_;
  gpu::Pipeline resolve_;
};

}  // namespace cantrip
