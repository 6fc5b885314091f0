#include "render/coats/coat_feature.hpp"

#include "draw/coat.shared.h"
#include "render/effects/primitive_list.hpp"
#include "render/shaders.hpp"

namespace cantrip {
namespace {

// The kernel reads these as rows of texels.
static_assert(sizeof(CoatVertex) == 4 * sizeof(vec4) && sizeof(CoatQuad) == sizeof(vec4) &&
              sizeof(CoatSprite) == 5 * sizeof(vec4));

template <typename Record>
uint count_of(const PassContext& context) {
  return static_cast<uint>(context.frame.list.all<Record>().size());
}

/// A slot must hold some buffer even where the kernel never reads it.
template <typename Record>
gpu::Binding rows_of(const PassContext& context, gpu::Format format) {
  const std::span<const Record> records = context.frame.list.all<Record>();
  return {records.empty() ? context.view_buffer : context.graph.upload(records), format};
}

class CoatFeature final : public RenderFeature {
 public:
  explicit CoatFeature(gpu::Device& device) : device_(device) {}

  void prepare(const PassContext& context) override {
    if (context.coats.are_expected && !kernel_) {
      kernel_ = device_.compute(shaders::coated_surfaces_comp);
    }
  }

  uint primitive_count(const PassContext& context) override {
    return count_of<CoatQuad>(context) * primitives_per_panel + count_of<CoatSprite>(context);
  }

  void emit_primitives(const PassContext& context, const PrimitiveList& list, uint first) override {
    const uint quads = count_of<CoatQuad>(context);
    const uint sprites = count_of<CoatSprite>(context);
    context.graph.dispatch(kernel_.value(), quads + sprites,
                           {context.view_buffer, list.header, list.keys, list.outlines,
                            list.surfaces, context.coats.rows_binding(), context.lights,
                            rows_of<CoatVertex>(context, gpu::Format::rgba32_float),
                            rows_of<CoatQuad>(context, gpu::Format::rgba32_uint),
                            rows_of<CoatSprite>(context, gpu::Format::rgba32_uint)},
                           uvec3(first, quads, sprites));
  }

 private:
  gpu::Device& device_;
  std::optional<gpu::Pipeline> kernel_;
};

}  // namespace

std::unique_ptr<RenderFeature> coat_feature(gpu::Device& device,
                                            const QualitySettings& /*quality*/) {
  return std::make_unique<CoatFeature>(device);
}

}  // namespace cantrip
