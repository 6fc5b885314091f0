#include "scene/scene.hpp"

#include <utility>

#include "aim/targeting.hpp"
#include "draw/light.shared.h"
#include "scene/cast_rules.hpp"
#include "scene/handheld/handheld.hpp"
#include "scene/scene_state.hpp"
#include "scene/stroke.hpp"
#include "scene/take.hpp"

namespace cantrip {

Scene::Scene(const SceneSetup& setup, Report& report)
    : state_(std::make_unique<SceneState>(setup, load_library(setup, report), report)) {
  play_setup(setup, *state_, report);
}

Scene::Scene(std::unique_ptr<SceneState> state) : state_(std::move(state)) {}
Scene::~Scene() = default;

std::unique_ptr<Scene> Scene::blank_twin() const {
  Library blank{.scenario = state_->library.scenario,
                .subject = state_->library.subject,
                .action = state_->library.action};
  Report told_already;
  const Character* figure = state_->figure ? &state_->figure->character() : nullptr;
  auto state = std::make_unique<SceneState>(state_->setup, std::move(blank), told_already, figure);
  state->solvers = state_->solvers;
  return std::unique_ptr<Scene>(new Scene(std::move(state)));
}

void Scene::lend(SolverSource solvers) {
  state_->solvers = std::move(solvers);
  state_->camera.forget_after(0);
  state_->forget_from(0);
}

const std::string& Scene::name() const {
  return state_->library.scenario->name;
}

std::span<const NamedView> Scene::views() const {
  return state_->views;
}

const std::shared_ptr<const Scenario>& Scene::scenario() const {
  return state_->library.scenario;
}

const Worlds& Scene::worlds() const {
  return state_->worlds;
}

const SceneScope& Scene::scope() const {
  return state_->scope;
}

const CameraRig& Scene::camera() const {
  return state_->camera;
}

Handheld& Scene::handheld() {
  return *state_->handheld;
}

Soundtrack& Scene::soundtrack() {
  return *state_->soundtrack;
}

Measures& Scene::measures() {
  return state_->measures;
}

EventOutcome Scene::play(std::string_view event, Report& report) {
  return play_live(event, *state_, report);
}

std::vector<SceneEvent> Scene::events_between(Ticks after, Ticks until) {
  return state_->events_between(after, until);
}

const SceneSetup& Scene::setup() const {
  return state_->setup;
}

uint Scene::seed() const {
  return state_->history.casts.seed();
}

std::vector<EventOutcome> Scene::revise(SceneRevision revision) {
  state_->start_again(revision);
  return play_again(revision.events, *state_);
}

std::uint64_t Scene::edition() const {
  return state_->edition;
}

void Scene::evaluate(Ticks time, Frame& frame) {
  seek(time);
  evaluate(time, state_->camera.camera(), frame);
}

void Scene::evaluate(Ticks time, const Camera& camera, Frame& frame) {
  SceneState& scene = *state_;
  scene.draw_with_casts(time, camera, frame);
  if (const std::optional<Aim> aim = scene.aims.at(time)) {
    draw_aim(*aim, frame);
  }
  scene.measures.particles = static_cast<double>(frame.list.counts.particles);
  scene.measures.dropped = static_cast<double>(frame.list.counts.dropped);
  scene.measures.lights = static_cast<double>(frame.list.all<PointLight>().size());
  scene.handheld->draw(time, frame);
}

CastCounts Scene::cast_counts(Ticks time) {
  seek(time);
  return state_->cast_counts();
}

void Scene::seek(Ticks time) {
  state_->seek(time);
}

std::span<const Parameter> Scene::parameters() const {
  return state_->parameters;
}

void Scene::set(Ticks time, const Parameter& parameter, const Setting& setting) {
  state_->set(time, parameter, setting);
  seek(time);
}

void Scene::set_throughout(const Parameter& parameter, const Setting& setting) {
  state_->history.timeline.set_throughout(parameter, setting);
  state_->forget_from(0);
  if (state_->may_shape_ground(parameter)) {
    state_->camera.forget_after(0);
  }
  seek(state_->history.casts.now().time);
}

std::span<const Effect> Scene::effects() const {
  return state_->library.effects;
}

std::span<const EffectSource> Scene::sources() const {
  return state_->library.sources;
}

const std::optional<std::string>& Scene::subject() const {
  return state_->library.subject;
}

const Action* Scene::action() const {
  return state_->history.performer.action();
}

const EffectSource* Scene::action_source() const {
  const std::optional<StagedAction>& action = state_->library.action;
  return action ? &action->source : nullptr;
}

ActionReading Scene::read_action(EffectSource source, Report& report, ModelFrom model) const {
  return read_staged_action(std::move(source), state_->library, state_->setup, report, model);
}

const Effect* Scene::find_effect(std::string_view id) const {
  return state_->library.find_effect(id);
}

Take Scene::read_take(const JsonDocument& document) const {
  return cantrip::read_take(document, state_->library, state_->parameters);
}

void Scene::mute(std::string_view effect, std::span<const std::string> layer_ids) {
  for (Effect& loaded : state_->library.effects) {
    if (loaded.id() == effect) {
      loaded.mute(layer_ids);
    }
  }
}

const Character* Scene::character() const {
  return state_->caster != nullptr ? &state_->caster->character() : nullptr;
}

std::vector<std::string> Scene::clip_names() const {
  std::vector<std::string> names;
  if (state_->caster != nullptr) {
    std::ranges::transform(character()->model().clips, std::back_inserter(names), &Clip::name);
  }
  return names;
}

std::span<const Effect* const> Scene::abilities() const {
  return state_->abilities;
}

std::optional<Diagnostic> Scene::cast(Ticks time, uint ability, dvec3 target) {
  return state_->perform(time, {.effect = state_->abilities.at(ability), .at = from_above(target)});
}

std::optional<Diagnostic> Scene::cast_along(Ticks time, uint ability, std::span<const dvec2> path) {
  const Effect* effect = state_->abilities.at(ability);
  if (std::optional<Diagnostic> fault = path_fault(*effect, path)) {
    return fault;
  }
  return state_->perform(time,
                         {.effect = effect, .at = path.back(), .path = {path.begin(), path.end()}});
}

std::optional<Diagnostic> Scene::hold(Ticks time, uint ability) {
  return state_->perform(time, {.verb = Verb::hold, .effect = state_->abilities.at(ability)});
}

void Scene::dismiss(Ticks time, uint ability) {
  state_->perform(time, {.verb = Verb::dismiss, .effect = state_->abilities.at(ability)});
}

void Scene::clear(Ticks time) {
  state_->perform(time, {.verb = Verb::clear});
}

void Scene::walk(Ticks time, dvec2 direction) {
  state_->perform(time, {.verb = Verb::walk, .at = direction});
}

bool Scene::is_running(Ticks time, uint ability) const {
  state_->seek(time);
  return running_cast(state_->history.casts, *state_->abilities.at(ability)) != nullptr;
}

dvec3 Scene::standing_place() const {
  return state_->standing_place;
}

float Scene::standing_heading() const {
  const History& history = state_->history;
  return std::remainder(glm::degrees(history.travel.at(history.casts.now().world).yaw), 360.0F);
}

Cooldown Scene::cooldown(Ticks time, uint ability) const {
  const Moment moment = state_->history.clock.at(time);
  const Cast* last = state_->history.casts.cooling(*state_->abilities.at(ability), moment);
  if (last == nullptr) {
    return {};
  }
  const double left = to_seconds(last->ready() - moment.world);
  return {left, static_cast<float>(left / to_seconds(last->ready() - last->start))};
}

dvec3 Scene::within_range(uint ability, dvec3 point) const {
  return state_->at_distance(point, 0.0, state_->abilities.at(ability)->cast()->range);
}

dvec3 Scene::ground_along(dvec3 origin, vec3 direction) const {
  return cantrip::ground_along(ground(), origin, direction);
}

const Ground& Scene::ground() const {
  return state_->ground();
}

const AimStyle& Scene::aim_style() const {
  return state_->aim_style;
}

void Scene::draw_aim(const Aim& aim, Frame& frame) const {
  const CastRules& rules = *state_->abilities.at(aim.ability)->cast();
  const AimedCast cast = aimed_cast(rules, ground(), standing_place(), aim, state_->aimed_route);
  draw_indicators(aim_style(), cast, aim, frame.list);
}

const Orbit& Scene::orbit() const {
  return state_->orbit;
}

void Scene::set_orbit(Ticks time, float yaw, float pitch, float distance) {
  seek(time);
  const auto move = [&](std::string_view path, Value value) {
    const Parameter& parameter = find_parameter(parameters(), path);
    make_legal(value, *parameter.field);
    if (value != parameter.get()) {
      set(time, parameter, {value, {}});
    }
  };
  move("camera.yaw", std::remainder(yaw, 360.0F));
  move("camera.pitch", pitch);
  move("camera.distance", distance);
}

void Scene::hold_camera(Ticks time, const std::optional<Shot>& shot) {
  state_->camera.hold(time, shot);
}

bool Scene::camera_is_held(Ticks time) const {
  return state_->camera.is_held(time);
}

}  // namespace cantrip
