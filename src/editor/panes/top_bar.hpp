#pragma once

#include "editor/studio.hpp"
#include "editor/ui/box.hpp"

namespace cantrip {

/// The editor's menus: files, the effect, undo, comparing, views, the stage and pictures.
class TopBar {
 public:
  struct Clicks {
    bool help = false;
    bool inspector = false;
  };

  Clicks draw(Studio& studio, const ui::Box& box, bool has_inspector);

 private:
  void draw_file_menu(Studio& studio, const ui::Box& anchor);

  std::vector<Path> recent_;  ///< Read as the menu opens.
};

/// Goes between the work as it is and the state that it is compared with.
void switch_comparison(Studio& studio);

}  // namespace cantrip
