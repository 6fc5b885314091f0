// Changes to the list of layers in an effect's file. Each throws bad input if it makes no sense.
// Whether the file is sound afterward is for its reader to say.
#pragma once

#include <optional>
#include <span>

#include "fx/effect.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// Adds a layer below another, or else last. Returns its id, which gets a number if it is taken.
std::string add_layer(JsonValue& file, JsonValue layer, std::string_view below = {});

/// A starter from the palette, which is made for a zone of 3 m. If the file has a `zoneRadius` and
/// the layer is about as wide as a zone, its radius follows that.
JsonValue fitted_to_zone(JsonValue starter, const JsonValue& file);

/// The copy rolls its own dice. Returns its id.
std::string duplicate_layer(JsonValue& file, std::string_view id);

/// It keeps its rolls, and whatever plays on its beats.
void rename_layer(JsonValue& file, std::string_view id, std::string_view new_id);

/// `place` counts from 0 in the list as it will be.
void move_layer(JsonValue& file, std::string_view id, std::size_t place);

void remove_layer(JsonValue& file, std::string_view id);

/// Has a layer play on "LAYER.BEAT", or with nothing by itself.
void set_leader(JsonValue& file, std::string_view id, std::string_view beat);

/// The beats that a layer could play on, as "LAYER.BEAT".
std::vector<std::string> beats_above(const Effect& effect, std::string_view id);

/// A layer as text for the clipboard: an effect that holds it, and the params that it reads. If
/// the effect has files, a comment says where.
std::string copy_layer(const JsonValue& file, const Effect& effect, std::string_view id);

/// Nothing unless the text has that comment.
std::optional<PackageFolder> folder_of_copied(std::string_view text);

/// Adds the layers of any effect's text, or one layer's, with the params that the file lacks. One
/// whose beat is not there plays by itself. Returns the id of the last.
std::string paste_layers(JsonValue& file, std::string_view text, std::string_view below = {});

}  // namespace cantrip
