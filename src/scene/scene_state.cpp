#include "scene/scene_state.hpp"

#include "draw/fields.hpp"

namespace cantrip {
namespace {

/// In a scenario with no caster, spells leave from this far above where one would stand.
constexpr double unseen_hand_height = 1.3;

/// Adds an effect's parameters, each of which tells the log when it changes.
void add_effect_parameters(Effect& effect, CastLog& casts, std::vector<Parameter>& table) {
  const std::size_t first = table.size();
  effect.add_parameters(table);
  for (Parameter& parameter : std::span(table).subspan(first)) {
    parameter.access.store = [&effect, &casts,
                              store = parameter.access.store](const Setting& setting) {
      store(setting);
      casts.mark_edited(effect);
    };
  }
}

}  // namespace

SceneState::SceneState(const SceneSetup& setup, Report& report)
    : library(load_library(setup, report)), casts(setup.seed) {
  for (Effect& effect : library.effects) {
    add_effect_parameters(effect, casts, parameters);
    if (effect.cast() != nullptr) {
      abilities.push_back(&effect);
    }
  }
  add_parameters(parameters, "aim", aim_style);
  if (library.scenario.has_stage) {
    stage = std::make_unique<Stage>(report);
    stage->add_parameters(parameters);
  }
  add_parameters(parameters, "post", post);
  add_parameters(parameters, "camera", orbit);

  if (library.scenario.has_caster) {
    caster = std::make_unique<Caster>(Character(setup.character, setup.clips, report), home);
    caster->add_parameters(parameters);
  } else if (setup.character || !setup.clips.empty()) {
    report.error({.id = "scene.no-caster",
                  .place = setup.character ? "--character" : "--clips",
                  .cause = "the scenario has no caster",
                  .remedy = R"(add { "type": "caster" } to its entities)"});
  }
  report.throw_errors();
}

dvec3 SceneState::hand_at(const EffectInstance& /*instance*/, Ticks time) const {
  return caster ? caster->hand_at(casts.thrown(), time)
                : home + dvec3(0.0, unseen_hand_height, 0.0);
}

Placement SceneState::body_at(const EffectInstance& instance, Ticks time) const {
  return caster ? caster->stance_at(casts.thrown(), time) : instance.caster;
}

std::span<const Limb> SceneState::limbs_at(const EffectInstance& /*instance*/, Ticks time) const {
  return caster ? caster->limbs_at(casts.thrown(), time) : std::span<const Limb>();
}

void SceneState::seek(Ticks time) {
  timeline.seek(time);
  casts.refresh();
}

std::optional<Diagnostic> SceneState::cast(Ticks time, const Effect& effect, dvec3 target) {
  timeline.seek(time);
  target = ground().under(target).position;
  std::optional<Diagnostic> refusal = casts.refusal(effect, time, home, target);
  if (!refusal) {
    casts.add(effect, time, home, target);
    if (effect.cast() != nullptr) {
      aims.disarm(time);
    }
  }
  return refusal;
}

dvec3 SceneState::at_distance(dvec3 point, double least, double most) const {
  const double distance = level_distance(home, point);
  const double allowed = std::min(std::max(distance, least), most);
  if (allowed != distance && distance > 0.0) {
    point = home + (point - home) * (allowed / distance);
  }
  return ground().under(point).position;
}

}  // namespace cantrip
