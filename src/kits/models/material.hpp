// The `material` entity, and what it does to a Finish.
#pragma once

#include "core/color.hpp"
#include "kits/models/patterns/pattern.hpp"
#include "kits/models/scenery.hpp"
#include "scenario/entity.hpp"

namespace cantrip::models {

/// An image file that a material names.
struct MaterialImage {
  std::shared_ptr<const Swatch> swatch;
  bool has_holes = false;
};

struct MaterialPlan {
  Color color = srgb(0xb4b0a8);
  float roughness = 0.8F;
  float metallic = 0.0F;
  Color emissive = srgb(0x000000);
  float glow = 1.0F;
  float translucency = 0.0F;
  bool is_two_sided = false;
  Pattern pattern = Pattern::none;
  float pattern_size = 2.0F;
  float pattern_turn = 0.0F;
  float weathering = 0.0F;

  std::shared_ptr<const MaterialImage> texture;
  std::shared_ptr<const MaterialImage> normal_texture;

  std::vector<std::string_view> given;  ///< The fields that were written. The rest change nothing.
  std::string content;                  ///< Equal only for materials that look the same.

  bool gives(std::string_view field) const { return std::ranges::count(given, field) > 0; }
  bool is_mapped() const { return pattern != Pattern::none || texture || normal_texture; }

  /// The metres that its maps cover before they repeat. Nothing if they stretch over each face.
  std::optional<float> tile() const;
};

Fields fields(Tag<MaterialPlan>);

/// A material as a part names it: by its id, or written in place.
struct MaterialChoice {
  std::string id;
  Source source;
  std::shared_ptr<const MaterialPlan> own;

  explicit operator bool() const { return own || !id.empty(); }
};

inline constexpr std::string_view material_choice_schema =
    R"({"anyOf": [{"type": "string"}, {"$ref": "#/definitions/part.material"}]})";

/// An id, a colour or an object. Nothing if the node is absent.
MaterialChoice read_material_choice(const EntityNode& entity, const JsonNode& node);

EntityType material_type();

/// The finish, with all that the material says in place of its own.
Finish overlaid(Finish finish, const MaterialPlan& material);

/// The mean of what is not cut out, in linear light.
vec3 mean_color_of(const Swatch& swatch);

}  // namespace cantrip::models
