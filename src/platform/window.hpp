#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/input.hpp"

namespace cantrip {

struct WindowOptions {
  std::string title;

  /// In pixels. Left out, it suits the screen and its density.
  std::optional<uvec2> size;
};

enum class Cursor { arrow, text, hand, crosshair, slide, lift };

/// A resizable window that Vulkan can draw in. There is one at a time, on the main thread.
class Window {
 public:
  /// Throws missing_prerequisite if there is no display, or no Vulkan for it.
  explicit Window(const WindowOptions& options);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  // The two halves of a gpu::WindowHooks.
  std::vector<const char*> vulkan_extensions() const;
  std::uint64_t create_vulkan_surface(void* instance) const;

  /// The oldest event that has not been read. None is lost, however long a frame takes.
  std::optional<input::Event> next_event();

  /// Sleeps until there is an event to read, or for `limit`.
  void wait_for_event(std::chrono::milliseconds limit);

  /// In pixels.
  uvec2 size() const;

  /// How much larger than on an ordinary screen the interface should be drawn.
  float density() const;

  /// False while it is minimised or hidden.
  bool is_visible() const;

  void set_cursor(Cursor cursor);
  void set_title(const std::string& title);

  /// Hides the cursor and keeps it in the window, or gives it back. Meanwhile the mouse's moves
  /// come as MouseTurn. Throws missing_prerequisite if the system does not allow it.
  void capture_mouse(bool is_captured);

  /// Valid until the next call.
  const std::string& clipboard();
  void set_clipboard(const std::string& text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cantrip
