#include "render/stone/stone_feature.hpp"

namespace cantrip {

std::unique_ptr<RenderFeature> stone_feature(gpu::Device& /*device*/,
                                             const QualitySettings& /*quality*/) {
  return std::make_unique<RenderFeature>();
}

}  // namespace cantrip
