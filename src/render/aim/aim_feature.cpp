#include "render/aim/aim_feature.hpp"

namespace cantrip {

std::unique_ptr<RenderFeature> aim_feature(gpu::Device& /*device*/,
                                           const QualitySettings& /*quality*/) {
  return std::make_unique<RenderFeature>();
}

}  // namespace cantrip
