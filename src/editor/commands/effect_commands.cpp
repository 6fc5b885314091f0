#include "editor/commands/effect_commands.hpp"

#include "author/new_effect.hpp"
#include "author/param_edits.hpp"
#include "editor/commands/time_commands.hpp"
#include "scene/starter_library.hpp"

namespace cantrip {
namespace {

/// Nothing if all of the likely ones are taken.
std::string free_key(const Keymap& keys) {
  for (const char letter : std::string_view("567890CNJUY")) {
    if (keys.find(Chord{character_key(letter)}) == nullptr) {
      return {letter};
    }
  }
  return {};
}

void edit_selected_effect(Studio& studio, std::string label,
                          const std::function<void(JsonValue&)>& change) {
  studio.workspace.edit_effect(std::move(label), studio.selection.effect,
                               [&](JsonValue& file, const Effect& /*effect*/) { change(file); });
}

}  // namespace

void create_effect(Studio& studio, const JsonValue& from, const std::string& name,
                   const ArtFolder& art) {
  const std::vector<std::string> starters = starter_ids();
  const std::string id = unused_name(id_from_name(name), [&](std::string_view other) {
    return studio.scene().find_effect(other) != nullptr || is_reserved_id(other) ||
           std::ranges::count(starters, other) > 0;
  });
  JsonValue effect = effect_named(from, id, name);
  if (JsonValue* cast = effect.find("cast")) {
    cast->set("key", JsonValue::of_text(free_key(studio.keys())));
  }
  studio.effect_files.add(effect, art);
  studio.is_editing = true;
  studio.select(id);
  start_recasting(studio);
}

void play_starter(Studio& studio, const std::string& id) {
  studio.effect_files.open_starters({&id, 1});
  studio.is_editing = true;
  studio.select(id);
  start_recasting(studio);
}

void switch_to_effect(Studio& studio, const std::string& id) {
  studio.select(id);
  if (studio.cue() || (studio.cast() && !studio.view.is_recasting)) {
    return;
  }
  const bool was_paused = studio.session.is_paused();
  start_recasting(studio);
  if (was_paused) {
    // At its very start there would be nothing to see.
    const TimeSpan life = span_of_interest(studio);
    studio.session.set_paused(true);
    studio.session.seek(life.from + life.length() / 3);
  }
}

void set_effect_name(Studio& studio, const std::string& name) {
  edit_selected_effect(studio, "Rename the effect", [&](JsonValue& file) {
    file.set("name", JsonValue::of_text(name.empty() ? studio.selection.effect : name));
  });
}

void set_effect_shape(Studio& studio, std::optional<CastShape> shape) {
  // Taken out first, so that keys which no longer load can be in the way only once.
  const auto shelved = studio.shelved_casts.extract(studio.selection.effect);
  JsonValue dropped;
  edit_selected_effect(studio, "Set the aim", [&](JsonValue& file) {
    dropped = set_cast_shape(file, shape, shelved ? shelved.mapped() : JsonValue::object());
  });
  studio.shelved_casts[studio.selection.effect] = std::move(dropped);
  if (studio.view.is_recasting && !studio.cast()) {
    start_recasting(studio);
  }
}

void set_effect_key(Studio& studio, const std::string& key) {
  const std::optional<Key> known = parse_key(key);
  if (!known && !key.empty()) {
    throw bad_input({.id = "keys.unknown",
                     .cause = fmt::format("'{}' is not the name of a key", key),
                     .remedy = "type a letter, a digit or a name such as F5"});
  }
  const KeyBinding* owner = studio.keys().find(Chord{known.value_or(Key::none)});
  const bool is_own = owner != nullptr && owner->action == KeyAction::ability &&
                      owner->name == studio.selection.effect;
  if (owner != nullptr && !is_own && !is_editor_action(owner->action)) {
    const std::string other = free_key(studio.keys());
    throw bad_input({.id = "keys.clash",
                     .cause = fmt::format("{} is taken by {}", owner->label, owner->title),
                     .remedy = other.empty() ? "choose another key" : other + " is free"});
  }
  edit_selected_effect(studio, "Set the key", [&](JsonValue& file) {
    file.object_at("cast").set("key", JsonValue::of_text(key_name(known.value_or(Key::none))));
  });
}

void set_effect_glyph(Studio& studio, const Glyph& glyph) {
  edit_selected_effect(studio, "Draw the glyph", [&](JsonValue& file) { set_glyph(file, glyph); });
}

void set_effect_budget(Studio& studio, const std::string& what, const std::string& typed) {
  edit_selected_effect(studio, "Set the budget", [&](JsonValue& file) {
    if (typed.find_first_not_of(' ') == std::string::npos) {
      file.object_at("budget").erase(what);
    } else {
      // The window shows thousands with commas, so they may be typed so.
      std::string digits = typed;
      std::erase(digits, ',');
      file.object_at("budget").set(what, JsonValue::parse(json_from_typed(digits, Field{})));
    }
  });
}

}  // namespace cantrip
