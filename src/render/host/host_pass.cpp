#include "render/host/host_pass.hpp"

#include "render/shaders.hpp"

namespace cantrip {
namespace {

std::optional<uint> held_in(gpu::Format format) {
  switch (format) {
    case gpu::Format::rgba32_float:
      return host_holds_light;
    case gpu::Format::rgba16_float:
      return host_holds_half_light;
    case gpu::Format::rg11b10_float:
      return host_holds_packed_light;
    case gpu::Format::rgba8_unorm:
    case gpu::Format::bgra8_unorm:
      return host_holds_display;
    case gpu::Format::rgba8_srgb:
    case gpu::Format::bgra8_srgb:
      return host_holds_srgb;
    default:
      return std::nullopt;
  }
}

}  // namespace

bool can_hold_picture(gpu::Format format) {
  return held_in(format).has_value();
}

HostPass::HostPass(gpu::Device& device, HostFormats formats)
    : read_(device.compute(shaders::host_read_comp, {held_in(formats.color).value()})),
      surfaces_(device.compute(shaders::host_surfaces_comp)),
      relight_(device.compute(shaders::host_relight_comp)),
      write_color_(device.raster({.vertex = shaders::host_cover_vert,
                                  .fragment = shaders::host_color_frag,
                                  .color_formats = {formats.color},
                                  .writes_alpha = false,
                                  .constants = {held_in(formats.color).value()}})),
      write_depth_(device.raster({.vertex = shaders::host_cover_vert,
                                  .fragment = shaders::host_depth_frag,
                                  .depth = gpu::DepthMode::write,
                                  .depth_format = formats.depth})) {}

LitScene HostPass::read(const PassContext& context, const HostScene& host) const {
  gpu::FrameGraph& graph = context.graph;
  const LitScene shown{graph.image(context.size, gpu::Format::rgba16_float),
                       graph.image(context.size, gpu::Format::r32_float)};
  graph.pass("host.read");
  graph.dispatch(read_, context.size,
                 {context.view_buffer, gpu::nearest(host.color), gpu::nearest(host.depth),
                  shown.color, shown.depth},
                 host.coding);
  return shown;
}

void HostPass::add_surfaces(const PassContext& context, const HostScene& host, LitScene shown,
                            const GBuffer& gbuffer, gpu::Buffer light_masks) const {
  context.graph.pass("host.surfaces");
  context.graph.dispatch(surfaces_, context.size,
                         {context.view_buffer,
                          gbuffer.color,
                          gbuffer.shape,
                          gbuffer.emission,
                          gbuffer.depth,
                          gpu::nearest(shown.color),
                          gpu::nearest(shown.depth),
                          {},
                          {},
                          {light_masks, gpu::Format::r32_uint},
                          context.lights},
                         host.coding);
}

void HostPass::relight(const PassContext& context, LitScene shown, gpu::Image unchanged,
                       LitScene lit) const {
  context.graph.pass("host.relight");
  context.graph.dispatch(relight_, context.size,
                         {gpu::nearest(shown.color), gpu::nearest(shown.depth),
                          gpu::nearest(unchanged), gpu::nearest(lit.depth), lit.color});
}

// Rasterised, because few of the formats that hosts use can be stored to from compute.
void HostPass::write(const PassContext& context, const HostScene& host, LitScene shown,
                     LitScene finished, gpu::Image haze_offsets) const {
  gpu::FrameGraph& graph = context.graph;
  const gpu::DrawCall cover{.count = 3};
  graph.pass("host.write");
  graph.begin_raster({.colors = {host.color}, .clear = false});
  graph.draw(write_color_, cover,
             {context.view_buffer, gpu::nearest(shown.color), finished.color, haze_offsets},
             host.coding);
  graph.end_raster();

  graph.begin_raster({.depth = host.depth, .clear = false});
  graph.draw(write_depth_, cover,
             {context.view_buffer, gpu::nearest(shown.depth), gpu::nearest(finished.depth)},
             host.coding);
  graph.end_raster();
}

}  // namespace cantrip
