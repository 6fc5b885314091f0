#pragma once

#include "editor/handles/handles.hpp"
#include "editor/panes/action_list.hpp"
#include "editor/panes/entity_list.hpp"
#include "editor/panes/layer_list.hpp"
#include "editor/panes/top_bar.hpp"
#include "editor/timeline/timeline_pane.hpp"

namespace cantrip {

/// Where the parts of the window are. One that is not shown is empty.
struct PaneLayout {
  ui::Box top;
  ui::Box layers;
  ui::Box timeline;
  ui::Box panel;
  ui::Box viewport;
};

/// The panes round the viewport, the handles in it, and what the editor's keys do.
class Editor {
 public:
  explicit Editor(Studio& studio) : studio_(studio) {}

  /// No pane covers the viewport.
  PaneLayout layout(uvec2 window_size, float scale, bool has_panel) const;

  /// All but the inspector. The handles go on the current surface.
  TopBar::Clicks draw(const PaneLayout& panes, const Camera& camera);

  /// Takes hold of a handle, or else selects what is there.
  void press_on_scene(const Projection& view, vec2 pointer, float scale);
  void release() { handles_.release(); }

  /// One of the editor's own actions.
  void act(KeyAction action);

  /// Whether what is selected has a name to change.
  bool can_rename() const;

 private:
  Studio& studio_;
  TopBar top_bar_;
  LayerList layers_;
  ActionList parts_;
  EntityListPane entities_;
  TimelinePane timeline_;
  Handles handles_;
  std::optional<vec2> last_pick_;
};

}  // namespace cantrip
