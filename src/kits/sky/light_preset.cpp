#include "kits/sky/light_preset.hpp"

#include <fmt/core.h>

#include "scenario/content.hpp"

namespace cantrip {

Fields fields(Tag<PresetSun>) {
  return {
      field(&PresetSun::azimuth, "azimuth", "Compass bearing: 0 is north (-z), and 90 east (+x)")
          .degrees(-360, 360),
      field(&PresetSun::elevation, "elevation", "Height above the horizon").degrees(-90, 90),
      field(&PresetSun::color, "color", "Tints its disc and its light on surfaces"),
      field(&PresetSun::intensity, "intensity", "Multiplies its light on surfaces")
          .range(0, 100)
          .slider(0, 3),
  };
}

Fields fields(Tag<PresetMoon>) {
  return {
      field(&PresetMoon::azimuth, "azimuth", "Compass bearing: 0 is north (-z), and 90 east (+x)")
          .degrees(-360, 360),
      field(&PresetMoon::elevation, "elevation", "Height above the horizon").degrees(-90, 90),
      field(&PresetMoon::phase, "phase", "Share of its face that is lit, on the side of the sun")
          .range(0, 1),
      field(&PresetMoon::size, "size", "Multiplies the real moon's width").range(0.1, 30),
      field(&PresetMoon::color, "color", "Tints its disc and its light on surfaces"),
      field(&PresetMoon::intensity, "intensity", "Multiplies its light on surfaces")
          .range(0, 100)
          .slider(0, 3),
  };
}

Fields fields(Tag<PresetTints>) {
  return {
      field(&PresetTints::top, "top", "Tints the sky overhead"),
      field(&PresetTints::horizon, "horizon", "Tints the low sky, and the air before far things"),
  };
}

Fields fields(Tag<LightPreset>) {
  using P = LightPreset;
  return {
      field(&P::ground, "ground", "Colour of the bare planet, and of the light that it throws up"),
      field(&P::ambient, "ambient", "Multiplies the sky's light on surfaces")
          .range(0, 100)
          .slider(0, 3),
      field(&P::exposure, "exposure", "Multiplies all natural light, and leaves spells as they are")
          .range(0.001, 100)
          .slider(0.25, 4),
      field(&P::haze, "haze", "Multiplies the dust and droplets in the air; 1 is very clear")
          .range(0, 200)
          .slider(0, 30),
      field(&P::fog, "fog", "Share of light that mist stops in each metre, on the valley floor")
          .range(0, 1)
          .slider(0, 0.005)
          .unit("1/m"),
      field(&P::fog_depth, "fogDepth", "Height over which the mist thins to a third")
          .metres(1, 5000)
          .slider(10, 400),
      field(&P::cirrus, "cirrus", "A thin, high veil: from none at 0 to most of the sky at 1")
          .range(0, 1),
      field(&P::stars, "stars", "Multiplies the stars and the Milky Way").range(0, 20).slider(0, 3),
  };
}

namespace {

void read_preset_parts(const JsonNode& node, LightPreset& preset) {
  const auto read = [&](std::string_view key, auto& part) {
    if (const JsonNode own = node[key]; own && !own.is_object()) {
      own.expected("an object");
    } else if (own) {
      read_fields(own, part);
    }
  };
  read("sun", preset.sun);
  read("moon", preset.moon);
  read("sky", preset.sky);
}

void read_light_keys(const EntityNode& node, LightPreset& preset) {
  read_preset_parts(node.json(), preset);
  const JsonNode id = node["id"];
  if (id.is_string() && std::ranges::count(id.string().value_or(""), ',') > 0) {
    id.error("sky.light-id", "has a comma, which parts the ids in the stat 'lights'",
             "take the comma out");
  }
}

/// The JSON Schema of an object whose fields are numbers and colours.
template <typename Struct>
std::string_view part_schema() {
  static const std::string text = [] {
    std::string properties;
    for (const Field& each : schema_of<Struct>().fields()) {
      properties += properties.empty() ? "" : ", ";
      properties +=
          fmt::format(R"("{}": {{"description": "{}", {}}})", each.name, each.help,
                      each.type == FieldType::color
                          ? R"("type": ["string", "array"])"
                          : fmt::format(R"("type": "number", "minimum": {}, "maximum": {})",
                                        each.min, each.max));
    }
    return fmt::format(
        R"({{"type": "object", "additionalProperties": false, "properties": {{{}}}}})", properties);
  }();
  return text;
}

template <typename Struct>
void blend_fields(Struct& from, const Struct& to, float share) {
  for (const Field& each : schema_of<Struct>().fields()) {
    Value value = get_field(&from, each);
    const Value goal = get_field(&to, each);
    const std::span<float> numbers = components(value);
    std::ranges::transform(
        numbers, components(goal), numbers.begin(),
        [share](float start, float end) { return std::lerp(start, end, share); });
    set_field(&from, each, value);
  }
}

}  // namespace

EntityType light_preset_type() {
  return entity_type<LightPreset>(
      {.name = "light",
       .help = "An hour of the day, which the parameter 'light' chooses by its id",
       .example = R"({"type": "light", "id": "evening", "sun": {"azimuth": 255, "elevation": 12}})",
       .count = EntityCount::one_for_each_id,
       .keys = {{"sun", "Its azimuth, elevation, color and intensity", part_schema<PresetSun>()},
                {"moon", "Its azimuth, elevation, phase, size, color and intensity",
                 part_schema<PresetMoon>()},
                {"sky", "Tints for its top and its horizon", part_schema<PresetTints>()}}},
      read_light_keys);
}

std::vector<NamedLight> built_in_lights() {
  std::vector<NamedLight> lights;
  for (const ContentFile& file : shipped_files("lights")) {
    Report report;
    const JsonDocument document(file.text, file.file, report);
    for (const JsonNode& node : document.root().members()) {
      NamedLight& light = lights.emplace_back(NamedLight{std::string(node.key())});
      read_fields(node, light.preset);
      read_preset_parts(node, light.preset);
    }
    document.finish();
  }
  return lights;
}

LightPreset blend_presets(const LightPreset& from, const LightPreset& to, float share) {
  LightPreset blend = from;
  blend_fields(blend, to, share);
  blend_fields(blend.sun, to.sun, share);
  blend_fields(blend.moon, to.moon, share);
  blend_fields(blend.sky, to.sky, share);
  return blend;
}

}  // namespace cantrip
