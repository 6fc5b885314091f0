#include "editor/drop_control.hpp"

#include <fmt/core.h>

#include "editor/commands/scenario_commands.hpp"
#include "scenario/worlds.hpp"
#include "scene/camera/camera_rig.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

void append_entities(ScenarioSheet& sheet, std::span<const JsonValue> entities) {
  for (const JsonValue& entity : entities) {
    sheet.insert(sheet.entities().size(), entity);
  }
}

/// From the scenario's folder if it lies in that, so that the two can be moved together.
std::string path_for_scenario(const Path& file, const Path& scenario_file) {
  const Path whole = std::filesystem::absolute(file).lexically_normal();
  if (scenario_file.empty()) {
    return whole.string();
  }
  const Path folder = std::filesystem::absolute(scenario_file).lexically_normal().parent_path();
  const Path within = whole.lexically_relative(folder);
  return (within.empty() || *within.begin() == ".." ? whole : within).generic_string();
}

}  // namespace

struct DropControl::Errand {
  Delivery delivery;
  DropTaker::Welcome welcome;
  std::atomic<DropTaker::Stage> stage = DropTaker::Stage::loading;
  DropTaker::Stage told_stage = DropTaker::Stage::idle;

  // These are the other thread's until it is done. They then lend the edit what they have built.
  Report report;
  std::shared_ptr<const Scenario> scenario;
  Worlds worlds;

  std::future<void> done;  ///< It is the first to go, and waits for that thread.

  void run(ScenarioFile file) {
    scenario = read_scenario(std::move(file), report);
    std::ranges::copy(scenario->faults, std::back_inserter(report.errors));
    worlds.load(*scenario, {.eye = [] { return dvec3(0.0); }}, report);
    report.throw_errors();
    worlds.build();
    stage = DropTaker::Stage::preparing;
    if (const World* world = worlds.find(delivery.world); world && world->drop_taker) {
      world->drop_taker->prepare(welcome.id);
    }
  }
};

DropControl::DropControl(Studio& studio, Toast& toast) : studio_(studio), toast_(toast) {}
DropControl::~DropControl() = default;

bool DropControl::take(const Path& file) {
  const Scene& scene = studio_.scene();
  const Placement camera = scene.camera().camera().placement;
  const World* world = scene.worlds().focus_at(camera.position);
  if (world == nullptr || world->drop_taker == nullptr || !world->drop_taker->takes(file) ||
      (studio_.is_editing && !studio_.is_on_scenario())) {
    return false;
  }
  const dvec3 met = scene.ground_along(camera.position, camera.rotation * vec3(0.0F, 0.0F, -1.0F));
  waiting_.push_back({file, world->plan->id, world->moment.from_scene(camera.position),
                      world->moment.from_scene(met), studio_.session.scenarios_left()});
  return true;
}

DropTaker* DropControl::taker_of(const Delivery& delivery) const {
  const World* world = studio_.scene().worlds().find(delivery.world);
  const bool is_there = world && delivery.scenarios_left == studio_.session.scenarios_left();
  return is_there ? world->drop_taker : nullptr;
}

void DropControl::start(Delivery delivery) {
  const DropTaker* taker = taker_of(delivery);
  if (taker == nullptr) {
    return;
  }
  const ScenarioFiles& files = studio_.scenario_files;
  const auto errand = std::make_shared<Errand>();
  errand->welcome = taker->welcome({path_for_scenario(delivery.file, files.path().value_or(Path())),
                                    delivery.eye, delivery.target});
  if (studio_.scene().worlds().all().size() > 1) {
    for (JsonValue& entity : errand->welcome.entities) {
      entity.set("of", JsonValue::of_text(delivery.world));
    }
  }
  ScenarioSheet sheet = files.sheet();
  append_entities(sheet, errand->welcome.entities);
  errand->delivery = std::move(delivery);
  errand->done = std::async(std::launch::async, &Errand::run, errand.get(),
                            ScenarioDraft(std::move(sheet)).file_at(files.home().place));
  errand_ = errand;
}

void DropControl::finish(Errand& errand) {
  const std::string name = errand.delivery.file.filename().string();
  try {
    errand.done.get();
  } catch (const Error& error) {
    // The entities that it blames were never added.
    const Diagnostic& fault = error.diagnostics().front();
    const bool names_it = fault.cause.starts_with(name);
    throw bad_input({.id = fault.id,
                     .file = names_it ? "" : name,
                     .cause = fault.cause,
                     .remedy = fault.remedy});
  }
  if (taker_of(errand.delivery) == nullptr) {
    throw bad_input({.id = "editor.drop-lost",
                     .file = name,
                     .cause = "the world that it was dropped on has gone",
                     .remedy = "drop it again"});
  }
  studio_.tell(fmt::format("Added {}. Undo takes it out again", name));
  edit_scenario(studio_, "Add " + name,
                [&](ScenarioSheet& sheet) { append_entities(sheet, errand.welcome.entities); });
  if (DropTaker* taker = taker_of(errand.delivery)) {
    taker->arrival = {errand.welcome.id, studio_.session.time()};
  }
}

void DropControl::advance() {
  if (errand_ == nullptr) {
    if (!waiting_.empty()) {
      studio_.later([this, next = waiting_.front()](Studio&) { start(next); });
      waiting_.pop_front();
    }
    return;
  }
  // It is to be a step of its own, so it waits for a drag or a dialog to end.
  const bool is_done =
      errand_->done.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
      !studio_.workspace.is_in_step() && !studio_.dialog;
  if (DropTaker* taker = taker_of(errand_->delivery)) {
    taker->stage = is_done ? DropTaker::Stage::idle : errand_->stage.load();
    const bool is_news = std::exchange(errand_->told_stage, taker->stage) != taker->stage;
    if (!is_done && (is_news || !toast_.is_shown())) {
      constexpr double until_replaced = 600.0;
      const bool is_loading = taker->stage == DropTaker::Stage::loading;
      toast_.show(fmt::format("{} {}", is_loading ? "Loading" : taker->preparation(),
                              errand_->delivery.file.filename().string()),
                  Toast::Tone::remark, until_replaced);
    }
  }
  if (is_done) {
    studio_.later([this, errand = std::exchange(errand_, nullptr)](Studio&) { finish(*errand); });
  }
}

}  // namespace cantrip
