#include "layers/arcs/gpu/arcs_feature.hpp"

#include <vector>

#include "layers/arcs/arc.shared.h"
#include "layers/arcs/gpu/shaders.hpp"
#include "render/effects/primitive_list.hpp"

namespace cantrip {
namespace {

struct ArcDispatch {
  uint first_place = 0;
  uint piece_count = 0;
  uint arc_count = 0;
};

class ArcsFeature final : public RenderFeature {
 public:
  ArcsFeature(gpu::Device& device, const QualitySettings& quality)
      : kernel_(device.compute(shaders::arcs_comp, {quality.detail > 0 ? 1U : 0U})) {}

  uint primitive_count(const PassContext& context) override {
    first_pieces_.clear();
    piece_count_ = 0;
    for (const Arc& arc : context.frame.list.all<Arc>()) {
      first_pieces_.push_back(piece_count_);
      piece_count_ += arc_pieces(arc);
    }
    return piece_count_ * primitives_per_panel;
  }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    if (first_pieces_.empty()) {
      return;
    }
    gpu::FrameGraph& graph = context.graph;
    const DrawList& draws = context.frame.list;
    graph.dispatch(kernel_, piece_count_,
                   {context.view_buffer, list.header, list.keys, list.outlines, list.surfaces,
                    graph.upload(draws.all<Arc>()),
                    gpu::Binding(graph.upload(draws.all<ArcKnot>()), gpu::Format::rgba32_float),
                    graph.upload<uint>(first_pieces_)},
                   ArcDispatch{first, piece_count_, static_cast<uint>(first_pieces_.size())});
  }

 private:
  gpu::Pipeline kernel_;
  std::vector<uint> first_pieces_;
  uint piece_count_ = 0;
};

}  // namespace

std::unique_ptr<RenderFeature> arcs_feature(gpu::Device& device, const QualitySettings& quality) {
  return std::make_unique<ArcsFeature>(device, quality);
}

}  // namespace cantrip
