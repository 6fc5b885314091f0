#include "layers/curtain/gpu/curtain_feature.hpp"

#include "layers/curtain/curtain.shared.h"
#include "layers/curtain/gpu/shaders.hpp"
#include "render/effects/primitive_list.hpp"

namespace cantrip {
namespace {

struct CurtainDispatch {
  uint first_place = 0;
  uint panel_count = 0;
};

class CurtainFeature final : public RenderFeature {
 public:
  explicit CurtainFeature(gpu::Device& device) : kernel_(device.compute(shaders::curtain_comp)) {}

  uint primitive_count(const PassContext& context) override {
    return static_cast<uint>(context.frame.list.all<CurtainPanel>().size()) * primitives_per_panel;
  }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    const std::span<const CurtainPanel> panels = context.frame.list.all<CurtainPanel>();
    if (panels.empty()) {
      return;
    }
    const auto count = static_cast<uint>(panels.size());
    context.graph.dispatch(kernel_, count,
                           {context.view_buffer, list.header, list.keys, list.outlines,
                            list.surfaces, context.graph.upload(panels)},
                           CurtainDispatch{first, count});
  }

 private:
  gpu::Pipeline kernel_;
};

}  // namespace

std::unique_ptr<RenderFeature> curtain_feature(gpu::Device& device,
                                               const QualitySettings& /*quality*/) {
  return std::make_unique<CurtainFeature>(device);
}

}  // namespace cantrip
