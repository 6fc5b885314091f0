#include "cli/messages.hpp"

#include <cstdio>

#include <fmt/core.h>

namespace cantrip {
namespace {

void print_diagnostics(std::string_view severity, std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    fmt::print(stderr, "{}: {}\n", severity, diagnostic.text());
  }
}

}  // namespace

void print_errors(std::span<const Diagnostic> errors) {
  print_diagnostics("error", errors);
}

void print_warnings(std::span<const Diagnostic> warnings) {
  print_diagnostics("warning", warnings);
}

void print_note(std::string_view text) {
  fmt::print(stderr, "{}\n", text);
}

void settle(const Report& report) {
  print_warnings(report.warnings);
  report.throw_errors();
}

}  // namespace cantrip
