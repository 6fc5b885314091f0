#pragma once

#include <any>
#include <functional>
#include <optional>
#include <vector>

#include "scenario/phrase.hpp"
#include "schema/value_json.hpp"

namespace cantrip {

/// The text of a scenario.
struct ScenarioFile {
  std::string file;  ///< What messages call it.
  std::string text;
  bool is_on_disk = false;  ///< Then `file` is its path.
};

/// An entity in its file, as its type's reader sees it.
class EntityNode {
 public:
  EntityNode(JsonNode node, const ScenarioFile& file, std::shared_ptr<const Renames> renames,
             std::vector<Path>& named_files)
      : node_(node), file_(file), renames_(std::move(renames)), named_files_(named_files) {}

  const JsonNode& json() const { return node_; }
  JsonNode operator[](std::string_view key) const { return node_[key]; }
  JsonNode require(std::string_view key) const { return node_.require(key); }

  // Each of these gives nothing if the node is absent, or after reporting an error.

  /// A template, or a name that starts with a world's id.
  std::optional<Phrase> phrase(const JsonNode& text) const;

  /// An expression in quotes, or a plain number, true or false.
  std::optional<Phrase> formula(const JsonNode& value) const;

  /// A file's path, from the folder of the scenario that names it. The window watches that file.
  std::optional<Path> file(const JsonNode& name) const;

  /// Has the window watch a file that a named one draws on.
  void watch(const Path& path) const { named_files_.push_back(path); }

 private:
  JsonNode node_;
  const ScenarioFile& file_;
  std::shared_ptr<const Renames> renames_;
  std::vector<Path>& named_files_;
};

/// A key that no Field can describe, such as a path of points. Its type's own function reads it.
struct EntityKey {
  std::string_view name;
  std::string_view help;
  std::string_view json_schema;  ///< Of its value.
};

/// An object inside an entity. A key's schema points to it with {"$ref": "#/definitions/NAME"}.
struct EntityForm {
  std::string name;
  std::string_view help;
  std::vector<const Schema*> schemas;
  std::vector<EntityKey> keys;  ///< One that has a field's name takes its place.
};

/// How many entities of a type there may be. One too many is an error within a file. Otherwise the
/// later replaces the earlier, so a file can overrule what it includes.
enum class EntityCount { many, one_for_each_id, one_for_each_world, one };

struct EntityType {
  std::string_view name;
  std::string_view help;
  std::string_view example;  ///< A sound entity of this type, as JSON. The editor adds it.
  EntityCount count = EntityCount::many;
  std::vector<EntityKey> keys;
  std::vector<std::string_view> required;  ///< Names of fields or keys.
  bool takes_world = false;                ///< Of a type of the host's: whether it may have `of`.
  std::vector<EntityForm> forms;

  // These come from `entity_type`.
  const Schema* schema = nullptr;
  std::function<std::any(const EntityNode&)> read;
};

/// Completes a type whose entities are read into a `Data`: first its `fields(Tag<Data>)`, if it has
/// any, and then whatever `read_keys` reads. That reports its faults at the nodes.
template <typename Data>
EntityType entity_type(EntityType type, void (*read_keys)(const EntityNode&, Data&) = nullptr) {
  if constexpr (requires { fields(Tag<Data>{}); }) {
    type.schema = &schema_of<Data>();
  }
  type.read = [schema = type.schema, read_keys](const EntityNode& node) {
    Data data{};
    if (schema != nullptr) {
      read_fields(node.json(), *schema, &data);
    }
    if (read_keys != nullptr) {
      read_keys(node, data);
    }
    return std::any(std::move(data));
  };
  return type;
}

/// An entity that has been read with no fault. Any entity may have `id` and `label`.
struct Entity {
  const EntityType* type = nullptr;
  std::any data;
  std::string id;
  std::string label;
  std::optional<std::size_t> world;  ///< Its place among the scenario's. The host's may have none.
  Source source;

  /// Null if it was read into another struct.
  template <typename Data>
  const Data* as() const {
    return std::any_cast<Data>(&data);
  }
};

}  // namespace cantrip
