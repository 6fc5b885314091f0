#pragma once

#include <optional>

#include "editor/sandbox.hpp"
#include "platform/window.hpp"

namespace cantrip {

/// The window must outlive the device that is made with these.
gpu::WindowHooks hooks_of(const Window& window);

/// Feeds the window's events to the sandbox and shows its frames, until the user quits or asks for
/// another GPU. It sleeps
/// while the window is hidden or nothing changes. Without a `scale`, one is chosen to suit.
void run_until_quit(Sandbox& sandbox, Window& window, gpu::Device& device,
                    std::optional<float> scale);

}  // namespace cantrip
