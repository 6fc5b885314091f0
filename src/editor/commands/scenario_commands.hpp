// Opening, saving and editing the scenario. Edits are to the selected entity.
#pragma once

#include "editor/studio.hpp"

namespace cantrip {

/// It asks first if the scenario or the take has unsaved changes.
void open_scenario(Studio& studio, const ScenarioFile& file);
void open_shipped_scenario(Studio& studio, const std::string& id);

/// It tells only of the warnings that the edit has brought.
void edit_scenario(Studio& studio, std::string label,
                   const std::function<void(ScenarioSheet&)>& change);

/// Goes between the scenario's entities and the effect or the action, and opens the editor.
void toggle_entities(Studio& studio);

void choose_new_entity(Studio& studio);

/// After the selected one, or else at the end. It is then selected.
void add_entity(Studio& studio, JsonValue entity);

/// Of an included entity, the copy goes into the file itself, after the include.
void duplicate_selected_entity(Studio& studio);
void delete_selected_entity(Studio& studio);

/// To that place among the file's own.
void move_selected_entity(Studio& studio, std::size_t place);
void shift_selected_entity(Studio& studio, int places);

void copy_selected_entity(Studio& studio);
void paste_entities(Studio& studio);
void ask_to_rename_entity(Studio& studio);

/// With no value, the key is left out. A tag of 0 is for the top of the file.
void set_entity_key(Studio& studio, EntityTag tag, const std::string& key,
                    std::optional<JsonValue> value);

/// With no key, it is the whole entity.
void ask_for_entity_json(Studio& studio, const std::string& key);

void set_shot_from_camera(Studio& studio);
void look_through_selected_view(Studio& studio);

}  // namespace cantrip
