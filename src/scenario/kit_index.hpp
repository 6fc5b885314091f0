#pragma once

#include <span>
#include <unordered_map>

#include "scenario/kit.hpp"

namespace cantrip {

/// All that a scenario may name: the kits' worlds, features and types, and the host's own types.
/// Names match in any letter case.
class KitIndex {
 public:
  /// A kit comes after those that it builds on. Throws if the kits contradict each other.
  KitIndex(std::vector<Kit> kits, std::vector<EntityType> host_types);
  KitIndex(const KitIndex&) = delete;
  KitIndex& operator=(const KitIndex&) = delete;

  /// A type, and the feature that reads it. The host's have none.
  struct Home {
    const EntityType* type = nullptr;
    const WorldFeature* feature = nullptr;

    /// Whether every world of that type has its feature.
    bool is_part_of(const WorldType& world) const {
      return feature != nullptr && std::ranges::count(world.features, feature->name) > 0;
    }
  };

  /// What one name stands for. Two kinds of world may each have their own type of that name.
  struct Meaning {
    const WorldType* world = nullptr;
    const EntityType* host_type = nullptr;
    std::vector<Home> homes;
  };

  /// Null if it names nothing.
  const Meaning* find(std::string_view type) const;

  /// The type of that name which such a world takes. Its members are null if there is none.
  Home home_in(const WorldType& world, const Meaning& meaning) const;

  /// All that such a world can have, each after those that it needs.
  std::span<const WorldFeature* const> features_of(const WorldType& world) const;

  std::span<const Kit> kits() const { return kits_; }
  std::span<const EntityType> host_types() const { return host_types_; }
  std::span<const WorldType* const> world_types() const { return world_types_; }

  /// Of worlds and of entities, with `include`.
  std::span<const std::string> type_names() const { return type_names_; }

 private:
  Meaning& meaning_of(std::string_view name);
  void list_features(const WorldType& world);

  std::vector<Kit> kits_;
  std::vector<EntityType> host_types_;
  std::vector<const WorldType*> world_types_;
  std::vector<std::string> type_names_;
  std::unordered_map<std::string, Meaning> meanings_;
  std::map<const WorldType*, std::vector<const WorldFeature*>> features_;
};

inline constexpr std::string_view include_type = "include";

}  // namespace cantrip
