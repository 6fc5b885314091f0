#include "kits/stage/stage.hpp"

#include <cctype>

#include "core/level.hpp"
#include "draw/fields.hpp"
#include "kits/stage/uneven_ground.hpp"
#include "layers/registry.hpp"
#include "scenario/content.hpp"

namespace cantrip {

Fields fields(Tag<StageChoice>) {
  return {
      field(&StageChoice::kind, "kind", "A dark studio, pale stone by day, or steps and slopes")
          .choices({"dark", "pale", "uneven"})
          .group("Stage"),
  };
}

namespace {

/// Ambience starts this long before time 0, so that the first frame finds it settled.
constexpr Ticks ambience_head_start = 60 * ticks_per_second;

/// A clear afternoon. The rim light stands for the glare of the floor.
Lighting afternoon_light() {
  return {.sun_azimuth = 118.0F,
          .sun_elevation = 33.0F,
          .sun_color = srgb(0xfff0d8),
          .sun_intensity = 1.9F,
          .sun_softness = 0.8F,
          .rim_azimuth = -100.0F,
          .rim_elevation = 5.0F,
          .rim_color = srgb(0xffeed6),
          .rim_intensity = 0.3F,
          .ambient = 0.55F,
          .zenith_color = srgb(0x5c94dc),
          .fog_color = srgb(0xeaf0ea),
          .fog_distance = 420.0F};
}

Flagstones limestone() {
  return {.color = srgb(0xb8ad98),
          .joint_color = srgb(0x554d3e),
          .joint_width = 0.018F,
          .variation = 0.3F,
          .relief = 1.3F,
          .roughness = 0.8F};
}

/// Adds the parameters of some structs, which are listed only while `applies`.
template <typename... Structs>
void add_while(const std::function<bool()>& applies, std::vector<Parameter>& table,
               std::string_view prefix, Structs&... structs) {
  const std::size_t first = table.size();
  (add_parameters(table, prefix, structs), ...);
  for (Parameter& parameter : std::span(table).subspan(first)) {
    parameter.access.applies = applies;
  }
}

/// Adds an ambient effect's own `params`, so that `size` of `dust` becomes `stage.dustSize`.
void add_ambience_parameters(Effect& effect, PartSetup& setup) {
  std::vector<Parameter> all;
  effect.add_parameters(all);
  for (Parameter& parameter : all) {
    std::string name = parameter.path.substr(effect.id().size() + 1);
    if (name.find('.') == std::string::npos && name != "duration") {
      name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
      parameter.path = setup.world_id() + '.' + effect.id() + name;
      setup.parameters().push_back(std::move(parameter));
    }
  }
}

/// The relief as it lies in the scene, measured from a point above or below the scene's origin.
Relief placed_relief(Relief relief, const WorldMoment& moment) {
  const auto place = [&](vec2 own) { return vec2(from_above(moment.to_scene(on_level(own)))); };
  relief.centre = place(relief.centre);
  for (Terrace& terrace : std::span(relief.terraces, relief.terrace_count)) {
    terrace.centre = place(terrace.centre);
    terrace.across = from_above(moment.placement.rotation * vec3(on_level(terrace.across)));
  }
  for (Mound& mound : std::span(relief.mounds, relief.mound_count)) {
    mound.centre = place(mound.centre);
  }
  return relief;
}

}  // namespace

Stage::Stage(PartSetup& setup)
    : moment_(setup.moment()),
      pale_{afternoon_light(), limestone()},
      daylight_{.hill_color = srgb(0x7c705a)} {
  for (const ContentFile& file : shipped_files("stage")) {
    Report own;
    ambience_.push_back(parse_effect(file.text, file.file, layer_types(), own));
    std::ranges::move(own.warnings, std::back_inserter(setup.report().warnings));
  }
  add_kind_parameter(setup);
  std::vector<Parameter>& table = setup.parameters();
  const std::string& id = setup.world_id();
  add_while([this] { return !is_pale(); }, table, id, dark_.lighting, dark_.floor);
  add_while([this] { return is_pale(); }, table, id + ".pale", pale_.lighting, daylight_,
            pale_.floor);
  for (Effect& effect : ambience_) {
    add_ambience_parameters(effect, setup);
  }
}

void Stage::add_kind_parameter(PartSetup& setup) {
  Parameter::Access& access = setup.add_parameters(choice_).front().access;
  access.store = [this, store = access.store,
                  on_reshaped = setup.reshape_notice()](const Setting& setting) {
    store(setting);
    ground_.set_relief(choice_.kind == StageKind::uneven ? &uneven_relief() : nullptr);
    on_reshaped();
  };
}

void Stage::light(Frame& frame) const {
  const float turn = glm::degrees(yaw_of(moment_.placement.rotation * vec3(0.0F, 0.0F, 1.0F)));
  Lighting& lighting = frame.settings.lighting;
  lighting = dressing().lighting;
  lighting.sun_azimuth += turn;
  lighting.rim_azimuth += turn;
  frame.settings.daylight = is_pale() ? std::optional(daylight_) : std::nullopt;
}

void Stage::draw(Frame& frame) const {
  const double height = moment_.placement.position.y;
  frame.settings.floor = dressing().floor;
  frame.settings.has_floor = true;
  frame.settings.floor_height = height;
  if (ground_.relief() != nullptr) {
    Relief relief = placed_relief(*ground_.relief(), moment_);
    relief.origin = frame.list.local({0.0, height, 0.0});
    frame.list.add(relief);
  }

  // The counts are of what the user has cast.
  const DrawCounts counts = frame.list.counts;
  const EffectHost& host = *moment_.host;
  const dvec3 centre = host.ground().under(moment_.placement.position).position;
  for (const Effect& effect : ambience_) {
    const EffectInstance instance{.seed = hash_name(effect.id()),
                                  .caster = {centre},
                                  .target = centre,
                                  .start = -ambience_head_start};
    effect.draw(instance, moment_.world_time, host, frame.list);
  }
  frame.list.counts = counts;
}

Kit stage_kit() {
  return {.worlds = {{.name = "stage",
                      .help = "The floor that effects are judged on, with its light and dust",
                      .features = {"studio"},
                      .is_single = true,
                      .is_titled = false,
                      .is_vast = false}},
          .features = {{.name = "studio",
                        .help = "A flagstone floor, its light and its dust",
                        .make = make_part<Stage>}}};
}

}  // namespace cantrip
