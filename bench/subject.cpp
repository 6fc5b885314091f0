#include "bench/subject.hpp"

#include <ranges>

#include "scene/survey.hpp"

namespace cantrip {
namespace {

constexpr Ticks endless_life = 4 * ticks_per_second;
constexpr uint surveyed_moments = 24;

/// Other things are weighed against particles by the size of their records.
constexpr double bytes_of_a_particle = 64.0;

double weight_of(const DrawList& list) {
  DrawExtent extent;
  list.measure(extent);
  auto weight = static_cast<double>(list.counts.particles);
  for (const std::size_t bytes : extent.record_bytes) {
    weight += static_cast<double>(bytes) / bytes_of_a_particle;
  }
  return weight;
}

/// Of two with one id, the later is the one that plays.
const EffectSource& source_with_id(const Scene& scene, const std::string& id) {
  const auto newest_first = scene.sources() | std::views::reverse;
  return *std::ranges::find(newest_first, id, &EffectSource::id);
}

JsonDocument read_anew(const EffectSource& source, Report& report) {
  return {source.is_on_disk ? source_at(source.file).text : source.text, source.file, report};
}

}  // namespace

Ticks life_of(Scene& scene) {
  const Survey survey(scene);
  Ticks life = 0;
  if (const Action* action = scene.action()) {
    life = survey.viewed(plan_of(*action).end);
  }
  for (uint cast = 0; cast < survey.casts().size(); ++cast) {
    const CastTimes times = survey.times_of(cast);
    const Ticks settled = times.impact != never ? times.impact : times.start;
    life = std::max(life, times.spent != never ? times.spent : settled + endless_life);
  }
  return life > 0 && life != never ? life : endless_life;
}

Ticks moment_of(Ticks life, uint index, uint count) {
  return life / (2 * Ticks{count}) * (2 * Ticks{index} + 1);
}

Ticks busiest_moment_of(Scene& scene) {
  const Ticks life = life_of(scene);
  Frame frame;
  std::pair<double, Ticks> busiest{0.0, 0};
  for (uint index = 0; index < surveyed_moments; ++index) {
    const Ticks time = moment_of(life, index, surveyed_moments);
    scene.evaluate(time, frame);
    if (const double weight = weight_of(frame.list); index == 0 || weight > busiest.first) {
      busiest = {weight, time};
    }
  }
  return busiest.second;
}

FreshSubject::FreshSubject(const Scene& scene) {
  if (scene.action() != nullptr) {
    read_action_of(scene);
  } else if (const std::optional<std::string>& id = scene.subject()) {
    read_once(source_with_id(scene, *id));
  } else {
    scenario_ = std::make_unique<Scene>(scene.setup(), report_);
  }
}

void FreshSubject::read_action_of(const Scene& scene) {
  const auto effect = [&](const std::string& name, const std::optional<Path>& path, Report&) {
    return read_once(path ? source_at(*path) : source_with_id(scene, name));
  };
  const auto model = [&](ModelFiles files, Report& report) {
    const SceneSetup& setup = scene.setup();
    files.model = setup.character ? setup.character : files.model;
    std::ranges::copy(setup.clips, std::back_inserter(files.clips));
    const bool is_built_in = !files.model && files.clips.empty();
    return is_built_in ? scene.action()->motion->model() : load_action_model(files, report);
  };
  model_ = read_action(read_anew(*scene.action_source(), report_), {effect, model}).shown_model;
}

std::shared_ptr<const Effect> FreshSubject::read_once(const EffectSource& source) {
  for (const auto& [file, effect] : effects_) {
    if (file == source.file) {
      return effect;
    }
  }
  Effect effect = read_scene_effect(read_anew(source, report_), source.folder);
  return effects_.emplace_back(source.file, std::make_shared<Effect>(std::move(effect))).second;
}

void FreshSubject::announce(Frame& frame) {
  if (scenario_) {
    scenario_->evaluate(0, frame);
    return;
  }
  frame.settings = {};
  frame.list.clear(dvec3(0.0));
  for (const auto& [file, effect] : effects_) {
    effect->announce(frame.list);
  }
  if (model_) {
    Scheduler scheduler;
    scheduler.draw_model(scheduler.add_actor({.model = model_}).handle, frame.list);
  }
}

}  // namespace cantrip
