#include "kits/models/material.hpp"

#include "assets/image_file.hpp"
#include "assets/sha256.hpp"
#include "kits/models/texels.hpp"
#include "kits/models/while_held.hpp"

namespace cantrip::models {
namespace {

MaterialImage decoded_image(std::string_view bytes, const Path& path, bool is_relief) {
  Bitmap image =
      decode_bitmap(bytes, path.string(), is_relief ? FileGamma::ignored : FileGamma::to_srgb);
  if (is_relief) {
    for (Rgba8& texel : image.pixels) {
      texel.b = texel.a = 255;
    }
    return {make_swatch(std::move(image), SwatchKind::relief)};
  }
  const bool has_holes =
      std::ranges::any_of(image.pixels, [](Rgba8 texel) { return texel.a < 128; });
  return {make_swatch(std::move(image), has_holes ? SwatchKind::cut_out : SwatchKind::color),
          has_holes};
}

/// Adds the file's digest to `content`. Null if the node is absent, or after reporting an error.
std::shared_ptr<const MaterialImage> read_material_image(const EntityNode& entity,
                                                         const JsonNode& name, bool is_relief,
                                                         std::string& content) {
  static WhileHeld<std::pair<std::string, bool>, MaterialImage> images;
  const std::optional<Path> path = entity.file(name);
  if (!path) {
    return nullptr;
  }
  try {
    const std::string bytes = read_file(*path, max_image_file_bytes);
    const std::string digest = sha256_of(bytes);
    content += digest;
    return images.get({digest, is_relief}, [&] {
      return std::make_shared<MaterialImage>(decoded_image(bytes, *path, is_relief));
    });
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    name.error(fault.id, path->string() + " " + fault.cause, fault.remedy);
    return nullptr;
  }
}

/// All but its fields, which have been read.
void read_material_keys(const EntityNode& entity, const JsonNode& node, MaterialPlan& material) {
  for (const Field& field : schema_of<MaterialPlan>().fields()) {
    if (node[field.name]) {
      material.given.push_back(field.name);
    }
  }
  material.content = node.dump();
  material.texture = read_material_image(entity, node["texture"], false, material.content);
  material.normal_texture =
      read_material_image(entity, node["normalTexture"], true, material.content);
  if (!material.is_mapped() && !node["texture"] && !node["normalTexture"]) {
    for (const JsonNode& idle : {node["patternSize"], node["patternTurn"]}) {
      if (idle) {
        idle.warn("field.no-effect", "this does nothing with no pattern or texture",
                  "remove it, or give one");
      }
    }
  }
}

void read_material_entity(const EntityNode& entity, MaterialPlan& material) {
  read_material_keys(entity, entity.json(), material);
  if (const JsonNode value = entity["value"]) {
    const Field& field = *schema_of<MaterialPlan>().find("color");
    if (const std::optional<Value> color = read_value(value, field)) {
      set_field(&material, field, *color);
      material.given.push_back(field.name);
    }
  }
}

Finish patterned(Finish finish, const MaterialPlan& material) {
  const PatternTraits traits = traits_of(material.pattern);
  const std::shared_ptr<const PatternMaps> maps = maps_of(material.pattern);
  finish.color_map = {maps, &maps->color};
  finish.relief_map = {maps, &maps->relief};
  finish.color =
      (material.gives("color") ? material.color : traits.color).rgb() / mean_color_of(maps->color);
  finish.roughness = 0.9F;
  finish.metallic = traits.metallic;
  finish.is_cut_out = false;
  return finish;
}

}  // namespace

Fields fields(Tag<MaterialPlan>) {
  using M = MaterialPlan;
  return {
      field(&M::color, "color",
            "Its mean colour, or else what multiplies its texture. A pattern has its own"),
      field(&M::roughness, "roughness", "From a mirror to chalk").range(0, 1),
      field(&M::metallic, "metallic", "1 for bare metal").range(0, 1),
      field(&M::emissive, "emissive", "The light that it gives off"),
      field(&M::glow, "glow", "Multiplies that light")
          .range(0, 1000)
          .slider(0, 10)
          .only_if([](const M& material) { return material.emissive.rgb() != vec3(0.0F); }),
      field(&M::translucency, "translucency",
            "1 for a thin leaf. Anything over 0 is lit as foliage")
          .range(0, 1),
      field(&M::is_two_sided, "twoSided", "Its back shows too"),
      field(&M::pattern, "pattern", "A generated surface, with relief")
          .choices({"none", "rubble", "ashlar", "brick", "planks", "timber", "logs", "bark",
                    "plaster", "shingles", "slates", "thatch", "rock", "metal"}),
      field(&M::pattern_size, "patternSize",
            "Of one repeat. Without it a pattern has its true size, and a texture fits each face")
          .metres(0.01, 1000)
          .slider(0.2, 8),
      field(&M::pattern_turn, "patternTurn", "90 stands planks upright").degrees(-360, 360),
      field(&M::weathering, "weathering", "Blotches, and damp that rises from the ground")
          .range(0, 1),
  };
}

std::optional<float> MaterialPlan::tile() const {
  if (gives("patternSize")) {
    return pattern_size;
  }
  return pattern != Pattern::none ? std::optional(traits_of(pattern).size) : std::nullopt;
}

MaterialChoice read_material_choice(const EntityNode& entity, const JsonNode& node) {
  if (!node) {
    return {};
  }
  MaterialChoice choice{.source = {node.file(), node.path()}};
  const std::string text = node.is_string() ? *node.string() : "";
  auto own = std::make_shared<MaterialPlan>();
  if (node.is_object()) {
    read_fields(node, *own);
    read_material_keys(entity, node, *own);
    choice.own = own;
  } else if (const std::optional<Color> color = parse_hex_color(text)) {
    *own = {.color = *color, .given = {"color"}, .content = text};
    choice.own = own;
  } else if (text.empty()) {
    node.expected(R"(a material's id, "#rrggbb" or an object)");
  } else {
    choice.id = text;
  }
  return choice;
}

EntityType material_type() {
  constexpr std::string_view text = R"({"type": "string"})";
  const std::vector<EntityKey> images{
      {"texture", "A PNG or JPEG, from this file's folder. It is cut out where its alpha is low",
       text},
      {"normalTexture", "A normal map, with +Y toward its top", text}};
  std::vector<EntityKey> keys = images;
  keys.push_back(
      {"value", "Its color, as a native layout gives it", R"({"type": ["string", "array"]})"});
  return entity_type<MaterialPlan>(
      {.name = "material",
       .help = "A surface for the parts of models",
       .example = R"({"type": "material", "id": "wall", "pattern": "rubble"})",
       .count = EntityCount::one_for_each_id,
       .keys = keys,
       .forms = {{"part.material",
                  "A material that is written in place",
                  {&schema_of<MaterialPlan>()},
                  images}}},
      read_material_entity);
}

Finish overlaid(Finish finish, const MaterialPlan& material) {
  if (material.pattern != Pattern::none) {
    finish = patterned(std::move(finish), material);
  } else if (material.gives("color")) {
    finish.color = material.color.rgb();
  }
  if (material.texture) {
    finish.color_map = material.texture->swatch;
    finish.color = material.gives("color") ? material.color.rgb() : vec3(1.0F);
    finish.is_cut_out = material.texture->has_holes;
  }
  finish.relief_map = material.normal_texture ? material.normal_texture->swatch : finish.relief_map;
  finish.roughness = material.gives("roughness") ? material.roughness : finish.roughness;
  finish.metallic = material.gives("metallic") ? material.metallic : finish.metallic;
  finish.emissive =
      material.gives("emissive") ? material.emissive.rgb() * material.glow : finish.emissive;
  finish.translucency =
      material.gives("translucency") ? material.translucency : finish.translucency;
  finish.is_two_sided = material.gives("twoSided") ? material.is_two_sided : finish.is_two_sided;
  return finish;
}

vec3 mean_color_of(const Swatch& swatch) {
  return glm::max(linear_of(swatch.mips.back().pixels.front()), 1e-3F);
}

}  // namespace cantrip::models
