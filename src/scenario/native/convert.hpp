// Between a native layout and a list of entities. The mapping is all in the NativeLayout.
#pragma once

#include "scenario/kit_index.hpp"
#include "schema/json_value.hpp"

namespace cantrip {

/// Every layout that the kits register.
std::vector<const NativeLayout*> native_layouts(const KitIndex& kits);

/// Whether a file has no `format`, and has a top-level key of some layout.
bool is_native(const JsonValue& file, const KitIndex& kits);

/// The layout whose keys a file shares most. Of equals, the one that knows most of its entities'
/// types, then one whose world is registered, and then the one with the fewest keys.
const NativeLayout& layout_of(const JsonValue& native, const KitIndex& kits);

struct EntityList {
  JsonValue scenario;

  /// For each entity, where it was in the native file. Its root has none.
  std::vector<std::string> origins;

  /// An object of what became no entity: keys that are not the layout's, and empty lists.
  JsonValue rest = JsonValue::object();
};

/// Throws bad input, blamed on `file`, if a key does not have its layout's shape.
EntityList to_entities(const JsonValue& native, const NativeLayout& layout, const KitIndex& kits,
                       const std::string& file);

/// Of a scenario of one world. Without `origins`, each entity that has a slot goes there.
JsonValue to_native(const EntityList& list, const NativeLayout& layout, const KitIndex& kits);

/// The path of the first place where two values differ, whatever the order of their keys.
std::optional<std::string> first_difference(const JsonValue& left, const JsonValue& right);

}  // namespace cantrip
