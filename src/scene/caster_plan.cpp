#include "scene/caster_plan.hpp"

#include "scenario/shot.hpp"

namespace cantrip {

Fields fields(Tag<CasterPlan>) {
  return {field(&CasterPlan::yaw, "yaw", "Bearing that it faces, from +Z toward +X")
              .degrees(-360, 360)};
}

namespace {

void read_caster_place(const EntityNode& node, CasterPlan& caster) {
  if (const auto numbers = node["pos"].numbers(2, max_coordinate)) {
    caster.place = {numbers->at(0), numbers->at(1)};
  }
}

}  // namespace

EntityType caster_type() {
  return entity_type<CasterPlan>(
      {.name = "caster",
       .help = "The figure that casts, with its ability bar",
       .example = R"({"type": "caster"})",
       .count = EntityCount::one,
       .keys =
           {{"pos", "[X, Z] of the ground that it starts on. [0, 0] if left out",
             R"({"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2})"}},
       .takes_world = true},
      read_caster_place);
}

}  // namespace cantrip
