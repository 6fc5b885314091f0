#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/error.hpp"

namespace cantrip::test {

/// What an action throws. Empty if it does not.
inline std::vector<Diagnostic> faults_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return {error.diagnostics().begin(), error.diagnostics().end()};
  }
  return {};
}

/// Each diagnostic as "id at place".
inline std::vector<std::string> summaries(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> lines;
  lines.reserve(diagnostics.size());
  for (const Diagnostic& diagnostic : diagnostics) {
    lines.push_back(diagnostic.id + " at " + diagnostic.place);
  }
  return lines;
}

}  // namespace cantrip::test
