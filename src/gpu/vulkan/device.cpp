#include "gpu/device.hpp"

#include <chrono>
#include <cstdlib>
#include <map>
#include <utility>

#include "gpu/vulkan/flight.hpp"
#include "gpu/vulkan/guest_frames.hpp"
#include "gpu/vulkan/understudy.hpp"

namespace cantrip::gpu {
namespace {

/// With their kernels in the driver's cache, a small first frame and a first step aside take less.
constexpr std::chrono::milliseconds patience_for_a_frame{1200};
constexpr std::chrono::milliseconds patience_aside{400};

/// On a GPU, and for a host, no frame may wait for the compiler. A software driver generates its
/// code at a pipeline's first use in any case, and most runs use few of the pipelines.
bool should_compile_ahead(const Context& context) {
  const char* variable = std::getenv("CANTRIP_COMPILE_AHEAD");
  const std::string_view setting = variable != nullptr ? variable : "";
  if (setting == "0" || setting == "1") {
    return setting == "1";
  }
  return context.is_lent || !context.info.is_software();
}

}  // namespace

void FrameStats::add(const FrameStats& more) {
  for (const PassTime& pass : more.passes) {
    const auto same = std::ranges::find(passes, pass.name, &PassTime::name);
    if (same != passes.end()) {
      same->milliseconds += pass.milliseconds;
    } else {
      passes.push_back(pass);
    }
  }
  gpu_milliseconds += more.gpu_milliseconds;
  draws += more.draws;
  dispatches += more.dispatches;
  triangles += more.triangles;
}

void FrameStats::clear() {
  passes.clear();
  *this = {.passes = std::move(passes)};
}

struct Device::State {
  explicit State(const DeviceOptions& options) : context(std::make_shared<Context>(options)) {}
  explicit State(const LentDevice& lent)
      : context(std::make_shared<Context>(lent)),
        guests(std::in_place, context, lent.frames_in_flight) {}

  SharedContext context;
  bool compiles_ahead = should_compile_ahead(*context);
  std::optional<GuestFrames> guests;  ///< On a lent device.
  ResourcePool pool{context};
  Swapchain swapchain{context};
  std::array<Flight, 2> flights{Flight(context), Flight(context)};
  std::size_t newest = 0;
  Plan plan;
  FrameStats stats;

  /// Uploads have a flight of their own, so that one may come between a submit and its result.
  Flight loading{context};
  FrameGraph uploads;  ///< Those that have not been sent yet.

  /// So has work that is run aside. It has a pool too, or it would age the frames' images out.
  Flight aside{context};
  ResourcePool aside_pool{context};
  FrameStats last_aside;
  FrameStats asides;  ///< Since the last frame was submitted.

  Understudy understudy;
  std::map<std::type_index, std::shared_ptr<void>> kept;

  void call_understudy(const FrameGraph& graph, std::chrono::milliseconds patience) {
    if (context->info.is_software() && !context->is_lent) {
      understudy.prepare_for(graph, context->info, patience);
    }
  }

  Pipeline readied(Pipeline pipeline) const {
    if (compiles_ahead) {
      pipeline.object->compiled();
    }
    return pipeline;
  }

  void send_uploads() {
    if (uploads.resources().empty()) {
      return;
    }
    const FrameGraph graph = std::exchange(uploads, {});
    FrameStats ignored;
    plan.make(graph);
    loading.launch(graph, plan, pool, swapchain);
    loading.land(ignored);
  }

  void send_uploads_unless_lent() {
    if (!guests) {
      send_uploads();
    }
  }
};

Device::Device(const LentDevice& lent) : state_(std::make_unique<State>(lent)) {}

Device::Device(const DeviceOptions& options) : state_(std::make_unique<State>(options)) {}

Device::~Device() {
  // Waiting for a host's device would touch queues that it has not lent.
  if (!state_->context->is_lent) {
    vkDeviceWaitIdle(state_->context->device);
  }
}

const DeviceInfo& Device::info() const {
  return state_->context->info;
}

Pipeline Device::compute(const ShaderCode& code, std::span<const uint> constants) {
  return state_->readied(
      make_compute_pipeline(state_->context, {code, {constants.begin(), constants.end()}}));
}

Pipeline Device::raster(const RasterDesc& desc) {
  return state_->readied(make_raster_pipeline(state_->context, desc));
}

const Pipeline& Device::debug_variant(const Pipeline& pipeline) {
  PipelineObject& original = *pipeline.object;
  if (!original.debug_variant) {
    original.debug_variant = make_debug_variant(original);
  }
  return *original.debug_variant;
}

Texture Device::texture(const ImageDesc& desc, std::span<const std::byte> texels) {
  const Access copies = access::transfer_read | access::transfer_write;
  const Access drawing = access::storage_write | access::attachment;
  const Access usage = texels.empty() ? copies | drawing : copies;
  Texture texture{desc, std::make_shared<ImageObject>(state_->context, desc, usage)};
  if (!texels.empty()) {
    FrameGraph& graph = state_->uploads;
    const Image image = graph.import(texture);
    graph.write(image, texels);
    graph.make_mips(image);
    state_->send_uploads_unless_lent();
  }
  return texture;
}

Texture Device::texture_with_mips(const ImageDesc& desc, const MipSource& texels_of) {
  const Access usage = access::transfer_read | access::transfer_write;
  Texture texture{desc, std::make_shared<ImageObject>(state_->context, desc, usage)};
  for (uint layer = 0; layer < desc.layers; ++layer) {
    FrameGraph& graph = state_->uploads;
    for (uint mip = 0; mip < desc.mips; ++mip) {
      graph.write(graph.import(texture), {layer, mip}, texels_of(layer, mip));
    }
    state_->send_uploads_unless_lent();
  }
  return texture;
}

StaticBuffer Device::buffer(std::span<const std::byte> bytes) {
  const std::size_t capacity = std::max(bytes.size(), sizeof(vec4));
  StaticBuffer buffer{
      bytes.size(), std::make_shared<BufferObject>(state_->context, capacity, BufferHome::device)};
  state_->uploads.write(state_->uploads.import(buffer), bytes);
  state_->send_uploads_unless_lent();
  return buffer;
}

void Device::submit(const FrameGraph& graph) {
  state_->send_uploads();
  state_->newest = 1 - state_->newest;
  Flight& flight = state_->flights[state_->newest];
  flight.land(state_->stats);
  state_->call_understudy(graph, patience_for_a_frame);
  state_->plan.make(graph);
  flight.launch(graph, state_->plan, state_->pool, state_->swapchain);
  flight.count_in(state_->asides);
  state_->asides.clear();
}

void Device::run_aside(const FrameGraph& graph) {
  State& state = *state_;
  state.send_uploads();
  state.call_understudy(graph, patience_aside);
  state.plan.make(graph);
  state.aside.launch(graph, state.plan, state.aside_pool, state.swapchain);
  // A sleeping thread takes a fifth of a millisecond to wake, which is more than most such work
  // does.
  const auto patience = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
  while (!info().is_software() && state.aside.is_running() &&
         std::chrono::steady_clock::now() < patience) {
  }
  state.aside.land(state.last_aside);
  state.understudy.stop();
  state.asides.add(state.last_aside);
}

std::span<const std::byte> Device::aside_bytes(Readback readback) const {
  return state_->aside.result(readback);
}

std::shared_ptr<void>& Device::kept_slot(std::type_index type) {
  return state_->kept[type];
}

void Device::record(const FrameGraph& graph, const LentCommands& commands) {
  state_->guests.value().record(state_->uploads, graph, state_->pool, commands.buffer,
                                state_->stats);
  state_->uploads = {};
}

void Device::finish() {
  state_->send_uploads();
  state_->flights[1 - state_->newest].land(state_->stats);
  state_->flights[state_->newest].land(state_->stats);
  state_->understudy.stop();
}

bool Device::is_busy() const {
  return state_->flights[state_->newest].is_running();
}

std::span<const std::byte> Device::result(Readback readback) {
  finish();
  return state_->flights[state_->newest].result(readback);
}

const FrameStats& Device::stats() const {
  return state_->stats;
}

}  // namespace cantrip::gpu
