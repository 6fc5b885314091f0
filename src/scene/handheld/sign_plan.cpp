#include "scene/handheld/sign_plan.hpp"

#include "scenario/shot.hpp"

namespace cantrip {

Fields fields(Tag<SignPlan>) {
  return {
      field(&SignPlan::yaw, "yaw", "Bearing that it faces, from +Z toward +X").degrees(-360, 360),
      field(&SignPlan::size, "size", "Width and height of its screen")
          .metres(0.1, 100)
          .slider(0.3, 6),
      field(&SignPlan::is_on_ground, "onGround", "Whether its Y is a height above the ground"),
      field(&SignPlan::has_posts, "posts", "Whether it stands on posts, which reach the ground"),
  };
}

namespace {

/// With no height given, the bottom of a screen is this many metres above the ground.
constexpr double sign_clearance = 0.9;

void read_sign_keys(const EntityNode& node, SignPlan& sign) {
  sign.page = node.phrase(node["page"]).value_or(Phrase{});
  const JsonNode position = node["pos"];
  if (!position.is_array() || position.items().size() != 2) {
    sign.position = read_point(position).value_or(dvec3(0.0));
  } else if (const auto numbers = position.numbers(2, max_coordinate)) {
    sign.position = {numbers->at(0), sign_clearance + 0.5 * sign.size.y, numbers->at(1)};
    sign.is_on_ground = true;
  }
}

}  // namespace

EntityType sign_type() {
  return entity_type<SignPlan>(
      {.name = "sign",
       .help = "A board that shows a page, which can be used from close by",
       .example = R"({"type": "sign", "pos": [2, 4], "yaw": 180, "page": "view"})",
       .keys = {{"pos", "[X, Y, Z] of the middle of its screen, or [X, Z] to stand on the ground",
                 R"({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 3})"},
                {"page", "The id of a handheld.page, or of one of the handheld's own",
                 R"({"type": "string"})"}},
       .required = {"pos", "page"},
       .takes_world = true},
      read_sign_keys);
}

}  // namespace cantrip
