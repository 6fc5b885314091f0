#include "editor/viewport.hpp"

#include <utility>

#include <glm/gtc/packing.hpp>

#include "editor/shaders.hpp"

namespace cantrip {
namespace {

constexpr double hardware_budget_seconds = 1.0 / 50.0;

// A software device would reach a higher rate only with a picture too coarse to judge.
constexpr double software_budget_seconds = 1.0 / 8.0;

constexpr double still_seconds_to_sharpen = 0.3;

/// A software device starts at half size, so that its first frames do not take seconds.
ResolutionController controller_for(const gpu::DeviceInfo& device) {
  constexpr std::size_t half_size = 2;
  return device.is_software() ? ResolutionController(software_budget_seconds, half_size)
                              : ResolutionController(hardware_budget_seconds);
}

}  // namespace

void widen_lens(Camera& camera, vec2 viewport_size, vec2 window_size) {
  constexpr float kept_width = 0.88F;
  const vec2 shrinking = window_size / glm::max(viewport_size, 1.0F);
  const float widening = kept_width * shrinking.x / shrinking.y;
  if (widening > 1.0F) {
    camera.vertical_fov = 2.0F * std::atan(std::tan(0.5F * camera.vertical_fov) * widening);
  }
}

Viewport::Viewport(gpu::Device& device, const RendererOptions& options)
    : device_(&device), options_(options), resolution_(controller_for(device.info())) {
  use_device(device);
}

void Viewport::leave_device() {
  device_->finish();
  renderer_.reset();
  wipe_ = {};
  kept_ = {};
  device_ = nullptr;
}

void Viewport::use_device(gpu::Device& device) {
  device_ = &device;
  wipe_ = device.compute(shaders::wipe_comp);
  resolution_ = controller_for(device.info());
  make_renderer();
}

void Viewport::make_renderer() {
  RendererOptions options = options_;
  options.sky = sky_ != nullptr ? sky_ : options.sky;
  device_->finish();
  renderer_ = std::make_unique<Renderer>(*device_, options);
  kept_moment_.reset();
}

void Viewport::rehearse(const Frame& frame) {
  constexpr uvec2 size{128, 72};
  photograph(frame, size);
}

void Viewport::set_sky(const HdrImage* sky) {
  sky_ = sky;
  make_renderer();
}

void Viewport::set_quality(Quality quality) {
  if (std::exchange(options_.quality, quality) != quality) {
    make_renderer();
  }
}

Bitmap Viewport::photograph(const Frame& frame, uvec2 size) {
  gpu::FrameGraph graph;
  const gpu::Readback readback = graph.read_back(renderer_->draw(graph, frame, size).display);
  device_->submit(graph);
  const std::span<const Rgba8> texels = device_->result_as<Rgba8>(readback);
  return {.size = size, .pixels = {texels.begin(), texels.end()}};
}

Viewport::Sample Viewport::sample(const Frame& frame, uvec2 size) {
  gpu::FrameGraph graph;
  const Picture picture = renderer_->draw(graph, frame, size);
  const gpu::Readback light = graph.read_back(picture.linear);
  const gpu::Readback depth = graph.read_back(picture.depth);
  device_->submit(graph);

  Sample sample;
  for (const std::uint64_t halves : device_->result_as<std::uint64_t>(light)) {
    sample.light.emplace_back(glm::unpackHalf4x16(halves));
  }
  std::ranges::copy(device_->result_as<float>(depth), std::back_inserter(sample.depth));
  return sample;
}

gpu::Image Viewport::render(gpu::FrameGraph& graph, const Frame& frame, const Request& request) {
  const uvec2 size = scaled_size(request.moment.size, scale_);
  const gpu::Image right = renderer_->draw(graph, frame, size).display;
  if (request.left_frame == nullptr) {
    return right;
  }
  const gpu::Image left = renderer_->draw(graph, *request.left_frame, size).display;
  graph.pass("compare");
  const gpu::Image both = graph.image(size, gpu::Format::rgba8_unorm);
  graph.dispatch(wipe_, size, {gpu::nearest(left), gpu::nearest(right), both},
                 request.moment.split);
  return both;
}

gpu::Image Viewport::draw(gpu::FrameGraph& graph, const Frame& frame, const Request& request) {
  if (request.is_moving || kept_moment_ != request.moment) {
    work_ = request.is_sharp ? Work::sharpened : Work::scaled;
    scale_ = request.is_sharp ? 1.0F : resolution_.scale();
  } else if (scale_ < 1.0F && !request.is_held && still_seconds_ >= still_seconds_to_sharpen) {
    work_ = Work::sharpened;
    scale_ = 1.0F;
  } else {
    work_ = Work::reused;
    return graph.import(kept_);
  }

  const gpu::Image picture = render(graph, frame, request);
  kept_moment_.reset();
  if (!request.is_moving) {
    keep(graph, picture, request.moment);
  }
  return picture;
}

void Viewport::keep(gpu::FrameGraph& graph, gpu::Image picture, const Moment& moment) {
  if (!kept_.object || kept_.desc.size != moment.size) {
    kept_ = device_->texture({.size = moment.size, .format = gpu::Format::rgba8_unorm});
  }
  graph.pass("keep");
  graph.blit(picture, graph.import(kept_), {.size = moment.size});
  kept_moment_ = moment;
}

void Viewport::finish_frame(double frame_seconds, double elapsed_seconds) {
  still_seconds_ = work_ == Work::reused ? still_seconds_ + elapsed_seconds : 0.0;
  if (work_ == Work::scaled) {
    // On hardware the frame also waits for the display, which a smaller picture would not cure.
    const double cost =
        device_->info().is_software() ? frame_seconds : device_->stats().gpu_milliseconds / 1000.0;
    resolution_.add_frame(cost, frame_seconds);
  }
}

}  // namespace cantrip
