#include "scene/camera/camera_plan.hpp"

#include <utility>

namespace cantrip {

Fields fields(Tag<Mobility>) {
  using M = Mobility;
  return {
      field(&M::fly_speed, "speed", "Of a flight, until the wheel changes it")
          .range(slowest_flight, fastest_flight)
          .unit("m/s")
          .slider(1, 300)
          .group("Flying"),
      field(&M::is_carried, "carry", "The camera goes with its world when that world moves"),
      field(&M::walk_speed, "walkSpeed", "Of a walk")
          .range(0.1, 30)
          .unit("m/s")
          .slider(1, 8)
          .group("Walking"),
      field(&M::run_speed, "runSpeed", "Of a run").range(0.1, 30).unit("m/s").slider(1, 15),
      field(&M::eye_height, "eyeHeight", "From the feet to the eye").metres(0.2, 20).slider(0.5, 3),
      field(&M::radius, "radius", "How near the walker comes to a wall").metres(0.15, 2),
      field(&M::step_height, "stepHeight", "The highest step that needs no jump").metres(0.05, 2),
      field(&M::max_slope, "maxSlope", "The steepest ground that can be climbed").degrees(5, 80),
      field(&M::jump_height, "jumpHeight", "How high a jump lifts the feet")
          .metres(0, 20)
          .slider(0, 3),
  };
}

namespace {

constexpr std::string_view point_json =
    R"({"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3})";

void read_camera_keys(const EntityNode& node, CameraPlan& camera) {
  read_fields(node.json(), camera.mobility);
  constexpr std::array<std::string_view, 2> controllers{"fly", "orbit"};
  if (const std::optional<std::size_t> controller = node["controller"].choice(controllers)) {
    camera.mode = *controller == 0 ? CameraMode::fly : CameraMode::cast;
  }
  if (const std::optional<std::size_t> mode = node["mode"].choice(camera_mode_names)) {
    camera.mode = static_cast<CameraMode>(*mode);
  }
  if (node["pos"] || node["look"]) {
    camera.shot = read_shot(node.json());
    camera.fov = std::exchange(camera.shot->fov, std::nullopt);
  } else {
    camera.fov = node["fov"].number(min_fov, max_fov);
  }
  camera.is_on_ground = node["onGround"].boolean().value_or(false);
  const JsonNode from = node["from"];
  for (const JsonNode& world : from.is_string() ? std::vector{from} : from.items()) {
    if (std::optional<Phrase> id = node.phrase(world)) {
      camera.from.push_back(std::move(*id));
    }
  }
}

}  // namespace

std::vector<EntityKey> shot_keys() {
  return {{"pos", "The eye, in metres", point_json},
          {"look", "The point that it faces, in metres", point_json},
          {"fov", "Vertical field of view, in degrees",
           R"({"type": "number", "minimum": 1, "maximum": 150})"},
          {"onGround", "The heights of pos and look are above the ground beneath each",
           R"({"type": "boolean"})"}};
}

EntityType camera_type() {
  EntityType type = entity_type<CameraPlan>(
      {.name = "camera",
       .help = "Where the viewer starts, and how it flies and walks",
       .example = R"({"type": "camera", "pos": [0, 30, -60], "look": [0, 5, 0], "onGround": true})",
       .count = EntityCount::one_for_each_world,
       .keys = {{"mode", "How it starts", R"({"enum": ["fly", "walk", "cast"]})"},
                {"controller", "The free camera, or the orbit round the caster. mode overrules it",
                 R"({"enum": ["fly", "orbit"]})"},
                {"from", "The world in whose frame it starts. Of a list, the first that is there",
                 R"({"type": ["string", "array"], "items": {"type": "string"}})"}},
       .takes_world = true},
      read_camera_keys);
  std::ranges::copy(shot_keys(), std::back_inserter(type.keys));
  // The mobility comes first in the plan, so its fields are the plan's too.
  type.schema = &schema_of<Mobility>();
  return type;
}

}  // namespace cantrip
