#include "scenario/worlds.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

Placement own_placement(const WorldTransform& transform) {
  return {transform.offset,
          transform.yaw != 0.0F ? yaw_rotation(glm::radians(transform.yaw)) : no_rotation};
}

bool world_has_sky(const World& world) {
  return std::ranges::any_of(world.parts, &WorldPart::has_sky);
}

}  // namespace

void Worlds::load(const Scenario& scenario, const Host& host, Report& report) {
  anchors_.clear();
  grounds_.clear();
  worlds_.clear();
  sky_ = nullptr;
  for (const WorldPlan& plan : scenario.worlds) {
    World& world = worlds_.emplace_back();
    world.plan = &plan;
    world.on_reshaped = host.on_reshaped;
    world.moment = {.placement = own_placement(plan.transform),
                    .host = host.effects,
                    .eye_in_scene = host.eye,
                    .solvers = host.solvers};
  }
  for (const Entity& entity : scenario.entities) {
    if (entity.world) {
      worlds_[*entity.world].entities.push_back(&entity);
    }
  }
  for (World& world : worlds_) {
    PartSetup setup(world, report);
    for (const WorldFeature* feature : world.plan->features) {
      world.parts.push_back(feature->make(setup));
    }
    if (world_has_sky(world) && (sky_ == nullptr || world.plan->shows_sky)) {
      sky_ = &world;
    }
  }
  std::vector<Anchor> anchors;
  for (World& world : worlds_) {
    if (const std::optional<Anchor> anchor = find_anchor(world, report)) {
      anchors.push_back(*anchor);
    }
  }
  order_anchors(std::move(anchors), report);
}

std::optional<Worlds::Anchor> Worlds::find_anchor(World& world, Report& report) const {
  const std::optional<Phrase>& phrase = world.plan->transform.anchor;
  if (!phrase) {
    return std::nullopt;
  }
  const auto fail = [&](std::string cause, std::string remedy) {
    report.error(phrase->source.blame(
        {.id = "scenario.unknown-anchor", .cause = std::move(cause), .remedy = std::move(remedy)}));
    return std::nullopt;
  };
  const std::string path = phrase->path();
  const std::size_t colon = path.find(':');
  if (colon == std::string::npos) {
    return fail(quote_briefly(path) + " names no entity", "write WORLD:ENTITY");
  }
  const std::string id = path.substr(0, colon);
  const std::string name = path.substr(colon + 1);
  const World* carrier = find(id);
  if (carrier == nullptr) {
    return fail("there is no world " + quote_briefly(id), suggest_name(id, ids()));
  }
  const Landmark* landmark = find_landmark(*carrier, name);
  if (landmark == nullptr) {
    return fail(fmt::format("'{}' has no entity {} with a place", id, quote_briefly(name)),
                suggest_name(name, landmark_names(*carrier)));
  }
  return Anchor{&world, carrier, landmark};
}

void Worlds::order_anchors(std::vector<Anchor> waiting, Report& report) {
  while (!waiting.empty()) {
    const auto ready = std::ranges::find_if(waiting, [&](const Anchor& anchor) {
      return std::ranges::count(waiting, anchor.carrier, &Anchor::world) == 0;
    });
    if (ready == waiting.end()) {
      report.error(waiting.front().world->plan->transform.anchor->source.blame(
          {.id = "scenario.anchor-cycle",
           .cause = "the worlds are anchored to each other in a circle",
           .remedy = "give one of them an offset alone"}));
      return;
    }
    anchors_.push_back(*ready);
    waiting.erase(ready);
  }
}

void Worlds::build() {
  for (const World& world : worlds_) {
    for (const auto& part : world.parts) {
      part->build();
      if (const Ground* ground = part->ground()) {
        grounds_.push_back({&world, ground});
      }
    }
  }
  seek(0, 0);
}

bool Worlds::seek(Ticks time, Ticks world_time) {
  bool has_moved = false;
  for (World& world : worlds_) {
    world.moment.time = time;
    world.moment.world_time = world_time;
    for (const auto& part : world.parts) {
      has_moved = part->move_ground() || has_moved;
    }
  }
  for (const Anchor& anchor : anchors_) {
    const Placement base = place_in_scene(*anchor.carrier, *anchor.landmark);
    const Placement own = own_placement(anchor.world->plan->transform);
    const Placement now{base.position + glm::dquat(base.rotation) * own.position,
                        base.rotation * own.rotation};
    Placement& placement = anchor.world->moment.placement;
    has_moved =
        has_moved || now.position != placement.position || now.rotation != placement.rotation;
    placement = now;
  }
  return has_moved;
}

const World* Worlds::find(std::string_view id) const {
  const auto found =
      std::ranges::find_if(worlds_, [&](const World& world) { return world.plan->id == id; });
  return found != worlds_.end() ? &*found : nullptr;
}

std::vector<std::string> Worlds::ids() const {
  std::vector<std::string> all(worlds_.size());
  std::ranges::transform(worlds_, all.begin(), [](const World& world) { return world.plan->id; });
  return all;
}

float Worlds::turn_of(const World& world) const {
  const auto anchor = std::ranges::find(anchors_, &world, &Anchor::world);
  return world.plan->transform.yaw + (anchor != anchors_.end() ? turn_of(*anchor->carrier) : 0.0F);
}

const World* Worlds::focus_at(dvec3 point) const {
  const auto asks =
      std::ranges::find_if(worlds_, [](const World& world) { return world.plan->has_focus; });
  if (asks != worlds_.end()) {
    return &*asks;
  }
  if (grounds_.empty()) {
    return worlds_.empty() ? nullptr : &worlds_.front();
  }
  const auto height = [&](const PlacedGround& placed) { return placed.under(point).position.y; };
  return std::ranges::max_element(grounds_, {}, height)->world;
}

void Worlds::draw(Frame& frame) const {
  if (sky_ != nullptr) {
    for (const auto& part : sky_->parts) {
      part->light(frame);
    }
  }
  for (const World& world : worlds_) {
    for (const auto& part : world.parts) {
      part->draw(frame);
    }
  }
}

void Worlds::tell(Ticks after, std::vector<SceneEvent>& events) const {
  for (const World& world : worlds_) {
    const std::size_t first = events.size();
    for (const auto& part : world.parts) {
      part->tell(after, events);
    }
    for (SceneEvent& event : std::span(events).subspan(first)) {
      event.source = world.plan->id;
    }
  }
}

GroundPoint Worlds::PlacedGround::under(dvec3 point) const {
  const WorldMoment& moment = world->moment;
  const GroundPoint own = ground->under(moment.from_scene(point));
  return {{point.x, moment.to_scene(own.position).y, point.z},
          moment.placement.rotation * own.normal};
}

GroundPoint Worlds::under(dvec3 point) const {
  GroundPoint highest{{point.x, 0.0, point.z}};
  for (const PlacedGround& placed : grounds_) {
    const GroundPoint own = placed.under(point);
    if (&placed == grounds_.data() || own.position.y > highest.position.y) {
      highest = own;
    }
  }
  return highest;
}

dvec3 Worlds::eased_under(dvec3 point, float ease) const {
  double highest = grounds_.empty() ? 0.0 : std::numeric_limits<double>::lowest();
  for (const auto& [world, ground] : grounds_) {
    const WorldMoment& moment = world->moment;
    highest =
        std::max(highest, moment.to_scene(ground->eased_under(moment.from_scene(point), ease)).y);
  }
  return {point.x, highest, point.z};
}

// The highest of several surfaces strays from its own height by no more than any of them does.
float Worlds::unevenness(dvec3 centre, float radius) const {
  float most = 0.0F;
  for (const auto& [world, ground] : grounds_) {
    most = std::max(most, ground->unevenness(world->moment.from_scene(centre), radius));
  }
  return most;
}

Placement place_in_scene(const World& world, const Landmark& landmark) {
  const Placement own = landmark.place();
  return {world.moment.to_scene(own.position), world.moment.placement.rotation * own.rotation};
}

const Landmark* find_landmark(const World& world, std::string_view name) {
  auto found = std::ranges::find(world.landmarks, name, &Landmark::id);
  if (found == world.landmarks.end()) {
    found = std::ranges::find_if(world.landmarks, [&](const Landmark& landmark) {
      return equal_ignoring_case(landmark.label, name);
    });
  }
  return found != world.landmarks.end() && !name.empty() ? &*found : nullptr;
}

std::vector<std::string> landmark_names(const World& world) {
  std::vector<std::string> names;
  for (const Landmark& landmark : world.landmarks) {
    if (!landmark.id.empty() || !landmark.label.empty()) {
      names.push_back(landmark.id.empty() ? landmark.label : landmark.id);
    }
  }
  return names;
}

}  // namespace cantrip
