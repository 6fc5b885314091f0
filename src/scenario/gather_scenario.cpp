#include <tuple>

#include <fmt/core.h>

#include "scenario/limits.hpp"
#include "scenario/roots.hpp"
#include "scenario/routing.hpp"

namespace cantrip {
namespace {

struct ReadEntity {
  Entity entity;
  const WorldFeature* feature = nullptr;
  const Inclusion* from = nullptr;
  bool is_copy = false;  ///< Of the one before it, for another world.
  bool is_replaced = false;
};

/// Adds it once for each world that it serves, or reports an error.
void read_entity(const SplicedEntity& spliced, Splice& splice, const KitIndex& kits,
                 std::vector<ReadEntity>& all) {
  const JsonNode& node = spliced.node;
  const std::size_t errors = node.error_count();
  const std::optional<Destination> destination = destination_of(spliced, splice, kits);
  if (!destination) {
    node.ignore_other_keys();
    return;
  }
  const EntityType& type = *destination->home.type;
  for (const std::string_view key : type.required) {
    node.require(key);
  }
  const JsonNode id = type.count == EntityCount::one_for_each_id ? node.require("id") : node["id"];
  Entity entity{
      .type = &type,
      .data = type.read({node, *spliced.from->file, spliced.from->renames, splice.other_files}),
      .id = id.string().value_or(""),
      .label = node["label"].string().value_or(""),
      .world = destination->world,
      .source = {node.file(), node.path()}};
  if (node.error_count() != errors) {
    return;
  }
  all.push_back({std::move(entity), destination->home.feature, spliced.from});
  for (const std::size_t world : destination->other_worlds) {
    ReadEntity copy = all.back();
    copy.entity.world = world;
    copy.is_copy = true;
    all.push_back(std::move(copy));
  }
}

void settle_repeats(std::span<ReadEntity> all, Report& report) {
  using Slot = std::tuple<const EntityType*, std::optional<std::size_t>, std::string_view>;
  std::map<Slot, ReadEntity*> taken;
  for (ReadEntity& read : all) {
    const Entity& entity = read.entity;
    const EntityCount count = entity.type->count;
    if (count == EntityCount::many) {
      continue;
    }
    const bool is_by_id = count == EntityCount::one_for_each_id;
    ReadEntity*& holder =
        taken[{entity.type, count != EntityCount::one ? entity.world : std::nullopt,
               is_by_id ? std::string_view(entity.id) : ""}];
    if (holder != nullptr) {
      holder->is_replaced = true;
    }
    if (holder != nullptr && holder->from == read.from && !(holder->is_copy && read.is_copy)) {
      report.error(entity.source.blame(
          {.id = "scenario.repeated-entity",
           .cause = is_by_id
                        ? fmt::format("is the second {} named '{}'", entity.type->name, entity.id)
                        : "is the second entity of a type that comes once",
           .remedy = is_by_id ? "give it another id" : "remove it"}));
    }
    holder = &read;
  }
}

std::vector<KitIndex::Home> types_in_world(std::span<const ReadEntity> all, std::size_t world) {
  std::vector<KitIndex::Home> present;
  for (const ReadEntity& read : all) {
    if (read.entity.world == world && read.feature != nullptr &&
        std::ranges::count(present, read.entity.type, &KitIndex::Home::type) == 0) {
      present.push_back({read.entity.type, read.feature});
    }
  }
  return present;
}

}  // namespace

Scenario gather_scenario(ScenarioFile file, const KitIndex& kits, const ShippedFinder& find_shipped,
                         Report& report) {
  Report own;
  Splice splice(file, kits, find_shipped, own);
  add_missing_worlds(splice, kits);
  std::vector<RootReading> roots = read_roots(splice, kits, own);

  std::vector<ReadEntity> all;
  all.reserve(splice.entities.size());
  for (const SplicedEntity& spliced : splice.entities) {
    if (own.errors.size() > limits::scenario_errors) {
      spliced.node.ignore_other_keys();
    } else {
      read_entity(spliced, splice, kits, all);
    }
  }
  settle_repeats(all, own);

  const auto title = [&](std::string_view key) {
    const JsonNode node = splice.top()[key];
    return node.is_string() ? *node.string() : "";
  };
  Scenario scenario{.file = std::move(file), .name = title("name"), .group = title("group")};
  for (RootReading& root : roots) {
    choose_features(root, types_in_world(all, scenario.worlds.size()), kits, own);
    scenario.worlds.push_back(std::move(root.plan));
  }
  for (ReadEntity& read : all) {
    const bool is_on =
        read.feature == nullptr ||
        std::ranges::count(scenario.worlds[*read.entity.world].features, read.feature) > 0;
    if (is_on && !read.is_replaced) {
      scenario.entities.push_back(std::move(read.entity));
    }
  }
  splice.finish();
  scenario.other_files = std::move(splice.other_files);
  scenario.faults = std::move(own.errors);
  std::ranges::move(own.warnings, std::back_inserter(report.warnings));
  return scenario;
}

}  // namespace cantrip
