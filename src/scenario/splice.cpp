#include "scenario/splice.hpp"

#include <set>

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "scenario/limits.hpp"
#include "scenario/native/convert.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

/// A pattern is a type's name, or the start of one and then `*`.
bool matches_type(std::string_view pattern, std::string_view type) {
  if (pattern.ends_with('*')) {
    pattern.remove_suffix(1);
    type = type.substr(0, pattern.size());
  }
  return equal_ignoring_case(pattern, type);
}

std::vector<std::string> read_patterns(const JsonNode& node, const KitIndex& kits) {
  std::vector<std::string> patterns;
  for (const JsonNode& item : node.is_string() ? std::vector{node} : node.items()) {
    const std::string pattern = item.string().value_or("*");
    const auto is_matched = [&](const std::string& type) { return matches_type(pattern, type); };
    if (std::ranges::none_of(kits.type_names(), is_matched)) {
      item.error("scenario.unknown-type", "no type matches " + quote_briefly(pattern),
                 suggest_name(pattern, kits.type_names()));
    } else if (std::ranges::count(patterns, pattern) == 0) {
      patterns.push_back(pattern);
    }
  }
  return patterns;
}

/// "water.spring" is an old way to write a spring of the world "water".
std::string remedy_for_type(const std::string& name, const KitIndex& kits) {
  const std::size_t dot = name.find('.');
  if (dot != std::string::npos && kits.find(name.substr(dot + 1)) != nullptr) {
    return fmt::format(R"(write "{}", and name its world in "of")", name.substr(dot + 1));
  }
  for (const NativeLayout* layout : native_layouts(kits)) {
    if (layout->world == name || std::ranges::count(layout->listed_types, name) > 0 ||
        std::ranges::count(layout->slots, name, &NativeSlot::type) > 0) {
      return fmt::format("it belongs to the {} world, which no kit has, so remove it",
                         layout->world);
    }
  }
  return suggest_name(name, kits.type_names());
}

/// Null after reporting an error.
const KitIndex::Meaning* read_meaning(const JsonNode& entity, const KitIndex& kits) {
  const JsonNode type = entity.require("type");
  const std::optional<std::string> name = type.string();
  const KitIndex::Meaning* meaning = name ? kits.find(*name) : nullptr;
  if (name && meaning == nullptr) {
    type.error("json.unknown-name", "unknown type " + quote_briefly(*name),
               remedy_for_type(*name, kits));
  }
  return meaning;
}

std::string identity_of(const ScenarioFile& file) {
  std::error_code ignored;
  return file.is_on_disk ? std::filesystem::weakly_canonical(file.file, ignored).string()
                         : file.file;
}

/// The name as it is, unless only a usual ending makes it that of a file.
Path file_beside(const ScenarioFile& from, std::string name) {
  std::ranges::replace(name, '\\', '/');
  const Path folder = from.is_on_disk ? Path(from.file).parent_path() : Path();
  for (const char* ending : {"", ".scenario.json", ".json"}) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(folder / (name + ending), ignored)) {
      return (folder / (name + ending)).lexically_normal();
    }
  }
  return (folder / name).lexically_normal();
}

}  // namespace

/// The `skip` and `only` of an include, and of those round it.
struct Splice::Filter {
  const Filter* outer = nullptr;
  std::vector<std::string> skip;
  std::optional<std::vector<std::string>> only;

  /// An `only` looks through includes.
  bool passes(std::string_view type) const {
    const auto matches = [&](const std::string& pattern) { return matches_type(pattern, type); };
    const bool is_wanted =
        !only || std::ranges::any_of(*only, matches) || equal_ignoring_case(type, include_type);
    return is_wanted && std::ranges::none_of(skip, matches) &&
           (outer == nullptr || outer->passes(type));
  }
};

Splice::Splice(const ScenarioFile& file, const KitIndex& kits, const ShippedFinder& find_shipped,
               Report& report)
    : kits_(kits), find_shipped_(find_shipped), report_(report) {
  const OpenFile& own = open(file, identity_of(file));
  splice(own, inclusions_.emplace_back(Inclusion{.file = &own.file}), {});
  if (has_stopped_) {
    entities.clear();
  }
}

Splice::OpenFile& Splice::open(ScenarioFile file, std::string identity) {
  JsonDocument document(file.text, file.file, report_);
  const JsonNode root = document.root();
  if (!root.is_object() || root["format"]) {
    root.expect_format("scenario");
  }
  root["name"].string();
  root["group"].string();
  std::vector<JsonNode> listed = root.require("entities").items();
  file.text = {};
  return files_.emplace_back(
      OpenFile{std::move(file), std::move(document), std::move(identity), std::move(listed)});
}

const Splice::OpenFile& Splice::open_path(const Path& path) {
  ScenarioFile file{.file = path.string(), .is_on_disk = true};
  std::string identity = identity_of(file);
  if (const auto known = std::ranges::find(files_, identity, &OpenFile::identity);
      known != files_.end()) {
    return *known;
  }
  other_files.push_back(path);
  file.text = read_file(path, limits::json_bytes);
  return open(std::move(file), std::move(identity));
}

const Splice::OpenFile* Splice::open_named(const JsonNode& name, const ScenarioFile& from) {
  const std::optional<std::string> written = name.string();
  if (!written) {
    return nullptr;
  }
  const auto [place, is_new] = named_.try_emplace({&from, *written});
  if (!is_new) {
    return place->second;
  }
  try {
    if (const std::optional<ScenarioFile> shipped = find_shipped_(*written); !shipped) {
      place->second = &open_path(file_beside(from, *written));
    } else if (shipped->is_on_disk) {
      place->second = &open_path(shipped->file);
    } else {
      place->second = &open(*shipped, shipped->file);
    }
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    if (fault.id == "file.unreadable") {
      name.error("scenario.unknown-include",
                 fmt::format("no shipped scenario is {}, and {} {}", quote_briefly(*written),
                             fault.file, fault.cause),
                 "give an id from 'cantrip list', or a path from this file");
    } else {
      report_.error(fault);
    }
  }
  return place->second;
}

bool Splice::may_enter(const OpenFile& file, const JsonNode& name) const {
  const auto earlier = std::ranges::find(trail_, file.identity, &OpenFile::identity);
  if (earlier != trail_.end()) {
    std::string circle;
    for (auto step = earlier; step != trail_.end(); ++step) {
      circle += Path((*step)->file.file).filename().string() + " -> ";
    }
    name.error("scenario.include-cycle",
               "the includes go round: " + circle + Path(file.file.file).filename().string(),
               "remove one of them");
    return false;
  }
  if (trail_.size() > limits::nested_includes) {
    name.error("scenario.includes-too-deep",
               fmt::format("includes are nested more than {} deep", limits::nested_includes),
               "include some of these files side by side");
    return false;
  }
  return true;
}

void Splice::splice(const OpenFile& file, Inclusion& inclusion, const Filter& filter) {
  met_ += file.entities.size();
  if (met_ > limits::entities) {
    const char* counted = trail_.empty() ? "has" : "brings the scenario to";
    file.document.root()["entities"].error(
        "scenario.too-many-entities",
        fmt::format("{} {} entities, and the limit is {}", counted, met_, limits::entities),
        "remove some");
    has_stopped_ = true;
  }
  trail_.push_back(&file);
  for (const JsonNode& node : file.entities) {
    has_stopped_ = has_stopped_ || report_.errors.size() > limits::scenario_errors;
    if (has_stopped_) {
      break;
    }
    const KitIndex::Meaning* meaning = read_meaning(node, kits_);
    const std::string type = meaning != nullptr ? *node["type"].string() : "";
    if (meaning == nullptr || !filter.passes(type)) {
      if (meaning != nullptr && meaning->world != nullptr) {
        inclusion.lost_ids.push_back(
            node["id"].string().value_or(std::string(meaning->world->name)));
      }
      node.ignore_other_keys();
    } else if (meaning->world != nullptr) {
      splice_root(node, *meaning->world, inclusion);
    } else if (equal_ignoring_case(type, include_type)) {
      splice_include(node, inclusion, filter);
    } else {
      entities.push_back({node, meaning, &inclusion});
    }
  }
  trail_.pop_back();
}

void Splice::splice_root(const JsonNode& node, const WorldType& type, Inclusion& inclusion) {
  if (roots.size() == limits::worlds) {
    node.error("scenario.too-many-worlds",
               fmt::format("is one more than the limit of {} worlds", limits::worlds),
               "remove some");
    has_stopped_ = true;
    return;
  }
  inclusion.roots.push_back(roots.size());
  roots.push_back({.type = &type,
                   .id = node["id"].string().value_or(std::string(type.name)),
                   .source = {node.file(), node.path()},
                   .nodes = {{node, &inclusion}}});
}

void Splice::splice_include(const JsonNode& node, Inclusion& outer, const Filter& outer_filter) {
  const JsonNode name = node.require("scenario");
  const JsonNode names = node["as"];
  const JsonNode root = node["root"];
  Filter filter{&outer_filter, read_patterns(node["skip"], kits_)};
  if (node["only"]) {
    filter.only = read_patterns(node["only"], kits_);
  }
  const OpenFile* file = open_named(name, *outer.file);
  if (file == nullptr || !may_enter(*file, name)) {
    return;
  }
  const auto renames = std::make_shared<Renames>(Renames{.outer = outer.renames});
  Inclusion& inclusion = inclusions_.emplace_back(Inclusion{&outer, &file->file, renames});
  const std::size_t first_entity = entities.size();
  splice(*file, inclusion, filter);

  if ((names || root) && inclusion.roots.empty() && inclusion.lost_ids.empty()) {
    give_a_root(node, inclusion, first_entity);
  }
  if (names) {
    rename_roots(names, inclusion);
  }
  if (root && inclusion.roots.size() == 1) {
    roots[inclusion.roots.front()].nodes.emplace_back(root, &outer);
  } else if (root && !has_stopped_) {
    root.error("scenario.include-root",
               fmt::format("the included file brings {} worlds", inclusion.roots.size()),
               R"(use "root" only with a file of one world)");
  }
  std::ranges::copy(inclusion.roots, std::back_inserter(outer.roots));
}

void Splice::give_a_root(const JsonNode& node, Inclusion& inclusion, std::size_t first_entity) {
  std::set<const KitIndex::Meaning*> types;
  for (const SplicedEntity& entity : std::span(entities).subspan(first_entity)) {
    if (entity.meaning->host_type == nullptr) {
      types.insert(entity.meaning);
    }
  }
  const WorldType* type = best_world_for(std::vector(types.begin(), types.end()), kits_);
  if (type != nullptr && roots.size() < limits::worlds) {
    inclusion.roots.push_back(roots.size());
    roots.push_back({type, std::string(type->name), {node.file(), node.path()}});
  }
}

void Splice::rename_roots(const JsonNode& names, Inclusion& inclusion) {
  std::vector<std::string> ids = inclusion.lost_ids;
  for (const std::size_t root : inclusion.roots) {
    ids.push_back(roots[root].id);
  }
  auto& renamed = inclusion.renames->ids;
  if (names.is_object()) {
    for (const JsonNode& member : names.members()) {
      if (std::ranges::count(ids, member.key()) == 0) {
        member.error("scenario.unknown-world", "the included file has no such world",
                     suggest_name(member.key(), ids));
      } else if (const std::optional<std::string> id = member.string()) {
        renamed.emplace(member.key(), *id);
      }
    }
  } else if (const std::optional<std::string> id = names.string(); id && ids.size() == 1) {
    renamed.emplace(ids.front(), *id);
  } else if (id && !has_stopped_) {
    names.error("scenario.include-as", fmt::format("the included file has {} worlds", ids.size()),
                ids.empty() ? "remove it"
                            : fmt::format(R"(say which, as in {{"{}": "{}"}})", ids.front(), *id));
  }
  for (const std::size_t root : inclusion.roots) {
    if (const auto found = renamed.find(roots[root].id); found != renamed.end()) {
      roots[root].id = found->second;
      roots[root].source = {names.file(), names.path()};
    }
  }
}

void Splice::add_root(const WorldType& type, Source source) {
  inclusions_.front().roots.push_back(roots.size());
  roots.push_back({&type, std::string(type.name), std::move(source), {}, true});
}

void Splice::finish() const {
  if (has_stopped_) {
    return;
  }
  for (const OpenFile& file : files_) {
    try {
      file.document.finish();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its errors are in the report.
    }
  }
}

const WorldType* best_world_for(std::span<const KitIndex::Meaning* const> types,
                                const KitIndex& kits) {
  const WorldType* best = nullptr;
  // Of worlds that take as many, it is the one that always has the features for most of them.
  std::pair<int, int> most{0, 0};
  for (const WorldType* world : kits.world_types()) {
    std::pair<int, int> taken{0, 0};
    for (const KitIndex::Meaning* meaning : types) {
      if (const KitIndex::Home home = kits.home_in(*world, *meaning); home.type != nullptr) {
        ++taken.first;
        taken.second += home.is_part_of(*world) && !home.feature->is_shared ? 1 : 0;
      }
    }
    if (taken > most) {
      best = world;
      most = taken;
    }
  }
  return best;
}

}  // namespace cantrip
