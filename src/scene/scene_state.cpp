#include "scene/scene_state.hpp"

#include "aim/targeting.hpp"
#include "draw/fields.hpp"

namespace cantrip {
namespace {

/// In a scenario with no caster, spells leave from this far above where one would stand.
constexpr double unseen_hand_height = 1.3;

uint grain_seed_at(Ticks time) {
  return hash(static_cast<uint>(time), static_cast<uint>(time >> 32));
}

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

SceneState::SceneState(const SceneSetup& made_from, Library contents, Report& report,
                       const Character* figure)
    : setup(made_from),
      library(std::move(contents)),
      history(setup.seed.value_or(0), *this, floor, library.effects) {
  if (library.scenario.has_stage) {
    // A cast on the roster holds heights. The caster's memos lapse with any edit.
    const auto replant_casts = [this] {
      for (const Effect& effect : library.effects) {
        history.casts.mark_edited(effect);
      }
    };
    stage = std::make_unique<Stage>(floor, replant_casts, report);
  }
  if (library.scenario.has_caster && !library.action) {
    caster = std::make_unique<Caster>(
        figure != nullptr ? figure->twin() : Character(setup.character, setup.clips, report),
        history, floor);
  } else if (!library.action && (setup.character || !setup.clips.empty())) {
    report.error({.id = "scene.no-caster",
                  .place = setup.character ? "--character" : "--clips",
                  .cause = "the scenario has no caster",
                  .remedy = R"(add { "type": "caster" } to its entities)"});
  }
  report.throw_errors();
  list_contents();
}

void SceneState::list_contents() {
  abilities.clear();
  parameters.clear();
  for (Effect& effect : library.effects) {
    add_effect_parameters(effect, history.casts, parameters);
    if (effect.cast() != nullptr) {
      abilities.push_back(&effect);
    }
  }
  effect_parameter_count = parameters.size();
  add_parameters(parameters, "global", history.globals);
  add_parameters(parameters, "global", history.gains);
  add_parameters(parameters, "global", limits);
  add_parameters(parameters, "global", history.variants);
  add_parameters(parameters, "aim", aim_style);
  if (stage) {
    stage->add_parameters(parameters);
  }
  add_parameters(parameters, "post", post);
  add_parameters(parameters, "camera", orbit);
  if (caster) {
    caster->add_parameters(parameters);
  }
  history.performer.stage(library.action ? library.action->bound_to(library.effects) : nullptr);
  ++edition;
}

void SceneState::start_again(SceneRevision& revision) {
  history.restart(revision.seed);
  aims = {};
  shots = {};
  refusals.clear();
  for (const Parameter& own : std::span(parameters).subspan(effect_parameter_count)) {
    own.restore(own.initial);
  }
  if (revision.effects.empty() && revision.removed.empty() && !revision.character &&
      !revision.action) {
    return;
  }
  for (const std::string& id : revision.removed) {
    library.remove_effect(id);
  }
  for (Effect& effect : revision.effects) {
    library.add_or_replace(std::move(effect));
  }
  if (revision.action && library.action) {
    library.action = std::move(revision.action);
  }
  if (revision.character && caster) {
    caster = std::make_unique<Caster>(std::move(*revision.character), history, floor);
  }
  list_contents();
}

void SceneState::draw_setting(Ticks time, const Camera& camera, Frame& frame) {
  seek(time);
  frame.settings = {.camera = camera, .post = post, .grain_seed = grain_seed_at(time)};
  frame.list.clear(camera.placement.position);

  const Ticks world = history.casts.now().world;
  for (const Effect& effect : library.effects) {
    effect.announce(frame.list);
  }
  if (stage) {
    stage->draw(world, *this, frame);
  }
  if (caster) {
    caster->draw(world, frame.list);
  }
  history.performer.draw_model(frame.list);
}

void SceneState::draw_with_casts(Ticks time, const Camera& camera, Frame& frame) {
  draw_setting(time, camera, frame);
  history.scheduler.draw(frame.list, limits);
}

dvec3 SceneState::hand_at(const EffectInstance& instance, Ticks time) const {
  return caster ? caster->hand_at(time)
                : body_at(instance, time).position + dvec3(0.0, unseen_hand_height, 0.0);
}

Placement SceneState::body_at(const EffectInstance& /*instance*/, Ticks time) const {
  if (caster) {
    return caster->stance_at(time);
  }
  const Posture posture = history.travel.at(time);
  return {ground().under(on_level(posture.place)).position, yaw_rotation(posture.yaw)};
}

std::span<const Limb> SceneState::limbs_at(const EffectInstance& /*instance*/, Ticks time) const {
  return caster ? caster->limbs_at(time) : std::span<const Limb>();
}

void SceneState::skin_at(const EffectInstance& /*instance*/, Ticks time, uint first,
                         std::span<SkinPoint> out) const {
  if (caster) {
    caster->skin_at(time, first, out);
  }
}

void SceneState::seek(Ticks time) {
  history.seek(time);
  const dvec2 place = history.travel.at(history.casts.now().world).place;
  standing_place = ground().under(on_level(place)).position;
}

std::optional<Diagnostic> SceneState::perform(Ticks time, const Act& act) {
  std::optional<Diagnostic> refusal = history.perform(time, act);
  const bool is_aimed =
      act.verb == Verb::cast && act.effect->cast() != nullptr && !is_boost(*act.effect);
  if (is_aimed && !refusal) {
    aims.disarm(time);
  }
  seek(time);
  return refusal;
}

dvec3 SceneState::at_distance(dvec3 point, double least, double most) const {
  return ground_within(ground(), standing_place, point, least, most);
}

}  // namespace cantrip
