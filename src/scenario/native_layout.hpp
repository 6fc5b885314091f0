#pragma once

#include <string_view>
#include <vector>

namespace cantrip {

/// A top-level key of a native file, and the entities that it stands for.
struct NativeSlot {
  enum class Shape {
    block,  ///< One entity.
    map,    ///< One for each key, which is its id.
    list,   ///< One for each item.
  };

  std::string_view key;  ///< "lighting.presets" is inside the block "lighting".
  std::string_view type;
  Shape shape = Shape::block;
};

/// An older way to write a scenario of one world, with keys of its own beside `entities`.
struct NativeLayout {
  std::string_view world;
  std::vector<NativeSlot> slots;

  /// Types that its `entities` may hold, beside those that its world is known to take. They tell
  /// layouts apart when a file has only keys that several share.
  std::vector<std::string_view> listed_types;
};

}  // namespace cantrip
