#include "scene/camera/views.hpp"

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "scenario/limits.hpp"
#include "scene/camera/camera_plan.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

constexpr std::string_view label_blank = "{label}";

struct ViewPlan {
  std::string name;
  std::optional<Shot> shot;
  std::optional<float> fov;
  bool is_on_ground = false;
  std::optional<Phrase> follow;
  bool lists_members = false;
  std::optional<Phrase> spot;
};

void read_view_keys(const EntityNode& node, ViewPlan& view) {
  view.name = node["name"].string().value_or("");
  view.follow = node.phrase(node["follow"]);
  view.lists_members = node["each"].boolean().value_or(false);
  view.spot = node.phrase(node["spot"]);
  view.is_on_ground = node["onGround"].boolean().value_or(false);
  const bool is_placed = node["pos"] || node["look"];
  if (is_placed || !node["follow"]) {
    view.shot = read_shot(node.json());
    view.fov = view.shot->fov;
  } else {
    view.fov = node["fov"].number(min_fov, max_fov);
  }
  if (!node["follow"] && (view.lists_members || view.spot)) {
    node.json().error("view.follows-nothing", R"(has "each" or "spot", and follows nothing)",
                      R"(add "follow")");
  } else if (view.spot && is_placed) {
    node.json().error("view.spot-and-pos", R"(has both "spot" and "pos")", "keep one of them");
  }
}

/// From behind, to one side and above.
Shot shot_round(const Landmark& landmark) {
  const double radius = landmark.radius;
  return {.eye = dvec3(-1.3, 0.7, -2.2) * radius, .target = {0.0, 0.0, 0.0}};
}

std::string title_of(const Landmark& landmark, std::size_t number) {
  if (!landmark.label.empty()) {
    return landmark.label;
  }
  return landmark.id.empty() ? fmt::format("{} {}", landmark.group, number) : landmark.id;
}

}  // namespace

EntityType view_type() {
  constexpr std::string_view text = R"({"type": "string"})";
  EntityType type = entity_type<ViewPlan>(
      {.name = "view",
       .help = "A shot for --view and the handheld",
       .example = R"({"type": "view", "name": "New view", "pos": [0, 12, -24], "look": [0, 2, 0],
                      "onGround": true})",
       .keys = {{"name", "What it is called. {label} stands for that of what it follows", text},
                {"follow", "An entity's id, or caster. Then pos and look are from that", text},
                {"each", "One view for each member of the type or line that it follows",
                 R"({"type": "boolean"})"},
                {"spot", "A named place on what it follows", text}},
       .required = {"name"},
       .takes_world = true},
      read_view_keys);
  std::ranges::copy(shot_keys(), std::back_inserter(type.keys));
  return type;
}

Landmark caster_landmark() {
  return {.id = "caster",
          .group = "caster",
          .label = "Caster",
          .radius = 2.5F,
          .spots = {{"shoulder", {{-0.7, 0.8, -2.2}, {-0.3, 0.3, 8.0}}},
                    {"face", {{0.5, 0.55, 2.2}, {0.0, 0.45, 0.0}}}}};
}

Shot shot_in_scene(Shot shot, const World* world, const Ground* ground) {
  for (dvec3* point : {&shot.eye, &shot.target}) {
    const double above = point->y;
    *point = world != nullptr ? world->moment.to_scene(*point) : *point;
    point->y = ground != nullptr ? ground->under(*point).position.y + above : point->y;
  }
  return shot;
}

/// Turns view entities into entries.
struct ViewSet::Gatherer {
  using Placed = std::pair<const World*, const Landmark*>;

  struct Holder {
    std::size_t view = 0;
    const Entity* entity = nullptr;
  };

  const Worlds& worlds;
  const Landmark& caster;
  Report& report;
  std::vector<Entry>& views;
  std::unordered_map<std::string, Holder> holders;  ///< By name, in lower case.

  /// By id, label and group, in lower case. It is filled when a view first follows something.
  std::unordered_map<std::string, std::vector<Placed>> landmarks;

  void index_landmarks() {
    landmarks["caster"].emplace_back(nullptr, &caster);
    for (const World& world : worlds.all()) {
      for (const Landmark& landmark : world.landmarks) {
        for (const std::string* name : {&landmark.id, &landmark.label, &landmark.group}) {
          std::vector<Placed>& named = landmarks[lower_case(*name)];
          if (!name->empty() && (named.empty() || named.back().second != &landmark)) {
            named.emplace_back(&world, &landmark);
          }
        }
      }
    }
  }

  /// One that a later file names again is replaced, unless both are of worlds.
  void add(Entry entry, const Entity& entity) {
    const auto [holder, is_new] =
        holders.try_emplace(lower_case(entry.name), Holder{views.size(), &entity});
    if (is_new || entry.name.empty()) {
      views.push_back(std::move(entry));
      return;
    }
    const Entity& earlier = *holder->second.entity;
    if (&earlier == &entity) {
      entry.name += fmt::format(" ({})", views.size() - holder->second.view + 1);
      add(std::move(entry), entity);
    } else if (entity.world && earlier.world && entity.world != earlier.world) {
      entry.name = fmt::format("{}/{}", worlds.all()[*entity.world].plan->id, entry.name);
      add(std::move(entry), entity);
    } else if (earlier.source.file != entity.source.file) {
      views[holder->second.view] = std::move(entry);
      holder->second.entity = &entity;
    } else {
      report.error(
          entity.source.blame({.id = "scenario.repeated-view",
                               .cause = fmt::format("two views are named '{}'", entry.name),
                               .remedy = "rename one"}));
    }
  }

  std::vector<Placed> followed_by(const ViewPlan& plan, const World* world) {
    if (landmarks.empty()) {
      index_landmarks();
    }
    std::vector<Placed> found;
    for (const Placed& placed : landmarks[lower_case(plan.follow->text)]) {
      if (world == nullptr || placed.first == nullptr || placed.first == world) {
        found.push_back(placed);
      }
      if (!found.empty() && !plan.lists_members) {
        break;
      }
    }
    if (found.empty()) {
      std::vector<std::string> known{"caster"};
      for (const World& other : worlds.all()) {
        std::ranges::move(landmark_names(other), std::back_inserter(known));
      }
      report.error(plan.follow->source.blame(
          {.id = "view.unknown-entity",
           .cause = "no entity with a place is " + quote_briefly(plan.follow->text),
           .remedy = suggest_name(plan.follow->text, known)}));
    }
    return found;
  }

  std::optional<Shot> shot_on(const Landmark& landmark, const ViewPlan& plan) const {
    if (!plan.spot) {
      return plan.shot.value_or(shot_round(landmark));
    }
    std::vector<std::string> known;
    for (const auto& [name, shot] : landmark.spots) {
      if (equal_ignoring_case(name, plan.spot->text)) {
        return shot;
      }
      known.push_back(name);
    }
    report.error(
        plan.spot->source.blame({.id = "view.unknown-spot",
                                 .cause = fmt::format("'{}' has no spot {}", plan.follow->text,
                                                      quote_briefly(plan.spot->text)),
                                 .remedy = suggest_name(plan.spot->text, known)}));
    return std::nullopt;
  }

  void gather(const Entity& entity, const ViewPlan& plan) {
    const World* world = entity.world ? &worlds.all()[*entity.world] : nullptr;
    if (!plan.follow) {
      add({plan.name, world, nullptr, plan.shot, plan.is_on_ground}, entity);
      return;
    }
    std::size_t number = 0;
    for (const auto& [own_world, landmark] : followed_by(plan, world)) {
      std::optional<Shot> shot = shot_on(*landmark, plan);
      if (!shot) {
        return;
      }
      shot->fov = plan.fov ? plan.fov : shot->fov;
      std::string name = plan.name;
      const std::string title = title_of(*landmark, ++number);
      if (const std::size_t blank = name.find(label_blank); blank != std::string::npos) {
        name.replace(blank, label_blank.size(), title);
      } else if (plan.lists_members) {
        name += ": " + title;
      }
      add({std::move(name), own_world, landmark, shot, plan.is_on_ground, !plan.shot}, entity);
    }
    if (views.size() > limits::entities) {
      throw bad_input(entity.source.blame(
          {.id = "scenario.too-many-entities",
           .cause = fmt::format("brings the scenario past {} views", limits::entities),
           .remedy = "list fewer members"}));
    }
  }
};

ViewSet::ViewSet(const Scenario& scenario, const Worlds& worlds, const Landmark& caster,
                 Report& report)
    : ground_(&worlds) {
  Gatherer gatherer{worlds, caster, report, views_};
  for (const Entity& entity : scenario.entities) {
    const auto* plan = entity.as<ViewPlan>();
    if (plan != nullptr && report.errors.size() <= limits::scenario_errors) {
      gatherer.gather(entity, *plan);
    }
  }
  if (!views_.empty()) {
    return;
  }
  for (const World& world : worlds.all()) {
    if (world.overview) {
      views_.push_back({views_.empty() ? "Overview" : world.plan->id + "/Overview", &world});
    }
  }
}

std::optional<std::size_t> ViewSet::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      views_, [&](const Entry& view) { return equal_ignoring_case(view.name, name); });
  return found != views_.end() ? std::optional(found - views_.begin()) : std::nullopt;
}

std::vector<std::string> ViewSet::names() const {
  std::vector<std::string> all(views_.size());
  std::ranges::transform(views_, all.begin(), &Entry::name);
  return all;
}

Shot ViewSet::shot_of(std::size_t view) const {
  const Entry& entry = views_[view];
  Shot shot = entry.shot ? *entry.shot : entry.world->overview();
  if (entry.followed != nullptr) {
    const Placement place = entry.followed->place();
    const bool is_scaled = entry.is_landmarks_own && entry.followed->scale;
    for (dvec3* point : {&shot.eye, &shot.target}) {
      *point *= is_scaled ? double{entry.followed->scale()} : 1.0;
      const double above = point->y;
      *point = place.to_world(*point);
      point->y = entry.is_on_ground ? above : point->y;
    }
  }
  return shot_in_scene(shot, entry.world, entry.is_on_ground ? ground_ : nullptr);
}

std::string ViewSet::detail_of(std::size_t view) const {
  const Landmark* followed = views_[view].followed;
  return followed != nullptr && followed->status ? followed->status() : "";
}

}  // namespace cantrip
