// The accessible variants in an effect's file. `write_at` writes an override.
#pragma once

#include "author/field_site.hpp"

namespace cantrip {

/// The values of an effect's or a layer's variant, which is added if it is missing.
JsonValue& variant_in(JsonValue& holder, Variant variant);

/// What the last of these variants to override a site's field puts there, if any does.
std::optional<Setting> override_at(const FieldSite& site, Variants variants);

bool has_overrides(const EffectLayer& layer, Variant variant);

/// Gives the field back its own value in the site's variant.
void remove_override(JsonValue& file, const FieldSite& site);

/// The same for all fields of a layer.
void remove_overrides(JsonValue& file, std::string_view layer, Variant variant);

/// Its multipliers and its overrides, so that the effect does not define it.
void remove_variant(JsonValue& file, Variant variant);

/// Switches a layer off in the plain effect, and on in that variant.
void confine_layer(JsonValue& file, std::string_view layer, Variant variant);

}  // namespace cantrip
