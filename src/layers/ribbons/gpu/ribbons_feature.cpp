#include "layers/ribbons/gpu/shaders.hpp"
#include "layers/ribbons/ribbon.shared.h"
#include "render/effects/primitive_list.hpp"
#include "render/feature.hpp"

namespace cantrip {
namespace {

/// A sheet and its hem.
constexpr uint strands_per_ribbon = 2;

class RibbonsFeature final : public RenderFeature {
 public:
  RibbonsFeature(gpu::Device& device, const QualitySettings& quality)
      : segments_(fewest_ribbon_segments * (2 + quality.detail) / 2),
        kernel_(device.compute(shaders::ribbons_comp, {segments_})) {}

  uint primitive_count(const PassContext& context) override {
    const auto count = static_cast<uint>(context.frame.list.all<Ribbon>().size());
    return count * segments_ * strands_per_ribbon * primitives_per_panel;
  }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    const std::span<const Ribbon> ribbons = context.frame.list.all<Ribbon>();
    if (ribbons.empty()) {
      return;
    }
    const auto count = static_cast<uint>(ribbons.size());
    context.graph.dispatch(kernel_, count * segments_,
                           {context.view_buffer, list.header, list.keys, list.outlines,
                            list.surfaces, context.graph.upload(ribbons)},
                           uvec2(first, count));
  }

 private:
  uint segments_;
  gpu::Pipeline kernel_;
};

}  // namespace

std::unique_ptr<RenderFeature> ribbons_feature(gpu::Device& device,
                                               const QualitySettings& quality) {
  return std::make_unique<RibbonsFeature>(device, quality);
}

}  // namespace cantrip
