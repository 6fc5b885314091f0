#include "scenario/native/convert.hpp"

#include <array>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"

namespace cantrip {
namespace {

using Shape = NativeSlot::Shape;

constexpr std::array<std::string_view, 2> title_keys{"name", "group"};

/// What a root says beyond its type has no place in a layout, and is kept under this key.
constexpr std::string_view root_key = "root";

/// Holds a block or an item that is not an object.
constexpr std::string_view bare_value_key = "value";

/// A key of "lighting.presets" is inside the block "lighting".
std::string_view outer_key(const NativeSlot& slot) {
  return slot.key.substr(0, slot.key.find('.'));
}

std::string_view inner_key(const NativeSlot& slot) {
  return slot.key.substr(std::min(outer_key(slot).size() + 1, slot.key.size()));
}

/// Removes a member whole, with its comments.
std::optional<JsonValue> take_member(JsonValue& object, std::string_view key) {
  JsonValue* member = object.find(key);
  if (member == nullptr) {
    return std::nullopt;
  }
  JsonValue taken = std::move(*member);
  object.children.erase(object.children.begin() + (member - object.children.data()));
  return taken;
}

/// Unlike `set`, it does not search, so that a map of any size is built in linear time.
void append_member(JsonValue& object, std::string key, JsonValue value) {
  object.children.emplace_back(std::move(value)).key = std::move(key);
}

bool is_hosts(const NativeSlot& slot, const KitIndex& kits) {
  const KitIndex::Meaning* meaning = kits.find(slot.type);
  return meaning != nullptr && meaning->host_type != nullptr;
}

/// The keys that an item gains as an entity, and where its own of those names go.
std::vector<std::pair<std::string_view, std::string_view>> displaced_keys(const NativeSlot& slot,
                                                                          const KitIndex& kits) {
  std::vector<std::pair<std::string_view, std::string_view>> keys{{"type", slot.type}};
  if (slot.shape == Shape::map) {
    keys.emplace_back("id", "ownId");
  }
  if (is_hosts(slot, kits)) {
    keys.emplace_back("of", "ownOf");
  }
  return keys;
}

bool is_wrapping(const JsonValue& object) {
  return object.children.size() == 1 && object.find(bare_value_key) != nullptr;
}

/// Makes the entities of a native file.
struct Unfolding {
  const NativeLayout& layout;
  const KitIndex& kits;
  const std::string& file;
  std::string world_id;
  EntityList& list;
  std::vector<JsonValue> entities;

  void add(const NativeSlot& slot, JsonValue item, std::string origin) {
    JsonValue entity = JsonValue::object();
    entity.notes = std::exchange(item.notes, {});
    entity.set("type", JsonValue::of_text(slot.type));
    if (slot.shape == Shape::map) {
      entity.set("id", JsonValue::of_text(item.key));
    }
    if (is_hosts(slot, kits)) {
      entity.set("of", JsonValue::of_text(world_id));
    }
    if (!item.is_object() || is_wrapping(item)) {
      append_member(entity, std::string(bare_value_key), std::move(item));
    } else {
      for (const auto& [key, aside] : displaced_keys(slot, kits)) {
        if (JsonValue* own = item.find(key)) {
          refuse_if(item.find(aside) != nullptr, origin,
                    fmt::format(R"(has both "{}" and "{}")", key, aside), "rename one of them");
          own->key = aside;
        }
      }
      std::ranges::move(item.children, std::back_inserter(entity.children));
    }
    entities.push_back(std::move(entity));
    list.origins.push_back(std::move(origin));
  }

  void refuse_if(bool is_wrong, std::string_view place, std::string cause,
                 std::string remedy) const {
    if (is_wrong) {
      throw bad_input(
          {"native.shape", file, std::string(place), std::move(cause), std::move(remedy)});
    }
  }

  /// An empty list or map stays in `holder`.
  void unfold(const NativeSlot& slot, JsonValue& holder, std::string_view key) {
    const JsonValue* found = holder.find(key);
    if (found == nullptr) {
      return;
    }
    if (slot.shape == Shape::block) {
      add(slot, *take_member(holder, key), std::string(slot.key));
      return;
    }
    const bool is_list = slot.shape == Shape::list;
    refuse_if(found->kind != JsonKind::null && (is_list ? !found->is_array() : !found->is_object()),
              slot.key, fmt::format("is not {}", is_list ? "a list" : "an object"),
              fmt::format("the {} layout has one {} for each {} there", layout.world, slot.type,
                          is_list ? "item" : "key"));
    const auto is_item = [](const JsonValue& child) { return !is_annotation(child.key); };
    if (std::ranges::none_of(found->children, is_item)) {
      return;
    }
    JsonValue& all = *holder.find(key);
    for (std::size_t index = 0; index < all.children.size(); ++index) {
      if (const JsonValue& item = all.children[index]; is_item(item)) {
        add(slot, item,
            is_list ? fmt::format("{}[{}]", slot.key, index)
                    : fmt::format("{}.{}", slot.key, item.key));
      }
    }
    std::erase_if(all.children, is_item);
    if (all.children.empty()) {
      take_member(holder, key);
    }
  }

  void unfold_inner(const NativeSlot& slot) {
    JsonValue* block = list.rest.find(outer_key(slot));
    if (block == nullptr || block->find(inner_key(slot)) == nullptr) {
      return;
    }
    unfold(slot, *block, inner_key(slot));
    if (block->children.empty()) {
      take_member(list.rest, outer_key(slot));
    }
  }
};

JsonValue item_of(JsonValue entity, const NativeSlot& slot, const KitIndex& kits) {
  for (const auto& [key, aside] : displaced_keys(slot, kits)) {
    const bool was_displaced = entity.find(key) != nullptr && entity.find(aside) != nullptr;
    take_member(entity, key);
    if (was_displaced) {
      entity.find(aside)->key = key;
    }
  }
  return is_wrapping(entity) ? entity.children.front() : entity;
}

/// Null if the entity stays in the list.
const NativeSlot* slot_for(const JsonValue& entity, std::string_view origin,
                           std::string_view world_id, const NativeLayout& layout,
                           const KitIndex& kits) {
  if (origin.starts_with("entities[")) {
    return nullptr;
  }
  const auto found = std::ranges::find_if(layout.slots, [&](const NativeSlot& slot) {
    return equal_ignoring_case(slot.type, entity.text_of("type")) &&
           (!is_hosts(slot, kits) || entity.text_of("of") == world_id);
  });
  return found != layout.slots.end() ? &*found : nullptr;
}

void put_in_slot(const JsonValue& entity, const NativeSlot& slot, const KitIndex& kits,
                 JsonValue& native) {
  JsonValue item = item_of(entity, slot, kits);
  if (slot.shape == Shape::block) {
    // The map inside it may have come first.
    if (const std::optional<JsonValue> earlier = take_member(native, slot.key)) {
      std::ranges::copy(earlier->children, std::back_inserter(item.children));
    }
    native.set(slot.key, std::move(item));
    return;
  }
  const bool is_inner = !inner_key(slot).empty();
  JsonValue& holder = is_inner ? native.object_at(outer_key(slot)) : native;
  JsonValue& all = holder.object_at(is_inner ? inner_key(slot) : slot.key);
  all.kind = slot.shape == Shape::list ? JsonKind::array : JsonKind::object;
  append_member(all, slot.shape == Shape::map ? std::string(entity.text_of("id")) : "",
                std::move(item));
}

std::size_t keys_shared(const JsonValue& native, const NativeLayout& layout) {
  std::set<std::string_view> shared;
  for (const NativeSlot& slot : layout.slots) {
    if (native.find(outer_key(slot)) != nullptr) {
      shared.insert(outer_key(slot));
    }
  }
  return shared.size();
}

std::size_t types_known(const JsonValue& native, const NativeLayout& layout, const KitIndex& kits) {
  const JsonValue* entities = native.find("entities");
  const KitIndex::Meaning* root = kits.find(layout.world);
  const auto is_known = [&](const JsonValue& entity) {
    const std::string_view type = entity.text_of("type");
    const KitIndex::Meaning* meaning = kits.find(type);
    return std::ranges::count(layout.listed_types, type) > 0 ||
           (root != nullptr && root->world != nullptr && meaning != nullptr &&
            kits.home_in(*root->world, *meaning).type != nullptr);
  };
  return entities != nullptr ? std::ranges::count_if(entities->children, is_known) : 0;
}

/// How many of its entities are of features that the layout's world always has.
std::size_t types_at_home(const JsonValue& native, const NativeLayout& layout,
                          const KitIndex& kits) {
  const JsonValue* entities = native.find("entities");
  const KitIndex::Meaning* root = kits.find(layout.world);
  if (entities == nullptr || root == nullptr || root->world == nullptr) {
    return 0;
  }
  return std::ranges::count_if(entities->children, [&](const JsonValue& entity) {
    const KitIndex::Meaning* meaning = kits.find(entity.text_of("type"));
    return meaning != nullptr && kits.home_in(*root->world, *meaning).is_part_of(*root->world);
  });
}

}  // namespace

std::vector<const NativeLayout*> native_layouts(const KitIndex& kits) {
  std::vector<const NativeLayout*> all;
  for (const Kit& kit : kits.kits()) {
    for (const NativeLayout& layout : kit.layouts) {
      all.push_back(&layout);
    }
  }
  return all;
}

bool is_native(const JsonValue& file, const KitIndex& kits) {
  const auto shares_a_key = [&](const NativeLayout* layout) {
    return keys_shared(file, *layout) > 0;
  };
  return file.find("format") == nullptr && std::ranges::any_of(native_layouts(kits), shares_a_key);
}

const NativeLayout& layout_of(const JsonValue& native, const KitIndex& kits) {
  return *std::ranges::max(native_layouts(kits), {}, [&](const NativeLayout* layout) {
    return std::tuple(keys_shared(native, *layout), types_known(native, *layout, kits),
                      types_at_home(native, *layout, kits), kits.find(layout->world) != nullptr,
                      -std::ssize(layout->slots));
  });
}

EntityList to_entities(const JsonValue& native, const NativeLayout& layout, const KitIndex& kits,
                       const std::string& file) {
  EntityList list{.scenario = JsonValue::object(), .origins = {""}, .rest = native};
  list.scenario.notes = std::exchange(list.rest.notes, {});
  list.scenario.set("format", JsonValue::of_text("cantrip.scenario/1"));
  for (const std::string_view key : title_keys) {
    if (const JsonValue* title = list.rest.find(key); title != nullptr && title->is_string()) {
      list.scenario.set(key, *take_member(list.rest, key));
    }
  }
  JsonValue root = JsonValue::object();
  root.set("type", JsonValue::of_text(layout.world));
  if (const JsonValue* own = list.rest.find(root_key); own != nullptr && own->is_object()) {
    std::ranges::move(take_member(list.rest, root_key)->children,
                      std::back_inserter(root.children));
  }
  const std::string id(root.find("id") != nullptr ? root.text_of("id") : layout.world);
  Unfolding unfolding{layout, kits, file, id, list, {std::move(root)}};

  // What lies inside a block leaves it first.
  for (const NativeSlot& slot : layout.slots) {
    if (!inner_key(slot).empty()) {
      unfolding.unfold_inner(slot);
    }
  }
  for (const NativeSlot& slot : layout.slots) {
    if (inner_key(slot).empty()) {
      unfolding.unfold(slot, list.rest, slot.key);
    }
  }
  if (const JsonValue* listed = list.rest.find("entities"); listed != nullptr) {
    unfolding.refuse_if(!listed->is_array(), "entities", "is not a list", "write a list");
    for (std::size_t index = 0; index < listed->children.size(); ++index) {
      unfolding.entities.push_back(listed->children[index]);
      list.origins.push_back(fmt::format("entities[{}]", index));
    }
    if (!listed->children.empty()) {
      take_member(list.rest, "entities");
    }
  }
  list.scenario.set("entities", JsonValue::array(std::move(unfolding.entities)));
  return list;
}

JsonValue to_native(const EntityList& list, const NativeLayout& layout, const KitIndex& kits) {
  JsonValue native = list.rest;
  for (const JsonValue& member : list.scenario.children) {
    if (member.key != "format" && member.key != "entities") {
      native.set(member.key, member);
    }
  }
  const std::vector<JsonValue>& entities = list.scenario.find("entities")->children;
  const auto root = std::ranges::find_if(entities, [&](const JsonValue& entity) {
    return equal_ignoring_case(entity.text_of("type"), layout.world);
  });
  const bool has_id = root != entities.end() && root->find("id") != nullptr;
  const std::string_view id = has_id ? root->text_of("id") : layout.world;

  std::vector<JsonValue> listed;
  for (auto entity = entities.begin(); entity != entities.end(); ++entity) {
    const std::string_view origin =
        list.origins.empty() ? "" : list.origins[entity - entities.begin()].c_str();
    if (entity == root) {
      JsonValue own = *root;
      take_member(own, "type");
      if (!own.children.empty()) {
        native.set(root_key, std::move(own));
      }
    } else if (const NativeSlot* slot = slot_for(*entity, origin, id, layout, kits)) {
      put_in_slot(*entity, *slot, kits, native);
    } else {
      listed.push_back(*entity);
    }
  }
  if (!listed.empty()) {
    native.set("entities", JsonValue::array(std::move(listed)));
  }
  return native;
}

std::optional<std::string> first_difference(const JsonValue& left, const JsonValue& right) {
  if (left.kind != right.kind || left.number != right.number || left.text != right.text ||
      (left.is_array() && left.children.size() != right.children.size())) {
    return "";
  }
  std::map<std::string_view, const JsonValue*> unmatched;
  for (const JsonValue& member :
       right.is_object() ? std::span(right.children) : std::span<const JsonValue>()) {
    unmatched.emplace(member.key, &member);
  }
  for (std::size_t index = 0; index < left.children.size(); ++index) {
    const JsonValue& child = left.children[index];
    const auto twin = unmatched.extract(child.key);
    if (left.is_object() && twin.empty()) {
      return '.' + child.key;
    }
    if (const auto inside =
            first_difference(child, left.is_array() ? right.children[index] : *twin.mapped())) {
      return (left.is_array() ? fmt::format("[{}]", index) : '.' + child.key) + *inside;
    }
  }
  return unmatched.empty() ? std::nullopt
                           : std::optional('.' + std::string(unmatched.begin()->first));
}

}  // namespace cantrip
