#include "scene/scene_state.hpp"

#include <fmt/core.h>

#include "aim/targeting.hpp"
#include "draw/fields.hpp"
#include "scene/caster_plan.hpp"
#include "scene/ground_form.hpp"
#include "scene/handheld/handheld.hpp"
#include "scene/sound/soundtrack.hpp"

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
                       const Character* twin_of)
    : setup(made_from),
      library(std::move(contents)),
      history(setup.seed.value_or(0), *this, surveyed, library.effects),
      camera(*this),
      handheld(std::make_unique<Handheld>(*this)),
      soundtrack(std::make_unique<Soundtrack>(*this)) {
  load_scenario(report);
  if (!library.action && !starts_with_caster && (setup.character || !setup.clips.empty())) {
    report.error({.id = "scene.no-caster",
                  .place = setup.character ? "--character" : "--clips",
                  .cause = "the scenario has no caster",
                  .remedy = R"(add { "type": "caster" } to its entities)"});
  } else if (!library.action) {
    figure = std::make_unique<Caster>(
        twin_of != nullptr ? twin_of->twin() : Character(setup.character, setup.clips, report),
        history, surveyed);
  }
  // A twin has no effects yet, for the scenario's phrases to name.
  Report told_already;
  list_contents(twin_of != nullptr ? told_already : report);
  library.scenario->name_native_places(report.errors);
  report.throw_errors();
  worlds.build();
  begin_scenario();
}

SceneState::~SceneState() = default;

// A cast on the roster holds heights. The caster's memos lapse with any edit.
void SceneState::replant_casts() {
  surveyed.reshape(ground_form_of(worlds));
  for (const Effect& effect : library.effects) {
    history.casts.mark_edited(effect);
  }
}

void SceneState::load_scenario(Report& report) {
  const Scenario& scenario = *library.scenario;
  std::ranges::copy(scenario.faults, std::back_inserter(report.errors));
  for (const WorldPlan& world : scenario.worlds) {
    if (library.find_effect(world.id) != nullptr) {
      report.error(world.source.blame({.id = "scenario.world-id",
                                       .cause = fmt::format("'{}' is an effect's id too", world.id),
                                       .remedy = "give the world another"}));
    }
  }
  starts_with_caster = scenario.last<CasterPlan>() != nullptr;
  worlds.load(
      scenario,
      {.effects = this,
       .eye = [this] { return camera.camera().placement.position; },
       .on_reshaped = [this] { replant_casts(); },
       .solvers = [this](std::string_view kit) { return solvers ? solvers(kit) : nullptr; }},
      report);
  camera.load(report);
  orbit = {};
  orbit.fov = camera.plan().fov.value_or(orbit.fov);
  if (const Entity* entity = scenario.last<CasterPlan>()) {
    const float turn = entity->world ? worlds.turn_of(worlds.all()[*entity->world]) : 0.0F;
    orbit.yaw = std::remainder(orbit.yaw + entity->as<CasterPlan>()->yaw + turn, 360.0F);
  }
}

void SceneState::list_parameters() {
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
  soundtrack->add_parameters(parameters);
  add_parameters(parameters, "aim", aim_style);
  for (const World& world : worlds.all()) {
    std::ranges::copy(world.parameters, std::back_inserter(parameters));
  }
  add_parameters(parameters, "post", post);
  add_parameters(parameters, "camera", orbit);
  if (figure) {
    const std::size_t first = parameters.size();
    figure->add_parameters(parameters);
    for (Parameter& parameter : std::span(parameters).subspan(first)) {
      parameter.access.applies = [this, applies = parameter.access.applies] {
        return caster != nullptr && applies();
      };
    }
  }
}

void SceneState::list_contents(Report& report) {
  list_parameters();
  scope = SceneScope(parameters);
  declare_stats(*this);
  camera.declare(scope);
  handheld->declare(scope);
  links = Links(*library.scenario, scope, parameters, report);
  may_links_shape_ground_ =
      !links.empty() && std::ranges::any_of(std::span(parameters).subspan(effect_parameter_count),
                                            [this](const Parameter& one) {
                                              return may_shape_ground(one) && links.sets(one);
                                            });
  logs = LogKeeper(worlds, scope, links);
  chronicler.bind(scope, links);
  handheld->bind(report);
  soundtrack->bind(report);
  history.performer.stage(library.action ? library.action->bound_to(library.effects) : nullptr);
  ++edition;
}

void SceneState::begin_scenario() {
  forget_from(0);
  worlds.seek(0, 0);
  surveyed.reshape(ground_form_of(worlds));
  logs.fill(0, history.timeline);
  Placement start;
  if (const Entity* entity = library.scenario->last<CasterPlan>()) {
    const CasterPlan& plan = *entity->as<CasterPlan>();
    start = {on_level(plan.place), yaw_rotation(glm::radians(plan.yaw))};
    if (entity->world) {
      const WorldMoment& frame = worlds.all()[*entity->world].moment;
      start = {frame.to_scene(start.position), frame.placement.rotation * start.rotation};
    }
  }
  history.travel.start_at(from_above(start.position), yaw_of(start.rotation * vec3(0, 0, 1)));
  standing_place = worlds.under(start.position).position;
  caster_is_in = {};
  caster = starts_with_caster ? figure.get() : nullptr;
  camera.restart();
  handheld->restart();

  const ViewSet& set = camera.views();
  views.resize(set.size());
  for (std::size_t view = 0; view < set.size(); ++view) {
    views[view] = {set.name_of(view), set.shot_of(view), set.detail_of(view)};
  }
}

void SceneState::start_again(SceneRevision& revision) {
  links.release();
  history.restart(revision.seed);
  aims = {};
  tools = {};
  refusals.clear();
  for (const Parameter& own : std::span(parameters).subspan(effect_parameter_count)) {
    own.restore(own.initial);
  }
  if (revision.effects.empty() && revision.removed.empty() && !revision.character &&
      !revision.action && !revision.scenario) {
    begin_scenario();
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
  if (revision.character && figure) {
    figure = std::make_unique<Caster>(std::move(*revision.character), history, surveyed);
  }

  // The scenario has been tried. A phrase whose effect has since gone comes to nothing.
  Report ignored;
  if (revision.scenario) {
    // The old parts live on until the new ones are built, so that those can share their work.
    const std::shared_ptr<const Scenario> old = std::exchange(library.scenario, revision.scenario);
    const std::deque<World> old_worlds = std::move(worlds.all());
    load_scenario(ignored);
    worlds.build();
  }
  list_contents(ignored);
  begin_scenario();
}

void SceneState::draw_setting(Ticks time, const Camera& through, Frame& frame) {
  seek(time);
  frame.settings = {.camera = through, .post = post, .grain_seed = grain_seed_at(time)};
  frame.list.clear(through.placement.position);

  for (const Effect& effect : library.effects) {
    effect.announce(frame.list);
  }
  worlds.draw(frame);
  if (caster != nullptr) {
    caster->draw(history.casts.now().world, frame.list);
  }
  history.performer.draw_model(frame.list);
}

void SceneState::draw_with_casts(Ticks time, const Camera& through, Frame& frame) {
  draw_setting(time, through, frame);
  history.scheduler.draw(frame.list, limits);
  surveyed.chart(frame.list);
}

dvec3 SceneState::hand_at(const EffectInstance& instance, Ticks time) const {
  return caster != nullptr ? caster->hand_at(time)
                           : body_at(instance, time).position + dvec3(0.0, unseen_hand_height, 0.0);
}

Placement SceneState::body_at(const EffectInstance& /*instance*/, Ticks time) const {
  if (caster != nullptr) {
    return caster->stance_at(time);
  }
  const Posture posture = history.travel.at(time);
  return {ground().under(on_level(posture.place)).position, yaw_rotation(posture.yaw)};
}

std::span<const Limb> SceneState::limbs_at(const EffectInstance& /*instance*/, Ticks time) const {
  return caster != nullptr ? caster->limbs_at(time) : std::span<const Limb>();
}

void SceneState::skin_at(const EffectInstance& /*instance*/, Ticks time, uint first,
                         std::span<SkinPoint> out) const {
  if (caster != nullptr) {
    caster->skin_at(time, first, out);
  }
}

void SceneState::seek(Ticks time) {
  chronicler.note_up_to(time, [this](Ticks earlier) {
    seek_with_logs(earlier);
    // A walker has just stepped on the ground as it was before the reset.
    if (tools.has_reset_at(earlier)) {
      camera.forget_after(earlier);
    }
  });
  seek_with_logs(time);
}

void SceneState::seek_with_logs(Ticks time) {
  logs.sample_up_to(time, [this](Ticks earlier) { seek_once(earlier); });
  seek_once(time);
}

void SceneState::seek_once(Ticks time) {
  camera.seek(time);
  const bool* is_in = caster_is_in.at(time);
  caster = (is_in != nullptr ? *is_in : starts_with_caster) ? figure.get() : nullptr;

  const auto settle = [this, time] {
    history.seek(time);
    logs.fill(time, history.timeline);
    if (worlds.seek(time, history.casts.now().world)) {
      replant_casts();
      history.seek(time);
    }
    tools.seek(time, worlds);
    const dvec2 place = history.travel.at(history.casts.now().world).place;
    standing_place = ground().under(on_level(place)).position;
  };
  settle();
  now = time;
  apply_links(std::cref(settle));
}

void SceneState::apply_links(const std::function<void()>& after_each_change) {
  const auto tick = static_cast<uint>(now / (ticks_per_second / history_rate));
  links.apply(hash(history.casts.seed(), tick), [this, &after_each_change] {
    history.timeline.note_change();
    after_each_change();
  });
}

void SceneState::bring_ground_to(Ticks time) {
  history.seek_parameters(time);
  if (worlds.seek(time, history.clock.at(time).world)) {
    replant_casts();
  }
  if (may_links_shape_ground_) {
    now = time;
    apply_links([] {});
  }
}

bool SceneState::may_shape_ground(const Parameter& parameter) const {
  const std::string_view path = parameter.path;
  return worlds.has_anchors() || worlds.find(path.substr(0, path.find('.'))) != nullptr;
}

void SceneState::set(Ticks time, const Parameter& parameter, const Setting& setting) {
  history.set(time, parameter, setting);
  if (may_shape_ground(parameter)) {
    camera.forget_after(time);
  }
  forget_from(time);
}

void SceneState::forget_from(Ticks time) {
  logs.forget_from(time);
  chronicler.forget_from(time);
}

std::vector<SceneEvent> SceneState::events_between(Ticks after, Ticks until) {
  std::vector<SceneEvent> events;
  const bool do_worlds_tell =
      std::ranges::any_of(worlds.all(), [](const World& world) { return !world.events.empty(); });
  for (Ticks told = after; do_worlds_tell && told < until; told += ticks_per_second) {
    seek(std::min(told + ticks_per_second, until));
    worlds.tell(told, events);
  }
  seek(until);
  camera.tell(after, until, events);
  handheld->tell(after, until, events);
  std::ranges::stable_sort(events, {}, &SceneEvent::time);
  return events;
}

CastCounts SceneState::cast_counts() const {
  CastCounts counts{.alive = history.performer.living_cues()};
  const CastLog& casts = history.casts;
  for (const Playing& cast : casts.roster()) {
    counts.alive += cast.cause != Dismissal::limit && !cast.is_spent(casts.now().world) ? 1 : 0;
    counts.standing += cast.is_standing() ? 1 : 0;
  }
  return counts;
}

std::optional<Diagnostic> SceneState::perform(Ticks time, const Act& act) {
  std::optional<Diagnostic> refusal = history.perform(time, act);
  const bool is_aimed =
      act.verb == Verb::cast && act.effect->cast() != nullptr && !is_boost(*act.effect);
  if (is_aimed && !refusal) {
    aims.disarm(time);
  }
  forget_from(time);
  seek(time);
  return refusal;
}

dvec3 SceneState::at_distance(dvec3 point, double least, double most) const {
  return ground_within(ground(), standing_place, point, least, most);
}

}  // namespace cantrip
