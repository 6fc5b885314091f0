#include <cantrip/render.hpp>

#include "gpu/vulkan/lent.hpp"
#include "host_render/checks.hpp"
#include "host_render/host_frame.hpp"
#include "layers/features.hpp"
#include "render/renderer.hpp"

namespace cantrip {

std::string why_unusable(VkPhysicalDevice physical_device) {
  return gpu::lack_of(physical_device);
}

std::span<const char* const> required_device_extensions() {
  return gpu::needed_extensions();
}

void enable_required_features(VkPhysicalDeviceFeatures& core,
                              VkPhysicalDeviceVulkan13Features& vulkan13) {
  gpu::add_needed_features(core, vulkan13);
}

struct HostRenderer::State {
  State(const HostDevice& host, const HostOptions& options)
      : device(gpu::LentDevice{host.instance, host.physical_device, host.device, host.queue,
                               host.queue_family, host.created_with, options.frames_in_flight}),
        formats(checked_host_formats(host.physical_device, options)),
        renderer(device, {.quality = options.quality,
                          .features = layer_features(),
                          .sky = options.sky,
                          .host = formats}) {
    device.finish();
  }

  gpu::Image import(gpu::LentTexture& texture, const HostImage& image, uvec2 size) {
    return graph.import(texture.lend({image.image, image.view, image.layout}, size));
  }

  gpu::Device device;
  HostFormats formats;
  Renderer renderer;
  gpu::LentTexture color{formats.color};
  gpu::LentTexture depth{formats.depth};
  gpu::FrameGraph graph;
  Frame frame;
  DrawExtent extent;
  uvec2 last_size{0};
};

HostRenderer::HostRenderer(const HostDevice& device, const HostOptions& options) {
  check_frames_in_flight(options.frames_in_flight);
  check_host_sky(options.sky);
  state_ = std::make_unique<State>(device, options);
}

HostRenderer::~HostRenderer() = default;
HostRenderer::HostRenderer(HostRenderer&& other) noexcept = default;
HostRenderer& HostRenderer::operator=(HostRenderer&& other) noexcept = default;

HostDrawStats HostRenderer::draw(VkCommandBuffer commands, const HostTarget& target,
                                 const HostView& view, const DrawList& list) {
  State& state = *state_;
  check_host_frame(commands, target, view, state.formats, state.device.info());
  fill_host_frame(view, list, state.frame);

  const uvec2 size(target.size.width, target.size.height);
  const HostLighting& light = view.lighting;
  state.graph.clear();
  state.renderer.draw_into(
      state.graph, state.frame,
      {.color = state.import(state.color, target.color, size),
       .depth = state.import(state.depth, target.depth, size),
       .coding = host_coding(view, state.formats.depth),
       .sky = {.zenith = light.sky, .horizon = light.sky, .ground = light.ground},
       .first_own_light = static_cast<uint>(list.all<PointLight>().size()),
       .takes_light = view.takes_light,
       .takes_shadows = view.takes_shadows,
       // The first frame of a size is always drawn, so that no cast waits for its images.
       .is_drawn_into = size != state.last_size || has_anything_to_show(list, state.extent)});
  state.device.record(state.graph, {commands});
  state.last_size = size;

  const gpu::FrameStats& stats = state.device.stats();
  return {.draws = stats.draws,
          .dispatches = stats.dispatches,
          .lights = state.renderer.light_count(),
          .dropped_primitives = state.renderer.dropped_primitives()};
}

}  // namespace cantrip
