// Advances a crowd of actors, as a game does in each frame before it draws.
#include <fmt/core.h>

#include "action/scheduler.hpp"
#include "bench/benchmark.hpp"
#include "bench/timing.hpp"
#include "core/embedded.hpp"
#include "layers/registry.hpp"

namespace cantrip {

std::span<const EmbeddedFile> embedded_bench_files();

namespace {

JsonDocument crowd_document(const std::string& name, Report& report) {
  const EmbeddedFile& file =
      *std::ranges::find(embedded_bench_files(), "actions/" + name, &EmbeddedFile::name);
  return {file.bytes, name, report};
}

std::shared_ptr<const Action> crowd_action() {
  const auto effect = [](const std::string& name, const std::optional<Path>&, Report& report) {
    return std::make_shared<const Effect>(read_effect(crowd_document(name, report), layer_types()));
  };
  Report report;
  return std::make_shared<const Action>(
      read_action(crowd_document("weave.action.json", report), {.effect = effect}));
}

/// Actors that walk in circles and play one action, each in a phase of its own. The listener hears
/// of every kind of boundary, and starts the action again as it ends.
class Crowd {
 public:
  Crowd(std::shared_ptr<const Action> action, uint size) : action_(std::move(action)) {
    scheduler_.listen([this](const ActionEvent& event) {
      ++events_;
      if (event.kind == Boundary::motion_end) {
        scheduler_.start(event.actor, action_);
      }
    });
    for (uint number = 0; number < size; ++number) {
      const Dice dice{hash(number)};
      const Placement place{{dice.between(0, -100, 100), 0.0, dice.between(1, -100, 100)},
                            yaw_rotation(tau * dice.roll(2))};
      const ActorHandle actor = scheduler_.add_actor({.place = place}).handle;
      const double phase = dice.roll(3) * to_seconds(action_->motion->duration());
      scheduler_.start(actor, action_, {.elapsed = to_ticks(phase)});
      walkers_.push_back({actor, place});
    }
  }

  void advance() {
    constexpr vec3 stride{0.0F, 0.0F, 0.02F};
    const quat turn = yaw_rotation(0.01F);
    for (Walker& walker : walkers_) {
      walker.place = {walker.place.to_world(stride), walker.place.rotation * turn};
      scheduler_.move(walker.actor, walker.place);
    }
    events_ = 0;
    scheduler_.advance(bench_frame_ticks);
  }

  /// What it would take to find the anchors by posing each model whole, with nothing scheduled.
  void pose_all() {
    for (const Walker& walker : walkers_) {
      scheduler_.pose_of(walker.actor);
    }
  }

  std::vector<CpuCount> counts() const {
    const SchedulerCounts held = scheduler_.counts();
    return {{"actors", held.actors}, {"cues", held.effects}, {"events", events_}};
  }

 private:
  struct Walker {
    ActorHandle actor;
    Placement place;
  };

  std::shared_ptr<const Action> action_;
  Scheduler scheduler_;
  std::vector<Walker> walkers_;
  std::uint64_t events_ = 0;
};

}  // namespace

CpuResult time_actions(const Benchmark& /*benchmark*/) {
  constexpr uint actors = 1000;

  // Until every actor has started again, and its history is as long as it gets.
  constexpr uint warm_frames = 300;

  const std::shared_ptr<const Action> action = crowd_action();
  Crowd crowd(action, actors);
  Crowd throng(action, 10 * actors);
  for (uint frame = 0; frame < warm_frames; ++frame) {
    crowd.advance();
    throng.advance();
  }
  const std::array workloads{
      CpuWorkload{fmt::format("{} actors", actors), [&](uint) { crowd.advance(); }},
      CpuWorkload{fmt::format("{} whole poses", actors), [&](uint) { crowd.pose_all(); }},
      CpuWorkload{fmt::format("{} actors", 10 * actors), [&](uint) { throng.advance(); }}};
  return {.timings = time_on_cpu(workloads, 1), .counts = crowd.counts()};
}

}  // namespace cantrip
