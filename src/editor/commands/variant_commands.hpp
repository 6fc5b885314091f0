// What a user can do to the variant that is being edited. With none, these do nothing.
#pragma once

#include "editor/commands/parameter_commands.hpp"

namespace cantrip {

// Of the selected effect.
void set_multiplier(Studio& studio, const Field& field, const SettingRequest& request);
void declare_variant(Studio& studio);
void delete_variant(Studio& studio);

// Of the selected layer.
void toggle_layer_in_variant(Studio& studio);
void confine_selected_layer(Studio& studio);
void clear_layer_overrides(Studio& studio);

}  // namespace cantrip
