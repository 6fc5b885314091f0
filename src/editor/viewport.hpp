#pragma once

#include <optional>

#include "assets/image.hpp"
#include "core/time.hpp"
#include "editor/resolution.hpp"
#include "render/renderer.hpp"

namespace cantrip {

/// Keeps nearly all the width that the whole window would show, in a viewport of another shape.
void widen_lens(Camera& camera, vec2 viewport_size, vec2 window_size);

/// The scene's picture in the window. While it moves, it is rendered as large as time allows. Once
/// it is still, it is rendered in full, and then kept.
class Viewport {
 public:
  /// All that a still picture depends on.
  struct Moment {
    Ticks time = 0;
    std::uint64_t revision = 0;
    uvec2 size{0};
    DebugView debug_view = DebugView::none;
    std::uint64_t earlier_revision = 0;  ///< Of the comparison, if one shows.
    float split = 0.0F;                  ///< The share of the width that it has.
    std::uint64_t handheld_revision = 0;
    std::uint64_t tool_revision = 0;

    bool operator==(const Moment&) const = default;
  };

  struct Request {
    Moment moment;
    bool is_moving = false;             ///< Whether the next frame is sure to differ.
    bool is_held = false;               ///< A button is down, so a slow full render would be felt.
    bool is_sharp = false;              ///< It has text to read, so it is never rendered smaller.
    const Frame* left_frame = nullptr;  ///< Shown in place of the frame, up to the split.
  };

  Viewport(gpu::Device& device, const RendererOptions& options);

  /// Renders a frame small, waits for it, and throws the picture away.
  void rehearse(const Frame& frame);

  const gpu::DeviceInfo& device_info() const { return device_->info(); }

  /// Lets go of all that it has on its device. It must be given another before it is used.
  void leave_device();
  void use_device(gpu::Device& device);

  Quality quality() const { return options_.quality; }
  void set_quality(Quality quality);

  /// Lights the scene with another sky, or with null the one that it was made with.
  void set_sky(const HdrImage* sky);

  /// Renders a frame in full, and waits for it.
  Bitmap photograph(const Frame& frame, uvec2 size);

  /// The light and the depth of a few pixels, which it waits for.
  struct Sample {
    std::vector<vec3> light;
    std::vector<float> depth;
  };

  Sample sample(const Frame& frame, uvec2 size);

  /// The picture may be smaller than was asked for.
  gpu::Image draw(gpu::FrameGraph& graph, const Frame& frame, const Request& request);

  /// Call it after each draw with how long the whole frame took, and how much real time passed.
  void finish_frame(double frame_seconds, double elapsed_seconds);

  /// Whether the last draw rendered the scene, and at what scale the picture was.
  bool has_rendered() const { return work_ != Work::reused; }
  float scale() const { return scale_; }

  /// Whether drawing the same moment again would give nothing better.
  bool is_settled() const { return kept_moment_ && scale_ == 1.0F; }

 private:
  enum class Work { scaled, sharpened, reused };

  void make_renderer();
  gpu::Image render(gpu::FrameGraph& graph, const Frame& frame, const Request& request);
  void keep(gpu::FrameGraph& graph, gpu::Image picture, const Moment& moment);

  gpu::Device* device_;
  RendererOptions options_;
  const HdrImage* sky_ = nullptr;
  std::unique_ptr<Renderer> renderer_;
  gpu::Pipeline wipe_;
  ResolutionController resolution_;
  Work work_ = Work::scaled;
  float scale_ = 1.0F;
  gpu::Texture kept_;
  std::optional<Moment> kept_moment_;
  double still_seconds_ = 0.0;
};

}  // namespace cantrip
