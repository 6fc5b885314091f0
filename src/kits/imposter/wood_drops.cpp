#include "kits/imposter/wood_drops.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "kits/imposter/wood_part.hpp"

namespace cantrip::imposter {
namespace {

/// The pair stands so many of its heights from the camera.
constexpr double pair_range = 2.6;

JsonValue tidy_number(double value) {
  return JsonValue::of_number(std::round(value * 100.0) / 100.0);
}

JsonValue tidy_pair(dvec2 pair) {
  return JsonValue::array({tidy_number(pair.x), tidy_number(pair.y)});
}

JsonValue new_entity(std::string_view type, std::string_view key, std::string_view id) {
  JsonValue entity = JsonValue::object();
  entity.set("type", JsonValue::of_text(type));
  entity.set(key, JsonValue::of_text(id));
  return entity;
}

}  // namespace

WoodDrops::WoodDrops(PartSetup& setup, const WoodPart& woods)
    : moment_(setup.moment()),
      entities_(setup.entities()),
      woods_(woods),
      plan_(setup.block<DropPlan>()) {
  setup.take_drops(*this);
  setup.add_stat({.name = "loading",
                  .help = "Whether a model that was dropped on the window is being read",
                  .read = [this] { return stage == Stage::loading; }});
  setup.add_stat({.name = "baking", .help = "Whether its imposter is being baked", .read = [this] {
                    return stage == Stage::preparing;
                  }});
  setup.add_event("baked", "A model that was dropped on the window is baked and planted",
                  {"model"});
}

bool WoodDrops::takes(const Path& file) const {
  constexpr std::array endings{".glb", ".gltf", ".obj", ".fbx"};
  return std::ranges::count(endings, extension_of(file)) > 0;
}

std::string WoodDrops::unused_id(const Path& file) const {
  const std::string stem = file.stem().string();
  std::string id = stem;
  const auto has_it = [&](const Entity* entity) { return equal_ignoring_case(entity->id, id); };
  for (int number = 2; std::ranges::any_of(entities_, has_it); ++number) {
    id = fmt::format("{} {}", stem, number);
  }
  return id;
}

DropTaker::Welcome WoodDrops::welcome(const DroppedFile& file) const {
  Welcome welcome{unused_id(file.path)};
  JsonValue& model = welcome.entities.emplace_back(new_entity("model", "id", welcome.id));
  model.set("file", JsonValue::of_text(file.path));
  if (plan_.height > 0.0F) {
    model.set("height", JsonValue::of_number(as_written(plan_.height)));
  }

  // From the air it all goes where the camera is looking, since what is beneath is out of sight.
  const dvec2 eye{file.eye.x, file.eye.z};
  const dvec2 sight = dvec2(file.target.x, file.target.z) - eye;
  const dvec2 ahead = glm::length(sight) > 1e-3 ? glm::normalize(sight) : dvec2(0.0, 1.0);
  const double range = pair_range * (plan_.height > 0.0F ? plan_.height : DropPlan{}.height);
  const double altitude = file.eye.y - woods_.seedbed().level_at(eye).x;
  const double beyond = std::max(std::min(glm::length(sight), 4.0 * altitude) - range, 0.0);
  const dvec2 centre = eye + ahead * beyond;

  if (plan_.compares) {
    JsonValue& pair = welcome.entities.emplace_back(new_entity("compare", "model", welcome.id));
    pair.set("pos", tidy_pair(centre + ahead * range));
    pair.set("yaw", tidy_number(glm::degrees(std::atan2(-ahead.x, -ahead.y))));
    pair.set("clearance", tidy_number(0.6 * range));
  }
  if (plan_.count > 0) {
    JsonValue& many = welcome.entities.emplace_back(new_entity("scatter", "model", welcome.id));
    many.set("count", JsonValue::of_number(plan_.count));
    many.set("pos", tidy_pair(centre));
    many.set("inner", tidy_number(std::min(range, 0.5 * plan_.radius)));
    many.set("outer", tidy_number(plan_.radius));
    many.set("scale", tidy_pair({plan_.scale.min, plan_.scale.max}));
  }
  return welcome;
}

void WoodDrops::prepare(std::string_view id) const {
  const Wood& wood = woods_.wood();
  const std::size_t index = woods_.roster().species_of({std::string(id)});
  if (index == wood.species.size()) {
    return;
  }
  if (const Species& species = wood.species[index]; species.coverage) {
    baker::imposter_of(*species.scenery, {wood.atlas.grid, wood.atlas.cell, *species.coverage});
  }
}

// Whoever listens has heard all up to the moment of its arrival, so it is told just after.
void WoodDrops::tell(Ticks after, std::vector<SceneEvent>& events) const {
  if (arrival && arrival->time >= after && arrival->time < moment_.time) {
    events.push_back(
        {.time = arrival->time + 1, .name = "baked", .fields = {{"model", arrival->id}}});
  }
}

}  // namespace cantrip::imposter
