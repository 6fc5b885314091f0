#pragma once

#include <span>
#include <vector>

#include "assets/textures/sheet.hpp"
#include "gpu/device.hpp"

namespace cantrip {

/// Every sheet of a scene in one image, so that one kernel can blend primitives of any texture.
/// Each lies on a whole texel of the last mip, so its own mips are those that it would have alone.
class TexturePool {
 public:
  explicit TexturePool(gpu::Device& device);

  /// Starts a frame. The image is made again if it lacks one of these, and then keeps those others
  /// that were wanted in the last few frames. Throws if they cannot all fit.
  void hold(std::span<const Sheet* const> wanted);

  const gpu::Texture& texture() const { return texture_; }

  /// The first texel of a sheet that it holds.
  uvec2 corner_of(const Sheet& sheet) const;

 private:
  struct Tenant {
    std::uint64_t identity = 0;
    uvec2 size{0};
    uvec2 corner{0};
    std::uint64_t last_frame = 0;
    std::vector<Rgba8> texels;  ///< Its sheet may be gone by the time the image is made again.
  };

  uvec2 arrange();
  uvec2 shelve(uint width);
  void upload(uvec2 size);

  gpu::Device& device_;
  gpu::Texture texture_;
  std::vector<Tenant> tenants_;
  std::uint64_t frame_ = 0;
};

}  // namespace cantrip
