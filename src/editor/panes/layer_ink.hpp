#pragma once

#include "action/recipe/cue.hpp"
#include "editor/ui/icons.hpp"
#include "fx/effect_data.hpp"

namespace cantrip {

/// The most vivid of a layer's own colours, made light enough to see on a dark pane. One that has
/// none takes its texture's, an include its effect's, and any other is grey.
ui::Ink ink_of_layer(const EffectLayer& layer);

/// The same of its effect's params, as it gives them, or else of the first layer that has a colour.
ui::Ink ink_of_cue(const ActionCue& cue);

ui::Icon icon_of_placement(CuePlacement placement);
ui::Icon icon_of_type(std::string_view name);

}  // namespace cantrip
