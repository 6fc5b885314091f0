#include "editor/commands/action_commands.hpp"

#include "author/action_edits.hpp"
#include "author/marker_edits.hpp"
#include "author/new_effect.hpp"
#include "author/starters.hpp"
#include "editor/dialogs/choice_dialog.hpp"
#include "editor/dialogs/file_dialog.hpp"
#include "scene/starter_library.hpp"

namespace cantrip {
namespace {

using PartKind = ActionPart::Kind;
using NameCommand = std::function<void(Studio&, const std::string&)>;

/// The selected part, if it is of that kind.
std::optional<ActionPart> selected_part(const Studio& studio, PartKind kind) {
  const std::optional<ActionPart>& part = studio.selection.part;
  return part && part->kind == kind ? part : std::nullopt;
}

void edit_selected_part(
    Studio& studio, PartKind kind, std::string_view verb,
    const std::function<void(JsonValue&, const Action&, const ActionPart&)>& change) {
  if (const std::optional<ActionPart> part = selected_part(studio, kind)) {
    studio.action_file()->edit(
        fmt::format("{} {}", verb, kind == PartKind::marker ? part->marker.name : part->id),
        [&](JsonValue& file, const Action& action) { change(file, action, *part); });
  }
}

/// Makes an edit that gives the part which it changed. If the reader then wants a key that the
/// user has had no chance to give, that is added.
void edit_and_supply(Studio& studio, const std::string& label,
                     const std::function<ActionPart(JsonValue&, const Action&)>& change) {
  std::string fault;
  ActionPart part;
  const auto edit = [&](JsonValue& file, const Action& action) {
    part = change(file, action);
    if (fault == "action.endless-cue") {
      set_duration(part_in(file, part), ticks_per_second);
    } else if (fault == "action.root-motion") {
      part_in(file, part).set("rootMotion", JsonValue::of_text("inPlace"));
    }
  };
  try {
    studio.action_file()->edit(label, edit);
  } catch (const Error& error) {
    fault = error.diagnostics().front().id;
    studio.action_file()->edit(label, edit);
  }
  studio.select(part);
}

/// Each choice has a name, which is what the file is to say.
void choose_name(Studio& studio, ChoiceRequest request, const std::vector<std::string>& names,
                 const NameCommand& accept) {
  request.accept = [names, accept](Studio& own, std::size_t index) { accept(own, names[index]); };
  request.try_on = [use = request.accept](Studio& own, std::optional<std::size_t> index) {
    const Selection selection = own.selection;
    own.workspace.abandon_step();
    if (index) {
      use(own, *index);
      own.selection = selection;
    }
  };
  choose_from(studio, std::move(request));
}

void choose_effect(Studio& studio, std::string title, std::string answer, std::string_view present,
                   const NameCommand& accept) {
  ChoiceRequest request{.title = std::move(title),
                        .prompt = "Search: fire, sparks, beam",
                        .nothing = "No effect matches",
                        .answer = std::move(answer)};
  std::vector<std::string> ids;
  std::vector<std::string> names;
  const auto add = [&](std::string_view group, const std::string& id, const std::string& name,
                       std::string help) {
    if (std::ranges::count(ids, id) == 0) {
      request.present = id == present ? std::optional(ids.size()) : request.present;
      ids.push_back(id);
      names.push_back(studio.action_file()->name_for_effect(id));
      request.choices.push_back({std::string(group), name, "", std::move(help), ui::Icon::layers});
    }
  };
  for (const ActionCue& cue : studio.scene().action()->cues) {
    add("In this action", cue.effect->id(), cue.effect->name(), "");
  }
  for (const Effect& effect : studio.scene().effects()) {
    if (const std::optional<Path> path = studio.effect_files.path_of(effect.id())) {
      add("Open files", effect.id(), effect.name(), path->filename().string());
    }
  }
  for (const EffectSource& starter : starter_sources()) {
    const EffectTemplate about = described_starter(starter);
    add("Library", about.id, about.title, about.help);
  }
  // One that has never been saved has nothing for the file to name.
  for (const Effect& effect : studio.scene().effects()) {
    if (studio.effect_files.saved_text(effect.id()) != nullptr) {
      add("Abilities", effect.id(), effect.name(), "");
    }
  }
  request.other = {
      .title = "A file…", .shape = ui::Icon::folder, .hint = "Plays any effect's file"};
  request.on_other = [accept](Studio& own) {
    choose_file(own, {.title = "Choose an effect",
                      .endings = {".json"},
                      .accept = [accept](Studio& asked, const Path& path) {
                        accept(asked, asked.action_file()->name_for_file(path));
                      }});
  };
  choose_name(studio, std::move(request), names, accept);
}

void set_selected_effect(Studio& studio, const std::string& effect) {
  if (const std::optional<ActionPart> cue = selected_part(studio, PartKind::cue)) {
    edit_and_supply(studio, "Set the effect of " + cue->id, [&](JsonValue& file, const Action&) {
      set_cue_effect(part_in(file, *cue), effect);
      return *cue;
    });
  }
}

void set_selected_anchor(Studio& studio, const std::string& anchor) {
  if (const std::optional<ActionPart> cue = selected_part(studio, PartKind::cue)) {
    set_action_value(studio, {*cue, "", "anchor"},
                     anchor.empty() ? std::nullopt : std::optional(JsonValue::of_text(anchor)));
  }
}

Ticks planned_length(Studio& studio, const Action& action, const ActionPart& cue) {
  const CuePlan& plan = studio.session.plan()->cues.at(action.find_cue(cue.id));
  return plan.ending - plan.start;
}

/// The step or the cue that takes the place of one that is deleted.
template <typename Parts>
ActionPart neighbour_in(const Parts& parts, int index, PartKind kind) {
  if (parts.size() < 2) {
    return {};
  }
  return {kind, parts[index + 1 < std::ssize(parts) ? index + 1 : index - 1].id};
}

std::string without_margins(std::string_view typed) {
  typed.remove_prefix(std::min(typed.find_first_not_of(' '), typed.size()));
  return std::string(typed.substr(0, typed.find_last_not_of(' ') + 1));
}

}  // namespace

void return_to_action(Studio& studio) {
  const std::optional<int> cue = studio.cue();
  studio.select(cue ? ActionPart::of_cue(studio.scene().action()->cues[*cue].id) : ActionPart{});
}

void open_cue_effect(Studio& studio) {
  if (studio.cue()) {
    studio.selection.part.reset();
  }
}

bool plays_effect(const Studio& studio, std::string_view id) {
  return std::ranges::count(studio.workspace.work().action->staged.effect_ids, id) > 0;
}

void add_cue_of(Studio& studio, const std::string& effect) {
  const Session& session = studio.session;
  const Ticks time = session.is_paused() ? studio.session.survey().world_at(session.time()) : 0;
  const std::string file_name = Path(effect).filename().string();
  const std::string id = id_from_name(file_name.substr(0, file_name.find('.')));
  edit_and_supply(studio, "Add " + id, [&](JsonValue& file, const Action& action) {
    return ActionPart::of_cue(add_cue(file, action, id, effect, time));
  });
}

void choose_new_cue(Studio& studio) {
  choose_effect(studio, "Add a cue", "Add", "", add_cue_of);
}

void choose_cue_effect(Studio& studio) {
  if (const std::optional<ActionPart> cue = selected_part(studio, PartKind::cue)) {
    choose_effect(studio, "The effect of " + cue->id, "Choose", studio.selection.effect,
                  set_selected_effect);
  }
}

void choose_cue_anchor(Studio& studio) {
  if (!studio.cue()) {
    return;
  }
  const Action& action = *studio.scene().action();
  const ActionCue& cue = action.cues[*studio.cue()];
  ChoiceRequest request{.title = "The anchor of " + cue.id,
                        .prompt = "Search: hand, head, foot",
                        .nothing = "The model has no such node",
                        .answer = "Choose",
                        .choices = {{"", "The actor", "no anchor", "", ui::Icon::figure}},
                        .present = 0};
  std::vector<std::string> names{""};
  const std::vector<Node>& nodes = action.motion->model()->nodes;
  for (const Node& node : nodes) {
    if (std::ranges::count(names, node.name) == 0) {
      request.present = node.name == cue.anchor ? std::optional(names.size()) : request.present;
      names.push_back(node.name);
      request.choices.push_back({"Nodes of the model", node.name, "", "", ui::Icon::pin});
    }
  }
  choose_name(studio, std::move(request), names, set_selected_anchor);
}

void duplicate_selected_part(Studio& studio) {
  for (const PartKind kind : {PartKind::step, PartKind::cue}) {
    std::optional<ActionPart> copy;
    edit_selected_part(studio, kind, "Duplicate",
                       [&](JsonValue& file, const Action& action, const ActionPart& part) {
                         copy = {kind, duplicate_part(file, action, part)};
                       });
    if (copy) {
      studio.select(*copy);
    }
  }
}

void delete_selected_part(Studio& studio) {
  const PartKind kind = studio.selection.part.value_or(ActionPart{}).kind;
  if (kind == PartKind::whole) {
    return;
  }
  ActionPart next;
  edit_selected_part(
      studio, kind, "Delete", [&](JsonValue& file, const Action& action, const ActionPart& part) {
        if (kind == PartKind::marker) {
          remove_marker(file, action, part.marker);
        } else if (kind == PartKind::step) {
          remove_step(file, action, part.id);
          next = neighbour_in(action.motion->steps(), find_step(action, part.id), kind);
        } else {
          remove_cue(file, action, *studio.session.plan(), part.id);
          next = neighbour_in(action.cues, action.find_cue(part.id), kind);
        }
      });
  studio.select(next);
}

void rename_selected_part(Studio& studio, const std::string& name) {
  ActionPart part = studio.selection.part.value_or(ActionPart{});
  const std::string words = without_margins(name);
  if (part.kind == PartKind::whole) {
    set_action_value(studio, {part, "", "name"},
                     words.empty() ? std::nullopt : std::optional(JsonValue::of_text(words)));
    return;
  }
  edit_selected_part(studio, part.kind, "Rename",
                     [&](JsonValue& file, const Action& action, const ActionPart& old) {
                       if (old.kind == PartKind::marker) {
                         part.marker.name = words;
                         rename_marker(file, action, old.marker, words);
                       } else {
                         part.id =
                             words.find(' ') != std::string::npos ? id_from_name(words) : words;
                         rename_part(file, old, part.id);
                       }
                     });
  studio.select(part);
}

void ask_to_rename_part(Studio& studio) {
  const ActionPart part = studio.selection.part.value_or(ActionPart{});
  if (part.kind == PartKind::whole) {
    prompt(studio, "Rename the action", "Its id stays as it is.", studio.scene().action()->name,
           rename_selected_part);
    return;
  }
  const std::string& name = part.kind == PartKind::marker ? part.marker.name : part.id;
  prompt(studio, "Rename " + name, "The cues that are bound to it will follow.", name,
         rename_selected_part);
}

void set_action_value(Studio& studio, const ActionSite& site,
                      const std::optional<JsonValue>& value) {
  studio.action_file()->edit(
      fmt::format("Set {}{}{}", site.part.id, site.part.id.empty() ? "" : ".",
                  site.within.empty() ? site.key : site.within),
      [&](JsonValue& file, const Action& /*action*/) { write_at(file, site, value); });
}

void retime_cue(Studio& studio, const JsonValue& cue) {
  const std::string id(cue.text_of("id"));
  studio.action_file()->edit("Retime " + id,
                             [&](JsonValue& file, const Action&) { cue_in(file, id) = cue; });
}

void bind_selected_cue(Studio& studio, CueEdge edge, const JsonValue& moment) {
  edit_selected_part(studio, PartKind::cue, "Retime",
                     [&](JsonValue& file, const Action& action, const ActionPart& cue) {
                       bind_edge(part_in(file, cue), edge, moment,
                                 planned_length(studio, action, cue));
                     });
}

void unbind_selected_end(Studio& studio, bool keeps_length) {
  edit_selected_part(studio, PartKind::cue, "Retime",
                     [&](JsonValue& file, const Action& action, const ActionPart& cue) {
                       const Ticks length = planned_length(studio, action, cue);
                       set_duration(part_in(file, cue),
                                    keeps_length ? std::optional(length) : std::nullopt);
                     });
}

void set_selected_clip(Studio& studio, int clip) {
  if (const std::optional<ActionPart> step = selected_part(studio, PartKind::step)) {
    edit_and_supply(studio, "Set the clip of " + step->id,
                    [&](JsonValue& file, const Action& action) {
                      set_step_clip(file, action, step->id, clip);
                      return *step;
                    });
  }
}

void ask_for_clip_marker(Studio& studio, Ticks time) {
  const Action& action = *studio.scene().action();
  const ClipMoment place = clip_moment_at(action, studio.session.survey().world_at(time));
  const TextAnswer accept = [place](Studio& own, const std::string& name) {
    const ClipMoment marker{place.clip, without_margins(name), place.seconds};
    own.action_file()->edit("Add " + marker.name, [&](JsonValue& file, const Action& present) {
      add_marker(file, present, marker);
    });
    own.select(ActionPart::of_marker(marker));
  };
  prompt(studio, "Add a marker",
         fmt::format("At {:.3f} s of the clip {}. It is saved with the action.", place.seconds,
                     action.motion->model()->clips[place.clip].name),
         "marker", accept);
}

void move_selected_marker(Studio& studio, double seconds) {
  if (std::optional<ActionPart> moved = selected_part(studio, PartKind::marker)) {
    edit_selected_part(studio, PartKind::marker, "Move",
                       [&](JsonValue& file, const Action& action, const ActionPart& part) {
                         move_marker(file, action, part.marker, seconds);
                       });
    moved->marker.seconds = seconds;
    studio.select(*moved);
  }
}

void use_models_marker(Studio& studio) {
  edit_selected_part(studio, PartKind::marker, "Reset",
                     [](JsonValue& file, const Action& action, const ActionPart& part) {
                       drop_override(file, action, part.marker);
                     });
}

}  // namespace cantrip
