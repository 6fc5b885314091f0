#include "editor/commands/scenario_commands.hpp"

#include "author/entity_edits.hpp"
#include "editor/commands/file_commands.hpp"
#include "editor/dialogs/choice_dialog.hpp"
#include "editor/dialogs/json_dialog.hpp"
#include "editor/panes/entity_list.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/scenario.hpp"

namespace cantrip {

void edit_scenario(Studio& studio, std::string label,
                   const std::function<void(ScenarioSheet&)>& change) {
  const std::vector<Diagnostic> earlier = studio.workspace.scenario_warnings();
  studio.scenario_files.edit(std::move(label), change);
  std::vector<Diagnostic> fresh = studio.workspace.scenario_warnings();
  std::erase_if(fresh, [&](const Diagnostic& warning) {
    return std::ranges::count(earlier, warning.cause, &Diagnostic::cause) > 0;
  });
  studio.complain(fresh);
}

namespace {

/// Nothing if the scenario itself is selected. Throws bad input for one that is included.
std::optional<EntityTag> own_entity(Studio& studio) {
  const EntityOutline::Row* row = studio.entity();
  if (row != nullptr && row->from != nullptr) {
    throw bad_input({.id = "editor.included-entity",
                     .file = row->from->file,
                     .cause = fmt::format("this {} is included", row->type),
                     .remedy = R"(edit that file, or give the include a "skip")"});
  }
  return row != nullptr ? std::optional(row->pick.tag) : std::nullopt;
}

void run_scenario(Studio& studio, const ScenarioFile& file) {
  const bool was_recording =
      studio.session.is_performance() && studio.session.recording().end() > 0;
  studio.scenario_files.open(file);
  studio.unsaved.note_fresh_start();
  studio.session.set_paused(false);
  if (studio.is_editing || studio.is_on_scenario()) {
    studio.select(EntityPick{});
  }
  if (was_recording) {
    studio.tell("The recording starts again here. Undo brings the last one back");
  }
  studio.complain(studio.workspace.scenario_warnings());
}

/// It faces the ground in the middle of the picture, if that is near enough to say where it looks.
Shot shot_of_camera(const Scene& scene) {
  constexpr dvec2 reaches{10.0, 400.0};
  const Camera camera = scene.camera().camera();
  const dvec3 eye = camera.placement.position;
  const dvec3 met = scene.ground_along(eye, camera.placement.rotation * vec3(0.0F, 0.0F, -1.0F));
  return shot_through(camera, std::clamp(glm::distance(eye, met), reaches.x, reaches.y));
}

/// An example may need a word from the user, such as the name of a file.
void add_example(Studio& studio, JsonValue example) {
  if (takes_shot(example)) {
    write_shot(example, shot_of_camera(studio.scene()), studio.scene().worlds());
  }
  try {
    add_entity(studio, example);
  } catch (const Error& error) {
    if (error.diagnostics().front().id == "scenario.repeated-entity") {
      throw;
    }
    ask_for_json(
        studio, fmt::format("Add {}", example.text_of("type")), example.file_text(),
        [](Studio& own, const std::string& text) { add_entity(own, JsonValue::parse(text)); });
    studio.dialog->fault = faults_text(error.diagnostics());
  }
}

void add_entities(Studio& studio, std::vector<JsonValue> entities) {
  const EntityTag selected = studio.selection.entity.value_or(EntityPick{}).tag;
  EntityTag added = 0;
  const std::string label = entities.size() == 1
                                ? fmt::format("Add {}", entities.front().text_of("type"))
                                : "Add entities";
  edit_scenario(studio, label, [&](ScenarioSheet& sheet) {
    const std::optional<std::size_t> before = sheet.place_of(selected);
    std::size_t place = before ? *before + 1 : sheet.entities().size();
    for (JsonValue& entity : entities) {
      make_distinct(entity, sheet, *studio.scene().scenario());
      added = sheet.insert(place++, std::move(entity));
    }
  });
  studio.select(EntityPick{added});
}

}  // namespace

void open_scenario(Studio& studio, const ScenarioFile& file) {
  studio.workspace.finish_step();
  const UnsavedWork::Losses all = studio.unsaved.losses();
  const UnsavedWork::Losses lost{.take = all.take, .scenario = all.scenario};
  if (!lost.any()) {
    run_scenario(studio, file);
    return;
  }
  const Studio::Command again = [file](Studio& own) { open_scenario(own, file); };
  const auto save = [=](Studio& own) {
    lost.scenario ? save_scenario(own, again) : save_take_as(own, again);
  };
  ask(studio, "Save before you leave?",
      fmt::format("There are unsaved changes to {}.", studio.unsaved.describe(lost)),
      {{"Save", save}, {"Leave without saving", [file](Studio& own) { run_scenario(own, file); }}});
}

void open_shipped_scenario(Studio& studio, const std::string& id) {
  const std::optional<ScenarioFile> file = shipped_scenario_file(id);
  if (!file) {
    throw bad_input({.id = "scene.unknown-subject",
                     .cause = fmt::format("the scenario '{}' is no longer there", id),
                     .remedy = "choose another"});
  }
  open_scenario(studio, *file);
}

void toggle_entities(Studio& studio) {
  if (!studio.is_on_scenario() || !studio.is_editing) {
    studio.select(studio.selection.entity.value_or(EntityPick{}));
    studio.is_editing = true;
  } else if (studio.action_file() != nullptr) {
    studio.select(ActionPart{});
  } else {
    studio.select(std::string(studio.selection.effect));
  }
}

void choose_new_entity(Studio& studio) {
  std::vector<EntityKind> kinds = entity_kinds(*studio.scene().scenario());
  ChoiceRequest request{.title = "Add an entity",
                        .prompt = "Search: view, mountain, sound",
                        .nothing = "There is no such type",
                        .answer = "Add"};
  for (const EntityKind& kind : kinds) {
    request.choices.push_back({kind.group, std::string(kind.name), "", std::string(kind.help),
                               icon_of_entity(kind.name)});
  }
  request.accept = [kinds = std::move(kinds)](Studio& own, std::size_t index) {
    add_example(own, kinds[index].example);
  };
  // A world takes too long to build for each to be tried on.
  request.try_on = [](Studio& /*own*/, std::optional<std::size_t> /*index*/) {};
  choose_from(studio, std::move(request));
}

void add_entity(Studio& studio, JsonValue entity) {
  add_entities(studio, {std::move(entity)});
}

void duplicate_selected_entity(Studio& studio) {
  if (const EntityOutline::Row* row = studio.entity()) {
    JsonValue copy = *row->json;
    copy.notes.clear();
    add_entity(studio, std::move(copy));
  }
}

void delete_selected_entity(Studio& studio) {
  const std::optional<EntityTag> tag = own_entity(studio);
  if (!tag) {
    return;
  }
  EntityTag next = 0;
  edit_scenario(studio, fmt::format("Delete {}", studio.entity()->title),
                [&](ScenarioSheet& sheet) {
                  const std::size_t place = sheet.place_of(*tag).value();
                  sheet.remove(*tag);
                  const std::span<const SheetEntity> left = sheet.entities();
                  next = left.empty() ? 0 : left[std::min(place, left.size() - 1)].tag;
                });
  studio.select(EntityPick{next});
}

void move_selected_entity(Studio& studio, std::size_t place) {
  if (const std::optional<EntityTag> tag = own_entity(studio)) {
    edit_scenario(studio, fmt::format("Move {}", studio.entity()->title),
                  [&](ScenarioSheet& sheet) { sheet.move(*tag, place); });
  }
}

void shift_selected_entity(Studio& studio, int places) {
  if (const std::optional<EntityTag> tag = own_entity(studio)) {
    const auto place = static_cast<int>(studio.scenario_files.sheet().place_of(*tag).value());
    move_selected_entity(studio, std::max(place + places, 0));
  }
}

void copy_selected_entity(Studio& studio) {
  if (const EntityOutline::Row* row = studio.entity()) {
    studio.set_clipboard(row->json->file_text());
    studio.tell(fmt::format("Copied {}", row->title));
  }
}

void paste_entities(Studio& studio) {
  const JsonValue pasted = typed_json(studio.clipboard());
  std::vector<JsonValue> entities = pasted.is_array() ? pasted.children : std::vector{pasted};
  const auto has_type = [](const JsonValue& entity) { return !entity.text_of("type").empty(); };
  if (entities.empty() || !std::ranges::all_of(entities, has_type)) {
    throw bad_input({.id = "editor.no-entity",
                     .cause = "the clipboard holds no entity",
                     .remedy = "copy one from the list, or its JSON from a file"});
  }
  add_entities(studio, std::move(entities));
}

void ask_to_rename_entity(Studio& studio) {
  const std::optional<EntityTag> tag = own_entity(studio);
  if (!tag) {
    return;
  }
  const JsonValue& json = *studio.entity()->json;
  const std::string key =
      json.find("label") == nullptr && json.find("name") != nullptr ? "name" : "label";
  prompt(studio, "Rename the entity", fmt::format("This is its {}. Its id stays as it is.", key),
         json.text_of(key), [tag, key](Studio& own, const std::string& name) {
           set_entity_key(own, *tag, key,
                          name.empty() ? std::nullopt : std::optional(JsonValue::of_text(name)));
         });
}

void set_entity_key(Studio& studio, EntityTag tag, const std::string& key,
                    std::optional<JsonValue> value) {
  const auto write = [&](JsonValue& json) {
    if (value) {
      json.set(key, std::move(*value));
    } else {
      json.erase(key);
    }
  };
  edit_scenario(studio, "Set " + key, [&](ScenarioSheet& sheet) {
    tag == 0 ? write(sheet.head) : sheet.change(tag, write);
  });
}

void ask_for_entity_json(Studio& studio, const std::string& key) {
  const std::optional<EntityTag> tag = own_entity(studio);
  if (!tag) {
    return;
  }
  const EntityOutline::Row& row = *studio.entity();
  const JsonValue* shown = key.empty() ? row.json : row.json->find(key);
  const auto accept = [tag, key](Studio& own, const std::string& text) {
    const bool is_blank = text.find_first_not_of(" \t\r\n") == std::string::npos;
    edit_scenario(own, key.empty() ? "Edit the JSON" : "Set " + key, [&](ScenarioSheet& sheet) {
      sheet.change(*tag, [&](JsonValue& entity) {
        if (key.empty()) {
          entity = JsonValue::parse(text);
        } else if (is_blank) {
          entity.erase(key);
        } else {
          // Its comments were in the text, and are not to be kept a second time.
          JsonValue value = JsonValue::parse(text);
          value.key = key;
          JsonValue* old = entity.find(key);
          (old != nullptr ? *old : entity.children.emplace_back()) = std::move(value);
        }
      });
    });
  };
  ask_for_json(studio,
               key.empty() ? std::string(row.title) : fmt::format("The {} of {}", key, row.title),
               shown != nullptr ? shown->file_text() : "", accept);
}

void set_shot_from_camera(Studio& studio) {
  const std::optional<EntityTag> tag = own_entity(studio);
  if (!tag || !takes_shot(*studio.entity()->json)) {
    return;
  }
  const Shot shot = shot_of_camera(studio.scene());
  edit_scenario(studio, "Set from the camera", [&](ScenarioSheet& sheet) {
    sheet.change(*tag,
                 [&](JsonValue& entity) { write_shot(entity, shot, studio.scene().worlds()); });
  });
}

void look_through_selected_view(Studio& studio) {
  if (const EntityOutline::Row* row = studio.entity()) {
    studio.session.go_to_view(row->json->text_of("name"));
  }
}

}  // namespace cantrip
