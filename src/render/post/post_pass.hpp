#pragma once

#include "render/feature.hpp"

namespace cantrip {

/// From scene light to the displayed picture.
class PostPass {
 public:
  PostPass(gpu::Device& device, const QualitySettings& quality);

  gpu::Image draw(const PassContext& context, gpu::Image color, gpu::Image depth) const;

  /// The one step of it that a host does not have: how far hot air moves each part of the picture.
  gpu::Image haze(const PassContext& context, gpu::Image depth) const;

 private:
  gpu::Image antialias(const PassContext& context, gpu::Image color) const;
  gpu::Image bloom(const PassContext& context, gpu::Image color) const;

  uint bloom_divisor_;
  gpu::Pipeline antialias_;
  gpu::Pipeline bloom_first_;
  gpu::Pipeline bloom_down_;
  gpu::Pipeline bloom_up_;
  gpu::Pipeline haze_;
  gpu::Pipeline grade_;
};

}  // namespace cantrip
