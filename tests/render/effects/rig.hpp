#pragma once

#include <array>
#include <vector>

#include "effects_tests/shaders.hpp"
#include "render/effects/effects_pass.hpp"
#include "render/view.hpp"
#include "support/gpu.hpp"

namespace cantrip::test {

/// A sprite or a panel, as emit_pieces.comp reads it.
struct Piece {
  vec3 centre{0.0F};
  float radius = 0.0F;
  vec3 reach{0.0F};
  float angle = 0.0F;
  vec3 color{1.0F};
  float alpha = 0.0F;
  vec3 second_color = color;
  float erosion = 0.0F;
  vec3 light_direction{0.0F};
  float softness = 0.0F;
  float turbulence = 0.0F;
  float phase = 0.0F;
  uint shape = shape_soft;
  uint variant = 0;
  std::array<vec4, 4> corners{};
  vec2 u{0.0F, 1.0F};
  uint is_panel = 0;
  uint place = 0;
};

class PieceEmitter : public RenderFeature {
 public:
  explicit PieceEmitter(gpu::Device& device)
      : device_(device), kernel_(device.compute(shaders::emit_pieces_comp)) {}

  void set(std::vector<Piece> pieces) {
    places_ = 0;
    for (Piece& piece : pieces) {
      piece.place = places_;
      places_ += piece.is_panel != 0 ? primitives_per_panel : 1;
    }
    pieces_ = device_.buffer(std::as_bytes(std::span(pieces)));
  }

  uint primitive_count(const PassContext& /*context*/) override { return places_; }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    const auto count = static_cast<uint>(pieces_.size / sizeof(Piece));
    context.graph.dispatch(kernel_, count,
                           {context.view_buffer, list.header, list.keys, list.outlines,
                            list.surfaces, context.graph.import(pieces_)},
                           uvec2(first, count));
  }

 private:
  gpu::Device& device_;
  gpu::Pipeline kernel_;
  gpu::StaticBuffer pieces_;
  uint places_ = 0;
};

/// What lies behind the pieces: one colour, at one depth.
struct Backdrop {
  uvec2 size{61, 37};  ///< No tile's side divides either.
  vec3 color{0.0F};
  float depth = 1000.0F;
};

/// The effects pass alone, with a camera at the origin that looks along -Z.
class Rig {
 public:
  Rig(gpu::Device& device, EffectsPath path, const EffectsTuning& tuning)
      : device_(device), pass_(device, path, tuning) {
    auto emitter = std::make_unique<PieceEmitter>(device);
    emitter_ = emitter.get();
    features.push_back(std::move(emitter));
  }

  /// Records the pass, and returns its picture.
  gpu::Image record(gpu::FrameGraph& graph, std::vector<Piece> pieces, const Backdrop& backdrop) {
    emitter_->set(std::move(pieces));
    const Frame frame;
    const View view = make_view(frame, backdrop.size);
    const PassContext context{graph, frame, view, graph.upload_value(view), {}, backdrop.size};
    const gpu::Image color = graph.image(backdrop.size, gpu::Format::rgba16_float);
    const gpu::Image depth = graph.image(backdrop.size, gpu::Format::r32_float);
    graph.fill(color, vec4(backdrop.color, 1.0F));
    graph.fill(depth, vec4(backdrop.depth));
    return pass_.draw(context, features, color, depth);
  }

  std::vector<vec4> draw(std::vector<Piece> pieces, const Backdrop& backdrop = {}) {
    gpu::FrameGraph graph;
    return read_linear(device_, graph, record(graph, std::move(pieces), backdrop)).pixels;
  }

  /// With an inking of the debug views.
  std::vector<vec4> draw_with(uint inking, std::vector<Piece> pieces,
                              const Backdrop& backdrop = {}) {
    gpu::FrameGraph graph;
    record(graph, std::move(pieces), backdrop);
    return read_linear(device_, graph, pass_.draw_again(graph, inking)).pixels;
  }

  const EffectsPass& pass() const { return pass_; }

  std::vector<std::unique_ptr<RenderFeature>> features;

 private:
  gpu::Device& device_;
  EffectsPass pass_;
  PieceEmitter* emitter_ = nullptr;
};

}  // namespace cantrip::test
