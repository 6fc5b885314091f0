#include "scene/camera/camera_rig.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "scene/scene_state.hpp"
#include "schema/json_tree.hpp"

namespace cantrip {
namespace {

/// The orbit rises over a step in this many metres of its subject's way.
constexpr float camera_ease = 3.0F;

/// A view further than this above the ground, in eye heights, is in the air.
constexpr double highest_view_on_foot = 2.0;

/// Where a free camera starts in a scenario that has neither a shot nor a view for it.
constexpr Shot last_resort_shot{{0.0, 4.0, -10.0}, {0.0, 1.0, 0.0}};

Landmark living_caster(const SceneState& scene) {
  Landmark caster = caster_landmark();
  caster.place = [&scene] {
    const float yaw = scene.history.travel.at(scene.history.casts.now().world).yaw;
    return Placement{scene.standing_place + dvec3(0.0, 1.0, 0.0), yaw_rotation(yaw)};
  };
  caster.status = [&scene] {
    const bool is_busy = scene.history.travel.at(scene.history.casts.now().world).busy() > 0.1F;
    return std::string(is_busy ? "on the move" : "standing");
  };
  return caster;
}

void inherit_mobility(Mobility& mobility, const Mobility& inherited) {
  for (const Field& field : schema_of<Mobility>().fields()) {
    if (get_field(&mobility, field) == get_field(&defaults_of<Mobility>(), field)) {
      set_field(&mobility, field, get_field(&inherited, field));
    }
  }
}

void insert_by_time(std::vector<SceneEvent>& events, SceneEvent event) {
  const auto place = std::ranges::upper_bound(events, event.time, {}, &SceneEvent::time);
  events.insert(place, std::move(event));
}

}  // namespace

CameraRig::CameraRig(SceneState& scene) : scene_(scene), caster_(living_caster(scene)) {}

void CameraRig::load(Report& report) {
  const Scenario& scenario = *scene_.library.scenario;
  views_ = ViewSet(scenario, scene_.worlds, caster_, report);
  plan_ = {};
  home_ = nullptr;
  is_from_home_ = false;

  // The scenario's own comes before any world's.
  const Entity* chosen = nullptr;
  for (const Entity& entity : scenario.entities) {
    if (entity.as<CameraPlan>() != nullptr &&
        (chosen == nullptr || chosen->world || !entity.world)) {
      chosen = &entity;
    }
  }
  if (chosen == nullptr) {
    const bool is_vast = std::ranges::any_of(
        scenario.worlds, [](const WorldPlan& world) { return world.type->is_vast; });
    plan_.mode = is_vast && !scene_.starts_with_caster ? CameraMode::fly : CameraMode::cast;
    return;
  }
  plan_ = *chosen->as<CameraPlan>();
  find_home(*chosen, report);
}

void CameraRig::find_home(const Entity& entity, Report& report) {
  const Worlds& worlds = scene_.worlds;
  home_ = entity.world ? &worlds.all()[*entity.world] : nullptr;
  const auto present = std::ranges::find_if(
      plan_.from, [&](const Phrase& id) { return worlds.find(id.path()) != nullptr; });
  if (present == plan_.from.end()) {
    if (!plan_.from.empty()) {
      const std::string id = plan_.from.front().path();
      report.error(
          plan_.from.front().source.blame({.id = "scenario.unknown-world",
                                           .cause = "there is no world " + quote_briefly(id),
                                           .remedy = suggest_name(id, worlds.ids())}));
    }
    return;
  }
  home_ = worlds.find(present->path());
  is_from_home_ = true;

  // That world's own camera fills in what this one leaves out.
  for (const Entity* other : home_->entities) {
    if (const auto* own = other->as<CameraPlan>()) {
      plan_.is_on_ground = plan_.shot ? plan_.is_on_ground : own->is_on_ground;
      plan_.shot = plan_.shot ? plan_.shot : own->shot;
      plan_.fov = plan_.fov ? plan_.fov : own->fov;
      plan_.mode = plan_.mode ? plan_.mode : own->mode;
      inherit_mobility(plan_.mobility, own->mobility);
    }
  }
}

Shot CameraRig::starting_shot() const {
  if (plan_.shot) {
    return shot_in_scene(*plan_.shot, home_, plan_.is_on_ground ? &scene_.worlds : nullptr);
  }
  for (std::size_t view = 0; view < views_.size(); ++view) {
    if (home_ == nullptr || views_.world_of(view) == home_) {
      Shot shot = views_.shot_of(view);
      shot.fov = plan_.fov ? std::nullopt : shot.fov;
      return shot;
    }
  }
  if (home_ != nullptr && home_->overview) {
    return shot_in_scene(home_->overview(), home_, nullptr);
  }
  return shot_in_scene(last_resort_shot, home_, &scene_.worlds);
}

void CameraRig::restart() {
  holdings_ = {};
  uses_and_views_.clear();
  Viewer start{.mode = plan_.mode.value_or(CameraMode::fly), .fly_speed = plan_.mobility.fly_speed};
  place_at(start, starting_shot());
  if (start.mode == CameraMode::walk) {
    stand(start, plan_.mobility, scene_.worlds);
  }
  const bool is_carried = plan_.mobility.is_carried && home_ != nullptr;
  journey_.restart(start, plan_.mobility,
                   {.ground = &scene_.worlds,
                    .bring_ground_to = [this](Ticks time) { scene_.bring_ground_to(time); },
                    .carrier = is_carried ? &home_->moment : nullptr});
}

void CameraRig::seek(Ticks time) {
  time_ = time;
  journey_.seek(time);
}

const CameraRig::Holding* CameraRig::holding_at(Ticks time) const {
  const std::optional<Holding>* held = holdings_.at(time);
  return held != nullptr && *held ? &**held : nullptr;
}

bool CameraRig::is_held(Ticks time) const {
  return holding_at(time) != nullptr;
}

std::optional<std::size_t> CameraRig::view() const {
  const Holding* held = holding_at(time_);
  return held != nullptr ? held->view : std::nullopt;
}

Shot CameraRig::present_shot() const {
  if (const Holding* held = holding_at(time_)) {
    return held->view ? views_.shot_of(*held->view) : held->shot;
  }
  if (const Viewer now = viewer(); now.mode != CameraMode::cast) {
    const dvec3 eye = now.eye + dvec3(0.0, now.dip, 0.0);
    return {eye, eye + dvec3(now.forward()), now.fov};
  }
  const Orbit& orbit = scene_.orbit;
  const dvec2 followed = followed_place(orbit, scene_.history);
  const dvec3 subject = scene_.worlds.eased_under(on_level(followed), camera_ease);
  return orbit_shot(orbit, subject, drift_at(orbit, scene_.history.casts), scene_.ground());
}

Camera CameraRig::camera() const {
  return camera_for(present_shot(), scene_.orbit, scene_.worlds);
}

const World* CameraRig::focus() const {
  return is_from_home_ ? home_ : scene_.worlds.focus_at(camera().placement.position);
}

void CameraRig::hold(Ticks time, const std::optional<Shot>& shot) {
  holdings_.put(time, shot ? std::optional(Holding{*shot}) : std::nullopt);
  scene_.forget_from(time);
}

void CameraRig::hold_on_view(Ticks time, std::size_t view) {
  holdings_.put(time, Holding{.view = view});
  scene_.forget_from(time);
}

void CameraRig::go_to_view(Ticks time, std::size_t view) {
  scene_.seek(time);
  const dvec3 eye = views_.shot_of(view).eye;
  const double height = eye.y - scene_.worlds.under(eye).position.y;
  if (mode() == CameraMode::walk && height > highest_view_on_foot * plan_.mobility.eye_height) {
    journey_.add(time, {.kind = Steering::Kind::mode, .mode = CameraMode::fly});
  }
  hold_on_view(time, view);
  insert_by_time(uses_and_views_, {time, "camera", "view", {{"name", views_.name_of(view)}}});
}

void CameraRig::steer(Ticks time, const Steering& steering) {
  using Kind = Steering::Kind;
  scene_.seek(time);
  const bool is_free = mode() != CameraMode::cast;
  const bool is_idle =
      steering.kind == Kind::speed || (steering.kind == Kind::move && steering.wish == vec3(0.0F));
  const bool takes_over = steering.kind == Kind::mode || (is_free && !is_idle);
  if (takes_over && (is_held(time) || !is_free)) {
    Shot shot = present_shot();
    shot.eye = camera().placement.position;
    // So that a walker's feet are not put down before it is known to be walking.
    if (steering.kind == Kind::mode) {
      journey_.add(time, steering);
    }
    journey_.add(time, {.kind = Kind::place, .shot = shot});
    holdings_.put(time, std::nullopt);
  }
  journey_.add(time, steering);
  scene_.forget_from(time);
}

void CameraRig::use(Ticks time, bool is_down) {
  if (is_down) {
    insert_by_time(uses_and_views_, {time, "camera", "use"});
  }
}

void CameraRig::tell(Ticks after, Ticks until, std::vector<SceneEvent>& events) const {
  journey_.tell(after, until, events);
  const auto first = std::ranges::upper_bound(uses_and_views_, after, {}, &SceneEvent::time);
  const auto end = std::ranges::upper_bound(uses_and_views_, until, {}, &SceneEvent::time);
  events.insert(events.end(), first, std::max(first, end));
}

void CameraRig::declare(SceneScope& scope) const {
  std::vector<std::string> orbit_paths;
  for (const Field& field : schema_of<Orbit>().fields()) {
    if (field.name != "fov") {
      orbit_paths.push_back(fmt::format("camera.{}", field.name));
    }
  }
  const auto add_placed = [&](const char* name, const char* help, auto of_placement) {
    const auto read = [this, of_placement] { return double{of_placement(camera().placement)}; };
    scope.add(Stat{name, help, read, orbit_paths});
  };
  const auto ahead = [](const Placement& eye) { return eye.rotation * vec3(0.0F, 0.0F, -1.0F); };
  add_placed("camera.x", "The eye, in metres", [](const Placement& eye) { return eye.position.x; });
  add_placed("camera.y", "The eye, in metres", [](const Placement& eye) { return eye.position.y; });
  add_placed("camera.z", "The eye, in metres", [](const Placement& eye) { return eye.position.z; });
  add_placed("camera.agl", "Metres from the ground up to the eye", [this](const Placement& eye) {
    return eye.position.y - scene_.worlds.under(eye.position).position.y;
  });
  add_placed("camera.heading", "Degrees from +Z toward +X",
             [ahead](const Placement& eye) { return glm::degrees(yaw_of(ahead(eye))); });
  add_placed("camera.tilt", "Degrees above the horizon", [ahead](const Placement& eye) {
    return glm::degrees(std::asin(std::clamp(ahead(eye).y, -1.0F, 1.0F)));
  });

  scope.add(Stat{"focus", "The id of the world that the camera is in, or null",
                 [this] { return focus() != nullptr ? Datum(focus()->plan->id) : Datum(); },
                 orbit_paths});

  const auto speed = [this] { return is_held(time_) ? 0.0F : glm::length(viewer().velocity); };
  scope.add(Stat{"camera.mode", "fly, walk or cast", [this] {
                   return std::string(camera_mode_names[static_cast<std::size_t>(mode())]);
                 }});
  scope.add(Stat{"camera.view", "The name of the view that it is held on, or null",
                 [this] { return view() ? Datum(views_.name_of(*view())) : Datum(); }});
  scope.add(Stat{"camera.speed", "Of a flight or a walk, in metres a second",
                 [speed] { return as_written(speed()); }});
  scope.add(Stat{"camera.walking", "Whether it is on foot",
                 [this] { return mode() == CameraMode::walk; }});
  scope.add(Stat{"camera.running", "Whether it is moving in a hurry",
                 [this, speed] { return viewer().runs && speed() > 0.0F; }});
  scope.add(Stat{"camera.grounded", "Whether its feet are on the ground",
                 [this] { return mode() == CameraMode::walk && viewer().is_grounded; }});
  for (SceneEventKind& kind : Journey::event_kinds()) {
    scope.add(std::move(kind));
  }
  scope.add(SceneEventKind{"camera", "use", "The viewer uses what is in front of it"});
  scope.add(SceneEventKind{"camera", "view", "The camera goes to a view", {"name"}});
}

}  // namespace cantrip
