// Changes to an effect's own params, and to its cast. `effect` was read from `file`.
#pragma once

#include <functional>

#include "author/field_site.hpp"

namespace cantrip {

/// `wanted`, or if that is taken, its stem with the first number from 2 that is not.
std::string unused_name(std::string_view wanted,
                        const std::function<bool(std::string_view)>& is_taken);

/// In the order of the file.
std::vector<std::string> params_read_by(const Effect& effect, const EffectLayer& layer);

/// A name for a param that a field is to follow, which nothing else has.
std::string param_name_for(const FieldSite& site);

bool can_become_param(const FieldSite& site, const Setting& setting);

/// Makes a param of a field's value, range, unit and help, and has the field follow it. Each part
/// of a vector and each colour of a gradient gets a param of its own, and a range keeps its spread.
void make_param(JsonValue& file, const FieldSite& site, const Setting& setting,
                std::string_view name);

/// Every formula follows.
void rename_param(JsonValue& file, const Effect& effect, std::string_view name,
                  std::string_view new_name);

/// Every formula gets the value that it had.
void remove_param(JsonValue& file, const Effect& effect, std::string_view name);

/// Sets its `min`, `max`, `unit` or `help`, or with null leaves it out.
void describe_param(JsonValue& file, std::string_view name, std::string_view key, JsonValue value);

/// Sets how it is aimed. With no shape it is no ability. Returns the keys of the cast that this has
/// no use for. Those of `earlier` that it has a use for are put back.
JsonValue set_cast_shape(JsonValue& file, std::optional<CastShape> shape,
                         const JsonValue& earlier = JsonValue::object());

void set_glyph(JsonValue& file, const Glyph& glyph);

}  // namespace cantrip
