#include "author/layer_edits.hpp"

#include <fmt/core.h>

#include "author/field_site.hpp"
#include "author/formula_edits.hpp"
#include "author/package_files.hpp"
#include "author/param_edits.hpp"
#include "core/text.hpp"
#include "scene/content.hpp"

namespace cantrip {
namespace {

constexpr std::string_view folder_note = "Its files are in ";

std::vector<JsonValue>& layers_in(JsonValue& file) {
  return file.find("layers")->children;
}

std::vector<JsonValue>::iterator position_of(JsonValue& file, std::string_view id) {
  return layers_in(file).begin() + (&layer_in(file, id) - layers_in(file).data());
}

bool has_layer(JsonValue& file, std::string_view id) {
  return std::ranges::any_of(layers_in(file),
                             [&](const JsonValue& layer) { return layer.text_of("id") == id; });
}

std::string_view leader_of(const JsonValue& layer) {
  return owner_of(layer.text_of("on"));
}

/// A beat's name matches in any letter case, and so does the id in it.
bool follows(const JsonValue& layer, std::string_view leader) {
  return layer.find("on") != nullptr && equal_ignoring_case(leader_of(layer), leader);
}

void require_leaders_first(JsonValue& file, const std::string& remedy) {
  const std::vector<JsonValue>& layers = layers_in(file);
  for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
    const auto leads = [&](const JsonValue& other) { return follows(*layer, other.text_of("id")); };
    if (layer->find("on") != nullptr && std::none_of(layers.begin(), layer, leads)) {
      throw bad_input({.id = "edit.leader",
                       .cause = fmt::format("{} plays on the beats of {}", layer->text_of("id"),
                                            leader_of(*layer)),
                       .remedy = remedy});
    }
  }
}

JsonValue clipboard_effect(std::string_view text) {
  JsonValue pasted;
  try {
    pasted = JsonValue::parse(text);
  } catch (const Error&) {
    pasted = {};
  }
  if (pasted.find("type") != nullptr) {
    JsonValue effect = JsonValue::object();
    effect.set("layers", JsonValue::array({std::move(pasted)}));
    return effect;
  }
  const JsonValue* layers = pasted.find("layers");
  if (layers == nullptr || !layers->is_array() || layers->children.empty() ||
      !std::ranges::all_of(layers->children, &JsonValue::is_object)) {
    throw bad_input({.id = "edit.clipboard",
                     .cause = "the clipboard holds no layer",
                     .remedy = "copy a layer, or the text of one"});
  }
  return pasted;
}

}  // namespace

std::string add_layer(JsonValue& file, JsonValue layer, std::string_view below) {
  const std::string wanted(layer.text_of(layer.find("id") != nullptr ? "id" : "type"));
  std::string id =
      unused_name(wanted, [&](std::string_view name) { return has_layer(file, name); });
  layer.key.clear();
  layer.set("id", JsonValue::of_text(id));
  const auto place = below.empty() ? layers_in(file).end() : position_of(file, below) + 1;
  layers_in(file).insert(place, std::move(layer));
  return id;
}

JsonValue fitted_to_zone(JsonValue starter, const JsonValue& file) {
  constexpr double starters_zone = 3.0;
  const JsonValue* params = file.find("params");
  const JsonValue* zone = params != nullptr ? params->find("zoneRadius") : nullptr;
  JsonValue* radius = starter.find("radius");
  if (zone != nullptr && radius != nullptr && radius->number >= starters_zone / 2.0) {
    const double share = std::round(radius->number / starters_zone * 100.0) / 100.0;
    radius->assign(multiplied(JsonValue::of_text("zoneRadius"), share));
  }
  return starter;
}

std::string duplicate_layer(JsonValue& file, std::string_view id) {
  JsonValue copy = layer_in(file, id);
  copy.erase("seed");
  return add_layer(file, std::move(copy), id);
}

void rename_layer(JsonValue& file, std::string_view id, std::string_view new_id) {
  if (new_id != id && has_layer(file, new_id)) {
    throw bad_input({.id = "effect.duplicate-layer",
                     .cause = fmt::format("another layer is called '{}'", new_id),
                     .remedy = "choose another name"});
  }
  for (JsonValue& other : layers_in(file)) {
    if (follows(other, id)) {
      other.find("on")->text.replace(0, id.size(), new_id);
    }
  }
  JsonValue& layer = layer_in(file, id);
  if (layer.find("seed") == nullptr) {
    layer.set("seed", JsonValue::of_text(id));
  }
  layer.set("id", JsonValue::of_text(new_id));
}

void move_layer(JsonValue& file, std::string_view id, std::size_t place) {
  std::vector<JsonValue>& layers = layers_in(file);
  JsonValue moved = layer_in(file, id);
  layers.erase(position_of(file, id));
  layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(std::min(place, layers.size())),
                std::move(moved));
  require_leaders_first(file, "keep it below that layer");
}

void remove_layer(JsonValue& file, std::string_view id) {
  layers_in(file).erase(position_of(file, id));
  require_leaders_first(file, "delete it first, or have it play by itself");
}

void set_leader(JsonValue& file, std::string_view id, std::string_view beat) {
  JsonValue& layer = layer_in(file, id);
  if (beat.empty()) {
    layer.erase("on");
    return;
  }
  if (layer.find("on") == nullptr) {
    // Its start becomes a delay, and what remains of the effect would come to nothing.
    layer.erase("start");
    if (JsonValue* variants = layer.find("variants")) {
      for (JsonValue& values : variants->children) {
        values.erase("start");
      }
    }
    if (layer.find("duration") == nullptr) {
      constexpr double seconds_on_a_beat = 0.2;
      layer.set("duration", JsonValue::of_number(seconds_on_a_beat));
    }
  }
  layer.set("on", JsonValue::of_text(beat));
}

std::vector<std::string> beats_above(const Effect& effect, std::string_view id) {
  std::vector<std::string> beats;
  for (const EffectLayer& layer : effect.data().layers) {
    if (layer.id == id) {
      break;
    }
    for (const std::string_view kind : layer.type.beat_kinds) {
      if (layer.leader == nullptr) {
        beats.push_back(fmt::format("{}.{}", layer.id, kind));
      }
    }
  }
  return beats;
}

std::string copy_layer(const JsonValue& file, const Effect& effect, std::string_view id) {
  JsonValue source = file;
  JsonValue copied = JsonValue::object();
  copied.set("format", *file.find("format"));
  copied.set("id", *file.find("id"));
  const JsonValue& layer = layer_in(source, id);
  for (const std::string& name :
       params_read_by(effect, effect.data().layers[*find_layer(effect, id)])) {
    copied.object_at("params").set(name, *file.find("params")->find(name));
  }
  JsonValue& layers = copied.set("layers", JsonValue::array({layer}));
  if (!files_named_by(effect).empty()) {
    layers.notes = {std::string(folder_note) + folder_name(effect.data().package.folder())};
  }
  return copied.file_text();
}

std::optional<PackageFolder> folder_of_copied(std::string_view text) {
  const JsonValue copied = clipboard_effect(text);
  for (const std::string& note : copied.find("layers")->notes) {
    if (const std::size_t start = note.find(folder_note); start != std::string::npos) {
      return folder_named(std::string_view(note).substr(start + folder_note.size()));
    }
  }
  return std::nullopt;
}

std::string paste_layers(JsonValue& file, std::string_view text, std::string_view below) {
  JsonValue pasted = clipboard_effect(text);
  if (const JsonValue* params = pasted.find("params"); params != nullptr && params->is_object()) {
    for (const JsonValue& param : params->children) {
      if (file.object_at("params").find(param.key) == nullptr) {
        file.object_at("params").set(param.key, param);
      }
    }
  }
  std::string last(below);
  for (JsonValue& layer : layers_in(pasted)) {
    const auto leads = [&](const JsonValue& other) { return follows(layer, other.text_of("id")); };
    const auto place = last.empty() ? layers_in(file).end() : position_of(file, last) + 1;
    if (std::none_of(layers_in(file).begin(), place, leads)) {
      layer.erase("on");
    }
    last = add_layer(file, std::move(layer), last);
  }
  return last;
}

}  // namespace cantrip
