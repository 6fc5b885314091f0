#include "kits/imposter/wood_part.hpp"

#include <fmt/core.h>

#include "kits/imposter/scatter.hpp"
#include "kits/imposter/shadow_part.hpp"
#include "kits/terrain/terrain.hpp"

namespace cantrip::imposter {

void name_parameters(std::span<Parameter> parameters, const PartSetup& setup,
                     std::initializer_list<std::string_view> names) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    parameters[index].path = fmt::format("{}.{}", setup.world_id(), names.begin()[index]);
  }
}

WoodPart::WoodPart(PartSetup& setup)
    : moment_(setup.moment()),
      report_(setup.report()),
      shelf_(*setup.part<models::ModelShelf>()),
      terrain_(setup.part<terrain::TerrainPart>()),
      roster_(draw_up_roster(setup, shelf_)),
      lod_(setup.block<LodPlan>()),
      wind_(setup.block<EnvironmentPlan>().wind),
      drops_(setup, *this) {
  std::ranges::transform(setup.parts(), std::back_inserter(earlier_parts_),
                         [](const auto& part) { return part.get(); });
  start_light(setup);
  add_controls(setup);
  add_stats(setup);
  add_landmarks(setup);
}

// The sky is another kit's, and is reached as anyone reaches it: by its parameter.
void WoodPart::start_light(PartSetup& setup) const {
  const auto light =
      std::ranges::find(setup.parameters(), setup.world_id() + ".light", &Parameter::path);
  const bool has_sky = light != setup.parameters().end();
  if (has_sky) {
    setup.add_key({"light", "Light", 'Y', "sun"});
  }
  const EnvironmentPlan& plan = setup.block<EnvironmentPlan>();
  if (plan.light.empty()) {
    return;
  }
  const Entity& block = **std::ranges::find(setup.entities(), &plan, &Entity::as<EnvironmentPlan>);
  const Source key{block.source.file, block.source.place + ".light"};
  if (!has_sky) {
    report_.error(key.blame({.id = "woods.no-sky",
                             .cause = "names a lighting preset, and this world has no open sky",
                             .remedy = "remove it"}));
    return;
  }
  try {
    light->set(Value(plan.light));
    light->initial = light->setting();
  } catch (const Error& error) {
    const Diagnostic& fault = error.diagnostics().front();
    report_.error(key.blame({.id = fault.id, .cause = fault.cause, .remedy = fault.remedy}));
  }
}

void WoodPart::add_controls(PartSetup& setup) {
  setup.add_parameters(wind_);
  name_parameters(setup.add_parameters(lod_), setup,
                  {"lod", "lodDistance", "lodFade", "meshError", "lodColors", "culling"});
  setup.add_key({"lod", "Detail", 'U', "tree"});
  setup.add_key({"lodColors", "Levels", 'K', "layers"});
  setup.add_event("toggle", "lod, lodColors, culling or shadows was switched", {"name", "on"});
  for (const std::string_view parameter : {"lod", "lodColors", "culling"}) {
    tell_of_changes(setup, parameter);
  }
}

void WoodPart::tell_of_changes(PartSetup& setup, std::string_view parameter) {
  logs_.push_back(&setup.remember(parameter, 0.0));
}

void WoodPart::add_stats(PartSetup& setup) {
  const auto add_measure = [&](const char* name, const char* help, const char* title, auto member) {
    const auto read = [this, member] {
      const std::optional<WoodCounts> counted = counts();
      return counted ? Datum(static_cast<double>(*counted.*member)) : Datum();
    };
    setup.add_stat({name, help, read, {}, title, "num", /*is_measured=*/true});
  };
  const auto mode = [this] {
    const Field& choice = *schema_of<LodPlan>().find("mode");
    return std::string(choice.choice_names()[static_cast<std::size_t>(lod_.mode)]);
  };
  setup.add_stat({.name = "instances",
                  .help = "How many trees and props stand in the world",
                  .read = [this] { return static_cast<double>(wood().plantings.size()); },
                  .title = "Trees and props",
                  .format = "num"});
  add_measure("meshes", "How many of them were drawn as meshes", "As meshes", &WoodCounts::meshes);
  add_measure("imposters", "How many as imposters", "As imposters", &WoodCounts::imposters);
  add_measure("triangles", "Of those meshes", "Their triangles", &WoodCounts::triangles);
  add_measure("overflow", "Pieces of them that found no room, and are missing from the picture", "",
              &WoodCounts::overflow);
  setup.add_stat(
      {.name = "lod", .help = "auto, mesh or imposter", .read = mode, .title = "Detail"});
  setup.add_stat({.name = "lodDistance",
                  .help = "At which meshes give way to imposters, in metres",
                  .read = [this] { return as_written(lod_.distance); },
                  .title = "Imposters from",
                  .format = "dist"});
  setup.add_stat({.name = "shadows",
                  .help = "Whether trees and props cast them",
                  .read = [this] { return casts_shadows(); },
                  .title = "Shadows",
                  .format = "onoff"});
  setup.add_stat({.name = "bakes",
                  .help = "How many of the world's models have an imposter",
                  .read = [this] { return static_cast<double>(roster_.imposter_count()); },
                  .title = "Imposter atlases",
                  .format = "int"});
}

void WoodPart::add_landmarks(PartSetup& setup) const {
  // In radii of what they show.
  const std::vector<std::pair<std::string, Shot>> spots{
      {"front", {{0.0, 0.0, 2.4}, dvec3(0.0)}},
      {"above", {{1.0, 1.7, 1.8}, dvec3(0.0)}},
      {"far", {{0.0, 1.5, 12.0}, dvec3(0.0), 12.0F}}};
  for (std::size_t index = 0; index < roster_.props.size(); ++index) {
    const Entity& entity = *roster_.props[index];
    const auto standing = [this, index] { return plantation_->standings[index]; };
    const bool is_pair = entity.as<ComparePlan>() != nullptr;
    if (is_pair || !entity.id.empty() || !entity.label.empty()) {
      setup.add_landmark({.id = entity.id,
                          .group = std::string(entity.type->name),
                          .label = entity.label,
                          .place = [standing] { return standing().middle; },
                          .spots = spots,
                          .scale = [standing] { return standing().radius; }});
    }
    for (uint side = 0; is_pair && side < 2; ++side) {
      setup.add_landmark({.label = side == 0 ? "Mesh" : "Imposter",
                          .place = [standing, side] { return Placement{standing().tops.at(side)}; },
                          .scale = [standing] { return 0.3F * standing().radius; }});
    }
  }
}

Seedbed WoodPart::seedbed() const {
  static const LevelGround level;
  if (terrain_ != nullptr) {
    return Seedbed(*terrain_);
  }
  const auto owner = std::ranges::find_if(earlier_parts_, &WorldPart::ground);
  return Seedbed(owner != earlier_parts_.end() ? *(*owner)->ground() : level);
}

void WoodPart::build() {
  plantation_ = plant_wood(roster_, shelf_, seedbed());
  plain_ground_digest_ = terrain_ == nullptr ? seedbed().digest() : 0;
  for (std::size_t index = 0; index < roster_.scatters.size(); ++index) {
    const Entity& entity = *roster_.scatters[index];
    const ScatterPlan& plan = *entity.as<ScatterPlan>();
    if (const Parcel& parcel = plantation_->parcels[index]; parcel.count < plan.count) {
      report_.warn(entity.source.blame(shortfall_of(plan, parcel.count, parcel.snags)));
    }
  }
}

// A parameter may reshape a plain ground, as the stage's kind does.
bool WoodPart::move_ground() {
  if (terrain_ == nullptr && plantation_ != nullptr) {
    const Seedbed bed = seedbed();
    if (const std::uint64_t digest = bed.digest(); digest != plain_ground_digest_) {
      plantation_ = plant_wood(roster_, shelf_, bed);
      plain_ground_digest_ = digest;
    }
  }
  return false;
}

void WoodPart::draw(Frame& frame) const {
  WoodRecord record{.wood = &wood(),
                    .origin = moment_.from_scene(frame.list.origin),
                    .seconds = to_seconds(moment_.world_time),
                    .local_from_own = moment_.placement.rotation,
                    .wind = wind_.strength * wind_.way(),
                    .switch_range = lod_.distance,
                    .switch_band = lod_.fade,
                    .mesh_error = lod_.mesh_error,
                    .guise = lod_.mode,
                    .culls = lod_.culls,
                    .casts_shadows = casts_shadows(),
                    .shows_levels = lod_.shows_levels};
  std::optional<float> above_land;
  if (terrain_ != nullptr) {
    const uint land = terrain::TerrainPart::last_record(frame.list);
    frame.list.add(terrain::LandWindRecord{land, {wind_.way(), wind_.strength / usual_wind}});
    record.land = static_cast<int>(land);
    above_land = static_cast<float>(record.origin.y) -
                 terrain_->land().coarse_height(terrain::ground_place(record.origin));
  }
  if (wood().plantings.empty()) {
    return;
  }
  if (canopy_ranges_ && lod_.mode != Guise::mesh) {
    record.canopy_ranges = canopy_ranges_(frame);
  }
  record.above_land = above_land.value_or(0.0F);
  frame.list.add(record);
  SceneryShadows shadows = casts_shadows() ? fit_shadows(*shadows_, above_land) : SceneryShadows{};
  shadows.are_whole = record.culls ? 0 : 1;
  frame.list.add(shadows);
}

void WoodPart::tell(Ticks after, std::vector<SceneEvent>& events) const {
  for (const ParameterLog* log : logs_) {
    for (const ParameterLog::Entry& change : std::span(log->entries).subspan(1)) {
      const int* choice = std::get_if<int>(&change.value);
      const bool is_on = choice != nullptr ? *choice > 0 : std::get<bool>(change.value);
      if (change.since > after) {
        events.push_back(
            {.time = change.since,
             .name = "toggle",
             .fields = {{"name", log->path.substr(log->path.find('.') + 1)}, {"on", is_on}}});
      }
    }
  }
  drops_.tell(after, events);
}

std::optional<WoodCounts> WoodPart::counts() const {
  if (wood().plantings.empty()) {
    return WoodCounts{};
  }
  auto* gauge = static_cast<WoodGauge*>(moment_.solvers("imposter"));
  return gauge != nullptr ? gauge->counts(wood()) : std::nullopt;
}

}  // namespace cantrip::imposter
