#pragma once

#include <functional>

#include "assets/image.hpp"
#include "gpu/device.hpp"
#include "render/renderer.hpp"

namespace cantrip {

inline constexpr uvec2 default_picture_size{1280, 720};

/// A frame that was drawn over a black PlainBackdrop.
struct Matte {
  HdrImage color;         ///< Premultiplied. Light that hides nothing has no alpha.
  ImageOf<vec3> normals;  ///< The x, y and z of Picture::matte.
};

/// Draws frames with no window, and brings them back from the GPU.
class Offscreen {
 public:
  Offscreen(gpu::Device& device, const RendererOptions& options);

  /// Draws over a picture before it is read back.
  using Overlay = std::function<void(gpu::FrameGraph&, gpu::Image)>;

  /// The finished picture, in sRGB.
  Bitmap display(const Frame& frame, uvec2 size, const Overlay& overlay = {});

  /// The scene's light, before haze, bloom, exposure and the grade.
  HdrImage linear(const Frame& frame, uvec2 size);

  /// The same with its alpha, for a frame that has a PlainBackdrop.
  Matte matte(const Frame& frame, uvec2 size);

  const Renderer& renderer() const { return renderer_; }

 private:
  template <typename Texel>
  std::span<const Texel> draw(const Frame& frame, uvec2 size, gpu::Image Picture::* image,
                              const Overlay& overlay = {});

  gpu::Device& device_;
  Renderer renderer_;
  gpu::FrameGraph graph_;
};

}  // namespace cantrip
