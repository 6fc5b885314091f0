#pragma once

#include <memory>

#include "editor/ui/box.hpp"
#include "gpu/device.hpp"
#include "platform/window.hpp"

namespace cantrip::ui {

/// Dear ImGui with our theme and fonts, and the pass that draws it. It writes no files.
///
/// Between `begin` and `end`, the functions of paint.hpp and widgets.hpp draw into it. ImGui reads
/// input once a layout, so lay out once for each press and release: only the last layout is drawn.
class Context {
 public:
  /// The window, if there is one, lends its clipboard and shows the cursor.
  explicit Context(gpu::Device& device, Window* window = nullptr);
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  struct Layout {
    uvec2 size{1};
    Box viewport;          ///< Where the scene is.
    float scale = 1.0F;    ///< Pixels a point. A change redraws the fonts.
    double seconds = 0.0;  ///< Since the last layout.
  };

  void feed(const input::Event& event);
  void begin(const Layout& layout);
  void end();

  /// Whether the pointer is over the interface or is dragging a part of it, as of the last layout.
  bool has_pointer() const;

  /// Whether a text box or a popup is open, as of the last layout.
  bool has_keyboard() const;

  /// Draws the last layout over `canvas`. Cards show `scene` through themselves, blurred.
  void draw(gpu::FrameGraph& graph, gpu::Image scene, gpu::Image canvas);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace cantrip::ui
