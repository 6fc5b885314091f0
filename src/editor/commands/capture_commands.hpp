// Pictures of the scene at the window's size, with no interface over them.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// Into the working folder, under a name that nothing there has.
void take_screenshot(Studio& studio);

/// Asks for a file, and renders the loop or the cast into it frame by frame, however long each
/// takes.
void ask_to_record_clip(Studio& studio);

}  // namespace cantrip
