#include "evidence/evidence.hpp"

#include <fmt/core.h>

#include "action/action_plan.hpp"
#include "scene/scene.hpp"

namespace cantrip {

Evidence gather_evidence(const EvidenceRequest& request) {
  Report report;
  const Scene scene({.what = std::filesystem::absolute(request.subject).string()}, report);
  const Cost cost = scene.action() != nullptr ? plan_of(*scene.action()).cost
                                              : scene.find_effect(scene.subject().value())->cost();
  const std::vector<Diagnostic> faults = overruns(request.demands.budget, cost, "the brief");
  Evidence evidence{.facts = JsonValue::object()};
  evidence.facts.set("particles", JsonValue::of_number(static_cast<double>(cost.particles)));
  evidence.checks.push_back(
      {"budget", faults.empty() ? CheckOutcome::pass : CheckOutcome::fail,
       faults.empty() ? fmt::format("up to {} particles", cost.particles) : faults.front().cause});
  return evidence;
}

}  // namespace cantrip
