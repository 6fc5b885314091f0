#include "gpu/vulkan/understudy.hpp"

#include <condition_variable>
#include <mutex>
#include <ranges>
#include <utility>

#include "core/error.hpp"
#include "gpu/vulkan/objects.hpp"

namespace cantrip::gpu {
namespace {

constexpr std::size_t most_slots = 32;

/// The driver's code for a kernel depends on the formats, the sizes and the samplers that are
/// bound.
struct UnderstudiedSlot {
  Binding binding;
  std::optional<ImageDesc> image;
};

struct UnderstudiedCall {
  ComputeDesc kernel;
  std::vector<UnderstudiedSlot> slots;
};

/// Those whose kernels no earlier frame has had.
std::vector<UnderstudiedCall> new_calls_in(const FrameGraph& graph) {
  std::vector<UnderstudiedCall> calls;
  for (const FrameGraph::Node& node : graph.nodes()) {
    const auto* dispatch = std::get_if<command::Dispatch>(&node.command);
    PipelineObject* pipeline =
        dispatch != nullptr ? dispatch->call.pipeline->object.get() : nullptr;
    if (pipeline == nullptr || std::exchange(pipeline->has_been_met, true)) {
      continue;
    }
    UnderstudiedCall& call =
        calls.emplace_back(UnderstudiedCall{std::get<ComputeDesc>(pipeline->desc)});
    for (const Binding& binding : graph.bindings(dispatch->call)) {
      UnderstudiedSlot& slot = call.slots.emplace_back(UnderstudiedSlot{binding});
      if (binding.resource != no_resource && graph.resources()[binding.resource].is_image) {
        slot.image = graph.resources()[binding.resource].image;
      }
    }
  }
  return calls;
}

/// What is written is imported, or else the dispatch would be dropped.
uint stand_in_for(const UnderstudiedSlot& slot, bool is_written, Device& device,
                  FrameGraph& graph) {
  constexpr std::array<std::byte, sizeof(vec4)> bytes{};
  if (slot.image) {
    return (is_written ? graph.import(device.texture(*slot.image)) : graph.image(*slot.image)).id;
  }
  return (is_written ? graph.import(device.buffer(bytes)) : graph.buffer(bytes.size())).id;
}

void rehearse_call(const UnderstudiedCall& call, Device& device) {
  const Pipeline kernel = device.compute(call.kernel.code, call.kernel.constants);
  FrameGraph graph;
  std::array<Binding, most_slots> bindings;
  for (std::size_t index = 0; index < call.slots.size(); ++index) {
    bindings.at(index) = call.slots[index].binding;
    bindings.at(index).resource =
        stand_in_for(call.slots[index], kernel.layout.slots[index].writes, device, graph);
  }
  const auto dispatch = [&](const auto&... each) {
    graph.dispatch(kernel, 0U, {each...}, std::array<std::byte, max_push_bytes>{});
  };
  std::apply(dispatch, bindings);
  device.run_aside(graph);
}

void rehearse_calls(std::span<const UnderstudiedCall> calls, uint device,
                    const std::stop_token& token) {
  try {
    Device second(DeviceOptions{.index = device});
    for (const UnderstudiedCall& call : std::views::reverse(calls)) {
      if (token.stop_requested()) {
        return;
      }
      rehearse_call(call, second);
    }
  } catch (const Error&) {
    // The frame compiles what is left, and meets any fault that matters for itself.
    return;
  }
}

bool is_stopped_within(std::chrono::milliseconds time, const std::stop_token& token) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  return std::condition_variable_any().wait_for(lock, token, time,
                                                [&] { return token.stop_requested(); });
}

}  // namespace

void Understudy::prepare_for(const FrameGraph& graph, const DeviceInfo& device,
                             std::chrono::milliseconds patience) {
  std::vector<UnderstudiedCall> calls = new_calls_in(graph);
  if (calls.size() < 2 || std::thread::hardware_concurrency() < 2) {
    return;
  }
  thread_ = std::jthread(
      [calls = std::move(calls), index = device.index, patience](const std::stop_token& token) {
        if (!is_stopped_within(patience, token)) {
          rehearse_calls(calls, index, token);
        }
      });
}

}  // namespace cantrip::gpu
