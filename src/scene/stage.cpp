#include "scene/stage.hpp"

#include <cctype>

#include "draw/fields.hpp"
#include "layers/registry.hpp"
#include "scene/content.hpp"

namespace cantrip {
namespace {

/// Ambience starts this long before time 0, so that the first frame finds it settled.
constexpr Ticks ambience_head_start = 60 * ticks_per_second;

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

Stage::Stage(Report& report) {
  for (const ContentFile& file : shipped_files("stage")) {
    ambience_.push_back(parse_effect(file.text, file.file, layer_types(), report));
  }
}

void Stage::add_parameters(std::vector<Parameter>& table) {
  cantrip::add_parameters(table, "stage", lighting_);
  cantrip::add_parameters(table, "stage", floor_);
  for (Effect& effect : ambience_) {
    add_ambience_parameters(effect, table);
  }
}

void Stage::draw(Ticks time, const EffectHost& host, Frame& frame) const {
  const dvec3 centre = host.ground().under(dvec3(0.0)).position;
  frame.settings.lighting = lighting_;
  frame.settings.floor = floor_;
  frame.settings.has_floor = true;
  frame.settings.floor_height = centre.y;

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
