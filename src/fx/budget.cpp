#include "fx/budget.hpp"

#include <fmt/core.h>

#include "fx/file_limits.hpp"

namespace cantrip {

std::string BudgetLine::text_of(std::uint64_t held) const {
  const double thousandths = std::ceil(static_cast<double>(held) * 1000.0 / per_unit);
  return fmt::format("{}", thousandths / 1000.0);
}

Budget read_budget(const JsonNode& node) {
  Budget budget;
  for (std::size_t index = 0; index < budget.size(); ++index) {
    const BudgetLine& line = budget_lines[index];
    if (line.unit.empty()) {
      budget[index] = node[line.key].integer(0, largest_budget);
    } else if (const std::optional<double> units = node[line.key].number(0.0, largest_budget)) {
      budget[index] = std::llround(*units * line.per_unit);
    }
  }
  return budget;
}

Cost allowance(const Budget& budget, const Cost& cost) {
  Cost allowed;
  for (std::size_t index = 0; index < budget.size(); ++index) {
    const BudgetLine& line = budget_lines[index];
    allowed.*line.amount = budget[index].value_or(cost.*line.amount);
  }
  return allowed;
}

std::vector<Diagnostic> overruns(const Budget& budget, const Cost& cost,
                                 std::string_view effect_id) {
  std::vector<Diagnostic> faults;
  for (std::size_t index = 0; index < budget.size(); ++index) {
    const BudgetLine& line = budget_lines[index];
    const std::uint64_t amount = cost.*line.amount;
    const auto cause = [&](std::string_view what, std::uint64_t limit) {
      return fmt::format("up to {} {}, {} {}", line.text_of(amount), line.excess, what,
                         line.text_of(limit));
    };
    if (budget[index] && amount > *budget[index]) {
      faults.push_back({"effect.over-budget", "", fmt::format("budget.{}", line.key),
                        cause("over the budget of", *budget[index]),
                        fmt::format("use {}, or raise the budget of \"{}\"",
                                    line.unit.empty() ? "fewer" : "less", effect_id)});
    } else if (amount > line.ceiling) {
      const bool is_particles = line.amount == &Cost::particles;
      faults.push_back({is_particles ? "effect.too-many-particles" : "effect.over-ceiling", "",
                        "layers", cause("and the limit is", line.ceiling),
                        std::string(line.remedy)});
    }
  }
  return faults;
}

}  // namespace cantrip
