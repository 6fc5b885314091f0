#include "gpu/vulkan/flight.hpp"

namespace cantrip::gpu {
namespace {

constexpr uint max_timestamps = 1024;

std::optional<uvec2> presented_size(const FrameGraph& graph) {
  for (const FrameGraph::Node& node : graph.nodes()) {
    if (const auto* present = std::get_if<command::Present>(&node.command)) {
      return present->image.size;
    }
  }
  return std::nullopt;
}

}  // namespace

Flight::Flight(SharedContext context)
    : context_(std::move(context)), window_ready_(make_semaphore(context_)), cargo_(context_) {
  const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                     .queueFamilyIndex = context_->queue_family};
  command_pool_ =
      decltype(command_pool_)::make(context_, vkCreateCommandPool, pool, "make a command pool");
  const VkCommandBufferAllocateInfo buffer{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                           .commandPool = command_pool_.get(),
                                           .commandBufferCount = 1};
  check(vkAllocateCommandBuffers(context_->device, &buffer, &commands_), "make a command buffer");

  const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
  done_ = decltype(done_)::make(context_, vkCreateFence, fence, "make a fence");
  const VkQueryPoolCreateInfo queries{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                      .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                      .queryCount = max_timestamps};
  timestamps_ = decltype(timestamps_)::make(context_, vkCreateQueryPool, queries, "make timers");
}

Flight::~Flight() {
  if (flying_) {
    vkWaitForFences(context_->device, 1, done_.address(), VK_TRUE, UINT64_MAX);
  }
}

void Flight::launch(const FrameGraph& graph, const Plan& plan, ResourcePool& pool,
                    Swapchain& swapchain) {
  cargo_.load(graph, plan, pool);
  std::optional<Swapchain::Target> window;
  if (const std::optional<uvec2> size = presented_size(graph)) {
    window = swapchain.acquire(*size, window_ready_.get());
  }
  record(graph, plan, window);
  submit(window);
  if (window) {
    swapchain.present(*window);
  }
}

void Flight::land(FrameStats& stats) {
  if (!flying_) {
    return;
  }
  flying_ = false;
  check(vkWaitForFences(context_->device, 1, done_.address(), VK_TRUE, UINT64_MAX), "draw a frame");
  check(vkResetFences(context_->device, 1, done_.address()), "reset a fence");
  read_times();
  stats_.add(earlier_);
  earlier_.clear();
  stats = stats_;
  cargo_.unload();
}

bool Flight::is_running() const {
  return flying_ && vkGetFenceStatus(context_->device, done_.get()) == VK_NOT_READY;
}

void Flight::record(const FrameGraph& graph, const Plan& plan,
                    const std::optional<Swapchain::Target>& window) {
  check(vkResetCommandPool(context_->device, command_pool_.get(), 0), "reset a command pool");
  timed_passes_.clear();

  Recorder recorder = cargo_.recorder(graph, plan, commands_, window, stats_);
  const VkCommandBufferBeginInfo once{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                      .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
  check(vkBeginCommandBuffer(commands_, &once), "start a frame");
  const auto most_stamps = static_cast<uint>(plan.steps().size() + 1);
  vkCmdResetQueryPool(commands_, timestamps_.get(), 0, std::min(most_stamps, max_timestamps));
  stamp_time();
  recorder.begin();
  for (const Plan::Step& step : plan.steps()) {
    const std::string_view pass = graph.nodes()[step.node].pass;
    if (timed_passes_.empty()) {
      timed_passes_.push_back(pass);
    } else if (timed_passes_.back() != pass && timed_passes_.size() + 1 < max_timestamps) {
      stamp_time();
      timed_passes_.push_back(pass);
    }
    recorder.record(step);
  }
  if (!timed_passes_.empty()) {
    stamp_time();
  }
  recorder.end();
  check(vkEndCommandBuffer(commands_), "record a frame");
}

void Flight::submit(const std::optional<Swapchain::Target>& window) {
  const VkPipelineStageFlags waiting_stage = VK_PIPELINE_STAGE_TRANSFER_BIT;
  VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                    .commandBufferCount = 1,
                    .pCommandBuffers = &commands_};
  if (window) {
    info.waitSemaphoreCount = 1;
    info.pWaitSemaphores = window_ready_.address();
    info.pWaitDstStageMask = &waiting_stage;
    info.signalSemaphoreCount = 1;
    info.pSignalSemaphores = &window->drawn;
  }
  check(vkQueueSubmit(context_->queue, 1, &info, done_.get()), "submit a frame");
  flying_ = true;
}

void Flight::stamp_time() {
  vkCmdWriteTimestamp2(commands_, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, timestamps_.get(),
                       static_cast<uint>(timed_passes_.size()));
  // lavapipe reads its clock at the next barrier, which could be after the work to be timed.
  if (context_->info.is_software()) {
    const VkDependencyInfo nothing{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO};
    vkCmdPipelineBarrier2(commands_, &nothing);
  }
}

void Flight::read_times() {
  std::array<std::uint64_t, max_timestamps> stamps;
  const auto count = static_cast<uint>(timed_passes_.size() + 1);
  check(vkGetQueryPoolResults(context_->device, timestamps_.get(), 0, count, sizeof(stamps),
                              stamps.data(), sizeof(stamps[0]),
                              VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
        "read the timers");
  const double milliseconds_per_tick = context_->limits.timestampPeriod * 1e-6;

  stats_.passes.clear();
  stats_.gpu_milliseconds = 0.0;
  for (std::size_t index = 0; index < timed_passes_.size(); ++index) {
    auto pass = std::ranges::find(stats_.passes, timed_passes_[index], &PassTime::name);
    if (pass == stats_.passes.end()) {
      pass = stats_.passes.insert(pass, {timed_passes_[index]});
    }
    const double spent =
        static_cast<double>(stamps[index + 1] - stamps[index]) * milliseconds_per_tick;
    pass->milliseconds += spent;
    stats_.gpu_milliseconds += spent;
  }
}

}  // namespace cantrip::gpu
