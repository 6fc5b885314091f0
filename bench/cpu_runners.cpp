#include <array>

#include "bench/cpu_timing.hpp"
#include "core/error.hpp"

namespace cantrip {

CpuResult time_actions(const Benchmark& benchmark);
CpuResult time_loading(const Benchmark& benchmark);
CpuResult time_packing(const Benchmark& benchmark);

CpuRunner cpu_runner_named(std::string_view name) {
  struct NamedRunner {
    std::string_view name;
    CpuRunner run;
  };
  constexpr std::array runners{
      NamedRunner{"actions", time_actions},
      NamedRunner{"loading", time_loading},
      NamedRunner{"packing", time_packing},
  };
  const auto found = std::ranges::find(runners, name, &NamedRunner::name);
  if (found == runners.end()) {
    throw bad_input({.id = "bench.unknown-runner",
                     .cause = "there is no CPU runner '" + std::string(name) + "'",
                     .remedy = "list it in bench/cpu_runners.cpp"});
  }
  return found->run;
}

}  // namespace cantrip
