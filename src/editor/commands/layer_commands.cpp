#include "editor/commands/layer_commands.hpp"

#include <random>

#include "author/field_site.hpp"
#include "author/layer_edits.hpp"
#include "author/new_effect.hpp"
#include "editor/commands/asset_commands.hpp"
#include "editor/commands/time_commands.hpp"
#include "editor/dialogs/dialog.hpp"

namespace cantrip {
namespace {

/// Changes the file of the selected effect, and selects the layer that `change` returns.
void edit_layers(Studio& studio, std::string label,
                 const std::function<std::string(JsonValue&)>& change) {
  if (studio.effect() == nullptr) {
    return;
  }
  std::string selected;
  studio.workspace.edit_effect(
      std::move(label), studio.selection.effect,
      [&](JsonValue& file, const Effect& /*effect*/) { selected = change(file); });
  studio.selection.layer = selected;
}

void edit_selected_layer(Studio& studio, std::string_view verb,
                         const std::function<std::string(JsonValue&, const std::string&)>& change) {
  if (const std::string id = studio.selection.layer; !id.empty()) {
    edit_layers(studio, fmt::format("{} {}", verb, id),
                [&](JsonValue& file) { return change(file, id); });
  }
}

void toggle_layer_in(Studio& studio, std::string_view verb, const std::string& layer,
                     decltype(&Work::muted) layers) {
  const std::string path = studio.selection.effect + "." + layer;
  studio.workspace.edit(fmt::format("{} {}", verb, layer), [&](Work& work) {
    if ((work.*layers).erase(path) == 0) {
      (work.*layers).insert(path);
    }
  });
}

}  // namespace

uint fresh_seed(uint old) {
  constexpr uint seeds = 9999;
  const uint seed = 1 + std::random_device{}() % seeds;
  return seed != old ? seed : seed % seeds + 1;
}

void add_new_layer(Studio& studio, const JsonValue& layer) {
  edit_layers(studio, fmt::format("Add {}", layer.text_of("id")),
              [&](JsonValue& file) { return add_layer(file, fitted_to_zone(layer, file)); });
}

void try_on_layer(Studio& studio, const std::optional<JsonValue>& layer) {
  studio.workspace.abandon_step();
  if (!layer) {
    return;
  }
  const Selection selection = studio.selection;
  add_new_layer(studio, *layer);
  studio.selection = selection;
  if (studio.view.is_recasting && !studio.session.is_paused()) {
    rewind_playhead(studio);
  }
}

void duplicate_selected_layer(Studio& studio) {
  edit_selected_layer(studio, "Duplicate", duplicate_layer);
}

void delete_selected_layer(Studio& studio) {
  const std::string path = studio.selection.effect + "." + studio.selection.layer;
  edit_selected_layer(studio, "Delete", [&](JsonValue& file, const std::string& id) {
    const std::size_t place = *find_layer(*studio.effect(), id);
    remove_layer(file, id);
    const std::vector<JsonValue>& left = file.find("layers")->children;
    return std::string(left.empty() ? "" : left[std::min(place, left.size() - 1)].text_of("id"));
  });
  studio.workspace.edit({}, [&](Work& work) {
    work.muted.erase(path);
    work.soloed.erase(path);
  });
}

void copy_selected_layer(Studio& studio) {
  if (studio.layer() != nullptr) {
    const EffectText& draft = studio.workspace.work().effects.at(studio.selection.effect);
    studio.set_clipboard(
        copy_layer(JsonValue::parse(draft->text), effect_from(draft), studio.selection.layer));
    studio.tell("Copied " + studio.selection.layer);
  }
}

void paste_clipboard_layers(Studio& studio) {
  if (studio.effect() == nullptr) {
    return;
  }
  studio.workspace.begin_step("Paste");
  const std::string layers = with_files_adopted(studio, studio.clipboard());
  edit_layers(studio, "Paste",
              [&](JsonValue& file) { return paste_layers(file, layers, studio.selection.layer); });
}

void move_selected_layer(Studio& studio, std::size_t place) {
  edit_selected_layer(studio, "Move", [&](JsonValue& file, const std::string& id) {
    move_layer(file, id, place);
    return id;
  });
}

void reroll_selected_layer(Studio& studio) {
  edit_selected_layer(studio, "Reroll", [&](JsonValue& file, const std::string& id) {
    layer_in(file, id).set("seed", JsonValue::of_number(fresh_seed(studio.layer()->seed)));
    return id;
  });
}

void set_selected_leader(Studio& studio, const std::string& beat) {
  edit_selected_layer(studio, "Retime", [&](JsonValue& file, const std::string& id) {
    set_leader(file, id, beat);
    return id;
  });
}

void rename_selected_layer(Studio& studio, const std::string& id) {
  const std::string old_id = studio.selection.layer;
  // Words with spaces between them are made into one, as an effect's name is.
  std::string new_id = id.find(' ') != std::string::npos ? id_from_name(id) : id;
  edit_selected_layer(studio, "Rename", [&](JsonValue& file, const std::string& /*id*/) {
    rename_layer(file, old_id, new_id);
    return new_id;
  });
  const std::string prefix = studio.selection.effect + ".";
  studio.workspace.follow_rename(prefix + old_id + ".", prefix + new_id + ".");
}

void ask_to_rename_layer(Studio& studio) {
  if (studio.layer() != nullptr) {
    prompt(studio, "Rename the layer", "Its name is part of its parameters' paths.",
           studio.selection.layer, rename_selected_layer);
  }
}

void toggle_mute(Studio& studio, const std::string& layer) {
  toggle_layer_in(studio, "Mute", layer, &Work::muted);
}

void toggle_solo(Studio& studio, const std::string& layer) {
  toggle_layer_in(studio, "Solo", layer, &Work::soloed);
}

}  // namespace cantrip
