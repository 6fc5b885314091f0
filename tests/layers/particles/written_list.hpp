#pragma once

#include "render/effects/primitive_list.hpp"
#include "render/feature.hpp"

namespace cantrip::test {

/// What a feature wrote into a list of primitives. It lasts until the device's next frame.
struct WrittenList {
  std::span<const uint> keys;
  std::span<const PrimitiveOutline> outlines;
  std::span<const PrimitiveSurface> surfaces;
};

inline WrittenList written_by(RenderFeature& feature, const PassContext& context,
                              gpu::Device& device) {
  gpu::FrameGraph& graph = context.graph;
  const uint count = feature.primitive_count(context);
  const PrimitiveList list{graph.upload_value(PrimitiveHeader{context.size, count}),
                           graph.buffer(count * sizeof(uint)),
                           graph.buffer(count * sizeof(PrimitiveOutline)),
                           graph.buffer(count * sizeof(PrimitiveSurface)), count};
  feature.emit_primitives(context, list, 0);
  const gpu::Readback keys = graph.read_back(list.keys);
  const gpu::Readback outlines = graph.read_back(list.outlines);
  const gpu::Readback surfaces = graph.read_back(list.surfaces);
  device.submit(graph);
  return {device.result_as<uint>(keys).first(count), device.result_as<PrimitiveOutline>(outlines),
          device.result_as<PrimitiveSurface>(surfaces)};
}

}  // namespace cantrip::test
