#pragma once

#include <optional>

#include "fx/inspect.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// Where one of an effect's parameters stands in the effect's file.
struct FieldSite {
  enum class Part { param, effect, cast, layer };

  const Effect* effect = nullptr;
  Part part = Part::param;
  const EffectLayer* layer = nullptr;
  const Field* field = nullptr;
  std::optional<Variant> variant;  ///< With one, it is what that variant puts in the field's place.

  /// Whether a variant may override it: any field of a layer that names no file.
  bool can_vary() const { return part == Part::layer && field->asset == AssetKind::none; }

  /// The part of its layer that has the field.
  const BoundStruct& holder() const;

  /// Whether it is one of the `params` that an include gives its effect.
  bool is_included_param() const;

  /// What it is when the file leaves it out. A param cannot be left out.
  std::optional<Setting> usual() const;

  /// Whether it may follow a formula, and whether that may change with age.
  bool takes_formula() const;
  bool takes_keys() const;
};

/// Nothing if the parameter is not one of these effects'.
std::optional<FieldSite> site_of(const Parameter& parameter, std::span<const Effect> effects);

/// The first part of a parameter's path.
inline std::string_view owner_of(std::string_view path) {
  return path.substr(0, path.find('.'));
}

/// A setting as a file spells it.
JsonValue json_of(const Setting& setting, const Field& field);

/// Puts a value into the file that the site's effect was read from.
void write_at(JsonValue& file, const FieldSite& site, JsonValue value);

/// The layer of a file that has this id. Throws bad input if there is none.
JsonValue& layer_in(JsonValue& file, std::string_view id);

}  // namespace cantrip
