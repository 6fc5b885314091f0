#include "scenario/routing.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "scenario/limits.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

bool may_name_world(const KitIndex::Meaning& meaning) {
  return !meaning.homes.empty() || meaning.host_type->takes_world;
}

/// Nothing if it has no `of`, or if that names a root which its include left out.
std::optional<std::string> world_named_by(const SplicedEntity& entity) {
  if (!may_name_world(*entity.meaning) || !entity.node["of"].is_string()) {
    return std::nullopt;
  }
  const std::string id = *entity.node["of"].string();
  if (std::ranges::count(entity.from->lost_ids, id) > 0) {
    return std::nullopt;
  }
  return entity.from->renames ? entity.from->renames->apply(id) : id;
}

std::optional<std::size_t> root_named(std::string_view id, const Splice& splice) {
  const auto found = std::ranges::find(splice.roots, id, &SplicedRoot::id);
  return found != splice.roots.end() ? std::optional(found - splice.roots.begin()) : std::nullopt;
}

Source source_of_entity(const SplicedEntity& entity) {
  return {entity.node.file(), entity.node.path()};
}

std::optional<Destination> named_destination(const SplicedEntity& entity, const std::string& id,
                                             const Splice& splice, const KitIndex& kits) {
  const JsonNode of = entity.node["of"];
  const std::optional<std::size_t> world = root_named(id, splice);
  if (!world) {
    std::vector<std::string> ids(splice.roots.size());
    std::ranges::transform(splice.roots, ids.begin(), &SplicedRoot::id);
    of.error("scenario.unknown-world", "there is no world " + quote_briefly(id),
             suggest_name(id, ids));
    return std::nullopt;
  }
  const WorldType& type = *splice.roots[*world].type;
  if (const KitIndex::Home home = kits.home_in(type, *entity.meaning); home.type != nullptr) {
    return Destination{home, world};
  }
  if (entity.meaning->host_type != nullptr) {
    return Destination{{entity.meaning->host_type}, world};
  }
  of.error("scenario.wrong-world",
           fmt::format("'{}' is a {}, which takes no {}", id, type.name,
                       entity.meaning->homes.front().type->name),
           R"(name another world, or leave "of" out)");
  return std::nullopt;
}

/// What a file of one world says of the camera, say, is in that world's frame wherever it is put.
Destination host_destination(const SplicedEntity& entity) {
  Destination destination{{entity.meaning->host_type}};
  const Inclusion* level = entity.from;
  while (level->outer != nullptr && level->roots.empty()) {
    level = level->outer;
  }
  if (destination.home.type->takes_world && level->outer != nullptr && level->roots.size() == 1) {
    destination.world = level->roots.front();
  }
  return destination;
}

}  // namespace

void add_missing_worlds(Splice& splice, const KitIndex& kits) {
  const auto has_room = [&] { return splice.roots.size() < limits::worlds; };
  std::map<const KitIndex::Meaning*, const SplicedEntity*> homeless;
  for (const SplicedEntity& entity : splice.entities) {
    if (const std::optional<std::string> id = world_named_by(entity)) {
      const KitIndex::Meaning* named = kits.find(*id);
      const bool names_a_type = named != nullptr && named->world != nullptr;
      if (names_a_type && named->world->name == *id && !root_named(*id, splice) && has_room() &&
          std::ranges::count(splice.roots, named->world, &SplicedRoot::type) == 0) {
        splice.add_root(*named->world, source_of_entity(entity));
      }
    } else if (entity.meaning->host_type == nullptr) {
      homeless.try_emplace(entity.meaning, &entity);
    }
  }
  while (has_room()) {
    std::vector<const KitIndex::Meaning*> types;
    for (const auto& [meaning, entity] : homeless) {
      const auto takes_it = [&, wanted = meaning](const SplicedRoot& root) {
        return kits.home_in(*root.type, *wanted).type != nullptr;
      };
      if (std::ranges::none_of(splice.roots, takes_it)) {
        types.push_back(meaning);
      }
    }
    const WorldType* best = best_world_for(types, kits);
    if (best == nullptr) {
      return;
    }
    splice.add_root(*best, source_of_entity(*homeless.at(types.front())));
  }
}

std::optional<Destination> destination_of(const SplicedEntity& entity, const Splice& splice,
                                          const KitIndex& kits) {
  if (may_name_world(*entity.meaning) && entity.node["of"] && !entity.node["of"].string()) {
    return std::nullopt;
  }
  if (const std::optional<std::string> id = world_named_by(entity)) {
    return named_destination(entity, *id, splice, kits);
  }
  if (entity.meaning->host_type != nullptr) {
    return host_destination(entity);
  }
  for (const Inclusion* level = entity.from; level != nullptr; level = level->outer) {
    std::vector<std::string_view> ids;
    Destination destination;
    for (const std::size_t root : level->roots) {
      const KitIndex::Home home = kits.home_in(*splice.roots[root].type, *entity.meaning);
      if (home.type != nullptr && home.feature->is_shared && !ids.empty()) {
        destination.other_worlds.push_back(root);
        continue;
      }
      // A world that was added for other entities takes none from those that were there.
      if (home.type != nullptr && (ids.empty() || !splice.roots[root].was_missing)) {
        destination = {home, root};
        ids.emplace_back(splice.roots[root].id);
      }
    }
    if (ids.size() > 1) {
      entity.node.error("scenario.ambiguous-world",
                        fmt::format("could belong to any of the worlds {}", fmt::join(ids, ", ")),
                        fmt::format(R"(say which, as in "of": "{}")", ids.front()));
      return std::nullopt;
    }
    if (ids.size() == 1) {
      return destination;
    }
  }
  entity.node.error("scenario.no-world", "no world takes this type", "remove it");
  return std::nullopt;
}

}  // namespace cantrip
