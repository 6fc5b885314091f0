#include <fmt/core.h>

#include "fx/effect.hpp"
#include "fx/effect_data.hpp"
#include "fx/file_limits.hpp"
#include "fx/include.hpp"
#include "fx/read_parts.hpp"
#include "fx/read_variants.hpp"

namespace cantrip {
namespace {

constexpr std::size_t most_glyph_points = 1024;

/// A field of the cast follows the param of this name, unless the file says otherwise.
struct UsualSize {
  CastShape shape;
  std::string_view field;
  std::string_view param;
};

constexpr std::array<UsualSize, 7> usual_sizes{{
    {CastShape::zone, "radius", "zoneRadius"},
    {CastShape::gate, "width", "gateWidth"},
    {CastShape::gate, "height", "gateHeight"},
    {CastShape::ring, "radius", "ringRadius"},
    {CastShape::ring, "hover", "ringHover"},
    {CastShape::scribe, "radius", "ringRadius"},
    {CastShape::scribe, "hover", "ringHover"},
}};

void check_param_name(const JsonNode& node, const EffectData& effect) {
  const std::string_view name = node.key();
  const auto is_named = [&](const Field& field) {
    return field.applies(&effect.cast) && cast_parameter_name(field) == name;
  };
  const auto variables = std::span(effect.names).first(slot::first_param);
  if (!is_identifier(name)) {
    node.error("effect.param-name", "an expression could not name this parameter",
               "use letters, digits and \"_\", and start with a letter");
  } else if (name == "duration" || std::ranges::count(variables, name) > 0) {
    node.error("effect.param-clash", fmt::format("every effect has its own \"{}\"", name),
               "rename the parameter");
  } else if (effect.is_ability &&
             std::ranges::any_of(effect.bound_cast.schema().fields(), is_named)) {
    node.error("effect.param-clash", fmt::format("the cast has its own \"{}\"", name),
               "rename the parameter");
  }
}

/// A side with no `min` or `max` is open, and keeps the slider that it has.
void read_param_range(const JsonNode& node, Field& field) {
  const auto min = node["min"].number(-largest_field_value, largest_field_value);
  const auto max = node["max"].number(min.value_or(-largest_field_value), largest_field_value);
  field.range(min.value_or(field.min), max.value_or(field.max));
  field.slider(min.value_or(field.slider_min), max.value_or(field.slider_max));
}

/// Either `{"value": ..., "min": ...}` or just the value, whose kind decides the type.
void read_param(const JsonNode& node, EffectData& effect) {
  for (const std::size_t yielding : {slot::beat, slot::ending}) {
    if (node.key() == built_in_names[yielding]) {
      effect.names[yielding].clear();  // These two give way to a param of the same name.
    }
  }
  check_param_name(node, effect);
  Knob& knob = effect.knobs.emplace_back();
  knob.name = node.key();
  knob.help = fmt::format("The effect's {}", knob.name);
  const JsonNode value = node.is_object() ? node.require("value") : node;
  if (node.is_object()) {
    knob.unit = node["unit"].string().value_or("");
    knob.help = node["help"].string().value_or(knob.help);
  }

  if (value.is_array() || (value.is_string() && value.string()->starts_with('#'))) {
    knob.field = field(&Knob::Held::color, knob.name, knob.help);
    for (const char* channel : {".r", ".g", ".b", ".a"}) {
      effect.names.push_back(knob.name + channel);
    }
  } else if (value.is_boolean()) {
    knob.field = field(&Knob::Held::flag, knob.name, knob.help);
    effect.names.push_back(knob.name);
  } else {
    knob.field = field(&Knob::Held::number, knob.name, knob.help).unit(knob.unit);
    const double number = value.is_number() ? *value.number() : 0.0;
    knob.field.slider(std::min(0.0, 2.0 * number), std::max(1.0, 2.0 * number));
    if (node.is_object()) {
      read_param_range(node, knob.field);
    }
    effect.names.push_back(knob.name);
  }
  if (const std::optional<Value> read = read_value(value, knob.field)) {
    set_field(&knob.held, knob.field, *read);
  }
}

Glyph read_glyph(const JsonNode& node) {
  Glyph glyph;
  std::size_t point_count = 0;
  for (const JsonNode& line : node.items()) {
    const std::vector<JsonNode> points = line.items();
    point_count += points.size();
    if (is_over_limit(node, point_count, most_glyph_points, "or more points")) {
      return {};
    }
    if (line.is_array() && points.size() < 2) {
      line.expected("a line of two or more points");
    }
    std::vector<vec2>& polyline = glyph.emplace_back();
    for (const JsonNode& point : points) {
      const std::vector<double> xy = point.numbers(2).value_or(std::vector{0.0, 0.0});
      if (std::ranges::min(xy) < 0.0 || std::ranges::max(xy) > 1.0) {
        point.error("effect.glyph", "the point is outside the unit square", "keep it from 0 to 1");
      }
      polyline.emplace_back(xy[0], xy[1]);
    }
  }
  return glyph;
}

void read_cast(const JsonNode& node, EffectData& effect) {
  effect.cast.key = node["key"].string().value_or("");
  effect.cast.glyph = read_glyph(node["glyph"]);
  const Schema& schema = effect.bound_cast.schema();
  for (const Field& field : schema.fields()) {
    if (const std::string_view param = usual_cast_param(effect, field); !param.empty()) {
      effect.bound_cast.assign(field, fmt::format("\"{}\"", param), effect.names, node.path());
    }
  }
  effect.bound_cast.read(node, effect.names);
  warn_of_idle_fields(node, schema, &effect.cast);
}

/// `node` names a beat of a layer that plays by itself, as "LAYER.BEAT".
void read_leader(const JsonNode& node, const EffectData& effect, EffectLayer& follower) {
  std::vector<std::string> names;
  std::vector<std::pair<const EffectLayer*, uint>> beats;
  for (const EffectLayer& layer : effect.layers) {
    for (uint kind = 0; layer.leader == nullptr && kind < layer.type.beat_kinds.size(); ++kind) {
      names.push_back(fmt::format("{}.{}", layer.id, layer.type.beat_kinds[kind]));
      beats.emplace_back(&layer, kind);
    }
  }
  const std::size_t own = follower.type.beat_kinds.size();
  const std::vector<std::string_view> choices(names.begin(), names.end() - static_cast<int>(own));
  const auto is_led_and_named = [&](const EffectLayer& layer) {
    return layer.leader != nullptr && node.is_string() &&
           node.string()->starts_with(layer.id + ".");
  };
  if (std::ranges::any_of(effect.layers, is_led_and_named)) {
    node.error("effect.led-leader", "that layer plays on a beat itself, and so has none to offer",
               "play on the same beat as it does, or move both into an include");
  } else if (choices.empty()) {
    node.error("effect.no-beats", "no layer above this one has beats",
               "move the layer below the one that it plays on");
  } else if (const std::optional<std::size_t> chosen = node.choice(choices)) {
    std::tie(follower.leader, follower.beat_kind) = beats[*chosen];
  }
}

/// Keys that other tools have for a textured layer, and whose nearest name here would mislead.
void explain_foreign_keys(const JsonNode& node, const EffectLayer& layer) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> remedies{{
      {"color", R"(use "gradient", which also takes a single colour)"},
      {"grid", "cut the sheet with cantrip atlas --grid, and name the atlas as the texture"},
      {"loop", R"(use "play": "loop" for an atlas, or "period" to show the layer again)"},
      {"rate",
       R"(use "count" for a burst, "fps" for an atlas, or the type "particles" for a stream)"},
  }};
  // Asking the node for a key that it lacks would add that to the names that are suggested.
  const std::string written = layer.asset_fields.empty() ? "" : node.dump();
  for (const auto& [key, remedy] : remedies) {
    const bool is_written = written.find(fmt::format("\"{}\":", key)) != std::string::npos;
    if (is_written && layer.type.schema->find(key) == nullptr && node[key]) {
      node[key].error("json.unknown-key",
                      fmt::format("a {} layer has no such key", layer.type.name),
                      std::string(remedy));
    }
  }
}

/// A number, or the id of a layer whose rolls are wanted.
std::optional<uint> read_layer_seed(const JsonNode& node) {
  if (node.is_string()) {
    return hash_name(*node.string());
  }
  return node.integer(0, std::numeric_limits<uint>::max());
}

/// Returns whether a layer was added, which takes a known type.
bool read_layer(const JsonNode& node, EffectReading& reading, EffectData& effect) {
  const std::string id = read_id(node.require("id"));
  const auto twin = std::ranges::find(effect.layers, id, &EffectLayer::id);
  if (!id.empty() && twin != effect.layers.end()) {
    node["id"].error("effect.duplicate-layer", fmt::format("{} has this id too", twin->place),
                     "give each layer its own");
  }

  const std::span<const LayerType> types = reading.types;
  std::vector<std::string_view> type_names(types.size() + 1, include_type_name);
  std::ranges::transform(types, type_names.begin(), &LayerType::name);
  const std::optional<std::size_t> type = node.require("type").choice(type_names);
  const std::shared_ptr<Included> included =
      type == types.size() ? read_included(node.require("effect"), id, effect, reading) : nullptr;
  if (!type || (type == types.size() && !included)) {
    node.ignore_other_keys();
    return false;
  }

  EffectLayer& layer = effect.layers.emplace_back(
      id, node.path(), included ? included->type : types[*type], included);
  layer.full_id = reading.id_prefix + id;
  if (node["on"]) {
    read_leader(node["on"], effect, layer);
  }
  layer.basics.anchor = usual_anchor(effect, layer);
  layer.seed = read_layer_seed(node["seed"]).value_or(layer.seed);
  const Field& duration = *layer.bound_basics.schema().find("duration");
  layer.bound_basics.assign(duration, R"("remaining")", effect.names, node.path());
  layer.bound_basics.read(node, effect.names);
  if (included) {
    read_included_params(node["params"], effect, layer);
  } else {
    layer.bound_values.read(node, effect.names);
    explain_foreign_keys(node, layer);
  }
  read_layer_variants(node["variants"], effect, layer);
  return true;
}

/// Returns whether the parameters are sound. If they are not, no formula's value means anything.
bool read_params(const JsonNode& node, EffectData& effect) {
  const std::size_t errors = node.error_count();
  const std::vector<JsonNode> params = node.members();
  if (!is_over_limit(node, params.size(), most_params, "parameters")) {
    for (const JsonNode& param : params) {
      read_param(param, effect);
    }
  }
  return node.error_count() == errors;
}

void read_layers(const JsonNode& node, EffectReading& reading, EffectData& effect) {
  std::vector<JsonNode> known;
  const std::vector<JsonNode> items = node.items();
  reading.layer_count += items.size();
  const std::string_view what = reading.chain.size() > 1 ? "layers with those included" : "layers";
  if (!is_over_limit(node, reading.layer_count, most_layers, what)) {
    for (const JsonNode& item : items) {
      if (read_layer(item, reading, effect)) {
        known.push_back(item);
      }
    }
  }
  effect.refresh();
  for (std::size_t index = 0; index < known.size(); ++index) {
    const EffectLayer& layer = effect.layers[index];
    warn_of_idle_fields(known[index], layer.bound_basics.schema(), layer.bound_basics.object());
    if (!layer.included) {
      warn_of_idle_fields(known[index], *layer.type.schema, layer.bound_values.object());
    }
  }
}

}  // namespace

std::string_view usual_cast_param(const EffectData& effect, const Field& field) {
  for (const UsualSize& size : usual_sizes) {
    if (size.shape == effect.cast.shape && size.field == field.name &&
        std::ranges::count(effect.names, size.param) > 0) {
      return size.param;
    }
  }
  return {};
}

Anchor usual_anchor(const EffectData& effect, const EffectLayer& layer) {
  if (layer.leader != nullptr) {
    return Anchor::beat;
  }
  if (!effect.is_ability) {
    return Anchor::caster;
  }
  if (layer.type.leaves_the_hand) {
    return Anchor::hand;
  }
  return effect.cast.shape == CastShape::self ? Anchor::body : Anchor::target;
}

std::unique_ptr<EffectData> read_effect_data(const JsonDocument& document,
                                             const PackageFolder& folder, EffectReading& reading) {
  const JsonNode root = document.root();
  root.expect_format("effect");
  auto effect = std::make_unique<EffectData>();
  effect->file = root.file();
  effect->package = Package(folder);
  effect->id = read_id(root.require("id"));
  effect->name = root["name"].string().value_or(effect->id);
  effect->is_ability = static_cast<bool>(root["cast"]);
  effect->cast.shape =
      static_cast<CastShape>(root["cast"]["shape"].choice(cast_shape_names).value_or(0));
  effect->budget = read_budget(root["budget"]);
  read_effect_variants(root["variants"], *effect);

  const bool params_are_sound = read_params(root["params"], *effect);
  effect->bound_basics.read(root, effect->names);
  read_cast(root["cast"], *effect);
  read_layers(root.require("layers"), reading, *effect);
  if (params_are_sound) {
    check_effect(*effect, Places::json_paths, document.report());
  }
  document.finish();
  return effect;
}

Effect read_effect(const JsonDocument& document, std::span<const LayerType> types,
                   const std::optional<PackageFolder>& folder) {
  const Path file = document.root().file();
  EffectReading reading{.types = types, .chain = {file}};
  return Effect(
      read_effect_data(document, folder ? *folder : PackageFolder::around(file), reading));
}

Effect parse_effect(std::string_view text, std::string file, std::span<const LayerType> types,
                    Report& report) {
  return read_effect(JsonDocument(text, std::move(file), report), types);
}

}  // namespace cantrip
