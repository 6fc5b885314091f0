#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <typeindex>
#include <vector>

#include "gpu/frame_graph.hpp"

namespace cantrip::gpu {

enum class DeviceKind { discrete, integrated, virtual_machine, other, software };

struct DeviceInfo {
  uint index = 0;  ///< As the driver lists it.
  std::string name;
  std::string driver;
  std::string api_version;
  DeviceKind kind = DeviceKind::other;
  uint subgroup_size = 0;
  std::size_t max_buffer_binding = 0;  ///< The most bytes that a storage buffer may hold.
  uint max_image_side = 0;
  bool draws_edges = false;       ///< Whether it can draw triangles as lines: fillModeNonSolid.
  bool has_wide_atomics = false;  ///< Of 64 bits, in buffers: shaderBufferInt64Atomics.
  std::string unusable_because;   ///< Empty if Cantrip can run on it.

  bool is_software() const { return kind == DeviceKind::software; }
};

/// Every Vulkan device of the machine. Throws missing_prerequisite if there is no driver.
std::vector<DeviceInfo> list_devices();

/// The device that `index` names, or else the usable one of the most capable kind.
const DeviceInfo& choose_device(std::span<const DeviceInfo> devices, std::optional<uint> index);

/// How a window lends itself, without either side knowing the other's types.
struct WindowHooks {
  std::vector<const char*> instance_extensions;
  std::function<std::uint64_t(void* instance)> create_surface;
};

struct DeviceOptions {
  std::optional<uint> index;
  std::optional<WindowHooks> window;

  /// If set, the validation layers are on and each of their warnings and errors comes here.
  /// CANTRIP_VALIDATE=1 in the environment turns them on too, and makes any message fatal.
  std::function<void(std::string_view)> on_validation_message;
};

struct PassTime {
  std::string_view name;
  double milliseconds = 0.0;
};

/// What the GPU did for one frame.
struct FrameStats {
  std::vector<PassTime> passes;  ///< In order of first use. Runs of one name are summed.
  double gpu_milliseconds = 0.0;
  uint draws = 0;
  uint dispatches = 0;
  std::uint64_t triangles = 0;

  void add(const FrameStats& more);
  void clear();
};

// What a host lends, in Vulkan's own types (gpu/vulkan/lent.hpp).
struct LentDevice;
struct LentCommands;

class Device {
 public:
  /// Throws missing_prerequisite if no device will do, and bad_input for an index that is not one.
  explicit Device(const DeviceOptions& options = {});

  /// Works on a host's device. Only `submit` and `finish` use its queue. The commands from `record`
  /// must have finished before this is destroyed.
  explicit Device(const LentDevice& lent);
  ~Device();
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  const DeviceInfo& info() const;

  /// `constants` are specialisation constants, by constant_id.
  Pipeline compute(const ShaderCode& code, std::span<const uint> constants);
  Pipeline compute(const ShaderCode& code, std::initializer_list<uint> constants = {}) {
    return compute(code, std::span(constants));
  }
  Pipeline raster(const RasterDesc& desc);

  /// A kernel with its probe on, or a raster pipeline that writes only the depth of its triangles'
  /// edges, which needs DeviceInfo::draws_edges. It is compiled when it is first asked for, and
  /// lives as long as `pipeline`.
  const Pipeline& debug_variant(const Pipeline& pipeline);

  /// With `texels`, fills the first mip, derives the rest, and waits until that is done. On a lent
  /// device nothing waits, and the upload goes ahead of the next frame.
  Texture texture(const ImageDesc& desc, std::span<const std::byte> texels = {});

  /// The same with mips that are not derived. `texels_of` is asked for each, a layer at a time, and
  /// what it gives must last until it is next called.
  using MipSource = std::function<std::span<const std::byte>(uint layer, uint mip)>;
  Texture texture_with_mips(const ImageDesc& desc, const MipSource& texels_of);

  StaticBuffer buffer(std::span<const std::byte> bytes);

  /// Starts a frame and returns, unless two earlier ones are still running.
  void submit(const FrameGraph& graph);

  /// On a lent device, puts a frame in the host's command buffer, between two full barriers. The
  /// host submits each such buffer once, in order. The frame is counted in `stats`, but not timed.
  void record(const FrameGraph& graph, const LentCommands& commands);

  /// Waits for everything that was submitted.
  void finish();

  /// Whether anything that was submitted is still running. It does not wait.
  bool is_busy() const;

  /// A readback of the last graph submitted, which is waited for. Valid until the next submit.
  std::span<const std::byte> result(Readback readback);

  template <typename Value>
  std::span<const Value> result_as(Readback readback) {
    const std::span<const std::byte> bytes = result(readback);
    return {reinterpret_cast<const Value*>(bytes.data()), bytes.size() / sizeof(Value)};
  }

  /// Runs work that is no frame, such as a step of a solver, and waits for it. It goes ahead of any
  /// frame that has not been submitted yet, and is counted in that frame's `stats`.
  void run_aside(const FrameGraph& graph);

  /// A readback of the last graph that was run aside. Valid until the next.
  template <typename Value>
  std::span<const Value> aside_result(Readback readback) const {
    const std::span<const std::byte> bytes = aside_bytes(readback);
    return {reinterpret_cast<const Value*>(bytes.data()), bytes.size() / sizeof(Value)};
  }

  /// The one `Kept(device)` that all who use this device share. It is made when first asked for.
  template <typename Kept>
  Kept& kept() {
    std::shared_ptr<void>& slot = kept_slot(typeid(Kept));
    if (!slot) {
      slot = std::make_shared<Kept>(*this);
    }
    return *static_cast<Kept*>(slot.get());
  }

  /// Of the latest frame that is known to have finished.
  const FrameStats& stats() const;

 private:
  std::span<const std::byte> aside_bytes(Readback readback) const;
  std::shared_ptr<void>& kept_slot(std::type_index type);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cantrip::gpu
