#include "scene/stage.hpp"

#include <cctype>

#include "draw/fields.hpp"
#include "layers/registry.hpp"
#include "scene/content.hpp"
#include "scene/uneven_ground.hpp"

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
void add_ambience_parameters(Effect& effect, std::vector<Parameter>& table) {
  std::vector<Parameter> all;
  effect.add_parameters(all);
  for (Parameter& parameter : all) {
    std::string name = parameter.path.substr(effect.id().size() + 1);
    if (name.find('.') == std::string::npos && name != "duration") {
      name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
      parameter.path = "stage." + effect.id() + name;
      table.push_back(std::move(parameter));
    }
  }
}

}  // namespace

Stage::Stage(ReliefGround& ground, std::function<void()> on_reshaped, Report& report)
    : ground_(ground),
      on_reshaped_(std::move(on_reshaped)),
      pale_{afternoon_light(), limestone()},
      daylight_{.hill_color = srgb(0x7c705a)} {
  for (const ContentFile& file : shipped_files("stage")) {
    ambience_.push_back(parse_effect(file.text, file.file, layer_types(), report));
  }
}

void Stage::add_parameters(std::vector<Parameter>& table) {
  add_kind_parameter(table);
  add_while([this] { return !is_pale(); }, table, "stage", dark_.lighting, dark_.floor);
  add_while([this] { return is_pale(); }, table, "stage.pale", pale_.lighting, daylight_,
            pale_.floor);
  for (Effect& effect : ambience_) {
    add_ambience_parameters(effect, table);
  }
}

void Stage::add_kind_parameter(std::vector<Parameter>& table) {
  cantrip::add_parameters(table, "stage", choice_);
  Parameter::Access& access = table.back().access;
  access.store = [this, store = access.store](const Setting& setting) {
    store(setting);
    ground_.set_relief(choice_.kind == StageKind::uneven ? &uneven_relief() : nullptr);
    on_reshaped_();
  };
}

void Stage::draw(Ticks time, const EffectHost& host, Frame& frame) const {
  const dvec3 centre = host.ground().under(dvec3(0.0)).position;
  const Dressing& dressing = is_pale() ? pale_ : dark_;
  frame.settings.lighting = dressing.lighting;
  frame.settings.daylight = is_pale() ? std::optional(daylight_) : std::nullopt;
  frame.settings.floor = dressing.floor;
  frame.settings.has_floor = true;
  if (ground_.relief() != nullptr) {
    Relief relief = *ground_.relief();
    relief.origin = frame.list.local(dvec3(0.0));
    frame.list.add(relief);
  }

  // The counts are of what the user has cast.
  const DrawCounts counts = frame.list.counts;
  for (const Effect& effect : ambience_) {
    const EffectInstance instance{.seed = hash_name(effect.id()),
                                  .caster = {centre},
                                  .target = centre,
                                  .start = -ambience_head_start};
    effect.draw(instance, time, host, frame.list);
  }
  frame.list.counts = counts;
}

}  // namespace cantrip
