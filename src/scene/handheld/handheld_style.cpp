#include "scene/handheld/handheld_style.hpp"

namespace cantrip {

Fields fields(Tag<PhonePose>) {
  return {
      field(&PhonePose::x, "x", "From -1, at the picture's left, to 1").range(-1, 1),
      field(&PhonePose::y, "y", "Of its middle, from -1 at the picture's bottom to 1").range(-1, 1),
      field(&PhonePose::size, "size", "Its height, as a share of the picture's").range(0.2, 1.5),
      field(&PhonePose::yaw, "yaw", "Turns its face to the right").degrees(-50, 50),
      field(&PhonePose::pitch, "pitch", "Leans its top away").degrees(-30, 30),
      field(&PhonePose::roll, "roll", "Turns it anticlockwise").degrees(-90, 90),
      field(&PhonePose::seconds, "seconds", "Time to rise into view").seconds(0, 5),
  };
}

Fields fields(Tag<PhoneScreen>) {
  return {
      field(&PhoneScreen::background, "background", "Behind everything"),
      field(&PhoneScreen::card, "card", "Behind the rows"),
      field(&PhoneScreen::text, "text", "Titles"),
      field(&PhoneScreen::muted, "muted", "Headers and values"),
      field(&PhoneScreen::accent, "accent", "Switches, sliders and actions"),
      field(&PhoneScreen::text_scale, "textScale", "Size of all that it shows").range(0.5, 1.3),
  };
}

Fields fields(Tag<PhoneModel>) {
  return {
      field(&PhoneModel::width, "width", "Of the body").range(65, 260).unit("mm"),
      field(&PhoneModel::height, "height", "Of the body").range(80, 260).unit("mm"),
      field(&PhoneModel::thickness, "thickness", "Of the body").range(4, 30).unit("mm"),
      field(&PhoneModel::corner_radius, "cornerRadius", "From the front").range(3, 16).unit("mm"),
      field(&PhoneModel::bezel, "bezel", "From the side to the screen").range(2.4, 10).unit("mm"),
      field(&PhoneModel::has_buttons, "buttons", "Whether its sides have any"),
  };
}

Fields fields(Tag<PhoneMaterials>) {
  return {
      field(&PhoneMaterials::metal, "metal", "Colour of the body"),
      field(&PhoneMaterials::roughness, "roughness", "Of the body").range(0, 1),
      field(&PhoneMaterials::bezel, "bezel", "Colour of the glass round the screen"),
      field(&PhoneMaterials::reflection, "reflection", "In the glass").range(0, 10),
  };
}

Fields fields(Tag<PhoneLighting>) {
  return {
      field(&PhoneLighting::azimuth, "azimuth", "Of its light, from the eye toward the right")
          .degrees(-180, 180),
      field(&PhoneLighting::elevation, "elevation", "Of its light").degrees(-90, 90),
      field(&PhoneLighting::color, "color", "Of its light"),
      field(&PhoneLighting::intensity, "intensity", "Of its light").range(0, 20),
      field(&PhoneLighting::ambient, "ambient", "Light from all round").range(0, 10),
      field(&PhoneLighting::surroundings, "surroundings", "Share of that which is the sky's")
          .range(0, 1),
  };
}

Fields fields(Tag<PhoneSounds>) {
  return {
      field(&PhoneSounds::volume, "volume", "Multiplies the others").range(0, 4),
      field(&PhoneSounds::shown, "shown", "Of taking it out").range(0, 4),
      field(&PhoneSounds::hidden, "hidden", "Of putting it away").range(0, 4),
      field(&PhoneSounds::tap, "tap", "Of a tap").range(0, 4),
  };
}

Fields fields(Tag<HandheldStyle>) {
  return {
      field(&HandheldStyle::starts_shown, "startShown", "Whether it is out from the start"),
      field(&HandheldStyle::title, "title", "Of its root page. The scenario's name if left out"),
      field(&HandheldStyle::fov, "fovDeg", "Of the lens that it is seen through").degrees(5, 80),
  };
}

namespace {

void read_style_blocks(const JsonNode& node, HandheldStyle& style) {
  const auto read_block = [&](std::string_view key, auto& block) {
    if (const JsonNode value = node[key]) {
      read_fields(value, block);
    }
  };
  read_block("pose", style.pose);
  read_block("screen", style.screen);
  read_block("model", style.model);
  read_block("materials", style.materials);
  read_block("lighting", style.lighting);
  if (node["sounds"].is_boolean()) {
    style.sounds.volume = *node["sounds"].boolean() ? 1.0F : 0.0F;
  } else {
    read_block("sounds", style.sounds);
  }
}

void read_style_keys(const EntityNode& node, HandheldStyle& style) {
  read_style_blocks(node.json(), style);
  style.json = node.json().dump();
}

/// A block holds only numbers, colours and switches.
std::string write_block_schema(const Schema& schema, bool may_be_switch) {
  JsonWriter out;
  out.begin_object().key("type").raw(may_be_switch ? R"(["object", "boolean"])" : R"("object")");
  out.member("additionalProperties", false).key("properties").begin_object();
  for (const Field& field : schema.fields()) {
    out.key(field.name).begin_object().member("description", field.help);
    if (field.type == FieldType::number) {
      out.member("type", "number").member("minimum", field.min).member("maximum", field.max);
    } else {
      out.key("type").raw(field.type == FieldType::color ? R"(["string", "array"])"
                                                         : R"("boolean")");
    }
    out.end_object();
  }
  return out.end_object().end_object().text();
}

template <typename Block>
EntityKey style_block(std::string_view name, std::string_view help, bool may_be_switch = false) {
  static const std::string schema = write_block_schema(schema_of<Block>(), may_be_switch);
  return {name, help, schema};
}

}  // namespace

EntityType handheld_type() {
  return entity_type<HandheldStyle>(
      {.name = "handheld",
       .help = "Restyles the handheld. Later ones win, key by key",
       .example = R"({"type": "handheld", "screen": {"accent": "#62d6dc"}})",
       .keys = {style_block<PhonePose>("pose", "Where it is held"),
                style_block<PhoneScreen>("screen", "The colours and the size of what it shows"),
                style_block<PhoneModel>("model", "The shape of its body"),
                style_block<PhoneMaterials>("materials", "Its metal and its glass"),
                style_block<PhoneLighting>("lighting", "The light on its body"),
                style_block<PhoneSounds>("sounds", "The volumes of its events, or false", true)}},
      read_style_keys);
}

HandheldStyle merged_style(const Scenario& scenario) {
  HandheldStyle merged;
  for (const Entity& entity : scenario.entities) {
    if (const auto* style = entity.as<HandheldStyle>()) {
      Report told_already;
      const JsonDocument document(style->json, "", told_already);
      read_fields(document.root(), merged);
      read_style_blocks(document.root(), merged);
    }
  }
  return merged;
}

}  // namespace cantrip
