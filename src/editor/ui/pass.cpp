#include "editor/ui/pass.hpp"

#include <imgui.h>

#include "editor/shaders.hpp"

namespace cantrip::ui {
namespace {

constexpr uvec2 frost_size{48, 27};

gpu::Pipeline make_ui_pipeline(gpu::Device& device, bool texture_is_coverage) {
  return device.raster({.vertex = shaders::ui_vert,
                        .fragment = shaders::ui_frag,
                        .color_formats = {gpu::Format::rgba8_unorm},
                        .blend = gpu::Blend::premultiplied,
                        .attributes = {{gpu::Format::rg32_float, offsetof(ImDrawVert, pos)},
                                       {gpu::Format::rg32_float, offsetof(ImDrawVert, uv)},
                                       {gpu::Format::rgba8_unorm, offsetof(ImDrawVert, col)}},
                        .vertex_stride = sizeof(ImDrawVert),
                        .constants = {texture_is_coverage ? 1U : 0U}});
}

gpu::Rect scissor_of(const ImVec4& clip, uvec2 canvas_size) {
  const vec2 min = glm::clamp(vec2(clip.x, clip.y), vec2(0.0F), vec2(canvas_size));
  const vec2 max = glm::clamp(vec2(clip.z, clip.w), min, vec2(canvas_size));
  return {ivec2(min), uvec2(max) - uvec2(min)};
}

template <typename Value>
gpu::Buffer upload_all(gpu::FrameGraph& graph, const ImVector<Value>& values) {
  return graph.upload<Value>({values.begin(), values.end()});
}

}  // namespace

Pass::Pass(gpu::Device& device)
    : blur_(device.compute(shaders::frost_comp)),
      shapes_(make_ui_pipeline(device, true)),
      glass_(make_ui_pipeline(device, false)) {}

gpu::Image Pass::frost(gpu::FrameGraph& graph, gpu::Image scene) const {
  // The first round stays within a texel, so that no spark is missed and made to flicker.
  gpu::Image source = scene;
  for (const float reach_in_texels : {0.6F, 2.5F}) {
    const gpu::Image target = graph.image(frost_size, gpu::Format::rgba16_float);
    graph.dispatch(blur_, frost_size, {source, target}, reach_in_texels);
    source = target;
  }
  return source;
}

void Pass::draw(gpu::FrameGraph& graph, const ImDrawData& lists, const Images& images) const {
  graph.pass("interface");
  const gpu::Image blurred = frost(graph, images.scene);
  const vec2 clip_from_pixels = 2.0F / vec2(images.canvas.size);

  graph.begin_raster({.colors = {images.canvas}, .clear = false});
  for (const ImDrawList* list : std::span(lists.CmdLists, lists.CmdListsCount)) {
    if (list->IdxBuffer.empty()) {
      continue;
    }
    gpu::DrawCall call{.vertices = upload_all(graph, list->VtxBuffer),
                       .indices = upload_all(graph, list->IdxBuffer),
                       .short_indices = sizeof(ImDrawIdx) == sizeof(std::uint16_t)};
    for (const ImDrawCmd& command : list->CmdBuffer) {
      call.scissor = scissor_of(command.ClipRect, images.canvas.size);
      call.count = command.ElemCount;
      call.first = command.IdxOffset;
      // Sixteen-bit indices start again from here in a list of more than 65,536 vertices.
      call.vertex_offset = static_cast<int>(command.VtxOffset);
      if (call.count == 0 || call.scissor->size.x == 0 || call.scissor->size.y == 0) {
        continue;
      }
      if (command.GetTexID() == nullptr) {
        graph.draw(shapes_, call, {images.atlas}, clip_from_pixels);
      } else {
        const gpu::Image* picture = images.pictures->find(command.GetTexID());
        graph.draw(glass_, call, {picture != nullptr ? *picture : blurred}, clip_from_pixels);
      }
    }
  }
  graph.end_raster();
}

}  // namespace cantrip::ui
