#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// Asks for a name, and for a template, a starter or an effect to copy. With `copies_selection`, it
/// starts on the selected effect.
void choose_new_effect(Studio& studio, bool copies_selection);

/// The palette. The layer under the pointer plays in the effect, and typing narrows the list.
void choose_new_layer(Studio& studio);

}  // namespace cantrip
