// What a user can do to the selected effect as a whole.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// Makes an effect from another's file, gives it a free key, selects it and casts it on a loop.
/// `art` has the files that it names.
void create_effect(Studio& studio, const JsonValue& from, const std::string& name,
                   const ArtFolder& art = ArtFolder());

/// Loads a starter of the library as it is, selects it and casts it on a loop.
void play_starter(Studio& studio, const std::string& id);

/// Selects another effect. If the last one was being recast, this one is.
void switch_to_effect(Studio& studio, const std::string& id);

void set_effect_name(Studio& studio, const std::string& name);
void set_effect_shape(Studio& studio, std::optional<CastShape> shape);
void set_effect_key(Studio& studio, const std::string& key);
void set_effect_glyph(Studio& studio, const Glyph& glyph);

/// `what` is a key of the budget. With no number in the text, the budget follows the cost.
void set_effect_budget(Studio& studio, const std::string& what, const std::string& typed);

}  // namespace cantrip
