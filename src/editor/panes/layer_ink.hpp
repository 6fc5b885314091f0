#pragma once

#include "editor/ui/theme.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {

/// The most vivid of a layer's own colours, made light enough to see on a dark pane. Grey for a
/// layer that has none.
ui::Ink ink_of_layer(const EffectLayer& layer);

}  // namespace cantrip
