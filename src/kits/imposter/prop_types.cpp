// How `prop` and `compare` are written in a scenario.
#include <fmt/core.h>

#include "kits/imposter/props.hpp"
#include "kits/imposter/settings.hpp"
#include "schema/part_fields.hpp"

namespace cantrip::imposter {

Fields fields(Tag<Stance>) {
  return {
      field(&Stance::lift, "lift", "Raises it from where it would stand")
          .metres(-1e5, 1e5)
          .slider(-2, 20),
      field(&Stance::yaw, "yaw", "The way that it faces, from +Z toward +X")
          .degrees(-360, 360)
          .slider(-180, 180),
      field(&Stance::scale, "scale", "Multiplies its size").range(1e-3, 1000).slider(0.2, 3),
      field(&Stance::clearance, "clearance", "How much further than it reaches scatters keep off")
          .metres(0, 1e4)
          .slider(0, 30),
      field(&Stance::spin, "spin", "How fast it turns about its axis")
          .range(-36000, 36000)
          .slider(-180, 180)
          .unit("deg/s")
          .group("Spin"),
      field(&Stance::rpm, "rpm", "The same in turns a minute").range(-6000, 6000).slider(-30, 30),
      field(&Stance::axis, "axis", "In the model's own frame, through its origin").slider(-1, 1),
  };
}

Fields fields(Tag<PropPlan>) {
  return joined(
      {part_fields(&PropPlan::stance),
       {field(&PropPlan::rotation, "rotation", "About x, y and z. It is turned about z, x, then y")
            .degrees(-360, 360)
            .group("Look"),
        field(&PropPlan::align, "align", "From upright at 0, to following the ground at 1")
            .range(0, 1),
        field(&PropPlan::tint, "tint", "Multiplies the colour of leaves, and its green the rest"),
        guise_field(&PropPlan::guise, "lod")}});
}

Fields fields(Tag<ComparePlan>) {
  return part_fields(&ComparePlan::stance);
}

namespace {

constexpr double farthest_prop = 1e6;
constexpr std::size_t most_row_points = 4096;

constexpr EntityKey prop_model_key{"model", "A model's id", R"({"type": "string"})"};
constexpr EntityKey prop_place_key{
    "pos", "[X, Z] of the ground that it stands on, or else [X, Y, Z]",
    R"({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 3})"};

void read_stance(const EntityNode& node, Stance& stance) {
  stance.model = {node["model"].string().value_or(""), node["model"].path()};
  stance.digest = std::hash<std::string>{}(node.json().dump());
  const JsonNode pos = node["pos"];
  const std::size_t count = pos.is_array() ? pos.items().size() : 0;
  if (pos && count != 2 && count != 3) {
    pos.expected("[X, Z] or [X, Y, Z]");
  } else if (const auto numbers = pos.numbers(count, farthest_prop)) {
    stance.place = {numbers->front(), numbers->back()};
    stance.height = count == 3 ? std::optional((*numbers)[1]) : std::nullopt;
  }
  if (node["spin"] && node["rpm"]) {
    node["rpm"].error("prop.two-spins", "says again what spin does", "keep one of them");
  }
  if (glm::length(stance.axis) < 1e-6F) {
    node["axis"].error("prop.no-axis", "points nowhere", "write one such as [0, 1, 0]");
  }
}

void read_row(const EntityNode& node, PropPlan& plan) {
  const JsonNode path = node["path"];
  const std::vector<JsonNode> points = path.items();
  if (path.is_array() && (points.size() < 2 || points.size() > most_row_points)) {
    path.error("prop.path-length", fmt::format("has {} points", points.size()),
               fmt::format("give it from 2 to {}", most_row_points));
    return;
  }
  for (const JsonNode& point : points) {
    if (const auto pair = point.numbers(2, farthest_prop)) {
      plan.path.emplace_back((*pair)[0], (*pair)[1]);
    }
  }
  // Pieces that meet end to end, as a fence's do, must follow the ground to do so.
  plan.align = node["align"] || node["every"] ? plan.align : 1.0F;
  if (node["pos"]) {
    path.error("prop.path-and-pos", "says where it is, and so does pos", "keep one of them");
  }
}

void read_prop(const EntityNode& node, PropPlan& plan) {
  read_stance(node, plan.stance);
  plan.every = node["every"].number(0.01, farthest_prop);
  if (node["path"]) {
    read_row(node, plan);
  } else if (plan.every) {
    node["every"].error("prop.no-path", "is the step along a path, and there is none",
                        "add a path, or remove this");
  }
}

void read_compare(const EntityNode& node, ComparePlan& plan) {
  read_stance(node, plan.stance);
  plan.gap = node["gap"].number(0.0, 1e4);
}

}  // namespace

EntityType prop_type() {
  return entity_type<PropPlan>(
      {.name = "prop",
       .help = "One model in its place, or a row of them",
       .example = R"({"type": "prop", "model": "pine", "pos": [0, 10]})",
       .keys = {prop_model_key,
                prop_place_key,
                {"path", "In place of pos: the corners of a row, each x and z",
                 R"({"type": "array", "minItems": 2, "maxItems": 4096, "items": {"type": "array",
                     "items": {"type": "number"}, "minItems": 2, "maxItems": 2}})"},
                {"every", "The step along the row. Without it, they meet end to end",
                 R"({"type": "number", "minimum": 0.01})"}},
       .required = {"model"}},
      read_prop);
}

EntityType compare_type() {
  return entity_type<ComparePlan>(
      {.name = "compare",
       .help = "A model's mesh beside its imposter",
       .example = R"({"type": "compare", "model": "pine", "pos": [0, 20], "spin": 10})",
       .keys = {prop_model_key,
                prop_place_key,
                {"gap", "From the middle of one to that of the other. Without it, they just clear",
                 R"({"type": "number", "minimum": 0})"}},
       .required = {"model"}},
      read_compare);
}

const Stance* stance_of(const Entity& entity) {
  if (const auto* prop = entity.as<PropPlan>()) {
    return &prop->stance;
  }
  const auto* pair = entity.as<ComparePlan>();
  return pair != nullptr ? &pair->stance : nullptr;
}

}  // namespace cantrip::imposter
