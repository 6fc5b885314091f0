// How the time to load a scenario grows with its entities.
#include <fmt/core.h>

#include "bench/benchmark.hpp"
#include "core/dice.hpp"
#include "scenario/worlds.hpp"
#include "scene/camera/views.hpp"
#include "scene/scenario.hpp"

namespace cantrip {
namespace {

/// Stamps, lanterns and views, some of which follow a stamp. `seed` keeps any cache from serving
/// it.
std::string crowded_scenario(uint entities, uint seed) {
  std::string text = R"({"entities": [{"type": "terrain", "size": 2048, "resolution": 64})";
  for (uint index = 1; index < entities; ++index) {
    const Dice dice = Dice{seed}.of(index);
    const std::string place =
        fmt::format("[{:.1f}, {:.1f}]", dice.between(0, -999, 999), dice.between(1, -999, 999));
    if (index % 4 == 1) {
      text += fmt::format(
          R"(, {{"type": "mountain", "id": "m{}", "pos": {}, "radius": 40, "height": 1}})", index,
          place);
    } else if (index % 4 == 2) {
      text +=
          fmt::format(R"(, {{"type": "view", "name": "v{}", "follow": "m{}"}})", index, index - 1);
    } else if (index % 4 == 3) {
      text += fmt::format(R"(, {{"type": "lantern", "pos": {}}})", place);
    } else {
      text += fmt::format(
          R"(, {{"type": "view", "name": "v{}", "pos": [0, 9, 0], "look": [1, 9, 0]}})", index);
    }
  }
  return text + "]}";
}

void load_worlds(const std::string& text) {
  Report report;
  const std::shared_ptr<const Scenario> scenario = read_scenario({"crowded", text}, report);
  report.errors = scenario->faults;
  Worlds worlds;
  worlds.load(*scenario, {}, report);
  const Landmark caster = caster_landmark();
  const ViewSet views(*scenario, worlds, caster, report);
  report.throw_errors();
  worlds.build();
}

}  // namespace

CpuResult time_loading(const Benchmark& /*benchmark*/) {
  constexpr uint entities = 2000;
  const auto workload = [](uint count) {
    const std::array texts{crowded_scenario(count, 0), crowded_scenario(count, 1)};
    return CpuWorkload{fmt::format("{} entities", count),
                       [texts](uint number) { load_worlds(texts.at(number % texts.size())); }};
  };
  const std::array workloads{workload(entities), workload(10 * entities)};
  return {.timings = time_on_cpu(workloads, 1)};
}

}  // namespace cantrip
