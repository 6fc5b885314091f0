#include "editor/loop.hpp"

#include <chrono>
#include <utility>

namespace cantrip {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto lingering_frame_gap = 30ms;

// A signal, or a file that has changed, is only noticed on waking.
constexpr auto longest_sleep = 250ms;
constexpr auto file_look_gap = 200ms;

double seconds_between(Clock::time_point from, Clock::time_point to) {
  return std::chrono::duration<double>(to - from).count();
}

/// The screen's density, or less, in quarter steps, where the cards would crowd a small window. A
/// very large one is on a dense screen, whatever that says of itself.
float interface_scale_for(const Window& window, bool is_editing) {
  const vec2 least_points = is_editing ? vec2(1060.0F, 600.0F) : vec2(800.0F, 480.0F);
  constexpr vec2 most_points{1920.0F, 1080.0F};
  constexpr float least_legible_scale = 0.75F;
  const vec2 fit = glm::floor(vec2(window.size()) / least_points * 4.0F) / 4.0F;
  const vec2 fill = glm::floor(vec2(window.size()) / most_points * 2.0F) / 2.0F;
  const float density = std::max(window.density(), std::min(fill.x, fill.y));
  return std::max(std::min({density, fit.x, fit.y}), least_legible_scale);
}

}  // namespace

gpu::WindowHooks hooks_of(const Window& window) {
  return {window.vulkan_extensions(),
          [&window](void* instance) { return window.create_vulkan_surface(instance); }};
}

void run_until_quit(Sandbox& sandbox, Window& window, gpu::Device& device,
                    std::optional<float> scale) {
  const auto fit_to_window = [&] {
    sandbox.resize(window.size(),
                   scale.value_or(interface_scale_for(window, sandbox.studio().is_editing)));
  };
  gpu::FrameGraph graph;
  Clock::time_point last_start = Clock::now();
  Clock::time_point last_file_look = last_start;
  while (true) {
    const Clock::time_point start = Clock::now();
    const double elapsed = seconds_between(std::exchange(last_start, start), start);
    fit_to_window();
    while (const std::optional<input::Event> event = window.next_event()) {
      fit_to_window();
      sandbox.handle(*event);
    }
    if (sandbox.wants_to_quit() || sandbox.wants_another_gpu()) {
      break;
    }
    if (start - last_file_look >= file_look_gap) {
      last_file_look = start;
      sandbox.tend_files();
    }
    if (!window.is_visible() || sandbox.activity() == Sandbox::Activity::idle) {
      window.wait_for_event(longest_sleep);
      last_start = Clock::now();
      continue;
    }

    graph.clear();
    const Clock::time_point draw_start = Clock::now();
    graph.present(sandbox.draw(graph, elapsed));
    const double draw_seconds = seconds_between(draw_start, Clock::now());
    device.submit(graph);
    if (device.info().is_software()) {
      // There the CPU has nothing to overlap with, and a queue of slow frames would be felt as lag.
      device.finish();
    }
    sandbox.finish_frame(seconds_between(start, Clock::now()), draw_seconds);
    if (sandbox.activity() == Sandbox::Activity::lingering) {
      window.wait_for_event(lingering_frame_gap);
    }
  }
  device.finish();
}

}  // namespace cantrip
